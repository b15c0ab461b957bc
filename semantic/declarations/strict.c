/* The rules of declarations that the reference does not enforce. Under --strict, sheen does. */
#include "semantic/declarations/internal.h"
#include "semantic/layout/layout.h"

/* Sections 4.7 and 4.12. The reference forgets a precision where it means nothing, and its rules with it. */
void strictly_check_precision_order(Sema *sema, const Specifier *left, const Specifier *right, bool any_order)
{
    if (obeys_precision(sema) || !left->stated_precision)
        return;
    if (right->stated_precision)
        report(sema, left->location, ERROR_TWO_PRECISIONS, precision_name(right->stated_precision));
    else if (!any_order && right->qualifier.storage != STORAGE_TEMPORARY)
        report(sema, left->location, ERROR_PRECISION_ORDER);
}

/* Sections 4.3, 4.5 and 4.7. */
void strictly_check_qualifiers(Sema *sema, const Specifier *qualifiers, const Type *type)
{
    const Qualifier *qualifier = &qualifiers->qualifier;
    if (qualifier->flags & (QUALIFIERS_AUXILIARY | QUALIFIERS_INTERPOLATION) &&
        storage_pipe(qualifier->storage) == PIPE_NONE)
        report(sema, qualifiers->location, ERROR_INTERPOLATION_WITHOUT_IO);
    if (qualifier->memory && !at_global_scope(sema) && basic_is_numeric(type->basic))
        report(sema, qualifiers->location, ERROR_MEMORY_QUALIFIER_TYPE);
    if (qualifiers->stated_precision && !obeys_precision(sema) &&
        (type->basic == BASIC_BOOL || has_members(type)))
        report(sema, qualifiers->location, ERROR_PRECISION_NOT_ALLOWED, basic_name(type->basic));
}

/* Sections 4.4.1.3 and 4.10. */
void strictly_check_parameter(Sema *sema, const Specifier *qualifiers, const Type *type)
{
    if (qualifiers->stage_layout)
        check_fragment_layout_owner(sema, qualifiers->location, sema->empty_name, qualifiers);
    if (qualifiers->qualifier.memory && type->basic == BASIC_SAMPLER && type->sampler.kind != SAMPLER_IMAGE &&
        qualifiers->qualifier.memory != MEMORY_NONPRIVATE)
        report(sema, qualifiers->location, ERROR_MEMORY_QUALIFIER_TYPE);
}

/* Section 4.3.4, and GL_ARB_bindless_texture for samplers and images. */
static void check_fragment_input(Sema *sema, Location location, const Type *type, uint32_t flags,
                                 Contents discrete)
{
    if (!(flags & QUALIFIERS_NOT_INTERPOLATED) && contents_of(sema, type) & discrete)
        report(sema, location, ERROR_MUST_BE_FLAT, basic_name(type->basic), "in");
}

void strictly_check_variable(Sema *sema, const Variable *variable)
{
    const Qualifier *qualifier = variable->qualifier;
    if (!in_stages(sema->language, IN_FRAGMENT) || !is_bindless(sema, variable->type))
        return;
    if (qualifier->storage == STORAGE_INPUT)
        check_fragment_input(sema, variable->location, variable->type, qualifier->flags,
                             CONTAINS(BASIC_SAMPLER));
    if (qualifier->storage == STORAGE_OUTPUT)
        report(sema, variable->location, ERROR_CANNOT_BE, "out", "a sampler or image");
}

/* Sections 4.1.8 and 4.3.9. The reference compares names only with those of earlier declarations. */
void strictly_check_first_members(Sema *sema, const Members *members)
{
    Map seen = {0};
    FOR_EACH (Member, member, *members) {
        void **slot = map_slot(sema->arena, &seen, member->name);
        if (*slot) {
            report(sema, member->location, ERROR_DUPLICATE_MEMBER, member->name->text);
            note_earlier_member(sema, members, member->name);
        }
        *slot = member;
    }
}

/* Sections 3.7 and 4.1.8. */
void strictly_check_struct(Sema *sema, const Structure *structure)
{
    if (has_builtin_prefix(structure->name))
        check_reserved_name(sema, structure->location, structure->name);
    FOR_EACH (const Member, member, structure->members) {
        if (has_builtin_prefix(member->name))
            check_reserved_name(sema, member->location, member->name);
        if (!structure->name->length)
            check_array_is_sized(sema, member->location, member->type);
    }
}

/* Section 4.3.9. Descriptor indexing lets the application give the number of resources. */
void strictly_check_block(Sema *sema, const Block *block, const Type *type)
{
    const Qualifier *qualifier = &block->qualifier;
    if (qualifier->storage == STORAGE_UNIFORM && !is_es(sema->language) && !is_vulkan(sema->language) &&
        !extension_is_on(sema->language, GL_EXT_nonuniform_qualifier))
        check_array_is_sized(sema, block->location, type);
    if (qualifier->storage != STORAGE_INPUT || !in_stages(sema->language, IN_FRAGMENT))
        return;
    FOR_EACH (const Member, member, block->members)
        check_fragment_input(sema, member->location, member->type, member->qualifier.flags | qualifier->flags,
                             CONTAINS(CONTENT_INTEGER) | CONTAINS(BASIC_DOUBLE) | CONTAINS(BASIC_SAMPLER));
}

/* Section 4.1.9: a size that comes late must cover the indices used before it. */
void strictly_check_late_size(Sema *sema, Location location, const Name *name, const Extent *extent, int size)
{
    if (size && !extent->size && extent->implicit_size > size)
        report(sema, location, ERROR_SIZE_BELOW_INDEX, name->text, size, extent->implicit_size - 1);
}

/* Section 4.1.11: unlike a constructor's argument, a list's item is one whole column or component. */
void strictly_check_list_items(Sema *sema, Location location, const Type *type, const Node *list)
{
    int rows = is_matrix(type) ? type->rows : 1;
    FOR_EACH (Node *const, item, list->items) {
        const Type *found = (*item)->type;
        if (found->rows != rows || has_matrix_shape(found) || is_array(found) ||
            !basic_is_numeric(found->basic) || (found->basic == BASIC_BOOL && type->basic != BASIC_BOOL)) {
            report(sema, (*item)->location ? (*item)->location : location, ERROR_LIST_ITEM_SHAPE);
            return;
        }
    }
}
