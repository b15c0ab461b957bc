#version 450
// sheen: -i -l
#extension GL_GOOGLE_include_directive : require
void main()
{
    int count = 0;
#include "headers/half-guarded.glsl"
#include "headers/half-guarded.glsl"
}
layout(local_size_x = 1) in;
