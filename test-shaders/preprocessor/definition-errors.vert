#version 300 es
// sheen: -C
// sheen: -C -r
#define GL_MINE 1
#define TWO__BARS
#define __LINE__ 4
#undef defined
#define
#define F(a, a) a
#define G(a b
#define H(1)
#define SAME 1 + 2
#define SAME 1 + 2
#define SAME 1+2
#define SAME(x) x
#define SAME(y) y
#define SAME(x, y) x
#define TIGHT+1
#define PASTE(a) a ## a
#undef SAME too
#unknown
#error stop "here" 1.5
#define PAIR(a, b) a
int PAIR(x, y, z);
int PAIR(w);
int PAIR(v,
