// sheen: -H --amb
#version 450
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
uniform sampler2D flat_map;
uniform sampler2DShadow shadow_map;
uniform samplerCubeArrayShadow shadow_cubes;
uniform isampler2DMS samples;
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 color;
void main()
{
    vec2 step = at.zw;
    color = texture(flat_map, at.xy, 1.0) + textureProj(flat_map, at) + textureGrad(flat_map, at.xy, step, step);
    color += textureProjLodOffset(shadow_map, at, 2.0, ivec2(1)) + texture(shadow_cubes, at, 0.5);
    color += textureGather(flat_map, at.xy) + textureGatherOffset(shadow_map, at.xy, 0.5, ivec2(step));
    color += texelFetch(samples, textureSize(samples), textureSamples(samples)) + textureQueryLod(flat_map, step).y;
    if (sparseTexelsResidentARB(sparseTextureOffsetClampARB(flat_map, at.xy, ivec2(2), 1.0, color)))
        color.a = 1.0;
}
