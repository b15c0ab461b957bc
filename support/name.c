/* The table of interned names, and look-up in the tables of names made at build time. */
#include "support/name.h"

enum { FIRST_CAPACITY = 512 };

static void grow(Arena *arena, NameTable *table)
{
    uint32_t capacity = table->capacity ? 4 * table->capacity : FIRST_CAPACITY;
    if (capacity < table->capacity)
        arena_fail(arena);
    Name **slots = NEW_ARRAY(arena, Name *, capacity);
    for (uint32_t i = 0; i < table->capacity; i++) {
        Name *name = table->slots[i];
        if (!name)
            continue;
        uint32_t at = name->hash & (capacity - 1);
        while (slots[at])
            at = (at + 1) & (capacity - 1);
        slots[at] = name;
    }
    arena_discard((void *)table->slots, table->capacity * sizeof(Name *));
    table->slots = slots;
    table->capacity = capacity;
}

Name *name_table_intern(Arena *arena, NameTable *table, const char *text, size_t length)
{
    if (UNLIKELY(2 * table->count >= table->capacity))
        grow(arena, table);
    uint32_t hash = name_hash(text, length);
    uint32_t mask = table->capacity - 1;
    uint32_t at = hash & mask;
    for (Name *known; (known = table->slots[at]); at = (at + 1) & mask)
        if (known->hash == hash && known->length == length && memcmp(known->text, text, length) == 0)
            return known;

    Name *name = arena_allocate_raw(arena, sizeof(Name) + length + 1);
    *name = (Name){.hash = hash, .length = (uint32_t)length};
    memcpy(name->text, text, length);
    name->text[length] = '\0';
    table->count++;
    return table->slots[at] = name;
}

void name_table_forget_meanings(NameTable *table)
{
    for (uint32_t i = 0; i < table->capacity; i++)
        if (table->slots[i])
            table->slots[i]->meaning = (NameMeaning){0};
}

int name_index_find(const uint16_t *slots, size_t slot_count, const uint32_t *offsets, const char *text,
                    const Name *name)
{
    size_t mask = slot_count - 1;
    for (size_t at = name->hash & mask; slots[at]; at = (at + 1) & mask) {
        int position = slots[at] - 1;
        if (offsets[position + 1] - offsets[position] == name->length + 1 &&
            memcmp(text + offsets[position], name->text, name->length) == 0)
            return position;
    }
    return -1;
}
