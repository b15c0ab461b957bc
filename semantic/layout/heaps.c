/* Resources that are reached through a descriptor heap (GL_EXT_descriptor_heap). */
#include "semantic/layout/internal.h"

static bool is_sampler_of_kind(const Type *type, SamplerKind kind)
{
    return type->basic == BASIC_SAMPLER && type->sampler.kind == kind;
}

bool bind_to_descriptor_heap(Sema *sema, Location location, const Name *name, const Type *type,
                             Qualifier *qualifier)
{
    if (!has_layout(qualifier, LAYOUT_DESCRIPTOR_HEAP))
        return true;
    /* A descriptor set takes precedence. */
    if (has_layout(qualifier, LAYOUT_SET) || has_layout(qualifier, LAYOUT_BINDING)) {
        qualifier->builtin = BUILTIN_NONE;
        return true;
    }
    if (is_heap(qualifier))
        return true;
    if (is_sampler_of_kind(type, SAMPLER_COMBINED)) {
        report(sema, location, ERROR_HEAP_OF_COMBINED_SAMPLERS, name->text);
        return false;
    }
    if (!is_array(type) || !(is_uniform_or_buffer(qualifier) || is_opaque(type))) {
        report(sema, location, ERROR_HEAP_VARIABLE_NOT_ARRAY, name->text);
        return false;
    }
    qualifier->builtin =
        is_sampler_of_kind(type, SAMPLER_PURE) ? BUILTIN_SAMPLER_HEAP : BUILTIN_RESOURCE_HEAP;
    return true;
}

/* GL_EXT_structured_descriptor_heap 4.4.10: as in a buffer of scalar packing. Only the driver knows how much
 * room a descriptor takes, so overlaps can be found only before the first. */
void check_heap_offsets(Sema *sema, Location location, const Members *members)
{
    PackedBlock known = {location, {.packing = PACKING_SCALAR}, {members->items}};
    bool follows_descriptor = false;
    FOR_EACH (const Member, member, *members) {
        bool has_descriptor = type_contains(member->type, is_heap_descriptor);
        follows_descriptor |= has_descriptor;
        known.members.count += !follows_descriptor;
        if (has_descriptor || !has_layout(&member->qualifier, LAYOUT_EXPLICIT_OFFSET))
            continue;
        int offset = layout_value(&member->qualifier, LAYOUT_OFFSET);
        int alignment = type_footprint(member->type, PACKING_SCALAR, false).alignment;
        if (offset % alignment)
            report(sema, member->location, ERROR_OFFSET_MISALIGNED, offset, alignment);
    }
    VECTOR_PUSH(sema->arena, sema->layouts->packed_blocks, known);
}

static bool is_resource(const Type *type)
{
    return is_heap_descriptor(type) && !is_sampler_of_kind(type, SAMPLER_PURE);
}

static bool is_sampler(const Type *type)
{
    return is_sampler_of_kind(type, SAMPLER_PURE) || is_sampler_of_kind(type, SAMPLER_COMBINED);
}

/* Section 4.3.10. Without the extension, another rule keeps all these out of blocks. */
static bool can_hold(const Sema *sema, const Qualifier *block, const Type *type)
{
    if (is_heap(block))
        return !type_contains(type, block->storage == STORAGE_SAMPLER_HEAP ? is_resource : is_sampler);
    return !extension_is_on(sema->language, GL_EXT_structured_descriptor_heap) ||
           !type_contains(type, is_opaque);
}

void check_heap_member(Sema *sema, const Qualifier *block, const Member *member)
{
    if (!can_hold(sema, block, member->type))
        report(sema, member->location, ERROR_DESCRIPTOR_OUTSIDE_ITS_HEAP, member->name->text);
    if (is_heap(block))
        return;
    if (has_layout(&member->qualifier, LAYOUT_DESCRIPTOR_HEAP))
        report(sema, member->location, ERROR_LAYOUT_OUTSIDE_HEAP, "descriptor heap member");
    if (has_layout(&member->qualifier, LAYOUT_DESCRIPTOR_SIZE))
        report(sema, member->location, ERROR_LAYOUT_OUTSIDE_HEAP, "descriptor_size");
}
