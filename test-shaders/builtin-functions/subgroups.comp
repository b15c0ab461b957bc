#version 450
// sheen: -V -C
// sheen: -V -C --target-env vulkan1.2
#extension GL_KHR_shader_subgroup_clustered : enable
#extension GL_KHR_shader_subgroup_ballot : enable
#extension GL_ARB_gpu_shader_int64 : enable
#extension GL_AMD_shader_ballot : enable

void main()
{
    uint lane = gl_SubgroupInvocationID;
    subgroupClusteredAdd(lane, 0);
    subgroupClusteredAdd(lane, 6);
    subgroupClusteredAdd(lane, lane);
    subgroupBroadcast(uint64_t(lane), lane);
    subgroupAdd(lane);
    swizzleInvocationsAMD(lane, uvec4(0, 1, 2, 4));
}
