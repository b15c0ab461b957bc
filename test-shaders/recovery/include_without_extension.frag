#version 450
// sheen: -V --diagnostics=gcc
// deviates: the reference has no such format
#include "include_without_extension.glsl"
void main() { helper(); }
