/* Moving values into and out of memory: what the memory model asks of an access, and the changes of
 * representation between a type's layouts, of which the chief is that memory holds a bool as a uint. */
#include "backend/spirv/lowering.h"
#include "ir/block_layout.h"

/* ---- The memory model ---- */

static uint32_t widest_scope(const Generator *generator, Access access)
{
    if (access & (MEMORY_VOLATILE | MEMORY_COHERENT))
        return uses_memory_model(generator) ? SpvScopeQueueFamily : SpvScopeDevice;
    if (access & MEMORY_DEVICE_COHERENT)
        return SpvScopeDevice;
    if (access & MEMORY_QUEUE_FAMILY_COHERENT)
        return SpvScopeQueueFamily;
    if (access & MEMORY_WORKGROUP_COHERENT)
        return SpvScopeWorkgroup;
    if (access & MEMORY_SUBGROUP_COHERENT)
        return SpvScopeSubgroup;
    return access & MEMORY_SHADER_CALL_COHERENT ? SpvScopeShaderCallKHR : NO_SCOPE;
}

uint32_t access_scope(Generator *generator, Access access)
{
    uint32_t scope = widest_scope(generator, access);
    if (scope == SpvScopeDevice && uses_memory_model(generator))
        spirv_capability(generator->builder, SpvCapabilityVulkanMemoryModelDeviceScope);
    return scope;
}

uint32_t memory_access_mask(Generator *generator, Access access, bool is_store)
{
    if (!uses_memory_model(generator) || access & ACCESS_IMAGE)
        return 0;
    uint32_t mask = 0;
    if (access & (MEMORY_VOLATILE | MEMORY_ANY_COHERENT))
        mask |= is_store ? SpvMemoryAccessMakePointerAvailableMask : SpvMemoryAccessMakePointerVisibleMask;
    if (access & MEMORY_NONPRIVATE)
        mask |= SpvMemoryAccessNonPrivatePointerMask;
    if (access & MEMORY_VOLATILE)
        mask |= SpvMemoryAccessVolatileMask;
    if (access & MEMORY_NONTEMPORAL)
        mask |= SpvMemoryAccessNontemporalMask;
    return mask;
}

/* ---- Changes of layout ---- */

bool can_take_apart(Generator *generator, const Node *node)
{
    if (generator->builder->definitions.count > MOST_IDS)
        return false; /* the module is refused in the end */
    if (component_count(node->type) <= MOST_SCALARS_TAKEN_APART)
        return true;
    if (!generator->log->has_given_up)
        report_capacity(generator->log, node->location, MOST_SCALARS_TAKEN_APART);
    return false;
}

/* Two lengths that are computed from specialization constants are equal only if they are one id. */
static bool have_one_length(const Builder *builder, Id a, Id b)
{
    Id a_length = spirv_operand(builder, a, 1);
    Id b_length = spirv_operand(builder, b, 1);
    return a_length == b_length ||
           (spirv_is_literal(builder, a_length) && spirv_is_literal(builder, b_length));
}

/* Whether two layouts of a type have their bools in the same form, as OpCopyLogical demands. */
static bool match_logically(const Builder *builder, Id a, Id b)
{
    if (a == b || !spirv_is_aggregate_type(builder, a) || !spirv_is_aggregate_type(builder, b))
        return a == b;
    if (spirv_opcode(builder, a) == SpvOpTypeArray && !have_one_length(builder, a, b))
        return false;
    uint32_t count = spirv_opcode(builder, a) == SpvOpTypeStruct ? spirv_part_count(builder, a) : 1;
    for (uint32_t i = 0; i < count; i++)
        if (!match_logically(builder, spirv_part_type(builder, a, i), spirv_part_type(builder, b, i)))
            return false;
    return true;
}

static bool can_copy_whole(const Builder *builder, Id a, Id b)
{
    return a == b || (builder->version >= SPIRV_1_4 && match_logically(builder, a, b));
}

static Id bool_from_integer(Builder *builder, Id value)
{
    Id integers = spirv_type_of(builder, value);
    Id type = spirv_with_component(builder, integers, spirv_bool_type(builder));
    Id zero = spirv_splat_constant(builder, integers, spirv_uint_constant(builder, 0));
    return spirv_op(builder, SpvOpINotEqual, type, WORDS(value, zero));
}

static Id integer_from_bool(Builder *builder, Id type, Id value)
{
    Id one = spirv_splat_constant(builder, type, spirv_uint_constant(builder, 1));
    Id zero = spirv_splat_constant(builder, type, spirv_uint_constant(builder, 0));
    return spirv_op(builder, SpvOpSelect, type, WORDS(value, one, zero));
}

static bool is_made_of_bool(const Builder *builder, Id type)
{
    return spirv_opcode(builder, spirv_scalar_type(builder, type)) == SpvOpTypeBool;
}

Id change_layout(Generator *generator, Id type, Id value)
{
    Builder *builder = generator->builder;
    Id old_type = spirv_type_of(builder, value);
    if (type == old_type)
        return value;
    if (!spirv_is_aggregate_type(builder, type)) {
        /* Each unit has its own type for a buffer reference. */
        if (spirv_opcode(builder, type) == SpvOpTypePointer)
            return spirv_op(builder, SpvOpBitcast, type, WORDS(value));
        if (is_made_of_bool(builder, type))
            return bool_from_integer(builder, value);
        return is_made_of_bool(builder, old_type) ? integer_from_bool(builder, type, value) : value;
    }
    if (can_copy_whole(builder, type, old_type))
        return spirv_op(builder, SpvOpCopyLogical, type, WORDS(value));
    WordList parts = {0};
    uint32_t count = spirv_part_count(builder, type);
    for (uint32_t i = 0; i < count && builder->definitions.count <= MOST_IDS; i++) {
        Id part = spirv_extract(builder, spirv_part_type(builder, old_type, i), value, i);
        spirv_push(builder, &parts, change_layout(generator, spirv_part_type(builder, type, i), part));
    }
    return spirv_construct(builder, type, list_words(&parts));
}

/* ---- Loads and stores ---- */

/* A buffer is no value, and no variable could hold an array of descriptors for indexing. */
static bool is_fixed_in_heap(const Type *type)
{
    return is_buffer_type(type) || (is_array(type) && holds_opaque(type));
}

Id load_place(Generator *generator, Place *place, const Node *node)
{
    if (UNLIKELY(is_unsized_array(node->type)) && !place->is_value)
        log_report(generator->log, node->location, ERROR_RUNTIME_ARRAY_VALUE);
    if (UNLIKELY(place->heap) && type_contains(node->type, is_fixed_in_heap))
        log_report(generator->log, node->location, ERROR_HEAP_VALUE);
    Access access = access_of(node);
    if (UNLIKELY(node->qualifier->builtin) && is_volatile_builtin(generator, node->qualifier->builtin))
        access |= MEMORY_VOLATILE;
    if (place->lane_count > 1)
        place_type(generator, place); /* the swizzle's type comes before the load. Imitates IDS_IN_ORDER. */
    Id value = load_raw(generator, place, access, is_relaxed(node));
    if (node->type->basic != BASIC_BOOL || is_unsized_array(node->type))
        return value;
    return change_layout(generator, lower_type(generator, node->type), value);
}

static void store_part(Generator *generator, Place *place, const Type *type, Access access, Id value)
{
    if ((type->basic == BASIC_BOOL || type->basic == BASIC_REFERENCE) && !is_array(type))
        value = change_layout(generator, place_type(generator, place), value);
    store_raw(generator, place, access, value);
}

static bool is_read_only(const Builder *builder, const Place *place)
{
    return spirv_storage_class(builder, place->base) == SpvStorageClassUniformConstant;
}

void store_place(Generator *generator, Place *place, const Node *node, Id value)
{
    if (UNLIKELY(node->type->basic == BASIC_SAMPLER) && is_read_only(generator->builder, place))
        log_report(generator->log, node->location, ERROR_BINDLESS_HANDLE);
    store_part(generator, place, node->type, access_of(node), value);
}

static void store_by_parts(Generator *generator, Place *place, const Type *type, Access access, Id value)
{
    Builder *builder = generator->builder;
    if (!is_array(type) && !has_members(type)) {
        store_part(generator, place, type, access, value);
        return;
    }
    Id value_type = spirv_type_of(builder, value);
    place_pointer(generator, place);
    Id stored_type = place_type(generator, place);
    if (can_copy_whole(builder, stored_type, value_type)) {
        store_part(generator, place, type, access, change_layout(generator, stored_type, value));
        return;
    }
    uint32_t count = is_array(type) ? (uint32_t)type->extent->size : spirv_part_count(builder, stored_type);
    for (uint32_t i = 0; i < count; i++) {
        Id part = spirv_extract(builder, spirv_part_type(builder, value_type, i), value, i);
        const Type *part_type = is_array(type) ? type->element : type->structure->members.items[i].type;
        Place inner;
        begin_part_place(builder, &inner, place);
        inner.access = access;
        index_place(generator, &inner, spirv_int_constant(builder, (int32_t)i));
        store_by_parts(generator, &inner, part_type, is_array(type) ? access : 0, part);
    }
}

void store_converting(Generator *generator, Place *place, const Node *node, Id value)
{
    const Builder *builder = generator->builder;
    if (!is_array(node->type) && !has_members(node->type))
        store_place(generator, place, node, value);
    else if (can_copy_whole(builder, place_type(generator, place), spirv_type_of(builder, value)) ||
             can_take_apart(generator, node))
        store_by_parts(generator, place, node->type, access_of(node), value);
}
