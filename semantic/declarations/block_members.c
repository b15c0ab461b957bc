/* The members of an interface block (section 4.3.9): what they inherit, and what they may be. */
#include "semantic/declarations/internal.h"

/* GL_ARB_bindless_texture makes samplers and images plain handles. */
static void mark_bindless(Sema *sema, Member *member)
{
    if (member->type->basic == BASIC_SAMPLER)
        layout_set(
            sema->arena, &member->qualifier,
            member->type->sampler.kind == SAMPLER_IMAGE ? LAYOUT_BINDLESS_IMAGE : LAYOUT_BINDLESS_SAMPLER, 0);
}

static void check_member_type(Sema *sema, Member *member)
{
    const char *name = member->name->text;
    Contents contents = contents_of(member->type);
    if (contents & CONTAINS(CONTENT_OPAQUE)) {
        if (contents & CONTAINS(BASIC_SAMPLER) && extension_is_on(sema->language, GL_ARB_bindless_texture))
            mark_bindless(sema, member);
        else if (!extension_is_on(sema->language, GL_EXT_structured_descriptor_heap))
            report(sema, member->location, ERROR_BLOCK_MEMBER_TYPE, name, "sampler, image, or atomic_uint");
    }
    if (contents & CONTAINS(CONTENT_COOPERATIVE_MATRIX))
        report(sema, member->location, ERROR_BLOCK_MEMBER_TYPE, name, "cooperative matrix");
    if (contents & CONTAINS(CONTENT_COOPERATIVE_VECTOR))
        report(sema, member->location, ERROR_BLOCK_MEMBER_TYPE, name, "cooperative vector");
    if (contents & CONTAINS(CONTENT_SUB_BYTE))
        report(sema, member->location, ERROR_BLOCK_MEMBER_TYPE, name, "sub-byte");
}

enum {
    INHERITED_MEMORY = MEMORY_COHERENT | MEMORY_VOLATILE | MEMORY_NONTEMPORAL | MEMORY_RESTRICT |
                       MEMORY_READONLY | MEMORY_WRITEONLY
};

static void inherit_from_block(Sema *sema, const Qualifier *block, Member *member)
{
    Qualifier *qualifier = &member->qualifier;
    if (!has_layout(qualifier, LAYOUT_BUFFER_TYPE) || !is_heap(block)) {
        if (!has_default_storage(qualifier) && qualifier->storage != block->storage)
            report(sema, member->location, ERROR_MEMBER_STORAGE, member->name->text);
        qualifier->storage = block->storage;
    }
    qualifier->builtin = BUILTIN_NONE;

    qualifier->flags |= block->flags & (QUALIFIER_PER_PRIMITIVE | QUALIFIER_PER_VIEW | QUALIFIER_PER_TASK);
    qualifier->memory |= block->memory & INHERITED_MEMORY;
}

static bool may_end_unsized(const Sema *sema, const Qualifier *block)
{
    return block->storage == STORAGE_BUFFER ||
           (block->storage == STORAGE_UNIFORM &&
            extension_is_on(sema->language, GL_EXT_uniform_buffer_unsized_array));
}

static void check_member(Sema *sema, const Block *block, Member *member)
{
    const Qualifier *qualifier = &member->qualifier;
    inherit_from_block(sema, &block->qualifier, member);
    check_invariant(sema, member->location, qualifier);
    if (qualifier->storage == STORAGE_SPIRV_CLASS)
        report(sema, member->location, ERROR_MEMBER_SPIRV_STORAGE, member->name->text);
    if (is_uniform_or_buffer(&block->qualifier) &&
        qualifier->flags & (QUALIFIERS_INTERPOLATION | QUALIFIERS_AUXILIARY))
        report(sema, member->location, ERROR_UNIFORM_MEMBER_INTERPOLATION, member->name->text);
    if (is_array(member->type)) {
        bool is_last = member == &VECTOR_LAST(block->members);
        check_array_sizes(sema, member->location, &block->qualifier, member->type,
                          is_last && may_end_unsized(sema, &block->qualifier));
    }
    if (has_layout(qualifier, LAYOUT_OFFSET))
        require_feature(sema, member->location, FEATURE_MEMBER_OFFSET);
    check_member_type(sema, member);
    if (member->type->basic == BASIC_REFERENCE)
        check_io_contents(sema, member->location, qualifier, member->type);
}

void check_block_members(Sema *sema, Block *block)
{
    FOR_EACH (Member, member, block->members)
        check_member(sema, block, member);
}
