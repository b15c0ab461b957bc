#version 460
#extension GL_GOOGLE_include_directive : require
#define MORE_MEMBERS int counter;
#include "expect.glsl"

// Section 6.1.1: arguments are evaluated once, from left to right.
shared int tally;
int global;

int pack(int first, int second) { return first * 100 + second; }
int pack_constant(const int first, const int second) { return first * 100 + second; }
int bump() { return ++global; }

void main()
{
    counter = 7;
    EXPECT(pack(counter, atomicAdd(counter, 1)) == 707);
    EXPECT(pack_constant(counter, atomicExchange(counter, 1)) == 808);
    tally = 3;
    EXPECT(pack(tally, atomicAdd(tally, 2)) == 303);

    int local = zero + 1;
    EXPECT(pack(local, local++) == 101);
    EXPECT(pack(local, local = 9) == 209);
    global = 4;
    EXPECT(pack(global, bump()) == 405);
    int list[2] = int[](zero + 1, 2);
    EXPECT(pack(list[0], list[0] += 5) == 106);
}
