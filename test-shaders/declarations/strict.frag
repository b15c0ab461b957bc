#version 450
// sheen: -C -r
// sheen: -C
// deviates: the reference accepts it
in Stage { vec2 uv; int id; flat uint fine; } stage;
sample uniform vec4 tint;
uniform Open { float a; } open[];
struct Twice { int a, a; };
float wide[ivec2(2)];
float late[];
highp bool truth;

void use() { late[4] = 1.0; }

float late[2];

void main() { mat2 columns = {vec2(0), vec3(1)}; }
