#version 450
// sheen: -i -C -l
// Recursion, a missing body, and a function that only dead code would call.
float declared(float x);
float never_called(float x);
float odd(float x);
float even(float x) { return odd(x - 1.0); }
float odd(float x) { return even(x - 1.0); }
float unused() { return never_called(1.0); }
void main() { gl_Position = vec4(even(4.0), declared(1.0), 0.0, 1.0); }
