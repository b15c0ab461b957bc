#version 450
// sheen: -V -R --aml --amb -H default-block.vert default-block.frag
uniform mat4 transform;
uniform float scale;
void main() { gl_Position = transform[0] * scale; }
