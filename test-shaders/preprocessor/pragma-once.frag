#version 450
// sheen: -V
// deviates: the reference does not implement #pragma once
#extension GL_GOOGLE_include_directive : require
#include "headers/once.glsl"
#include "headers/inner/../once.glsl"
void main() { once(); }
