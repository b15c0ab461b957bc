#version 460
// sheen: -V -C --strict --target-env vulkan1.3
// deviates: the reference emits invalid SPIR-V
#extension GL_KHR_memory_scope_semantics : enable
#extension GL_KHR_cooperative_matrix : enable
#extension GL_NV_cooperative_matrix2 : enable
#extension GL_KHR_shader_subgroup_rotate : enable
shared float elements[256];

void main()
{
    int varying_value = int(gl_LocalInvocationIndex);
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> matrix;
    coopMatLoad(matrix, elements, 0, 16, varying_value);
    subgroupClusteredRotate(elements[0], 1, varying_value);
    setTensorLayoutDimensionNV(createTensorLayoutNV(2), 16);
}
