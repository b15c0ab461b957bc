#version 460
#extension GL_GOOGLE_include_directive : require
#include "expect.glsl"

// Expressions on specialization constants, at their default values.
layout(constant_id = 0) const int COUNT = 3;
layout(constant_id = 1) const uint MASK = 6u;
layout(constant_id = 2) const bool ON = true;
layout(constant_id = 3) const float GAIN = 1.5;

const int DOUBLED = COUNT * 2 + 1;
const ivec3 SIZES = ivec3(COUNT, DOUBLED, 1);
const uint MIXED = uint(COUNT) ^ MASK;

void main()
{
    float list[DOUBLED];
    EXPECT(list.length() == 7);
    EXPECT(SIZES.yx == ivec2(7, 3));
    EXPECT(SIZES != ivec3(0));
    EXPECT(MIXED == 5u);
    EXPECT((ON ? COUNT : -COUNT) == 3);
    // Debian 12's lavapipe gets a whole vector wrong here in SPIR-V 1.4, whose selector may be a scalar.
    EXPECT((ON ? SIZES.y : 0) == 7);
    EXPECT((SIZES * COUNT).x == 9);
    EXPECT(int(ON) + int(bool(MASK)) == 2);
    EXPECT(GAIN * float(COUNT) == 4.5);
    EXPECT(vec2(GAIN) * GAIN == vec2(2.25));
    EXPECT(mat2(GAIN)[1] == vec2(0.0, 1.5));
    EXPECT(ivec2(GAIN, ON) == ivec2(1));
}
