#version 450
// glslc: -c
#include "staged.glsl"
layout(local_size_x = 2) in;
void main() {}
