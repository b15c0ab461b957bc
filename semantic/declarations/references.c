/* Blocks that name a type (GL_EXT_buffer_reference), and heaps (GL_EXT_structured_descriptor_heap). */
#include "semantic/declarations/internal.h"
#include "semantic/indexing.h"
#include "semantic/layout/layout.h"

/* The reference type of this name that awaits its members, or null. */
static const Type *forward_reference(Sema *sema, Name *name)
{
    const Symbol *symbol = find_symbol_in_scope(sema, name);
    if (!symbol || symbol->kind != SYMBOL_TYPE)
        return NULL;
    const Type *type = symbol->variable->type;
    return type->basic == BASIC_REFERENCE && !type->structure->members.count ? type : NULL;
}

Structure *block_structure(Sema *sema, const Block *block)
{
    const Type *forward =
        has_layout(&block->qualifier, LAYOUT_BUFFER_REFERENCE) ? forward_reference(sema, block->name) : NULL;
    return forward ? forward->structure : NEW(sema->arena, Structure);
}

static void declare_type(Sema *sema, Basic basic, Structure *structure, Qualifier qualifier)
{
    const Type *type = structure_type(sema->arena, basic, structure);
    Variable *holder = new_variable(sema->context, structure->location, structure->name, type, qualifier);
    if (declare_symbol(sema, SYMBOL_TYPE, holder))
        return;
    report(sema, structure->location, ERROR_BLOCK_NAME_REDEFINED, structure->name->text);
    note_earlier_declaration(sema, structure->name);
}

void declare_forward_reference(Sema *sema, Location location, const Qualifier *qualifier, Name *name)
{
    if (has_layout(qualifier, LAYOUT_BUFFER_REFERENCE_ALIGN))
        report(sema, location, WARNING_FORWARD_LAYOUT_IGNORED, name->text, "buffer_reference_align layout");
    if (qualifier->packing)
        report(sema, location, WARNING_FORWARD_LAYOUT_IGNORED, name->text,
               "packing layout (scalar, std430, etc)");
    Structure structure = {.name = name, .location = location, .qualifier = *qualifier};
    declare_type(sema, BASIC_REFERENCE, COPY(sema->arena, Structure, &structure), (Qualifier){0});
}

void declare_block_as_type(Sema *sema, const Block *block, Structure *structure)
{
    if (has_layout(&block->qualifier, LAYOUT_BUFFER_TYPE)) {

        declare_type(sema, BASIC_STRUCT, structure, block->qualifier);
        return;
    }
    const Symbol *earlier = find_symbol_in_scope(sema, block->name);
    bool was_forward =
        earlier && earlier->kind == SYMBOL_TYPE && earlier->variable->type->structure == structure;
    if (!was_forward)
        declare_type(sema, BASIC_REFERENCE, structure, (Qualifier){0});
}

void sema_inline_block_begin(Sema *sema, Specifier *qualifiers)
{
    (void)qualifiers;
    sema->block_depth++;
}

MemberList *sema_inline_block(Sema *sema, Specifier *qualifiers, MemberList *members, MemberList *declarators)
{
    sema->block_depth--;
    check_member_qualifiers(sema, qualifiers);
    check_invariant(sema, qualifiers->location, &qualifiers->qualifier);
    if (!has_layout(&qualifiers->qualifier, LAYOUT_BUFFER_REFERENCE))
        report(sema, qualifiers->location, ERROR_INLINE_BLOCK_NOT_REFERENCE);
    qualifiers->qualifier.storage = STORAGE_BUFFER;
    Block block = {qualifiers->location, sema->empty_name, qualifiers->qualifier,
                   finish_members(sema, members)};
    /* Imitates INLINE_BLOCK_MEMBERS. */
    Structure *structure = NEW(sema->arena, Structure);
    *structure = (Structure){block.name, block.members, block.location, block.qualifier};
    check_structure_capacity(sema, block.location, structure);

    Specifier *type = new_specifier(sema, block.location);
    type->type = structure_type(sema->arena, BASIC_REFERENCE, structure);
    layout_set(sema->arena, &type->qualifier, LAYOUT_DESCRIPTOR_HEAP, 0);
    if (UNLIKELY(sema->index))
        index_structure(sema, block.name, type->type, &block.members);
    return sema_members(sema, NULL, type, declarators);
}

static void mark_heap_members(Sema *sema, Members *members)
{
    FOR_EACH (Member, member, *members) {
        if (has_layout(&member->qualifier, LAYOUT_DESCRIPTOR_HEAP))
            continue;
        layout_set(sema->arena, &member->qualifier, LAYOUT_DESCRIPTOR_HEAP, 0);
        if (has_members(member->type) && !has_layout(&member->qualifier, LAYOUT_BUFFER_TYPE))
            mark_heap_members(sema, &member->type->structure->members);
    }
}

bool place_in_heap(Sema *sema, Block *block, const Name *instance, const Type *type)
{
    Qualifier *qualifier = &block->qualifier;
    bool is_bound = has_layout(qualifier, LAYOUT_SET) || has_layout(qualifier, LAYOUT_BINDING);
    bool stands_for_heap = has_layout(qualifier, LAYOUT_DESCRIPTOR_HEAP) && !is_bound &&
                           !has_layout(qualifier, LAYOUT_BUFFER_TYPE);
    if (!instance && (is_heap(qualifier) || stands_for_heap)) {
        report(sema, block->location, ERROR_HEAP_WITHOUT_NAME, block->name->text);
        return false;
    }
    if (!is_heap(qualifier))
        return bind_to_descriptor_heap(sema, block->location, block->name, type, qualifier);
    if (is_array(type)) {
        report(sema, block->location, ERROR_HEAP_ARRAY, block->name->text);
        return false;
    }
    layout_set(sema->arena, qualifier, LAYOUT_DESCRIPTOR_HEAP, 0);
    mark_heap_members(sema, &block->members);
    return true;
}
