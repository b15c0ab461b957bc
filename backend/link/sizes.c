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
    if (is_array_of_arrays(type) && is_array_of_arrays(other))
        absorb_sizes(type->element, other->element);
    if (have_parallel_members(type, other))
        for (uint32_t i = 0; i < type->structure->members.count; i++)
            absorb_sizes(type->structure->members.items[i].type, other->structure->members.items[i].type);
}

static void fix_extent(Linker *linker, const Type *type, const Qualifier *qualifier)
{
    /* gl_SampleMask may be indexed by anything, yet is not sized at run time. */
    if (is_unsized_array(type) &&
        (!type->extent->is_indexed_variably || qualifier->builtin == BUILTIN_SAMPLE_MASK)) {
        type->extent->size = MAXIMUM(type->extent->implicit_size, 1);
        *map_slot(linker->arena, &linker->implied_extents, type->extent) = type->extent;
    }
    /* GL_NV_mesh_shader: the dimension after that of views. */
    if (qualifier->flags & QUALIFIER_PER_VIEW && is_array_of_arrays(type) && is_unsized_array(type->element))
        type->element->extent->size = MAXIMUM(type->element->extent->implicit_size, 1);
}

/* Only a block's members can be unsized. The last of a buffer is sized at run time, and so is the last of a
 * heap. Imitates HEAP_END_SIZED. */
static void fix_variable(Linker *linker, const Variable *variable)
{
    const Type *type = variable->type;
    fix_extent(linker, type, variable->qualifier);
    if (type->basic != BASIC_BLOCK)
        return;
    Storage storage = variable->qualifier->storage;
    FOR_EACH (const Member, member, type->structure->members) {
        bool is_open_end = member == &VECTOR_LAST(type->structure->members) && is_unsized_array(member->type);
        if (is_open_end && (storage == STORAGE_RESOURCE_HEAP || storage == STORAGE_SAMPLER_HEAP))
            VECTOR_PUSH(linker->arena, linker->program->heap_ends, member->type->extent);
        if (!is_open_end || storage != STORAGE_BUFFER)
            fix_extent(linker, member->type, &member->qualifier);
    }
}

void fix_implicit_sizes(Linker *linker, const Unit *unit)
{
    FOR_EACH (Variable *const, object, unit->linker_objects)
        fix_variable(linker, *object);
    FOR_EACH (Variable *const, variable, unit->locals)
        fix_variable(linker, *variable);
    FOR_EACH (Variable *const, variable, unit->unlisted)
        fix_variable(linker, *variable);
}

/* What the reference leaves undone, to the harm of its SPIR-V. */

/* Gives another unit's declaration of a variable the sizes that the whole stage needs. */
static void copy_sizes(const Type *type, const Type *merged)
{
    if (is_array(type) && is_array(merged) && !type->extent->specialization) {
        type->extent->size = merged->extent->size;
        type->extent->implicit_size = merged->extent->implicit_size;
    }
    if (is_array_of_arrays(type) && is_array_of_arrays(merged))
        copy_sizes(type->element, merged->element);
    if (type->basic == BASIC_BLOCK && have_parallel_members(type, merged))
        for (uint32_t i = 0; i < type->structure->members.count; i++)
            copy_sizes(type->structure->members.items[i].type, merged->structure->members.items[i].type);
}

/* Offsets were worked out while each unsized array counted as one element. */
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

/* An array of vertices takes its size from the stage's layout, which another unit may have declared. */
static void fit_vertices(const Unit *unit, const Variable *variable)
{
    Stage stage = unit->language.stage;
    int count = stage == STAGE_GEOMETRY ? primitive_vertex_count(unit->modes.input_primitive)
                : stage == STAGE_TESSELLATION_CONTROL && is_pipe_output(variable->qualifier)
                    ? unit->modes.vertices.value
                    : 0;
    if (is_array(variable->type) && is_arrayed_io(variable->qualifier, stage))
        variable->type->extent->size = MAXIMUM(variable->type->extent->size, count);
}

static void settle_stage(Linker *linker, const Unit *unit)
{
    Map objects = {0};
    set_subject(linker, unit->language.stage);
    FOR_EACH (Variable *const, object, unit->linker_objects) {
        fit_vertices(unit, *object);
        if (unit->unlisted.count)
            *map_slot_number(linker->arena, &objects, (*object)->index + 1ULL) = *object;
        if ((*object)->type->basic == BASIC_BLOCK)
            move_overlapped_members(linker, *object);
    }
    FOR_EACH (Variable *const, variable, unit->unlisted) {
        const Variable *merged = map_find_number(&objects, (*variable)->index + 1ULL);
        if (merged)
            copy_sizes((*variable)->type, merged->type);
        if (merged && (*variable)->type->basic == BASIC_BLOCK && !linker->program->log.error_count)
            move_overlapped_members(linker, *variable);
    }
    FOR_EACH (const UnsizedPair, pair, unit->unsized_pairs)
        if (pair->left->size != pair->right->size)
            log_quirk(&linker->program->log, unit, pair->location, QUIRK_SIZES_END_APART, pair->left->size,
                      pair->right->size);
}

void settle_sizes(Program *program)
{
    Linker linker = {.program = program, .arena = &program->context->arena};
    FOR_EACH (Extent *, extent, program->heap_ends)
        (*extent)->size = 0;
    for (Stage stage = 0; stage < STAGE_COUNT && !program->log.error_count; stage++)
        if (program->stages[stage])
            settle_stage(&linker, program->stages[stage]);
    log_release(&program->log, false);
}
