#version 460
#extension GL_GOOGLE_include_directive : require
#include "expect.glsl"
layout(local_size_x = 1) in;
layout(constant_id = 0) const int first = 4;
layout(constant_id = 1) const uint count = 2;
const int second = first - 2;

int choose(int value)
{
    int result = 0;
    switch (value + zero) {
    case first: result = 10;
    case 1: return result + 1;
    default: return -1;
    case second:
    case -first: return 2;
    }
}

void main()
{
    EXPECT(choose(4) == 11 && choose(1) == 1 && choose(2) == 2 && choose(-4) == 2);
    EXPECT(choose(0) == -1 && choose(3) == -1 && choose(9) == -1);

    // A computed size has no bound yet, and every length is an int.
    int computed[second], counted[count];
    computed[1] = 7;
    EXPECT(computed[1] == 7 && counted.length() - 3 < zero);
}
