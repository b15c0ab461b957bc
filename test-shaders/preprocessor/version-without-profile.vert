#version 300
// sheen: -C
void main() {}
