// sheen: -i
#version 450
void main() { a = 1; b = 2; }
