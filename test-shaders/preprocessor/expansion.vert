#version 450
// sheen: -E
#define SQUARE(x) ((x) * (x))
#define APPLY(f, x) f(x)
#define LATER SQUARE
#define NOTHING
#define PING PONG + 1
#define PONG PING + 2
#define NONE() 7
#define PAIR(a, b) a | b
SQUARE(a + 1) APPLY(SQUARE, 3) LATER(4) SQUARE + 1;
PING, PONG;
NONE() NONE NOTHING NONE ( );
PAIR((1, 2), f(3, (4)));
PAIR(first,
     second) __LINE__ __VERSION__;
#undef SQUARE
SQUARE(2);
