#version 130
// sheen: -C -i
// sheen: -V
void main() {}
