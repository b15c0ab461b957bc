#version 450
#extension GL_NV_explicit_typecast : require
void main() { int i; (float)i; (vec3)1; (ivec2)vec3(i); }
