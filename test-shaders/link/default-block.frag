#version 450
uniform vec4 tint;
uniform float scale;
out vec4 colour;
void main() { colour = tint * scale; }
