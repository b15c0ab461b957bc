// sheen: -C
// sheen: -C -r
// deviates: the reference accepts it
#version 450
#extension GL_ARB_bindless_texture : require
layout(xfb_buffer = 0, xfb_offset = 4) out Wide { float narrow; double wide; };
layout(xfb_buffer = 1, xfb_offset = 0) out Record { vec2 position; } records[2];
layout(xfb_buffer = 2, xfb_offset = 4) out float insideSecondRecord;
layout(xfb_buffer = 3, xfb_offset = 0) out Spilling { float value; } spilling[2];
layout(bindless_sampler) uniform;
layout(bound_sampler) uniform;
layout(bindless_image) uint notUniform;
void main() {}
