#version 450
// sheen: -E -Iheaders/inner
// sheen: -V -Iheaders/inner
#extension GL_GOOGLE_include_directive : require
#include "headers/guarded.glsl"
#include <nested.glsl>
#include "headers/guarded.glsl"
layout(location = 0) out vec4 colour;
void main() { colour = vec4(guarded() + nested()); }
