#version 450
struct Pair { int a; float b; };
float variable;
const float unset;
const float moving = variable;
uniform float loose = variable;
in float given = 1.0;
const int narrowed = 1.5;
vec2 too_long = {1, 2, 3};
mat2 too_short = {{1, 2}};
Pair half_filled = {1};
float braced = {1};
ivec2 mismatched = {1.5, 2};

void main() {}
