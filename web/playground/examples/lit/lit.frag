#version 450
#extension GL_GOOGLE_include_directive : require
#include "scene.glsl"

layout(set = 1, binding = 0) uniform sampler2D albedo;

layout(location = 0) in vec3 worldNormal;
layout(location = 1) in vec2 texel;
layout(location = 0) out vec4 colour;

void main()
{
    colour = texture(albedo, texel);
    colour.rgb *= sunlight(normalize(worldNormal));
}
