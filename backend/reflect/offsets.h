/* Where the members of blocks and structs lie, for both kinds of reflection. */
#ifndef SHEEN_BACKEND_REFLECT_OFFSETS_H
#define SHEEN_BACKEND_REFLECT_OFFSETS_H

#include "ir/block_layout.h"

/* The offset of a member under the layout of the `whole`. `end` moves from the end of the member before
 * it to its own. */
static inline int place_member(const Qualifier *whole, const Member *member, int *end)
{
    bool is_row_major = member_is_row_major(&member->qualifier, whole->order == ORDER_ROW_MAJOR);
    Footprint footprint = type_footprint(member->type, whole->packing, is_row_major);
    int offset = has_layout(&member->qualifier, LAYOUT_OFFSET)
                     ? layout_value(&member->qualifier, LAYOUT_OFFSET)
                     : align_up(*end, footprint.alignment);
    *end = add_sizes(offset, footprint.size);
    return offset;
}

#endif
