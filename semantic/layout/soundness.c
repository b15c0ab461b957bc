/* Blocks that the reference accepts, although no Vulkan implementation could: their members overlap
 * (section 4.4.5), or a reference promises less alignment than they need (GL_EXT_buffer_reference). */
#include "semantic/layout/internal.h"

#include <stdlib.h>

typedef struct Placed {
    const Member *member;
    int offset, end;
} Placed;

static int compare_offsets(const void *left, const void *right)
{
    const Placed *a = left;
    const Placed *b = right;
    if (a->offset != b->offset)
        return a->offset < b->offset ? -1 : 1;
    return (a->member > b->member) - (a->member < b->member);
}

static bool has_written_offset(const Members *members)
{
    FOR_EACH (const Member, member, *members)
        if (has_layout(&member->qualifier, LAYOUT_EXPLICIT_OFFSET))
            return true;
    return false;
}

/* A block that only inherits its packing has no offsets yet but those that are written. */
static Placed *place_members(Sema *sema, const Qualifier *block, const Members *members)
{
    Placed *placed = NEW_ARRAY(sema->arena, Placed, members->count);
    int end = 0;
    for (uint32_t i = 0; i < members->count; i++) {
        const Member *member = &members->items[i];
        Footprint footprint =
            type_footprint(member->type, block->packing, member->qualifier.order == ORDER_ROW_MAJOR);
        int offset = layout_value_or(&member->qualifier, LAYOUT_OFFSET, align_up(end, footprint.alignment));
        end = add_sizes(offset, footprint.size);
        placed[i] = (Placed){member, offset, end};
    }
    return placed;
}

static void check_overlaps(Sema *sema, const Qualifier *block, const Members *members)
{
    Placed *placed = place_members(sema, block, members);
    qsort(placed, members->count, sizeof *placed, compare_offsets);
    for (uint32_t i = 1; i < members->count; i++) {
        const Member *member = placed[i].member;
        if (placed[i].offset < placed[i - 1].end) {
            report(sema, member->location, ERROR_MEMBERS_OVERLAP, member->name->text,
                   placed[i - 1].member->name->text);
            return;
        }
    }
}

static void check_reference_alignment(Sema *sema, Location location, int alignment, const Members *members)
{
    FOR_EACH (const Member, member, *members) {
        int needed = type_footprint(member->type, PACKING_SCALAR, false).alignment;
        /* The reference aligns every access to a stored reference itself. */
        if (needed > alignment && member->type->basic != BASIC_REFERENCE) {
            report(sema, location, ERROR_REFERENCE_UNDERALIGNED, member->name->text, needed);
            return;
        }
    }
}

void check_memory_is_sound(Sema *sema, Location location, const Qualifier *block, const Members *members)
{
    /* After another error these would only add to the reference's messages. */
    if (sema->unit->log.error_count > 0 || !has_explicit_packing(block) || is_heap_storage(block))
        return;
    if (has_written_offset(members))
        check_overlaps(sema, block, members);
    if (has_layout(block, LAYOUT_BUFFER_REFERENCE) && has_layout(block, LAYOUT_BUFFER_REFERENCE_ALIGN))
        check_reference_alignment(sema, location, layout_value(block, LAYOUT_BUFFER_REFERENCE_ALIGN),
                                  members);
}
