#version 100
// sheen: -C inductive.conf inductive.frag
precision mediump float;
uniform float weights[4];
uniform int count;
void bump(inout int x) { x++; }
int pick() { return 1; }
void main()
{
    float sum, local[4];
    int outer;
    while (sum < 1.0) {}
    do {} while (false);
    for (int i = 0; i < 4; i++) sum += weights[i] + local[i + 1] + local[outer] + weights[pick()];
    for (outer = 0; outer < 4; outer++) {}
    for (int i = count; i < 4; i++) {}
    for (bool b = true; b; ) {}
    for (int i = 0; i < count; i++) {}
    for (float t = 0.0; t < 1.0; t *= 2.0) {}
    for (int i = 0; i < 4; i += 2) { i = 1; }
    for (int i = 0; i < 4; ++i) {}
    for (int i = 4; i > 0; i--) bump(i);
}
