/* Structs (section 4.1.8), and the lists of members that they share with blocks. */
#include "semantic/declarations/internal.h"
#include "semantic/indexing.h"
#include "semantic/layout/layout.h"
#include "support/capacity.h"

enum { SHORT_MEMBER_LIST = 16 };

void check_structure_capacity(Sema *sema, Location location, Structure *structure)
{
    if (summary_of(structure)->depth > MOST_NESTED_TYPES)
        report_capacity(&sema->unit->log, location, MOST_NESTED_TYPES);
    else if (summary_of(structure)->member_count > MOST_MEMBERS_OF_TYPE)
        report_capacity(&sema->unit->log, location, MOST_MEMBERS_OF_TYPE);
}

Members finish_members(Sema *sema, const MemberList *list)
{
    uint32_t count = list->members.count;
    return (Members){arena_copy(sema->arena, list->members.items, count * sizeof(Member)), count, count};
}

MemberList *sema_member_declarator(Sema *sema, MemberList *earlier, Location location, Declarator declarator)
{
    MemberList *list = earlier ? earlier : NEW(sema->scratch, MemberList);
    /* The declarator's arrays are of void until the type is known. */
    const Type *type = type_with_sizes(sema, scalar_type(BASIC_VOID), declarator.sizes);
    check_array_nesting(sema, location, type);
    VECTOR_PUSH(sema->scratch, list->members,
                (Member){.name = declarator.name,
                         .type = type,
                         .location = location,
                         .index = ++sema->context->member_count});
    return list;
}

void check_member_qualifiers(Sema *sema, Specifier *qualifiers)
{
    Location location = qualifiers->location;
    Qualifier *qualifier = &qualifiers->qualifier;
    if (sema->block_depth && storage_pipe(qualifier->storage) != PIPE_NONE)
        report_quirk(sema, location, QUIRK_LEGACY_STORAGE_ON_MEMBER);
    resolve_storage(sema, location, qualifier);
    /* A block's member has no storage until the block is complete. */
    if (sema->struct_depth)
        check_invariant(sema, location, qualifier);
    check_no_stage_layout(sema, location, qualifiers);
    if (qualifier->flags & QUALIFIER_NONUNIFORM) {
        report(sema, location, ERROR_NOT_ON_MEMBERS, "nonuniformEXT");
        qualifier->flags &= ~(uint32_t)QUALIFIER_NONUNIFORM;
    }
    if (qualifier->flags & QUALIFIER_PATCH)
        report(sema, location, ERROR_NOT_ON_MEMBERS, "patch");
}

MemberList *sema_members(Sema *sema, Specifier *qualifiers, Specifier *type, MemberList *declarators)
{
    check_arrayed_type(sema, type);
    if (is_es(sema->language))
        check_array_is_sized(sema, type->location, specifier_type(sema, type));
    if (qualifiers)
        check_member_qualifiers(sema, qualifiers);
    check_not_void(sema, type->location, declarators->members.items[0].name, type->type);
    if (qualifiers)
        merge_qualifier(sema, type->location, &type->qualifier, &qualifiers->qualifier);
    check_precision(sema, type->location, type->type, &type->qualifier);

    FOR_EACH (Member, member, declarators->members) {
        member->type = type_with_innermost(sema->arena, member->type, specifier_type(sema, type));
        member->qualifier = type->qualifier;
        check_array_nesting(sema, member->location, member->type);
    }
    return declarators;
}

/* How many of the members so far have this name. */
static uint32_t count_namesakes(Sema *sema, MemberList *list, const Name *name)
{
    if (list->members.count <= SHORT_MEMBER_LIST) {
        uint32_t count = 0;
        FOR_EACH (const Member, member, list->members)
            count += member->name == name;
        return count;
    }
    for (; list->counted < list->members.count; list->counted++) {
        void **slot = map_slot(sema->scratch, &list->name_counts, list->members.items[list->counted].name);
        if (!*slot)
            *slot = NEW(sema->scratch, uint32_t);
        ++*(uint32_t *)*slot;
    }
    const uint32_t *count = map_find(&list->name_counts, name);
    return count ? *count : 0;
}

MemberList *sema_join_members(Sema *sema, MemberList *earlier, MemberList *later)
{
    MemberList *list = earlier ? earlier : NEW(sema->scratch, MemberList);
    FOR_EACH (const Member, member, later->members) {
        uint32_t repeats = count_namesakes(sema, list, member->name);
        for (uint32_t i = 0; earlier && i < MINIMUM(repeats, SHORT_MEMBER_LIST); i++)
            report(sema, member->location, ERROR_DUPLICATE_MEMBER, member->name->text);
        if (repeats &&
            (earlier || report_quirk(sema, member->location, QUIRK_REPEATED_MEMBER, member->name->text)))
            note_earlier_member(sema, &list->members, member->name);
        VECTOR_PUSH(sema->scratch, list->members, *member);
    }
    return list;
}

void sema_struct_begin(Sema *sema, Location location)
{
    /* GLSL 1.10 alone allows a definition inside a struct (its section 4.1.8). */
    bool may_nest = !is_es(sema->language) && sema->language->version == 110;
    if ((sema->struct_depth && !may_nest) || sema->block_depth)
        report(sema, location, ERROR_NESTED_DEFINITION, "structure");
    sema->struct_depth++;
}

static void check_struct_member(Sema *sema, Member *member)
{
    Qualifier *qualifier = &member->qualifier;
    const char *name = member->name->text;
    if (has_layout(qualifier, LAYOUT_BUFFER_TYPE))
        return;
    if (qualifier->flags & (QUALIFIERS_AUXILIARY | QUALIFIERS_INTERPOLATION) ||
        !has_default_storage(qualifier))
        report(sema, member->location, ERROR_STRUCT_MEMBER_QUALIFIER, name,
               "storage or interpolation qualifiers");
    if (qualifier->memory && !is_bindless(sema, member->type))
        report(sema, member->location, ERROR_STRUCT_MEMBER_QUALIFIER, name, "memory qualifiers");
    if (has_object_layout(qualifier)) {
        report(sema, member->location, ERROR_STRUCT_MEMBER_QUALIFIER, name, "layout qualifiers");
        qualifier->layout = NULL;
        qualifier->packing = PACKING_NONE;
        qualifier->order = ORDER_NONE;
        qualifier->format = FORMAT_NONE;
    }
    if (qualifier->flags & QUALIFIER_INVARIANT)
        report(sema, member->location, ERROR_STRUCT_MEMBER_QUALIFIER, name, "invariant qualifier");
}

Specifier *sema_struct(Sema *sema, Location location, Location name_location, Name *name, MemberList *members)
{
    sema->struct_depth--;
    Structure *structure = NEW(sema->arena, Structure);
    structure->name = name ? name : sema->empty_name;
    structure->members = finish_members(sema, members);
    structure->location = name_location;
    check_structure_capacity(sema, location, structure);
    Specifier *specifier = new_specifier(sema, location);
    specifier->type = structure_type(sema->arena, BASIC_STRUCT, structure);

    if (name) {
        FOR_EACH (const Member, member, structure->members)
            check_array_is_sized(sema, member->location, member->type);
        Variable *holder = new_variable(sema->context, name_location, name, specifier->type, (Qualifier){0});
        if (!declare_symbol(sema, SYMBOL_TYPE, holder)) {
            report(sema, name_location, ERROR_STRUCT_REDEFINITION, name->text);
            reword(sema, NOTE_REDEFINITION, name->text);
            note_earlier_declaration(sema, name);
        }
    }
    FOR_EACH (Member, member, structure->members)
        check_struct_member(sema, member);
    check_struct_quirks(sema, structure);
    if (UNLIKELY(sema->index))
        index_structure(sema, structure->name, specifier->type, &structure->members);
    return specifier;
}
