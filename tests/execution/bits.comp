#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#include "expect.glsl"
layout(local_size_x = 1) in;

// The functions on bits, for other widths than 32.
void main()
{
    int16_t pattern = int16_t(zero - 0x7FF3); // 0x800D
    EXPECT(bitCount(pattern) == 4s && bitCount(i8vec2(zero - 1, 6)) == i8vec2(8, 2));
    EXPECT(bitfieldReverse(pattern) == int16_t(0xB001));
    EXPECT(bitfieldExtract(pattern, 2s, 2s) == -1s && bitfieldExtract(uint16_t(pattern), 14s, 2s) == 2us);
    EXPECT(bitfieldInsert(pattern, 5s, 4s, 3s) == int16_t(0x805D));
    EXPECT(bitCount(0x8000000100000003ul + zero) == 4l);
}
