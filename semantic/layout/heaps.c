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

void check_heap_member(Sema *sema, const Qualifier *block, const Member *member)
{
    if (is_heap(block))
        return;
    if (has_layout(&member->qualifier, LAYOUT_DESCRIPTOR_HEAP))
        report(sema, member->location, ERROR_LAYOUT_OUTSIDE_HEAP, "descriptor heap member");
    if (has_layout(&member->qualifier, LAYOUT_DESCRIPTOR_SIZE))
        report(sema, member->location, ERROR_LAYOUT_OUTSIDE_HEAP, "descriptor_size");
}
