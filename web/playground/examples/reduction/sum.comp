#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require
// Compare the SPIR-V pane with the optimized one. This needs Vulkan 1.1: try 1.0.
layout(local_size_x = 256) in;

layout(binding = 0) readonly buffer Values { float values[]; };
layout(binding = 1) writeonly buffer Sums { float sums[]; };

shared float partial[gl_WorkGroupSize.x];

float valueAt(uint index)
{
    return index < values.length() ? values[index] : 0.0;
}

void main()
{
    float sum = subgroupAdd(valueAt(gl_GlobalInvocationID.x));
    if (subgroupElect())
        partial[gl_SubgroupID] = sum;
    barrier();

    if (gl_LocalInvocationIndex == 0) {
        float total = 0.0;
        for (uint i = 0; i < gl_NumSubgroups; i++)
            total += partial[i];
        sums[gl_WorkGroupID.x] = total;
    }
}
