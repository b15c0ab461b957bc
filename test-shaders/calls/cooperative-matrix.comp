// sheen: --target-env vulkan1.3 -H --amb
#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 32) in;
coherent buffer Data { int elements[]; };
void main()
{
    coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> a;
    coopmat<uint, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB> b;
    coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> sum;
    coopMatLoad(a, elements, 16, 8, gl_CooperativeMatrixLayoutRowMajor);
    sum = coopMatMulAdd(a, b, sum, gl_MatrixOperandsSaturatingAccumulation);
    coopMatStore(sum, elements, 0, 8, gl_CooperativeMatrixLayoutColumnMajor);
}
