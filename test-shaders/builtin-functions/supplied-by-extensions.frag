#version 140
// sheen: -i
// deviates: the reference lacks these functions in this version
#extension GL_AMD_shader_trinary_minmax : require
#extension GL_ARB_texture_query_lod : require
#extension GL_ARB_shader_bit_encoding : require
uniform sampler2D picture;
uniform mat2 turn;
in vec2 at;
out vec3 colour;

void main()
{
    colour.xy = textureQueryLOD(picture, inverse(turn) * at);
    colour.z = mid3(at.x, at.y, uintBitsToFloat(floatBitsToUint(at.x) + 1u));
}
