#version 460
// sheen: -V -C -i --target-env vulkan1.3
#extension GL_EXT_shader_explicit_arithmetic_types : enable
#extension GL_KHR_memory_scope_semantics : enable
#extension GL_KHR_cooperative_matrix : enable
#extension GL_QCOM_cooperative_matrix_conversion : enable

void main()
{
    coopmat<float16_t, gl_ScopeSubgroup, 64, 16, gl_MatrixUseA> factor;
    float16_t row[16];
    float words[8], few[4];
    bitcastQCOM(words, row);
    bitcastQCOM(few, row);
    vectorToCoopmatQCOM(row, factor);
    coopmatToVectorQCOM(factor, few);
}
