#version 310 es
precision mediump float;
float half_of(float x) { return x / 2.0; }
void before(int i) { half_of(i); float f = i; }
#extension GL_EXT_shader_implicit_conversions : enable
void main() { int i; uint u = i; half_of(u + i); }
