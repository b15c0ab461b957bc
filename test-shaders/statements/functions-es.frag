#version 300 es
precision mediump float;
float sin(float x);
float cos(int x) { return 1.0; }
float tan(float x) { return x; }
float exp;
void precisions(lowp float a);
void precisions(highp float a) {}
highp float scaled(int n) { return float(n > 0) + 1.0; }
void main() { void local(); float log; }
;
