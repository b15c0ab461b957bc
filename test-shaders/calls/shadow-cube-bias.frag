// sheen: -H --amb
// deviates: it drops the bias
#version 450
#extension GL_EXT_texture_shadow_lod : require
uniform samplerCubeArrayShadow shadow_cubes;
layout(location = 0) in vec4 at;
layout(location = 0) out float lit;
void main()
{
    lit = texture(shadow_cubes, at, 0.5, 2.0);
}
