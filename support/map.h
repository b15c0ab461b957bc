/* A hash table from a non-zero key, usually an address or an interned name, to a pointer.
 * It cannot be iterated, so no output can depend on addresses. All zeros is an empty map. */
#ifndef SHEEN_SUPPORT_MAP_H
#define SHEEN_SUPPORT_MAP_H

#include "support/arena.h"

typedef struct MapEntry MapEntry;

typedef struct Map {
    MapEntry *entries;
    uint32_t count;
    uint32_t capacity;
} Map;

/* The key's value, or null. */
void *map_find_number(const Map *map, uint64_t key);

/* Where the key's value is kept (null at first), valid until the next key is added. */
void **map_slot_number(Arena *arena, Map *map, uint64_t key);

static inline void *map_find(const Map *map, const void *key)
{
    return map_find_number(map, (uintptr_t)key);
}

static inline void **map_slot(Arena *arena, Map *map, const void *key)
{
    return map_slot_number(arena, map, (uintptr_t)key);
}

#endif
