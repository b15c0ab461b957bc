// sheen: --target-env vulkan1.2 -H --amb
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_atomic_float : require
#pragma use_vulkan_memory_model
layout(r32ui) coherent uniform uimage2D counts;
writeonly uniform image2DMS target;
buffer Totals { int least; float sum; };
void main()
{
    ivec2 at = ivec2(gl_GlobalInvocationID.xy) % imageSize(counts);
    imageStore(target, at, 1, vec4(imageLoad(counts, at) + imageAtomicCompSwap(counts, at, 0u, 1u)));
    barrier();
    memoryBarrierImage();
    atomicMin(least, -1);
    atomicAdd(sum, 1.0, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);
}
