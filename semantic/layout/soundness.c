/* Blocks that the reference accepts, although the module it makes of them is wrong: offsets wrap, members
 * overlap (section 4.4.5), or a reference promises too little alignment (GL_EXT_buffer_reference). */
#include "semantic/layout/internal.h"

typedef struct Placed {
    const Member *member;
    bool row_major;
    int offset;
} Placed;

/* Members of a struct, or of a block that only inherits its packing, have no offsets but written ones. */
static Placed place_member(const Member *member, Packing packing, bool enclosing_is_row_major, int *end)
{
    bool row_major = member_is_row_major(&member->qualifier, enclosing_is_row_major);
    Footprint footprint = type_footprint(member->type, packing, row_major);
    int offset = align_up(layout_value_or(&member->qualifier, LAYOUT_OFFSET, *end), footprint.alignment);
    *end = add_sizes(offset, footprint.size);
    return (Placed){member, row_major, offset};
}

static Placed place_last_member(const Structure *structure, Packing packing, bool row_major)
{
    Placed last = {0};
    int end = 0;
    FOR_EACH (const Member, member, structure->members)
        last = place_member(member, packing, row_major, &end);
    return last;
}

/* Whether SPIR-V can hold every offset and stride in the type. Only its last array may be longer. */
static bool is_addressable(const Type *type, Packing packing, bool row_major)
{
    if (is_array(type))
        return type_stride(type, packing, row_major) < INT32_MAX;
    Placed last = has_members(type) ? place_last_member(type->structure, packing, row_major) : (Placed){0};
    return !last.member ||
           (last.offset < INT32_MAX && is_addressable(last.member->type, packing, last.row_major));
}

/* The size without the padding at the end, in which another member does no harm. */
static int occupied_size(const Type *type, Packing packing, bool row_major)
{
    int size = type_footprint(type, packing, row_major).size;
    if (packing == PACKING_SCALAR)
        return size;
    int before_last = size - type_stride(type, packing, row_major);
    if (is_array(type))
        return add_sizes(before_last, occupied_size(type->element, packing, row_major));
    if (is_matrix(type))
        return before_last + component_bytes(type) * (row_major ? type->columns : type->rows);
    Placed last = has_members(type) ? place_last_member(type->structure, packing, row_major) : (Placed){0};
    return last.member ? add_sizes(last.offset, occupied_size(last.member->type, packing, last.row_major))
                       : size;
}

static int compare_offsets(const void *left, const void *right)
{
    const Placed *a = left;
    const Placed *b = right;
    if (a->offset != b->offset)
        return a->offset < b->offset ? -1 : 1;
    return (a->member > b->member) - (a->member < b->member);
}

static void check_overlaps(Sema *sema, Packing packing, const Members *members)
{
    Placed *placed = NEW_ARRAY(sema->arena, Placed, members->count);
    int end = 0;
    for (uint32_t i = 0; i < members->count; i++)
        placed[i] = place_member(&members->items[i], packing, false, &end);
    sort_items(sema->arena, placed, members->count, sizeof *placed, compare_offsets);
    for (uint32_t i = 1; i < members->count; i++) {
        Placed before = placed[i - 1];
        const Member *member = placed[i].member;
        if (placed[i].offset - before.offset <
            occupied_size(before.member->type, packing, before.row_major)) {
            report_quirk(sema, member->location, QUIRK_MEMBERS_OVERLAP, member->name->text,
                         before.member->name->text);
            return;
        }
    }
}

static bool check_addressable(Sema *sema, Packing packing, const Members *members)
{
    int end = 0;
    FOR_EACH (const Member, member, *members) {
        Placed placed = place_member(member, packing, false, &end);
        if (end == INT32_MAX &&
            (placed.offset == INT32_MAX || !is_addressable(member->type, packing, placed.row_major))) {
            report(sema, member->location, ERROR_OFFSET_TOO_LARGE, member->name->text);
            return false;
        }
    }
    return true;
}

static void check_reference_alignment(Sema *sema, Location location, int alignment, const Members *members)
{
    FOR_EACH (const Member, member, *members) {
        int needed = type_footprint(member->type, PACKING_SCALAR, false).alignment;
        /* The reference itself aligns every access to a stored reference. */
        if (needed > alignment && member->type->basic != BASIC_REFERENCE) {
            report(sema, location, ERROR_REFERENCE_UNDERALIGNED, member->name->text, needed);
            return;
        }
    }
}

static void check_block(Sema *sema, Location location, const Qualifier *block, const Members *members)
{
    if (!check_addressable(sema, block->packing, members) || !is_spirv(sema->language))
        return;
    if (!sema->options->hlsl_offsets && any_member_has(members, LAYOUT_EXPLICIT_OFFSET))
        check_overlaps(sema, block->packing, members);
    if (has_layout(block, LAYOUT_BUFFER_REFERENCE) && has_layout(block, LAYOUT_BUFFER_REFERENCE_ALIGN))
        check_reference_alignment(sema, location, layout_value(block, LAYOUT_BUFFER_REFERENCE_ALIGN),
                                  members);
}

void check_blocks_are_sound(Sema *sema)
{
    /* No module is made after an error, so the reference's messages can stay as they are. */
    if (sema->unit->log.error_count > 0 && !sema->unit->log.explains)
        return;
    FOR_EACH (const PackedBlock, block, sema->layouts->packed_blocks)
        check_block(sema, block->location, &block->qualifier, &block->members);
}
