#version 450
// sheen: -l mismatches.vert mismatches.other.vert
struct Pair { float a; vec2 b; };
uniform vec2 type;
uniform float sizes[2];
uniform float indexed[];
uniform Pair pair;
const float value = 1.0;
layout(binding = 1, rgba8) readonly uniform image2D picture;
layout(std140, row_major) uniform Block { mat2 m; };
uniform Short { float first; } shorter;
uniform float member;
invariant flat out float varied;
void main() { varied = indexed[4]; }
