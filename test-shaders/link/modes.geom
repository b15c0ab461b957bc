#version 450
// sheen: -l modes.geom modes.other.geom
layout(points, invocations = 2) in;
layout(points, max_vertices = 1) out;
void main() {}
