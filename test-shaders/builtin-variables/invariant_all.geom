// sheen: -V -i
#version 450
#pragma STDGL invariant(all)
layout(points) in;
layout(points, max_vertices = 1) out;
void main() { gl_Layer = gl_PrimitiveIDIn; gl_Position = gl_in[0].gl_Position; }
