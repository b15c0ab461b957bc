#version 460
// sheen: --target-env vulkan1.3 -H
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_float_e4m3 : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Values { float values[]; };

// No integer is computed with, so Int8 is not declared.
void main()
{
    coopmat<floate4m3_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> factor;
    coopMatLoad(factor, values, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
    coopMatStore(factor, values, 0, 16, gl_CooperativeMatrixLayoutColumnMajor);
}
