#version 450
#extension GL_GOOGLE_include_directive : enable
#include "folder/outer.glsl"
#include <third.glsl>
layout(location = 0) out vec4 colour;
void main() { colour = vec4(HALF, QUARTER, THIRD, 1); }
