#version 460
#extension GL_GOOGLE_include_directive : require
#define MORE_MEMBERS uint implicit[]; uint after; vec2 pairs[]; uint last;
#include "expect.glsl"

// Members after an implicitly sized array lie past all of its elements.
void main()
{
    after = 10;
    last = 20;
    implicit[0] = 1;
    implicit[1] = 2;
    implicit[2] = 3;
    pairs[0] = vec2(4.0);
    pairs[1] = vec2(5.0);
    memoryBarrierBuffer();
    EXPECT(after == 10 && last == 20);
    EXPECT(implicit[0] == 1 && implicit[1] == 2 && implicit[2] == 3);
    EXPECT(pairs[0] == vec2(4.0) && pairs[1] == vec2(5.0));
}
