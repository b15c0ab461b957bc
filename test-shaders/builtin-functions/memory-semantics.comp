#version 450
// sheen: -V -C
#extension GL_KHR_memory_scope_semantics : enable
#extension GL_EXT_split_barrier : enable
shared int flag;
const int scope = gl_ScopeWorkgroup, storage = gl_StorageSemanticsShared;

void main()
{
    controlBarrier(scope, scope, storage, gl_SemanticsAcquireRelease);
    memoryBarrier(flag, storage, gl_SemanticsRelease);
    memoryBarrier(scope, 1, 1);
    memoryBarrier(scope, 0, gl_SemanticsAcquire | gl_SemanticsRelease | gl_SemanticsVolatile);
    atomicLoad(flag, scope, storage, gl_SemanticsRelease | gl_SemanticsMakeVisible);
    atomicStore(flag, 1, scope, storage, gl_SemanticsAcquire | gl_SemanticsMakeAvailable);
    atomicCompSwap(flag, 0, 1, scope, 0, 0, storage, gl_SemanticsAcquire | gl_SemanticsMakeVisible);
    atomicCompSwap(flag, 0, 1, scope, storage, gl_SemanticsRelease | gl_SemanticsVolatile, storage, gl_SemanticsRelease);
    controlBarrierArrive(scope, scope, storage, gl_SemanticsAcquire);
    controlBarrierWait(scope, scope, storage, gl_SemanticsRelease);
}
