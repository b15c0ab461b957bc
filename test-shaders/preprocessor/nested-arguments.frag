#version 450
// sheen: -E
// Calls whose arguments lie in a body, begin there and end outside it, or name a macro that is being expanded.
#define PAIR(a, b) [a | b]
#define INSIDE(x) PAIR((x, 1), PAIR(x, INSIDE))
#define OPEN PAIR(left,
#define SAME(x) x
INSIDE(2)
OPEN right)
SAME(PAIR(SAME(3), INSIDE(4)))
