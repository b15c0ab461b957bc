#version 110
float shared_name;
float shared_name(float x) { return x; }
void main() { float main; }
