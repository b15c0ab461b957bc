/* Implicitly sized arrays (section 4.1.9), whose size is known only when every use has been seen. */
#include "backend/link/linker.h"

#include "ir/block_layout.h"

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

/* Offsets were worked out while each unsized array counted as one element. The reference leaves the
 * members after it to overlap. */
static void move_overlapped_members(Linker *linker, const Variable *block)
{
    const Qualifier *layout = block->qualifier;
    int start = 0; /* of the member before, if that has grown or moved */
    int end = 0;
    FOR_EACH (Member, member, block->type->structure->members) {
        Qualifier *qualifier = &member->qualifier;
        if (!has_layout(qualifier, LAYOUT_OFFSET))
            return;
        bool is_row_major = member_is_row_major(qualifier, layout->order == ORDER_ROW_MAJOR);
        Footprint footprint = type_footprint(member->type, layout->packing, is_row_major);
        int offset = layout_value(qualifier, LAYOUT_OFFSET);
        bool is_explicit = has_layout(qualifier, LAYOUT_EXPLICIT_OFFSET);
        if (is_explicit && offset >= start && offset < end)
            LINK_REPORT_WITH(linker, ERROR_OFFSET_INSIDE_ARRAY, member->name->text, end);
        else if (!is_explicit && offset < end)
            offset = align_up(end, MAXIMUM(footprint.alignment, layout_value(qualifier, LAYOUT_ALIGN)));
        bool has_grown = is_array(member->type) && member->type->extent->implicit_size > 1;
        bool has_moved = offset != layout_value(qualifier, LAYOUT_OFFSET);
        layout_set(linker->arena, qualifier, LAYOUT_OFFSET, offset);
        start = offset;
        end = has_grown || has_moved ? add_sizes(offset, footprint.size) : 0;
    }
}

/* Only a block's members can be unsized, and the last of a buffer or a heap is sized at run time. */
static void fix_variable(Linker *linker, const Variable *variable)
{
    const Type *type = variable->type;
    fix_extent(linker, type, variable->qualifier);
    if (type->basic != BASIC_BLOCK)
        return;
    Storage storage = variable->qualifier->storage;
    bool is_open_ended =
        storage == STORAGE_BUFFER || storage == STORAGE_RESOURCE_HEAP || storage == STORAGE_SAMPLER_HEAP;
    FOR_EACH (const Member, member, type->structure->members)
        if (!is_open_ended || member != &VECTOR_LAST(type->structure->members))
            fix_extent(linker, member->type, &member->qualifier);
}

typedef struct Fixer {
    Linker *linker;
    const Unit *unit;
    Map done; /* by variable */
} Fixer;

static void fix_once(Fixer *fixer, Variable *variable)
{
    if ((!is_array(variable->type) && variable->type->basic != BASIC_BLOCK) ||
        map_find(&fixer->done, variable))
        return;
    *map_slot(fixer->linker->arena, &fixer->done, variable) = variable;
    fix_variable(fixer->linker, variable);
    if (variable->type->basic == BASIC_BLOCK && is_spirv(&fixer->unit->language))
        move_overlapped_members(fixer->linker, variable);
}

static bool fix_use(Node *node, void *state)
{
    if (node->kind == NODE_VARIABLE)
        fix_once(state, node->variable);
    return true;
}

void fix_implicit_sizes(Linker *linker, const Unit *unit)
{
    Fixer fixer = {linker, unit};
    set_subject(linker, unit->language.stage);
    FOR_EACH (Variable *const, object, unit->linker_objects)
        fix_once(&fixer, *object);
    walk_unit(unit, fix_use, &fixer);
}
