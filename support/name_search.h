/* The search of the table of names, for the few callers that are worth inlining it into.
 *
 * A hash times the number of slots has the first slot to try in its upper half. Its lower half is kept in the
 * slot, where the low bits that it leaves zero hold the name's number plus one. So the slots are small
 * enough to stay in the cache, and still a name is looked at only if it is very likely the one. */
#ifndef SHEEN_SUPPORT_NAME_SEARCH_H
#define SHEEN_SUPPORT_NAME_SEARCH_H

#include "support/name.h"

enum { WORD_SIZE = sizeof(uint64_t) };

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

/* For a text that NAME_PADDING bytes follow. */
static inline NameKey padded_key(const char *text, size_t length, size_t whole)
{
    uint64_t kept = ((uint64_t)1 << 8 * (length - whole)) - 1;
    return (NameKey){text, length, whole, word_at(text + whole) & kept};
}

static inline uint32_t first_slot(const NameTable *table, uint32_t hash)
{
    return (uint32_t)((uint64_t)hash * table->capacity >> 32);
}

static inline uint32_t slot_after(const NameTable *table, uint32_t at)
{
    return (at + 1) & (table->capacity - 1);
}

/* The name in a slot if it is the one sought; otherwise null. */
static ALWAYS_INLINE Name *name_in_slot(const NameTable *table, uint32_t at, uint32_t hash, NameKey key)
{
    uint32_t number = (table->slots[at] ^ hash * table->capacity) - 1;
    return number < table->count && is_spelled(table->names[number], key) ? table->names[number] : NULL;
}

/* Finds a short name that is in its first slot, as most are, without a loop or a call. Null says nothing. */
static ALWAYS_INLINE Name *name_table_glance(const NameTable *table, const char *text, size_t length)
{
    if (length >= WORD_SIZE || !table->count)
        return NULL;
    NameKey key = padded_key(text, length, 0);
    uint32_t hash = hash_of(key);
    return name_in_slot(table, first_slot(table, hash), hash, key);
}

#endif
