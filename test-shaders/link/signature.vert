#version 450
// sheen: -V signature.vert signature.other.vert
// deviates: the reference writes invalid SPIR-V
float scale(float x);
void main() { gl_Position = vec4(scale(1.0)); }
