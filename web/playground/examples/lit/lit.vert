#version 450
#extension GL_GOOGLE_include_directive : require
// Two stages and a file that they share. The Reflection pane has their pipeline layout.
#include "scene.glsl"

layout(push_constant) uniform Object {
    mat4 model;
};

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

layout(location = 0) out vec3 worldNormal;
layout(location = 1) out vec2 texel;

void main()
{
    worldNormal = mat3(model) * normal;
    texel = uv;
    gl_Position = scene.viewProjection * model * vec4(position, 1.0);
}
