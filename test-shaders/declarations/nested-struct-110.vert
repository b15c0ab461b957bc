#version 110
// deviates: the reference refuses the nested definition that GLSL 1.10 allows
struct Outer { struct Inner { float a; } inner; };

void main() { gl_Position = vec4(Outer(Inner(1.0)).inner.a); }
