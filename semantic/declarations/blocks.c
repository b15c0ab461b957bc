/* Interface blocks (section 4.3.9). Their layout qualifiers are the business of semantic/layout. */
#include "semantic/builtins/variables.h"
#include "semantic/declarations/internal.h"
#include "semantic/indexing.h"
#include "semantic/layout/layout.h"
#include "semantic/types/lifting.h"

void sema_block_begin(Sema *sema, Specifier *qualifiers)
{
    if (sema->struct_depth || sema->block_depth)
        report(sema, qualifiers->location, ERROR_NESTED_DEFINITION, "block");
    sema->block_depth++;
}

Block *sema_block(Sema *sema, Specifier *qualifiers, Location location, Name *name, MemberList *members)
{
    sema->block_depth--;
    sema->declarations->has_blocks = true;
    resolve_storage(sema, qualifiers->location, &qualifiers->qualifier);
    check_invariant(sema, qualifiers->location, &qualifiers->qualifier);
    check_no_stage_layout(sema, qualifiers->location, qualifiers);
    Block block = {qualifiers->location, name, qualifiers->qualifier, finish_members(sema, members),
                   location};
    return COPY(sema->scratch, Block, &block);
}

static void check_block_qualifiers(Sema *sema, const Block *block)
{
    static const struct {
        uint32_t flags;
        char keyword[26];
        char kind[26];
    } refused[] = {
        {QUALIFIERS_INTERPOLATION, "flat/smooth/noperspective", "interpolation qualifiers"},
        {QUALIFIER_CENTROID, "centroid", "centroid qualifier"},
        {QUALIFIER_SAMPLE, "sample", "sample qualifier"},
        {QUALIFIER_INVARIANT, "invariant", "invariant qualifier"},
    };
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        if (block->qualifier.flags & refused[i].flags)
            report(sema, block->location, ERROR_BLOCK_QUALIFIER, refused[i].keyword, refused[i].kind);
}

static void check_block_array(Sema *sema, const Block *block, const Type *type)
{
    check_array_sizes(sema, block->location, &block->qualifier, type, false);
    check_array_nesting(sema, block->location, type);
    if (is_array_of_arrays(type))
        require_feature(sema, block->location, FEATURE_BLOCK_ARRAYS_OF_ARRAYS);
}

static void check_names(Sema *sema, const Block *block, Name *instance)
{
    check_reserved_name(sema, block->location, block->name);
    if (instance)
        check_reserved_name(sema, block->location, instance);
    FOR_EACH (const Member, member, block->members)
        check_reserved_name(sema, member->location, member->name);
}

/* A block's name means nothing in the shader, but only blocks of other interfaces may share it. */
static bool reserve_block_name(Sema *sema, const Block *block)
{
    Qualifier interface = {.storage = block->qualifier.storage};
    Variable *holder =
        new_variable(sema->context, block->name_location, block->name, scalar_type(BASIC_BLOCK), interface);
    if (declare_symbol(sema, SYMBOL_BLOCK_NAME, holder))
        return true;
    const Symbol *earlier = find_symbol(sema, block->name);
    if (!earlier || earlier->variable->type->basic != BASIC_BLOCK || earlier->kind == SYMBOL_MEMBER) {
        report(sema, block->location, ERROR_BLOCK_NAME_TAKEN, block->name->text);
        note_clash(sema, block->name_location, block->name);
        return false;
    }
    if (earlier->variable->qualifier->storage == interface.storage) {
        report(sema, block->location, ERROR_BLOCK_NAME_REUSED, block->name->text,
               storage_name(interface.storage));
        note_clash(sema, block->name_location, block->name);
        return false;
    }
    return true;
}

static Variable *declare_instance(Sema *sema, const Block *block, Name *name, const Type *type)
{
    Location location = block->location;
    Variable *variable =
        new_variable(sema->context, location, name ? name : sema->empty_name, type, block->qualifier);
    variable->is_anonymous = !name;
    if (!name && !declare_anonymous_block(sema, variable)) {
        report(sema, location, ERROR_ANONYMOUS_MEMBER_TAKEN, block->name->text);
        note_member_clash(sema, variable);
        return NULL;
    }
    if (name && !declare_symbol(sema, SYMBOL_VARIABLE, variable)) {
        report(sema, location, ERROR_BLOCK_INSTANCE_TAKEN, name->text);
        note_clash(sema, block->instance_location, name);
        return NULL;
    }
    if (block->is_faulty)
        return NULL;
    check_declared_object(sema, location, variable);
    track_io_array(sema, location, variable);
    add_linker_object(sema, variable);
    return variable;
}

/* Lays the members out, and fills in `structure`. */
static void complete_block(Sema *sema, Block *block, Structure *structure, const ArraySizes *sizes)
{
    lay_out_block(sema, block->location, &block->qualifier, &block->members, sizes);
    FOR_EACH (const Member, member, block->members)
        size_view_dimension(sema, member->location, member->type, &member->qualifier, true);
    *structure = (Structure){block->name, block->members, block->location, block->qualifier};
    check_structure_capacity(sema, block->location, structure);
}

/* The block's variable, or null if there is none. */
static Variable *declare_block(Sema *sema, Block *block, Structure *structure, Declarator instance)
{
    const Type *type =
        type_with_sizes(sema, structure_type(sema->arena, BASIC_BLOCK, structure), instance.sizes);

    if (has_relaxed_rules(sema))
        override_block_storage(sema, block->name->text, &block->qualifier);
    check_block_storage(sema, block);
    check_block_qualifiers(sema, block);
    if (is_array(type))
        check_block_array(sema, block, type);
    check_block_members(sema, block);
    if (has_builtin_prefix(block->name)) {
        redeclare_builtin_block(sema, block->location, &block->qualifier, block->name, &block->members,
                                instance);
        return NULL;
    }
    check_names(sema, block, instance.name);
    if (block->qualifier.storage == STORAGE_SHARED && is_array(type))
        report(sema, block->location, ERROR_SHARED_BLOCK_ARRAY, block->name->text);
    check_block_quirks(sema, block, type);
    complete_block(sema, block, structure, instance.sizes);
    bool names_type = has_layout(&block->qualifier, LAYOUT_BUFFER_REFERENCE) ||
                      has_layout(&block->qualifier, LAYOUT_BUFFER_TYPE);
    if (names_type)
        check_layout_of_block_type(sema, block->location, &block->qualifier, instance.name != NULL);
    check_io_is_arrayed(sema, block->location, instance.name ? instance.name : block->name, type,
                        &block->qualifier);
    block->is_faulty = !place_in_heap(sema, block, instance.name, type);
    if (block->is_faulty)
        block->qualifier.builtin = BUILTIN_NONE;

    if (names_type)
        declare_block_as_type(sema, block, structure);
    bool has_variable = names_type ? instance.name != NULL : reserve_block_name(sema, block);
    return has_variable ? declare_instance(sema, block, instance.name, type) : NULL;
}

Node *sema_declare_block(Sema *sema, Block *block, Location location, Declarator instance)
{
    block->instance_location = location;
    Structure *structure = block_structure(sema, block);
    Variable *variable = declare_block(sema, block, structure, instance);
    if (UNLIKELY(sema->index)) {
        if (instance.name)
            index_symbol(sema, instance.name, MENTION_DEFINES);
        index_structure(sema, block->name, structure_type(sema->arena, BASIC_BLOCK, structure),
                        &block->members);
    }
    if (!variable)
        return NULL;
    return add_statement(sema, NULL, NO_LOCATION, declaration_node(sema, block->location, variable, NULL));
}
