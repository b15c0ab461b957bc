#version 450
#extension GL_GOOGLE_include_directive : require
#include "falloff.glsl"

layout(binding = 0) uniform sampler2D scene;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main()
{
    colour = texture(scene, uv) * falloff(uv);
}
