#version 450 compatibility
// sheen: -V
// deviates: the reference writes a gl_PerVertex of which only some members are built-ins
void main() { gl_Position = vec4(1.0); }
