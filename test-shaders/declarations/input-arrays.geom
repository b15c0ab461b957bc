#version 450
in vec3 before[];
in float wrong[2];
layout(triangles) in;
layout(points, max_vertices = 1) out;
in Vertex { vec2 uv; } after[];
in float single;

void main() { int total = before.length() + after.length(); }
