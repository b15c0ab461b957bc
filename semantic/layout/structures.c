/* Structs inside blocks. Dumps show the marks of a copy, and each is a SPIR-V type of its own. Imitates
 * STRUCT_COPIES. */
#include "semantic/layout/internal.h"

typedef struct Copies {
    const Type *under[ORDER_COLUMN_MAJOR + 1][PACKING_SCALAR + 1];
    bool depend_on_order, depend_on_packing;
} Copies;

static bool takes_order(const Type *type)
{
    return has_matrix_shape(type) || has_members(type);
}

static bool takes_packing(const Type *type)
{
    return !is_scalar(type) && !is_vector(type);
}

static Copies *copies_of(Sema *sema, const Structure *original)
{
    void **slot = map_slot(sema->arena, &sema->layouts->structure_copies, original);
    if (*slot)
        return *slot;
    Copies *copies = NEW(sema->arena, Copies);
    FOR_EACH (const Member, member, original->members) {
        copies->depend_on_order |= takes_order(member->type);
        copies->depend_on_packing |= takes_packing(member->type);
    }
    *slot = copies;
    return copies;
}

static const Type *copy_structure(Sema *sema, const Structure *original, MatrixOrder order, Packing packing)
{
    Structure *copy = COPY(sema->arena, Structure, original);
    copy->index = (Map){0};
    copy->footprint = (KnownFootprint){0};
    copy->members = (Members){0};
    VECTOR_RESERVE(sema->arena, copy->members, original->members.count);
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
    Copies *copies = copies_of(sema, type->structure);
    order = copies->depend_on_order ? order : ORDER_NONE;
    packing = copies->depend_on_packing ? packing : PACKING_NONE;
    if (!order && !packing)
        return type;
    if (!copies->under[order][packing])
        copies->under[order][packing] = copy_structure(sema, type->structure, order, packing);
    return type_with_innermost(sema->arena, type, copies->under[order][packing]);
}
