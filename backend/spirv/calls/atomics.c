/* Atomic functions and barriers (sections 8.10, 8.11, 8.16 and 8.17; GL_KHR_memory_scope_semantics). */
#include "backend/spirv/calls/call.h"

static uint32_t device_scope(const Generator *generator)
{
    return uses_memory_model(generator) ? SpvScopeQueueFamily : SpvScopeDevice;
}

static void declare_semantics(Builder *builder, uint32_t semantics)
{
    if (semantics & (SpvMemorySemanticsMakeAvailableMask | SpvMemorySemanticsMakeVisibleMask |
                     SpvMemorySemanticsOutputMemoryMask | SpvMemorySemanticsVolatileMask))
        spirv_capability(builder, SpvCapabilityVulkanMemoryModel);
}

static void declare_scope(BuiltinCall *call, uint32_t scope)
{
    if (scope == SpvScopeDevice && uses_memory_model(call->generator))
        spirv_capability(call->builder, SpvCapabilityVulkanMemoryModelDeviceScope);
}

/* GLSL gives the storage classes and the ordering apart, from `position` on. */
static Id written_semantics(BuiltinCall *call, uint32_t position)
{
    uint32_t semantics = constant_argument(call, position) | constant_argument(call, position + 1);
    declare_semantics(call->builder, semantics);
    return spirv_uint_constant(call->builder, semantics);
}

static void declare_float_atomic(BuiltinCall *call, const Type *type)
{
    Builder *builder = call->builder;
    int bits = basic_bits(type->basic);
    if (is_vector(type)) {
        spirv_require(builder, SpvCapabilityAtomicFloat16VectorNV, "SPV_NV_shader_atomic_fp16_vector");
    } else if (call->opcode == SpvOpAtomicFAddEXT && bits == 16) {
        spirv_require(builder, SpvCapabilityAtomicFloat16AddEXT, "SPV_EXT_shader_atomic_float16_add");
    } else if (call->opcode == SpvOpAtomicFAddEXT) {
        spirv_require(builder,
                      bits == 32 ? SpvCapabilityAtomicFloat32AddEXT : SpvCapabilityAtomicFloat64AddEXT,
                      "SPV_EXT_shader_atomic_float_add");
    } else if (call->opcode == SpvOpAtomicFMinEXT || call->opcode == SpvOpAtomicFMaxEXT) {
        spirv_require(builder,
                      bits == 16   ? SpvCapabilityAtomicFloat16MinMaxEXT
                      : bits == 32 ? SpvCapabilityAtomicFloat32MinMaxEXT
                                   : SpvCapabilityAtomicFloat64MinMaxEXT,
                      "SPV_EXT_shader_atomic_float_min_max");
    }
}

static uint32_t data_count(uint32_t opcode)
{
    switch (opcode) {
    case SpvOpAtomicLoad:
    case SpvOpAtomicIIncrement:
    case SpvOpAtomicIDecrement: return 0;
    case SpvOpAtomicCompareExchange: return 2;
    default: return 1;
    }
}

/* The arguments from `first` on are the data, then perhaps a scope and the semantics. */
static Id emit_atomic(BuiltinCall *call, Id pointer, uint32_t first)
{
    Builder *builder = call->builder;
    bool is_store = call->opcode == SpvOpAtomicStore;
    bool compares = call->opcode == SpvOpAtomicCompareExchange;
    const Type *value_type = is_store ? call->arguments[first]->type : call->node->type;
    Id type = is_store ? NO_ID : result_type(call);
    if (basic_is_float(value_type->basic))
        declare_float_atomic(call, value_type);
    else if (basic_bits(value_type->basic) == 64)
        spirv_capability(builder, SpvCapabilityInt64Atomics);

    bool is_volatile = call->access & MEMORY_VOLATILE && uses_memory_model(call->generator);
    Id scope = spirv_uint_constant(builder, device_scope(call->generator));
    Id semantics = spirv_uint_constant(builder, is_volatile ? SpvMemorySemanticsVolatileMask : 0);
    Id unequal_semantics = semantics;
    uint32_t scope_at = first + data_count(call->opcode);
    if (scope_at < call->count) {
        scope = operands_of(call)[scope_at];
        semantics = written_semantics(call, scope_at + 1);
        unequal_semantics = compares ? written_semantics(call, scope_at + 3) : NO_ID;
        declare_scope(call, constant_argument(call, scope_at));
        if (constant_argument(call, scope_at) == SpvScopeQueueFamily)
            spirv_capability(builder, SpvCapabilityVulkanMemoryModel);
    }

    const Id *data = operands_of(call) + first;
    if (compares)
        return emit_call(call, type, WORDS(pointer, scope, semantics, unequal_semantics, data[1], data[0]));
    if (scope_at > first)
        return emit_call(call, type, WORDS(pointer, scope, semantics, data[0]));
    Id result = emit_call(call, type, WORDS(pointer, scope, semantics));
    if (call->opcode != SpvOpAtomicIDecrement)
        return result;
    /* atomicCounterDecrement() alone returns the new value. */
    Id one = spirv_int_constant(builder, 1);
    return spirv_op(builder, SpvOpISub, type, WORDS(result, one));
}

Id lower_atomic(BuiltinCall *call)
{
    return emit_atomic(call, operands_of(call)[0], 1);
}

static Id texel_pointer(BuiltinCall *call, Id texel_type, Id sample)
{
    Builder *builder = call->builder;
    const Id *operands = operands_of(call);
    Id type = spirv_pointer_type(builder, SpvStorageClassImage, texel_type);
    if (spirv_opcode(builder, spirv_type_of(builder, operands[0])) != SpvOpTypeUntypedPointerKHR)
        return spirv_op(builder, SpvOpImageTexelPointer, type, WORDS(operands[0], operands[1], sample));
    /* An image in a descriptor heap. */
    type = spirv_untyped_pointer_type(builder, SpvStorageClassImage);
    Id image_type = lower_type_of(call->generator, call->arguments[0]);
    return spirv_op(builder, SpvOpUntypedImageTexelPointerEXT, type,
                    WORDS(image_type, operands[0], operands[1], sample));
}

Id lower_image_atomic(BuiltinCall *call)
{
    Builder *builder = call->builder;
    const Id *operands = operands_of(call);
    bool is_multisample = call->arguments[0]->type->sampler.flags & SAMPLER_MULTISAMPLE;
    Id sample = is_multisample ? operands[2] : spirv_uint_constant(builder, 0);
    Id texel_type = call->opcode == SpvOpAtomicStore ? lower_type(call->generator, scalar_type(call->basic))
                                                     : result_type(call);
    Id pointer = texel_pointer(call, texel_type, sample);
    if (call->access & ACCESS_NONUNIFORM || traits_of(call->arguments[0]).nonuniform)
        decorate_nonuniform(call->generator, pointer);
    return emit_atomic(call, pointer, is_multisample ? 3 : 2);
}

/* `execution` is NO_SCOPE for a barrier on memory alone. */
static Id emit_barrier(BuiltinCall *call, uint32_t execution, uint32_t memory, uint32_t semantics)
{
    WordList words = {0};
    if (execution != NO_SCOPE)
        spirv_push(call->builder, &words, spirv_uint_constant(call->builder, execution));
    spirv_push(call->builder, &words, spirv_uint_constant(call->builder, memory));
    spirv_push(call->builder, &words, spirv_uint_constant(call->builder, semantics));
    declare_semantics(call->builder, semantics);
    declare_scope(call, execution);
    declare_scope(call, memory);
    return emit_call(call, NO_ID, list_words(&words));
}

Id lower_barrier(BuiltinCall *call)
{
    if (call->count)
        return emit_barrier(call, constant_argument(call, 0), constant_argument(call, 1),
                            constant_argument(call, 2) | constant_argument(call, 3));
    uint32_t order = call->opcode == SpvOpControlBarrierArriveINTEL ? SpvMemorySemanticsReleaseMask
                     : call->opcode == SpvOpControlBarrierWaitINTEL ? SpvMemorySemanticsAcquireMask
                                                                    : SpvMemorySemanticsAcquireReleaseMask;
    if (call->generator->language->stage != STAGE_TESSELLATION_CONTROL)
        return emit_barrier(call, SpvScopeWorkgroup, SpvScopeWorkgroup, SHARED_MEMORY | order);
    if (uses_memory_model(call->generator))
        return emit_barrier(call, SpvScopeWorkgroup, SpvScopeWorkgroup,
                            SpvMemorySemanticsOutputMemoryMask | order);
    return emit_barrier(call, SpvScopeWorkgroup, SpvScopeInvocation, 0);
}

/* memoryBarrier() and its like; the variant is the memory. */
Id lower_fence(BuiltinCall *call)
{
    if (call->count)
        return emit_barrier(call, NO_SCOPE, constant_argument(call, 0),
                            constant_argument(call, 1) | constant_argument(call, 2));
    uint32_t scope = call->row->scope == SpvScopeDevice ? device_scope(call->generator) : call->row->scope;
    return emit_barrier(call, call->opcode == SpvOpControlBarrier ? scope : NO_SCOPE, scope,
                        call->row->variant | SpvMemorySemanticsAcquireReleaseMask);
}
