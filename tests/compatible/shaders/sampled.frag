#version 450
layout(binding = 4) uniform texture2D detail;
layout(binding = 5) uniform sampler nearest;
layout(location = 0) out vec4 colour;
void main() { colour = texture(sampler2D(detail, nearest), vec2(0.5)); }
