#version 450
// sheen: -V
// deviates: the reference includes until it runs out of memory
#extension GL_GOOGLE_include_directive : require
#include "headers/endless.glsl"
