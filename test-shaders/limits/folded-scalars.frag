#version 450
// sheen:
// deviates: the reference has no such limit
#define EIGHT(x) {x, x, x, x, x, x, x, x}
const mat4 m0[8] = EIGHT(mat4(1));
const mat4 m1[8][8] = EIGHT(m0);
const mat4 m2[8][8][8] = EIGHT(m1);
const mat4 m3[8][8][8][8] = EIGHT(m2);
const mat4 m4[8][8][8][8][8] = EIGHT(m3);
#define SAME(x) (x == x)
const bool same[] = EIGHT(SAME(m4));
#define ROW EIGHT(SAME(m4))
const bool more[8][8] = {ROW, ROW, ROW, ROW, ROW, ROW, ROW, ROW};
void main() {}
