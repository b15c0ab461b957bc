#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#include "expect.glsl"

// Constant expressions that the reference folds wrongly.
struct Pair { int first; vec2 second; };

void main()
{
    EXPECT((ivec2(1, 2) == ivec2(1, 2)) == true);
    EXPECT((ivec2(1, 2) != ivec2(1, 3)) == true);
    EXPECT((vec3(1.0) == vec3(2.0)) != true);
    EXPECT((mat2(1.0) == mat2(1.0)) == (Pair(1, vec2(2.0)) == Pair(1, vec2(2.0))));
    EXPECT((int[](1, 2) == int[](1, 2)) == true);
    EXPECT(4398046511104ul % 4398046511104ul == 0ul);
    EXPECT(4398046511105l % 4398046511104l == 1l);
    EXPECT(u64vec2(1ul << 40) % u64vec2(1ul << 40, 3ul) == u64vec2(0, 1));
}
