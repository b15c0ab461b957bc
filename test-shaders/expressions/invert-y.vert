#version 450
// sheen: -V -i --invert-y
layout(location = 0) in vec4 position;
void main() { gl_Position = position * 2.0; }
