#version 450
// sheen: --target-env vulkan1.2 -gV
// deviates: the reference describes these in forms that the debug format forbids
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#pragma use_replicated_composites
layout(constant_id = 0) const int rows = 8;
layout(constant_id = 1) const float level = 0.5;
const vec4 levels = vec4(level);
const bool is_tall = rows > 0 && rows * 2 > 64;

void main()
{
    coopmat<float, gl_ScopeSubgroup, rows, 8, gl_MatrixUseAccumulator> sum;
    sum[0] = is_tall ? levels.x : 0.0;
}
