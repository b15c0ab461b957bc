#version 450
// sheen: -C
subroutine float Shade(float x);
subroutine(Shade) float darken(float x) { return x * 0.5; }
layout(binding = 0) uniform Outer { layout(offset = 0) { float inner; } nested; };

void main() {}
