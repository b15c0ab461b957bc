#version 450
// sheen: --target-env vulkan1.1 -H
// Under Vulkan's memory model each access states its scope. Non-uniform indices mark what they reach.
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
#pragma use_vulkan_memory_model
layout(binding = 0) devicecoherent buffer Cells { volatile uint flag; vec4 values[]; } cells[];
shared vec4 sum;

void main()
{
    nonuniformEXT uint which = gl_LocalInvocationIndex;
    sum += cells[which].values[uint16_t(which)];
    cells[0].values[0].zx = sum.xy;
    cells[1].flag = 1u;
}
