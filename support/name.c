/* The table of interned names, and look-up in the tables of names made at build time. */
#include "support/name.h"

enum { FIRST_CAPACITY = 256, WORD_SIZE = sizeof(uint64_t) };

/* A name of fewer than eight bytes is its own key, and is found without being looked at. */
typedef struct NameSlot {
    uint64_t key;
    Name *name; /* null in an empty slot */
} NameSlot;

static const uint64_t MULTIPLIER = 0x9E3779B97F4A7C15U;

static inline uint64_t word_at(const char *text)
{
    uint64_t word;
    memcpy(&word, text, sizeof word);
    return word;
}

/* The key of a text, whose last `length % WORD_SIZE` bytes are also at `tail`, with padding. The key's
 * last byte is the length of a short text, and has its top bit set in the hash of a long one. */
static inline uint64_t key_of(const char *text, size_t length, const char *tail)
{
    static const char masks[2 * WORD_SIZE] = "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";
    uint64_t key = word_at(tail) & word_at(masks + WORD_SIZE - length % WORD_SIZE);
    if (length < WORD_SIZE)
        return key | (word_at("\0\0\0\0\0\0\0\1") * length);
    for (size_t at = 0; at + WORD_SIZE <= length; at += WORD_SIZE)
        key = ((key >> 29 | key << 35) ^ word_at(text + at)) * MULTIPLIER;
    return key | word_at("\0\0\0\0\0\0\0\x80");
}

static inline uint32_t first_slot(const NameTable *table, uint64_t key)
{
    return (uint32_t)((key ^ key >> 32) * MULTIPLIER >> 32) & (table->capacity - 1);
}

static void place(NameTable *table, NameSlot slot)
{
    uint32_t at = first_slot(table, slot.key);
    while (table->slots[at].name)
        at = (at + 1) & (table->capacity - 1);
    table->slots[at] = slot;
}

static void grow(Arena *arena, NameTable *table)
{
    NameTable old = *table;
    uint32_t capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    if (capacity < old.capacity)
        arena_fail(arena);
    table->slots = NEW_ARRAY(arena, NameSlot, capacity);
    table->capacity = capacity;
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i].name)
            place(table, old.slots[i]);
    arena_discard(old.slots, old.capacity * sizeof(NameSlot));
}

/* FNV-1a, which does not depend on the order of bytes in a word. */
static uint32_t portable_hash(const char *text, size_t length)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)text[i]) * 16777619U;
    return hash;
}

static NO_INLINE Name *add(Arena *arena, NameTable *table, const char *text, size_t length, uint64_t key)
{
    if (2 * table->count >= table->capacity)
        grow(arena, table);
    Name *name = arena_allocate_raw(arena, MAXIMUM(sizeof(Name), offsetof(Name, text) + length + 1));
    *name = (Name){.hash = portable_hash(text, length), .length = (uint32_t)length, .number = table->count++};
    memcpy(name->text, text, length);
    name->text[length] = '\0';
    place(table, (NameSlot){key, name});
    return name;
}

/* For a long text, whose last word overlaps the one before it. */
static inline bool is_spelled(const Name *name, const char *text, size_t length)
{
    if (name->length != length)
        return false;
    for (size_t at = 0; at + WORD_SIZE < length; at += WORD_SIZE)
        if (word_at(name->text + at) != word_at(text + at))
            return false;
    return word_at(name->text + length - WORD_SIZE) == word_at(text + length - WORD_SIZE);
}

static ALWAYS_INLINE Name *search(Arena *arena, NameTable *table, const char *text, size_t length,
                                  uint64_t key)
{
    if (UNLIKELY(!table->count))
        return add(arena, table, text, length, key);
    for (uint32_t at = first_slot(table, key);; at = (at + 1) & (table->capacity - 1)) {
        const NameSlot *slot = &table->slots[at];
        if (!slot->name)
            return add(arena, table, text, length, key);
        if (slot->key == key && (length < WORD_SIZE || is_spelled(slot->name, text, length)))
            return slot->name;
    }
}

Name *name_table_intern_padded(Arena *arena, NameTable *table, const char *text, size_t length)
{
    if (length < WORD_SIZE)
        return search(arena, table, text, length, key_of(text, length, text));
    return search(arena, table, text, length, key_of(text, length, text + length - length % WORD_SIZE));
}

Name *name_table_intern(Arena *arena, NameTable *table, const char *text, size_t length)
{
    char tail[WORD_SIZE] = {0};
    for (size_t i = 0; i < length % WORD_SIZE; i++)
        tail[i] = text[length - length % WORD_SIZE + i];
    return search(arena, table, text, length, key_of(text, length, tail));
}

void name_table_forget_meanings(NameTable *table)
{
    for (uint32_t i = 0; i < table->capacity; i++)
        if (table->slots[i].name)
            table->slots[i].name->meaning = (NameMeaning){0};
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
