/* Structs inside blocks. The reference copies such a struct, and marks the copy's members with the
 * matrix order and packing around it. Dumps show the marks, and each copy is a SPIR-V type of its own. */
#include "semantic/layout/internal.h"

typedef struct Copies {
    const Type *under[ORDER_COLUMN_MAJOR + 1][PACKING_SCALAR + 1];
} Copies;

static bool takes_order(const Type *type)
{
    return has_matrix_shape(type) || has_members(type);
}

static bool takes_packing(const Type *type)
{
    return !is_scalar(type) && !is_vector(type);
}

static bool any_member(const Structure *structure, bool (*test)(const Type *))
{
    FOR_EACH (const Member, member, structure->members)
        if (test(member->type))
            return true;
    return false;
}

static const Type *copy_structure(Sema *sema, const Structure *original, MatrixOrder order, Packing packing)
{
    Structure *copy = COPY(sema->arena, Structure, original);
    copy->index = (Map){0};
    copy->members = (Members){0};
    FOR_EACH (const Member, member, original->members) {
        Member marked = *member;
        if (takes_order(member->type))
            marked.qualifier.order = (uint8_t)order;
        if (takes_packing(member->type))
            marked.qualifier.packing = (uint8_t)packing;
        marked.type = type_under_layout(sema, member->type, order, packing);
        VECTOR_PUSH(sema->arena, copy->members, marked);
    }
    return structure_type(sema->arena, BASIC_STRUCT, copy);
}

const Type *type_under_layout(Sema *sema, const Type *type, MatrixOrder order, Packing packing)
{
    if (type->basic != BASIC_STRUCT)
        return type;
    const Structure *original = type->structure;
    if (!any_member(original, takes_order))
        order = ORDER_NONE;
    if (!any_member(original, takes_packing))
        packing = PACKING_NONE;
    if (!order && !packing)
        return type;

    void **slot = map_slot(sema->arena, &sema->layouts->structure_copies, original);
    if (!*slot)
        *slot = NEW(sema->arena, Copies);
    Copies *copies = *slot;
    if (!copies->under[order][packing])
        copies->under[order][packing] = copy_structure(sema, original, order, packing);
    return type_with_innermost(sema->arena, type, copies->under[order][packing]);
}
