#version /* of GLSL */ 450 compatibility// with the old built-ins
// sheen: -C
// deviates: the reference does not see a version among comments
void main() { gl_Position = gl_Vertex; }
