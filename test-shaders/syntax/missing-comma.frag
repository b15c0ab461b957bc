#version 450
void main() { int a b; }
