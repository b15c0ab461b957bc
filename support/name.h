/* Interned names: equal spellings are one `Name`, so they compare by address, and a name
 * leads straight to its macro, keyword and symbol without another look-up. */
#ifndef SHEEN_SUPPORT_NAME_H
#define SHEEN_SUPPORT_NAME_H

#include "support/arena.h"

/* What a name means in the unit being parsed. All zeros is a name not seen yet. */
typedef struct NameMeaning {
    struct Macro *macro;   /* the preprocessor's */
    struct Symbol *symbol; /* the innermost declaration */
    uint16_t keyword;      /* the lexer's, with `lexer_flags` */
    uint8_t lexer_flags;
    uint8_t semantic_flags;
    uint32_t builtin; /* the built-in tables' */
} NameMeaning;

typedef struct Name {
    NameMeaning meaning;
    uint32_t hash; /* as name_hash() of scripts/tables/common.py gives */
    uint32_t length;
    uint32_t signature; /* see signature_named(); otherwise 0 */
    char text[];        /* terminated, with zeros up to a multiple of eight bytes */
} Name;

typedef struct NameTable {
    Name **names; /* by number */
    uint32_t *slots;
    uint32_t count;
    uint32_t capacity; /* of the slots */
} NameTable;

Name *name_table_intern(Arena *arena, NameTable *table, const char *text, size_t length);

/* Texts are read in words, so it is quicker if this many bytes after the text may be read too. */
enum { NAME_PADDING = 8 };
Name *name_table_intern_padded(Arena *arena, NameTable *table, const char *text, size_t length);

/* For a table that serves as a set of texts. False if the text was there already. */
static inline bool name_table_add(Arena *arena, NameTable *table, const char *text)
{
    uint32_t known = table->count;
    name_table_intern(arena, table, text, strlen(text));
    return table->count > known;
}

/* Forgets what the names mean, before another unit is parsed. */
void name_table_forget_meanings(NameTable *table);

/* The position of a name in a list that name_index() of scripts/tables/common.py hashed, or -1. */
#define NAME_INDEX_FIND(prefix, name) \
    name_index_find(prefix##_slots, COUNT_OF(prefix##_slots), prefix##_offsets, prefix##_text, name)

/* The spelling at a position of such a list. */
#define NAME_INDEX_TEXT(prefix, position) (prefix##_text + prefix##_offsets[position])

int name_index_find(const uint16_t *slots, size_t slot_count, const uint32_t *offsets, const char *text,
                    const Name *name);

static inline bool name_is(const Name *name, const char *text)
{
    size_t length = strlen(text); /* which is known at compile time for most */
    return name->length == length && memcmp(name->text, text, length) == 0;
}

static inline bool name_starts_with(const Name *name, const char *prefix)
{
    return strncmp(name->text, prefix, strlen(prefix)) == 0;
}

/* Such names are reserved (section 3.7). */
static inline bool name_has_double_underscore(const Name *name)
{
    for (uint32_t i = 1; i < name->length; i++)
        if (name->text[i] == '_' && name->text[i - 1] == '_')
            return true;
    return false;
}

#endif
