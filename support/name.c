/* The table of interned names, and look-up in the tables of names made at build time.
 *
 * A hash times the number of slots has the first slot to try in its upper half. Its lower half is kept in the
 * slot, where the low bits that it leaves zero hold the name's number plus one. So the slots are small
 * enough to stay in the cache, and still a name is looked at only if it is very likely the one. */
#include "support/name.h"

enum { FIRST_CAPACITY = 512, WORD_SIZE = sizeof(uint64_t) };

/* The first byte is the lowest, on any machine. Compilers make one load of this. */
static inline uint64_t word_at(const char *text)
{
    const unsigned char *bytes = (const unsigned char *)text;
    return bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 | (uint64_t)bytes[3] << 24 |
           (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 | (uint64_t)bytes[6] << 48 |
           (uint64_t)bytes[7] << 56;
}

/* A text as whole words, and one more of what is left and zeros. */
typedef struct NameKey {
    const char *text;
    size_t length;
    size_t whole; /* bytes in the whole words */
    uint64_t tail;
} NameKey;

static inline uint32_t hash_of(NameKey key)
{
    const uint64_t multiplier = 0x9E3779B97F4A7C15U;
    uint64_t hash = 0;
    for (size_t at = 0; at < key.whole; at += WORD_SIZE) {
        hash = (hash ^ word_at(key.text + at)) * multiplier;
        hash ^= hash >> 32;
    }
    return (uint32_t)((hash ^ key.tail) * multiplier >> 32);
}

static inline bool is_spelled(const Name *name, NameKey key)
{
    if (name->length != key.length)
        return false;
    for (size_t at = 0; at < key.whole; at += WORD_SIZE)
        if (word_at(name->text + at) != word_at(key.text + at))
            return false;
    return word_at(name->text + key.whole) == key.tail;
}

static uint32_t first_slot(const NameTable *table, uint32_t hash)
{
    return (uint32_t)((uint64_t)hash * table->capacity >> 32);
}

static uint32_t slot_after(const NameTable *table, uint32_t at)
{
    return (at + 1) & (table->capacity - 1);
}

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
        uint32_t number = (table->slots[at] ^ hash * table->capacity) - 1;
        if (number < table->count && is_spelled(table->names[number], key))
            return table->names[number];
    }
    return add(arena, table, key.text, key.length, hash);
}

Name *name_table_intern_padded(Arena *arena, NameTable *table, const char *text, size_t length)
{
    size_t whole = length - length % WORD_SIZE;
    uint64_t kept = ((uint64_t)1 << 8 * (length - whole)) - 1;
    return search(arena, table, (NameKey){text, length, whole, word_at(text + whole) & kept});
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
    ASSERT((slot_count & (slot_count - 1)) == 0);
    size_t mask = slot_count - 1;
    for (size_t at = (size_t)((uint64_t)name->hash * slot_count >> 32); slots[at]; at = (at + 1) & mask) {
        int position = slots[at] - 1;
        if (offsets[position + 1] - offsets[position] == name->length + 1 &&
            memcmp(text + offsets[position], name->text, name->length) == 0)
            return position;
    }
    return -1;
}
