#version 450
// sheen: -C
void main() { gl_Position = vec4(1.0)
