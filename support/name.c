/* The table of interned names, and look-up in the tables of names made at build time. */
#include "support/name_search.h"

enum { FIRST_CAPACITY = 512 };

static void place(NameTable *table, uint32_t number)
{
    uint32_t hash = table->names[number]->hash;
    uint32_t at = first_slot(table, hash);
    while (table->slots[at])
        at = slot_after(table, at);
    table->slots[at] = hash * table->capacity | (number + 1);
}

/* The slots are at most half full. */
static NO_INLINE void grow(Arena *arena, NameTable *table)
{
    uint32_t old = table->capacity;
    if (old > UINT32_MAX / 16)
        arena_fail(arena);
    table->capacity = old ? 2 * old : FIRST_CAPACITY;
    arena_discard(table->slots, old * sizeof *table->slots);
    table->slots = NEW_ARRAY(arena, uint32_t, table->capacity);
    table->names = (Name **)arena_grow(arena, (void *)table->names, old / 2 * sizeof(Name *),
                                       table->capacity / 2 * sizeof(Name *));
    for (uint32_t i = 0; i < table->count; i++)
        place(table, i);
}

static NO_INLINE Name *add(Arena *arena, NameTable *table, const char *text, size_t length, uint32_t hash)
{
    if (2 * table->count == table->capacity)
        grow(arena, table);
    size_t whole = length - length % WORD_SIZE;
    Name *name = arena_allocate_raw(arena, offsetof(Name, text) + whole + WORD_SIZE);
    *name = (Name){.hash = hash, .length = (uint32_t)length};
    memset(name->text + whole, 0, WORD_SIZE);
    memcpy(name->text, text, length);
    table->names[table->count] = name;
    place(table, table->count++);
    return name;
}

static ALWAYS_INLINE Name *search(Arena *arena, NameTable *table, NameKey key)
{
    uint32_t hash = hash_of(key);
    for (uint32_t at = first_slot(table, hash); table->count && table->slots[at];
         at = slot_after(table, at)) {
        Name *name = name_in_slot(table, at, hash, key);
        if (name)
            return name;
    }
    return add(arena, table, key.text, key.length, hash);
}

Name *name_table_intern_padded(Arena *arena, NameTable *table, const char *text, size_t length)
{
    if (length < WORD_SIZE)
        return search(arena, table, padded_key(text, length, 0));
    return search(arena, table, padded_key(text, length, length - length % WORD_SIZE));
}

Name *name_table_intern(Arena *arena, NameTable *table, const char *text, size_t length)
{
    NameKey key = {text, length, length - length % WORD_SIZE};
    for (size_t at = length; at > key.whole; at--)
        key.tail = key.tail << 8 | (unsigned char)text[at - 1];
    return search(arena, table, key);
}

void name_table_forget_meanings(NameTable *table)
{
    for (uint32_t i = 0; i < table->count; i++)
        table->names[i]->meaning = (NameMeaning){0};
}

int name_index_find(const uint16_t *slots, size_t slot_count, const uint32_t *offsets, const char *text,
                    const Name *name)
{
    size_t mask = slot_count - 1;
    for (size_t at = (size_t)((uint64_t)name->hash * slot_count >> 32); slots[at]; at = (at + 1) & mask) {
        int position = slots[at] - 1;
        if (offsets[position + 1] - offsets[position] == name->length + 1 &&
            memcmp(text + offsets[position], name->text, name->length) == 0)
            return position;
    }
    return -1;
}
