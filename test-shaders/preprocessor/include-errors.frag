#version 450
// sheen: -C -l
#include "headers/guarded.glsl"
#extension GL_GOOGLE_include_directive : require
#include "headers/absent.glsl"
#include headers
#include "headers/guarded.glsl" extra
void main() {}
