/* Open addressing with linear probing, at most half full. */
#include "support/map.h"

struct MapEntry {
    uint64_t key;
    void *value;
};

/* The key's entry, or the empty one where it belongs. */
static MapEntry *probe(const Map *map, uint64_t key)
{
    uint32_t mask = map->capacity - 1;
    uint32_t at = (uint32_t)((key ^ key >> 32) * 0x9E3779B97F4A7C15U >> 32) & mask;
    while (map->entries[at].key && map->entries[at].key != key)
        at = (at + 1) & mask;
    return &map->entries[at];
}

static void grow(Arena *arena, Map *map)
{
    Map old = *map;
    uint32_t capacity = old.capacity ? 2 * old.capacity : 8;
    if (capacity < old.capacity)
        arena_fail(arena);
    map->entries = NEW_ARRAY(arena, MapEntry, capacity);
    map->capacity = capacity;
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.entries[i].key)
            *probe(map, old.entries[i].key) = old.entries[i];
    arena_discard(old.entries, old.capacity * sizeof(MapEntry));
}

void *map_find_number(const Map *map, uint64_t key)
{
    return map->count ? probe(map, key)->value : NULL;
}

void **map_slot_number(Arena *arena, Map *map, uint64_t key)
{
    if (2 * map->count >= map->capacity)
        grow(arena, map);
    MapEntry *entry = probe(map, key);
    map->count += !entry->key;
    entry->key = key;
    return &entry->value;
}
