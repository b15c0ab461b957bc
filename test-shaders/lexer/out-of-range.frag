#version 300 es
// sheen: -i
// deviates: the reference keeps the range of a double
const highp vec4 edges = vec4(1e-50, 1e-45, 3.4028235e38, 1e39);
void main() {}
