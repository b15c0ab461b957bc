#version 450
void f(int a, ...);
void g(int a = 1, in float b = 2.0);
void h(void) {}
void main() { h(void); }
