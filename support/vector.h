/* Growable arrays in an arena. All zeros is an empty vector.
 * Growing moves the items: hold no pointer to them, nor a copy of the vector, across a push. */
#ifndef SHEEN_SUPPORT_VECTOR_H
#define SHEEN_SUPPORT_VECTOR_H

#include "support/arena.h"

#define VECTOR(Item)       \
    struct {               \
        Item *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

/* Returns room for at least `needed` items, and updates `capacity`. */
void *vector_grow(Arena *arena, void *items, size_t item_size, uint32_t *capacity, size_t needed);

/* Makes room for `extra` more items. */
#define VECTOR_RESERVE(arena, vector, extra)                                                          \
    (UNLIKELY((vector).capacity - (vector).count < (size_t)(extra))                                   \
         ? (void)((vector).items = vector_grow(arena, (void *)(vector).items, sizeof *(vector).items, \
                                               &(vector).capacity, (size_t)(vector).count + (extra))) \
         : (void)0)

/* The item is evaluated once, and must not itself change the vector. */
#define VECTOR_PUSH(arena, vector, ...) \
    (VECTOR_RESERVE(arena, vector, 1), (vector).items[(vector).count] = (__VA_ARGS__), (void)(vector).count++)

/* As qsort(), but equal items keep their order, which there differs from one C library to the next. */
void sort_items(Arena *arena, void *items, size_t count, size_t item_size,
                int (*compare)(const void *, const void *));

#define VECTOR_SORT(arena, vector, compare) \
    sort_items(arena, (void *)(vector).items, (vector).count, sizeof *(vector).items, compare)

#define VECTOR_LAST(vector) ((vector).items[(vector).count - 1])
#define VECTOR_POP(vector) ((vector).items[--(vector).count])

/* Runs over pointers to the items: FOR_EACH (Member, member, structure->members) ... */
#define FOR_EACH(Item, item, vector) \
    for (Item *item = (vector).items; item && item != (vector).items + (vector).count; item++)

#endif
