#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
void main() { coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> tile; tile[0] = 1.0; }
