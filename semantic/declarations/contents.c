/* What a type holds at any depth. Each struct is searched once, however often it is used or nested. */
#include "semantic/declarations/internal.h"

_Static_assert(CONTENT_COUNT <= 64, "Contents has a bit for each kind");

static Contents contents_of_structure(Sema *sema, const Structure *structure)
{
    const Contents *known = map_find(&sema->declarations->contents, structure);
    if (known)
        return *known;
    Contents contents = 0;
    FOR_EACH (const Member, member, structure->members) {
        contents |= contents_of(sema, member->type);
        if (has_members(member->type))
            contents |= CONTAINS(CONTENT_NESTED_STRUCT);
    }
    *map_slot(sema->arena, &sema->declarations->contents, structure) = COPY(sema->arena, Contents, &contents);
    return contents;
}

Contents contents_of(Sema *sema, const Type *type)
{
    Contents contents = CONTAINS(type->basic);
    if (is_array(type))
        contents |= CONTAINS(CONTENT_ARRAY);
    if (has_members(type))
        return contents | contents_of_structure(sema, type->structure);
    if (is_cooperative_matrix(type))
        contents |= CONTAINS(CONTENT_COOPERATIVE_MATRIX);
    if (type->form == FORM_COOPERATIVE_VECTOR)
        contents |= CONTAINS(CONTENT_COOPERATIVE_VECTOR);
    if (basic_is_integer(type->basic))
        contents |= CONTAINS(CONTENT_INTEGER);
    if (basic_is_float(type->basic) && basic_bits(type->basic) < 8)
        contents |= CONTAINS(CONTENT_SUB_BYTE);
    if (is_opaque(type))
        contents |= CONTAINS(CONTENT_OPAQUE);
    else if (basic_is_numeric(type->basic) || type->basic == BASIC_REFERENCE || type->basic == BASIC_VOID)
        contents |= CONTAINS(CONTENT_TRANSPARENT);
    return contents;
}
