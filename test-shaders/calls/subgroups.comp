// sheen: --target-env vulkan1.1 -H --amb
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_ARB_shader_ballot : require
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_AMD_shader_ballot : require
buffer Data { vec2 value; uint count; uint64_t mask; };
void main()
{
    value = subgroupInclusiveAdd(value) + subgroupQuadSwapDiagonal(value) + readFirstInvocationARB(value);
    count = subgroupClusteredMax(count, 4u) + subgroupBallotExclusiveBitCount(subgroupBallot(subgroupElect()));
    mask = ballotARB(subgroupAnd(count > 1u));
    value = minInvocationsNonUniformAMD(value);
    subgroupBarrier();
}
