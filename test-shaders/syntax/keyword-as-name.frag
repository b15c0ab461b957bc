#version 450
void main() { float sampler2DArrayShadow; }
