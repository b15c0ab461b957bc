#version 450
struct Pair { float a; vec3 b; };
uniform vec3 type;
uniform float sizes[3];
uniform float indexed[2];
uniform Pair pair;
const float value = 2.0;
layout(binding = 2, rgba8) writeonly uniform image2D picture;
layout(std140) uniform Block { mat2 m; } named;
uniform Short { float first; float second; } shorter;
uniform Other { float member; };
out float varied;
void main() {}
