/* Where the members of blocks and structs lie, for the module and for reflection. */
#ifndef SHEEN_IR_MEMBER_OFFSETS_H
#define SHEEN_IR_MEMBER_OFFSETS_H

#include "ir/block_layout.h"
#include "ir/options.h"

/* The offset of a member under the packing and matrix order of the `whole`. `end` moves from the end of the
 * member before it to its own. */
static inline int place_member(const Options *options, const Qualifier *whole, const Member *member, int *end)
{
    enum { ROW_BYTES = 16 };
    const Type *type = member->type;
    bool is_row_major = member_is_row_major(&member->qualifier, whole->order == ORDER_ROW_MAJOR);
    Footprint footprint = type_footprint(type, whole->packing, is_row_major);
    bool packs_vector = options->hlsl_offsets && is_vector(type) && whole->packing != PACKING_SCALAR;
    if (packs_vector && component_bytes(type) <= 4)
        footprint.alignment = component_bytes(type);
    int offset = align_up(*end, footprint.alignment);
    if (packs_vector && straddles_improperly(type, footprint.size, offset))
        offset = align_up(offset, ROW_BYTES);
    if (has_layout(&member->qualifier, LAYOUT_OFFSET))
        offset = layout_value(&member->qualifier, LAYOUT_OFFSET);
    *end = add_sizes(offset, footprint.size);
    return offset;
}

#endif
