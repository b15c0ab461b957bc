/* Implicitly sized arrays (section 4.1.9), whose size is known only when every use has been seen. */
#include "backend/link/linker.h"

bool is_implicitly_sized(const Linker *linker, const Type *type)
{
    return is_unsized_array(type) || (is_array(type) && map_find(&linker->implied_extents, type->extent));
}

/* Whether two types have members that can be taken in pairs. */
static bool have_parallel_members(const Type *first, const Type *second)
{
    return has_members(first) && has_members(second) && first->structure != second->structure &&
           first->structure->members.count == second->structure->members.count;
}

static bool outgrows(const Linker *linker, const Type *implicit, const Type *sized)
{
    return is_implicitly_sized(linker, implicit) && is_array(sized) && !is_implicitly_sized(linker, sized) &&
           implicit->extent->implicit_size > sized->extent->size;
}

void check_implicit_sizes(Linker *linker, const Type *first, const Type *second)
{
    if (outgrows(linker, first, second) || outgrows(linker, second, first))
        LINK_REPORT(linker, ERROR_IMPLICIT_SIZE_TOO_LARGE);
    if (have_parallel_members(first, second))
        for (uint32_t i = 0; i < first->structure->members.count; i++)
            check_implicit_sizes(linker, first->structure->members.items[i].type,
                                 second->structure->members.items[i].type);
}

void absorb_sizes(const Type *type, const Type *other)
{
    if (is_unsized_array(type) && is_array(other)) {
        Extent *extent = type->extent;
        extent->size = other->extent->size;
        extent->implicit_size = MAXIMUM(extent->implicit_size, other->extent->implicit_size);
        extent->is_indexed_variably |= other->extent->is_indexed_variably;
    }
    if (have_parallel_members(type, other))
        for (uint32_t i = 0; i < type->structure->members.count; i++)
            absorb_sizes(type->structure->members.items[i].type, other->structure->members.items[i].type);
}

static void fix_extent(Linker *linker, const Type *type, const Qualifier *qualifier)
{
    if (is_unsized_array(type) && !type->extent->is_indexed_variably) {
        type->extent->size = MAXIMUM(type->extent->implicit_size, 1);
        *map_slot(linker->arena, &linker->implied_extents, type->extent) = type->extent;
    }
    /* GL_NV_mesh_shader: the dimension of views. */
    if (qualifier->flags & QUALIFIER_PER_VIEW && is_array_of_arrays(type) && is_unsized_array(type->element))
        type->element->extent->size = 1;
}

/* Only a block's members can be unsized, and the last of a buffer is sized at run time. */
static void fix_variable(Linker *linker, const Variable *variable)
{
    const Type *type = variable->type;
    fix_extent(linker, type, variable->qualifier);
    if (type->basic != BASIC_BLOCK)
        return;
    FOR_EACH (const Member, member, type->structure->members)
        if (variable->qualifier->storage != STORAGE_BUFFER ||
            member != &VECTOR_LAST(type->structure->members))
            fix_extent(linker, member->type, &member->qualifier);
}

static bool fix_use(Node *node, void *state)
{
    if (node->kind == NODE_VARIABLE && (is_array(node->type) || node->type->basic == BASIC_BLOCK))
        fix_variable(state, node->variable);
    return true;
}

void fix_implicit_sizes(Linker *linker, const Unit *unit)
{
    FOR_EACH (Variable *const, object, unit->linker_objects)
        fix_variable(linker, *object);
    walk_unit(unit, fix_use, linker);
}
