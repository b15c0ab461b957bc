#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_null_initializer : require
#define MORE_MEMBERS ivec4 sums; Frame frames[2];
struct Frame { mat2 axes[2]; bool flags[2]; };
#include "expect.glsl"
layout(local_size_x = 1) in;

void main()
{
    // An atomic works on the memory itself.
    sums = ivec4(1, 2, 3, 4);
    EXPECT(atomicAdd(sums.zx[zero], 5) == 3 && sums == ivec4(1, 2, 8, 4));

    frames[1] = Frame(mat2[](mat2(1.0), mat2(2.0, 3.0, 4.0, 5.0)), bool[](false, true));
    Frame kept = zero > 0 ? frames[0] : frames[1];
    EXPECT(kept.axes[1][1] == vec2(4.0, 5.0) && kept.flags[1]);
    EXPECT((kept = frames[1]).flags[zero + 1] && (kept = frames[1]).axes[zero + 1][0].y == 3.0);

    // A variable is initialized each time that its declaration is reached.
    int total = 0;
    for (int i = 0; i < 3 + zero; i++) {
        int counts[2] = {};
        total += ++counts[1];
    }
    EXPECT(total == 3);
}
