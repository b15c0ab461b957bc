#version 450
// sheen: -V -C --target-env vulkan1.3
#extension GL_KHR_memory_scope_semantics : enable
#extension GL_NV_cooperative_matrix2 : enable
#extension GL_KHR_cooperative_matrix : enable
coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> a;
coopmat<float, gl_ScopeSubgroup, 8, 32, gl_MatrixUseB> b;
coopmat<float, gl_ScopeSubgroup, 16, 32, gl_MatrixUseAccumulator> wide;
coopmat<float, gl_ScopeSubgroup, 32, 16, gl_MatrixUseAccumulator> tall;
float unshared[512];

float sum(const in float x, const in float y) { return x + y; }
int unfit(int x, const in float y, const in int z) { return x; }

void main()
{
    tensorLayoutNV<2> addressing = createTensorLayoutNV(2);
    coopMatMulAdd(a, b, wide);
    coopMatMulAdd(b, a, wide);
    coopMatMulAdd(a, b, tall);
    coopMatLoad(a, unshared, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
    coopMatReduceNV(tall, wide, gl_CooperativeMatrixReduceRowNV, sum);
    coopMatReduceNV(wide, wide, 7, unfit);
    coopMatTransposeNV(wide, a);
    coopMatPerElementNV(wide, wide, unfit);
    coopMatLoadTensorNV(wide, unshared, 0, addressing, unfit);
}
