#version 450
// sheen: -V -r
layout(binding = 0) uniform texture2D detail;
layout(binding = 1) uniform sampler nearest;
layout(location = 0) out vec4 colour;
void main() { colour = texture(sampler2D(detail, nearest), vec2(0.5)); }
