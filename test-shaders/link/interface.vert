#version 450
// sheen: -l interface.vert interface.frag
// sheen: -l --validate-io interface.vert interface.frag
uniform vec2 shared_by_both;
layout(location = 0) out vec2 moved;
layout(location = 2) out vec2 renamed;
out vec3 retyped;
out Vertex { vec4 colour; float depth; } vertex;
void main() {}
