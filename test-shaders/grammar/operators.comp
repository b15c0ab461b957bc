#version 450
// sheen: -V -i
layout(binding = 0) volatile buffer Numbers { int a, b; };

void main()
{
    struct { bool ordered; } facts;
    facts.ordered = a <= b != b >= a;
    a -= b & 1;
    a /= 2;
    a %= 3;
    a <<= 4;
    a &= 5;
    a ^= 6;
    a |= 7;
}
