#version 450
// sheen: -V -H --lto optimize-renamed.vert optimize.frag
// deviates: the reference drops outputs that are captured, or read under another name
layout(location = 0) out vec4 other_name;
layout(location = 1, xfb_offset = 0) out vec4 captured;
void main() { other_name = captured = vec4(1.0); }
