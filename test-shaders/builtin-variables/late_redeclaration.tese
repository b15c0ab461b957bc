#version 450
// sheen: -i -C -l
// sheen: -V -H
// A use of gl_in keeps the members that it had before the block was redeclared.
layout(triangles) in;
float before() { return gl_in[0].gl_ClipDistance[2]; }
in gl_PerVertex { float gl_ClipDistance[1]; } gl_in[];
void main() { gl_Position = vec4(before() + gl_in[0].gl_ClipDistance[0]); }
