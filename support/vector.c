/* The slow path of vectors. */
#include "support/vector.h"

NO_INLINE void *vector_grow(Arena *arena, void *items, size_t item_size, uint32_t *capacity, size_t needed)
{
    ASSERT(needed > *capacity);
    if (needed > UINT32_MAX / 2 || (uint64_t)needed * item_size > SIZE_MAX / 4)
        arena_fail(arena);
    /* Most vectors stay short, so one of large items starts with room for a single one. */
    size_t grown = MAXIMUM(needed, *capacity ? 2 * (size_t)*capacity : item_size <= sizeof(void *) ? 4 : 1);
    items = arena_grow(arena, items, *capacity * item_size, grown * item_size);
    *capacity = (uint32_t)grown;
    return items;
}
