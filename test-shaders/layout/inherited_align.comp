// sheen: -V -H
// deviates: the reference ignores align unless the block itself names its packing
#version 450
layout(binding = 0) uniform Members { float at0; layout(align = 64) float at64; float at68; };
layout(binding = 1, align = 32) buffer Whole { float first0; float second32; };
void main() {}
