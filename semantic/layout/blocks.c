/* The layout of a block: what its members inherit, and their locations and offsets. */
#include "semantic/layout/internal.h"

bool any_member_has(const Members *members, LayoutId id)
{
    FOR_EACH (const Member, member, *members)
        if (has_layout(&member->qualifier, id))
            return true;
    return false;
}

static bool every_member_has_location(const Members *members)
{
    FOR_EACH (const Member, member, *members)
        if (!has_layout(&member->qualifier, LAYOUT_LOCATION))
            return false;
    return true;
}

/* Section 4.4.1. Once any member has a location, they all get one, and the block loses its own. */
static void assign_locations(Sema *sema, Location location, Qualifier *block, Members *members)
{
    if (!has_layout(block, LAYOUT_LOCATION) && !every_member_has_location(members)) {
        report(sema, location, ERROR_SOME_MEMBERS_LOCATED);
        return;
    }
    int next = layout_value(block, LAYOUT_LOCATION);
    layout_clear(sema->arena, block, LAYOUT_LOCATION);
    if (has_layout(block, LAYOUT_COMPONENT))
        report(sema, location, ERROR_LAYOUT_ON_BLOCK, "component");
    if (has_layout(block, LAYOUT_INDEX))
        report(sema, location, ERROR_LAYOUT_ON_BLOCK, "index");
    FOR_EACH (Member, member, *members) {
        Qualifier *qualifier = &member->qualifier;
        if (!has_layout(qualifier, LAYOUT_LOCATION)) {
            if (next >= LOCATION_END)
                report(sema, member->location, ERROR_LAYOUT_TOO_LARGE, "location", "location");
            else
                layout_set(sema->arena, qualifier, LAYOUT_LOCATION, next);
            layout_clear(sema->arena, qualifier, LAYOUT_COMPONENT);
        }
        next = add_sizes(layout_value(qualifier, LAYOUT_LOCATION),
                         location_count(member->type, qualifier, sema->language));
    }
}

void assign_feedback_offsets(Sema *sema, Qualifier *block, Members *members)
{
    if (!has_layout(block, LAYOUT_XFB_BUFFER) || !has_layout(block, LAYOUT_XFB_OFFSET))
        return;
    int next = layout_value(block, LAYOUT_XFB_OFFSET);
    FOR_EACH (Member, member, *members) {
        Footprint footprint = feedback_footprint(member->type);
        next = layout_value_or(&member->qualifier, LAYOUT_XFB_OFFSET, align_up(next, footprint.alignment));
        layout_set(sema->arena, &member->qualifier, LAYOUT_XFB_OFFSET, next);
        next = add_sizes(next, footprint.size);
    }
    layout_clear(sema->arena, block, LAYOUT_XFB_OFFSET);
}

/* Section 4.4.5. SPIR-V lets offsets come in any order. */
static int explicit_offset(Sema *sema, const Member *member, int alignment, int end_of_previous)
{
    int offset = layout_value(&member->qualifier, LAYOUT_OFFSET);
    if (offset % alignment != 0)
        report(sema, member->location, ERROR_OFFSET_MISALIGNED, offset, alignment);
    if (is_spirv(sema->language))
        return offset;
    if (offset < end_of_previous)
        report(sema, member->location, ERROR_OFFSET_IN_PREVIOUS_MEMBER);
    return MAXIMUM(offset, end_of_previous);
}

/* GL_ARB_bindless_texture stores a sampler or an image as a 64-bit handle. */
static const Type *stored_type(Sema *sema, const Member *member)
{
    bool is_handle = has_layout(&member->qualifier, LAYOUT_BINDLESS_SAMPLER) ||
                     has_layout(&member->qualifier, LAYOUT_BINDLESS_IMAGE);
    if (is_handle && member->type->basic == BASIC_SAMPLER)
        return type_with_innermost(sema->arena, member->type, scalar_type(BASIC_UINT64));
    return member->type;
}

static void assign_offsets(Sema *sema, const Qualifier *block, Members *members)
{
    int offset = 0;
    FOR_EACH (Member, member, *members) {
        Qualifier *qualifier = &member->qualifier;
        bool row_major = member_is_row_major(qualifier, block->order == ORDER_ROW_MAJOR);
        Footprint footprint = type_footprint(stored_type(sema, member), block->packing, row_major);
        if (has_layout(qualifier, LAYOUT_OFFSET))
            offset = explicit_offset(sema, member, footprint.alignment, offset);
        offset = align_up(offset, MAXIMUM(footprint.alignment, layout_value(qualifier, LAYOUT_ALIGN)));
        layout_set(sema->arena, qualifier, LAYOUT_OFFSET, offset);
        offset = add_sizes(offset, footprint.size);
    }
}

static void check_inherited_offset(Sema *sema, const Member *member, int alignment, int end_of_previous)
{
    int offset = layout_value(&member->qualifier, LAYOUT_OFFSET);
    bool packs_vector = sema->options->hlsl_offsets && is_vector(member->type);
    if (offset % (packs_vector ? component_bytes(member->type) : alignment) != 0)
        report_quirk(sema, member->location, QUIRK_OFFSET_MISALIGNED, offset, alignment);
    if (offset < end_of_previous && !is_spirv(sema->language))
        report_quirk(sema, member->location, QUIRK_OFFSET_IN_PREVIOUS_MEMBER);
}

/* The reference leaves the offsets of a block that only inherits its packing to the back ends, which
 * check none and ignore `align`. */
static void mend_inherited_offsets(Sema *sema, const Qualifier *inherited, Members *members)
{
    if (!any_member_has(members, LAYOUT_OFFSET) && !any_member_has(members, LAYOUT_ALIGN))
        return;
    bool is_moved_by_align = false;
    int end = 0;
    FOR_EACH (const Member, member, *members) {
        const Qualifier *qualifier = &member->qualifier;
        Footprint footprint = type_footprint(stored_type(sema, member), inherited->packing,
                                             qualifier->order == ORDER_ROW_MAJOR);
        if (has_layout(qualifier, LAYOUT_OFFSET))
            check_inherited_offset(sema, member, footprint.alignment, end);
        int offset = align_up(layout_value_or(qualifier, LAYOUT_OFFSET, end), footprint.alignment);
        int aligned = align_up(offset, layout_value(qualifier, LAYOUT_ALIGN));
        is_moved_by_align |= aligned != offset;
        end = add_sizes(aligned, footprint.size);
    }
    if (is_moved_by_align && obeys_spirv(sema, members->items->location))
        assign_offsets(sema, inherited, members);
}

/* The layout that the block's members inherit. */
static Qualifier inherited_layout(Sema *sema, Location location, Qualifier *block)
{
    bool is_tight = has_layout(block, LAYOUT_PUSH_CONSTANT) || has_layout(block, LAYOUT_SHADER_RECORD) ||
                    block->flags & QUALIFIER_PER_TASK;
    if (is_tight && !block->packing)
        block->packing = PACKING_STD430;
    Qualifier inherited = *default_layout(sema, block->storage);
    merge_object_layout(sema, &inherited, block, true);
    if (has_layout(block, LAYOUT_ALIGN) && !has_explicit_packing(&inherited)) {
        report(sema, location, ERROR_OFFSET_WITHOUT_PACKING, "align");
        layout_clear(sema->arena, &inherited, LAYOUT_ALIGN);
    }
    return inherited;
}

bool layout_contradicts(const Qualifier *member, const Qualifier *block, LayoutId id)
{
    return has_layout(member, id) && layout_value(member, id) != layout_value_or(block, id, -1);
}

static void check_member_location(Sema *sema, Location location, Storage storage)
{
    if (storage != STORAGE_INPUT && storage != STORAGE_OUTPUT)
        report(sema, location, ERROR_LOCATION_OF_RESOURCE_MEMBER);
    else
        require_feature(sema, location, FEATURE_MEMBER_LOCATION);
}

static void inherit_layout(Sema *sema, const Qualifier *block, const Qualifier *inherited, Member *member)
{
    Qualifier own = member->qualifier;
    check_heap_member(sema, block, member);
    if (layout_contradicts(&own, inherited, LAYOUT_STREAM))
        report(sema, member->location, ERROR_MEMBER_OF_OTHER_STREAM);
    if (layout_contradicts(&own, inherited, LAYOUT_XFB_BUFFER))
        report(sema, member->location, ERROR_MEMBER_CONTRADICTS_BLOCK, "xfb_buffer");
    if (own.packing && !has_layout(&own, LAYOUT_BUFFER_TYPE))
        report(sema, member->location, ERROR_PACKING_OF_MEMBER, member->name->text);
    if (has_layout(&own, LAYOUT_LOCATION))
        check_member_location(sema, member->location, block->storage);
    if (((has_layout(&own, LAYOUT_OFFSET) && !is_heap(block)) || has_layout(&own, LAYOUT_ALIGN)) &&
        !has_explicit_packing(inherited))
        report(sema, member->location, ERROR_OFFSET_WITHOUT_PACKING, "offset/align");
    merge_object_layout(sema, &member->qualifier, inherited, true);
    if (own.order || own.packing || own.format || own.layout)
        merge_object_layout(sema, &member->qualifier, &own, false);
}

void lay_out_block(Sema *sema, Location location, Qualifier *block, Members *members, const ArraySizes *sizes)
{
    Qualifier inherited = inherited_layout(sema, location, block);
    FOR_EACH (Member, member, *members)
        inherit_layout(sema, block, &inherited, member);
    if (storage_pipe(block->storage) != PIPE_NONE && any_member_has(members, LAYOUT_LOCATION)) {
        uint32_t allowed_dimensions = is_arrayed_io(block, (int)sema->language->stage);
        if (sizes && sizes->extents.count > allowed_dimensions)
            report(sema, location, ERROR_LOCATION_IN_BLOCK_ARRAY);
        assign_locations(sema, location, block, members);
    }
    check_block_capture(sema, location, block, members);
    if (has_layout(block, LAYOUT_XFB_OFFSET) && has_layout(&inherited, LAYOUT_XFB_BUFFER))
        layout_set(sema->arena, block, LAYOUT_XFB_BUFFER, layout_value(&inherited, LAYOUT_XFB_BUFFER));
    assign_feedback_offsets(sema, block, members);
    if (is_heap(block) && block->packing)
        block->packing = PACKING_SCALAR; /* a heap has no other */
    if (has_memory_layout(block) && has_explicit_packing(block))
        assign_offsets(sema, block, members);
    else if (has_memory_layout(block) && has_explicit_packing(&inherited))
        mend_inherited_offsets(sema, &inherited, members);
    FOR_EACH (Member, member, *members) {
        MatrixOrder order = has_memory_layout(block) ? member->qualifier.order : ORDER_NONE;
        member->type = type_under_layout(sema, member->type, order, block->packing);
        check_layout_of_type(sema, member->location, member->type, &member->qualifier);
    }
    merge_object_layout(sema, block, &inherited, true);
    if (is_heap(block))
        check_heap_offsets(sema, location, members);
    else if (has_memory_layout(block) && has_explicit_packing(block))
        VECTOR_PUSH(sema->arena, sema->layouts->packed_blocks, (PackedBlock){location, *block, *members});
}
