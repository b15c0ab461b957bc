#version 450
// sheen: -V
// deviates: the reference knows suffixes only in lower case
void main() {}
