#version 460
// sheen: -C
// deviates: the reference folds these wrongly, or not at all
#extension GL_EXT_shader_explicit_arithmetic_types : require
// A false claim is an array of negative size, and so an error.
#define CLAIM(truth) { int claim[(truth) ? 1 : -1]; }
void main()
{
    CLAIM((ivec2(1, 2) == ivec2(1, 2)) == true)
    CLAIM(4398046511104ul % 4398046511104ul == 0ul)
    CLAIM(abs(-3l) == 3l && sign(-3s) == -1s)
    CLAIM(determinant(mat3(2, 0, 1, 1, 3, 2, 1, 1, 4)) == 18.0)
    CLAIM(inverse(mat2(1, 2, 3, 4)) == mat2(-2, 1, 1.5, -0.5))
    CLAIM(transpose(mat2x3(1, 2, 3, 4, 5, 6)) == mat3x2(1, 4, 2, 5, 3, 6))
    CLAIM(fma(2.0, 3.0, 4.0) + ldexp(3.0, 2) == 22.0)
    CLAIM(mix(ivec2(1, 2), ivec2(3, 4), bvec2(true, false)) == ivec2(3, 2))
    CLAIM(bitCount(-1) == 32 && findLSB(12) == 2 && findLSB(0) == -1)
    CLAIM(findMSB(ivec3(5, -1, -6)) == ivec3(2, -1, 2) && bitfieldReverse(1u) == 0x80000000u)
    CLAIM(bitfieldExtract(0xf0, 4, 4) == -1 && bitfieldExtract(0xf0u, 4, 4) == 15u)
    CLAIM(bitfieldInsert(0xff, 2, 4, 4) == 0x2f)
    CLAIM(packHalf2x16(vec2(1, -2)) == 0xc0003c00u && unpackHalf2x16(0x00013555u).y == exp2(-24.0))
    CLAIM(packHalf2x16(vec2(65520, 1e-7)) == 0x00027c00u)
    CLAIM(packUnorm4x8(vec4(0, 1, 2, 0.2)) == 0x33ffff00u && unpackSnorm2x16(0x80007fffu) == vec2(1, -1))
    CLAIM(packDouble2x32(uvec2(0, 0x3ff00000)) == 1.0lf && unpack8(0x01ff) == i8vec4(-1, 1, 0, 0))
    const int bits = bitCount(3), more = bits + 1;
    CLAIM(more == 3)
    CLAIM(1 == 2) // the one error
}
