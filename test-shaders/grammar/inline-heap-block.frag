#version 450
// sheen: -C
layout(binding = 0) uniform Outer { layout(offset = 0) { float inner; } nested; };

void main() {}
