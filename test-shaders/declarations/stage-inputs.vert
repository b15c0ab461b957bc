#version 310 es
struct Pair { float a, b; };
struct Nest { Pair pair; float list[2]; };
in Pair structure;
in float list[2];
flat in float qualified;
in bool truth;
out Pair fine;
out Nest nested;
out Pair several[2];
out float grid[2][2];

void main() {}
