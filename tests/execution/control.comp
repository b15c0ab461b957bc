#version 460
#extension GL_GOOGLE_include_directive : require
#include "expect.glsl"

// Statements, short circuits and out parameters.
int calls;

bool counted(bool value) { calls++; return value; }
void swap(inout int a, inout int b) { int kept = a; a = b; b = kept; }

int classify(int value)
{
    int sum = 0;
    switch (value) {
    case 0: sum += 1;
    case 1: sum += 10; break;
    default: sum += 100;
    case 2: return sum + 1000;
    }
    return sum;
}

void main()
{
    calls = zero;
    EXPECT(!(counted(false) && counted(true)) && calls == 1);
    EXPECT((counted(true) || counted(true)) && calls == 2);
    EXPECT(classify(zero) == 11 && classify(zero + 2) == 1000 && classify(zero + 7) == 1100);

    int sum = 0;
    for (int i = zero; i < 10; i++) {
        if (i % 2 == 0)
            continue;
        if (i == 7)
            break;
        sum += i;
    }
    EXPECT(sum == 9);
    do sum--; while (sum > 100);
    EXPECT(sum == 8);

    ivec4 vector = ivec4(1, 2, 3, 4) + zero;
    swap(vector.x, vector[zero + 3]);
    vector.zy = vector.yz;
    EXPECT(vector == ivec4(4, 3, 2, 1));
}
