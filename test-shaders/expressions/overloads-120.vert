#version 120
void pick(float a, int b) {}
void pick(float a, float b) {}
void main() { pick(1.0, 1); pick(1, 1.0); pick(1, 1); }
