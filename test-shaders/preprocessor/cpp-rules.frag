#version 450
// sheen: -E
// deviates: the reference refuses or mangles each of these, which C++ allows
#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)
#define LEVEL_HIGH 2
#define LEVEL HIGH
#define scale block.scale
#define TWICE(x) (x + x)
#define UNUSED 0x1FFFFFFFFul
JOIN(1, 5) JOIN(3, u) JOIN(0x, FF) JOIN(2., 5f) JOIN(1, .5);
JOIN_(left, ) after JOIN_(, right) JOIN(u, vec2 name);
TWICE(TWICE(scale));
#if JOIN(LEVEL_, LEVEL) == 2 && JOIN(1, 0) == 10 && defined __VERSION__
pasted
#endif
#if (0 && 1 / 0) || (1 || 1 % 0)
short_circuit
#endif
#if 0
99999999999 09 1e "unclosed
#endif
TWICE
#define AFTER_NAME directive
#define TIGHT-1
AFTER_NAME TIGHT
