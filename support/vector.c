/* The slow path of vectors, and sorting. */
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

typedef struct Sorter {
    char *spare;
    size_t size;
    int (*compare)(const void *, const void *);
} Sorter;

static void merge_sort(const Sorter *sorter, char *items, size_t count)
{
    if (count < 2)
        return;
    size_t size = sorter->size, half = count / 2;
    char *right = items + half * size, *end = items + count * size;
    merge_sort(sorter, items, half);
    merge_sort(sorter, right, count - half);
    const char *left = memcpy(sorter->spare, items, half * size);
    for (; items != right; items += size) {
        bool takes_right = right != end && sorter->compare(right, left) < 0;
        memcpy(items, takes_right ? right : left, size);
        right += takes_right ? size : 0;
        left += takes_right ? 0 : size;
    }
}

void sort_items(Arena *arena, void *items, size_t count, size_t item_size,
                int (*compare)(const void *, const void *))
{
    if (count > 1)
        merge_sort(&(Sorter){arena_allocate_raw(arena, count / 2 * item_size), item_size, compare}, items,
                   count);
}
