/* The rules of declarations that the reference does not enforce. Their sections are in ir/quirks.def. */
#include "semantic/declarations/internal.h"
#include "semantic/layout/layout.h"

/* Qualifiers. */

/* The reference forgets a precision where it means nothing, and its rules with it. */
void check_idle_precisions(Sema *sema, const Specifier *left, const Specifier *right, bool any_order)
{
    if (obeys_precision(sema) || !left->stated_precision)
        return;
    if (right->stated_precision)
        report_quirk(sema, left->location, QUIRK_TWO_PRECISIONS, precision_name(right->stated_precision));
    else if (!any_order && right->qualifier.storage != STORAGE_TEMPORARY)
        report_quirk(sema, left->location, QUIRK_PRECISION_ORDER);
}

static uint32_t idle_interpolation(const Qualifier *qualifier)
{
    bool is_piped = storage_pipe(qualifier->storage) != PIPE_NONE;
    return is_piped ? 0 : qualifier->flags & (QUALIFIERS_AUXILIARY | QUALIFIERS_INTERPOLATION);
}

static uint16_t idle_memory(const Sema *sema, const Qualifier *qualifier, const Type *type)
{
    return !at_global_scope(sema) && basic_is_numeric(type->basic) ? qualifier->memory : 0;
}

void check_idle_qualifiers(Sema *sema, const Specifier *qualifiers, const Type *type)
{
    if (idle_interpolation(&qualifiers->qualifier))
        report_quirk(sema, qualifiers->location, QUIRK_IDLE_INTERPOLATION);
    if (idle_memory(sema, &qualifiers->qualifier, type))
        report_quirk(sema, qualifiers->location, QUIRK_IDLE_MEMORY_QUALIFIER);
    if (qualifiers->stated_precision && !obeys_precision(sema) &&
        (type->basic == BASIC_BOOL || has_members(type)))
        report_quirk(sema, qualifiers->location, QUIRK_IDLE_PRECISION, basic_name(type->basic));
}

/* Of the memory qualifiers, only these two say something that can be false. */
enum { MEMORY_PROMISES = MEMORY_READONLY | MEMORY_WRITEONLY };

void check_parameter_quirks(Sema *sema, const Specifier *qualifiers, Variable *parameter)
{
    const Type *type = parameter->type;
    uint16_t memory = qualifiers->qualifier.memory;
    if (has_fragment_layout(qualifiers))
        report_quirk(sema, qualifiers->location, QUIRK_STAGE_LAYOUT_ON_PARAMETER, "layout qualifiers");
    bool is_sampler = type->basic == BASIC_SAMPLER && type->sampler.kind != SAMPLER_IMAGE;
    if (memory && (is_sampler ? memory != MEMORY_NONPRIVATE : is_numeric_type(type))) {
        report_quirk(sema, qualifiers->location, QUIRK_IDLE_MEMORY_QUALIFIER);
        amend(sema, (Amendment){parameter, .dropped_memory = MEMORY_PROMISES});
    }
}

/* `flat` is an amendment that says where it belongs. */
static void check_fragment_input(Sema *sema, Location location, const Type *type, uint32_t flags,
                                 Amendment flat)
{
    Contents discrete = CONTAINS(CONTENT_INTEGER) | CONTAINS(BASIC_DOUBLE) | CONTAINS(BASIC_SAMPLER);
    if (flags & QUALIFIERS_NOT_INTERPOLATED || !(contents_of(type) & discrete))
        return;
    if (report_quirk(sema, location, QUIRK_NOT_FLAT, basic_name(type->basic), "in"))
        reword(sema, NOTE_MUST_BE_FLAT, "in");
    flat.dropped_flags = QUALIFIERS_INTERPOLATION;
    flat.added_flags = QUALIFIER_FLAT;
    amend(sema, flat);
}

void check_variable_quirks(Sema *sema, Variable *variable)
{
    const Qualifier *qualifier = variable->qualifier;
    Amendment ignored = {variable, .dropped_flags = idle_interpolation(qualifier),
                         .dropped_memory = idle_memory(sema, qualifier, variable->type) & MEMORY_PROMISES};
    if (ignored.dropped_flags || ignored.dropped_memory)
        amend(sema, ignored);
    if (!in_stages(sema->language, IN_FRAGMENT) || !is_bindless(sema, variable->type))
        return;
    if (qualifier->storage == STORAGE_INPUT)
        check_fragment_input(sema, variable->location, variable->type, qualifier->flags,
                             (Amendment){variable});
    if (qualifier->storage == STORAGE_OUTPUT)
        report_quirk(sema, variable->location, QUIRK_HANDLE_AS_COLOUR, "out", "a sampler or image");
}

/* Structs and blocks. */

void check_struct_quirks(Sema *sema, const Structure *structure)
{
    check_prefix(sema, structure->location, structure->name);
    FOR_EACH (const Member, member, structure->members) {
        check_prefix(sema, member->location, member->name);
        if (!structure->name->length && has_unsized_dimension(member->type))
            report_quirk(sema, member->location, QUIRK_UNSIZED_MEMBER);
    }
}

void check_block_quirks(Sema *sema, const Block *block, const Type *type)
{
    const Qualifier *qualifier = &block->qualifier;
    /* Descriptor indexing lets the application give the number of resources. */
    if (qualifier->storage == STORAGE_UNIFORM && is_unsized_array(type) && !is_es(sema->language) &&
        !is_vulkan(sema->language) && !extension_is_on(sema->language, GL_EXT_nonuniform_qualifier))
        report_quirk(sema, block->location, QUIRK_UNSIZED_BLOCK_ARRAY);
    if (qualifier->storage != STORAGE_INPUT || !in_stages(sema->language, IN_FRAGMENT))
        return;
    for (uint32_t i = 0; i < block->members.count; i++) {
        const Member *member = &block->members.items[i];
        uint32_t flags = member->qualifier.flags | qualifier->flags;
        check_fragment_input(sema, member->location, member->type, flags,
                             (Amendment){.block = type->structure, .position = i});
    }
}

/* Lists. */

/* Unlike a constructor's argument, a list's item is one whole column or component. */
void check_list_items(Sema *sema, Location location, const Type *type, const Node *list)
{
    int rows = is_matrix(type) ? type->rows : 1;
    FOR_EACH (Node *const, item, list->items) {
        const Type *found = (*item)->type;
        if (found->rows != rows || has_matrix_shape(found) || is_array(found) ||
            !basic_is_numeric(found->basic) || (found->basic == BASIC_BOOL && type->basic != BASIC_BOOL)) {
            report_quirk(sema, (*item)->location ? (*item)->location : location, QUIRK_LIST_ITEM_SHAPE);
            return;
        }
    }
}
