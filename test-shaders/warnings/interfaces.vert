#version 450
layout(binding = 5) uniform Camera { mat4 view; };
layout(binding = 1) uniform sampler2D heights;
layout(location = 0) out vec2 outUV;
layout(location = 1) out vec3 outNormal;
layout(location = 2) flat out int outIndex;
layout(location = 3) out vec4 weights[2];
void main() {}
