#version 330
#extension GL_ARB_vertex_attrib_64bit : require
in dvec2 fine;
uniform double not_an_input;

void main() {}
