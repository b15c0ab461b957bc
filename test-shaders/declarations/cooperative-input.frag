#version 460
// sheen: -V
// deviates: the reference writes an invalid module
#extension GL_KHR_cooperative_matrix : require
layout(location = 0) in coopmat<float, 3, 16, 16, 0> matrix;

void main() {}
