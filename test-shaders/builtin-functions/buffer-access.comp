#version 460
// sheen: -V -C --strict --target-env vulkan1.3
// deviates: only --strict reports these
#extension GL_KHR_memory_scope_semantics : enable
#extension GL_KHR_cooperative_matrix : enable
layout(binding = 0) readonly buffer Input { float given[]; };
layout(binding = 1) writeonly buffer Output { int count; float taken[]; };

void main()
{
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> matrix;
    coopMatLoad(matrix, given, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
    coopMatStore(matrix, taken, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
    coopMatLoad(matrix, taken, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
    coopMatStore(matrix, given, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
    atomicAdd(count, 1);
    atomicLoad(count, gl_ScopeDevice, 0, 0);
}
