#version 450
#extension GL_EXT_null_initializer : require
shared int counts[4] = {};
shared int valued = 1;
float open[] = {};
uniform sampler2D opaque = {};

void main() { vec2 local = {}; }
