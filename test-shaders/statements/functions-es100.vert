#version 100
void repeated();
void repeated();
float sin(int x) { return 1.0; }
float cos(float x) { return x; }
void shadowing(int a) { float a; }
float[2] pair();
void main() { switch (1) {} }
