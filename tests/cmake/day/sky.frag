#version 450
#extension GL_GOOGLE_include_directive : require
#include "blue.glsl"
#include "haze.glsl"
layout(location = 0) out vec3 colour;
void main() { colour = 1.0 * BLUE + HAZE; }
