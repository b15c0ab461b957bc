/* The section of types, constants and global variables, and the hash table that keeps them unique. */
#include "backend/spirv/builder/internal.h"
#include "backend/spirv/builder/tracker.h"

typedef struct Interned {
    uint32_t hash;
    Id id; /* NO_ID in an empty slot */
} Interned;

enum { FIRST_TABLE_SIZE = 256 };

/* A slot is chosen by the top bits of the hash, so that growing the table keeps its order. */
static inline uint32_t hash_declaration(uint32_t opcode, Id type, Words operands)
{
    const uint32_t multiplier = 0x9E3779B1U;
    uint32_t hash = (opcode << 20 ^ type) * multiplier;
    for (uint32_t i = 0; i < operands.count; i++)
        hash = ((hash << 13 | hash >> 19) ^ operands.items[i]) * multiplier;
    return hash;
}

static inline bool is_declaration(const Builder *builder, Id id, uint32_t opcode, Id type, Words operands)
{
    const Definition *definition = definition_of(builder, id);
    if (definition->opcode != opcode || definition->type != type)
        return false;
    const WordVector *section = opcode == SpvOpString ? &builder->strings : &builder->declarations;
    const uint32_t *instruction = section->items + definition->offset;
    uint32_t skipped = type ? 3 : 2;
    if (length_at(instruction) != skipped + operands.count)
        return false;
    for (uint32_t i = 0; i < operands.count; i++)
        if (instruction[skipped + i] != operands.items[i])
            return false;
    return true;
}

static inline Interned *first_slot(const Builder *builder, uint32_t hash)
{
    return builder->interned + ((uint64_t)hash * builder->interned_size >> 32);
}

static inline Interned *next_slot(const Builder *builder, Interned *slot)
{
    return slot + 1 == builder->interned + builder->interned_size ? builder->interned : slot + 1;
}

/* The slot of a declaration, or the empty one where it belongs. */
static ALWAYS_INLINE Interned *probe(const Builder *builder, uint32_t hash, uint32_t opcode, Id type,
                                     Words operands)
{
    Interned *slot = first_slot(builder, hash);
    while (slot->id && !(slot->hash == hash && is_declaration(builder, slot->id, opcode, type, operands)))
        slot = next_slot(builder, slot);
    return slot;
}

/* The table is kept at most two thirds full. */
static inline bool has_room(const Builder *builder, size_t count)
{
    return 3 * (builder->interned_count + count) < 2 * builder->interned_size;
}

static NO_INLINE void grow_table(Builder *builder, size_t count)
{
    Interned *old = builder->interned;
    size_t old_capacity = builder->interned_size;
    size_t wanted = 2 * (builder->interned_count + count) + FIRST_TABLE_SIZE;
    builder->interned_size = MAXIMUM(wanted, 2 * old_capacity);
    builder->interned = NEW_ARRAY(builder->arena, Interned, builder->interned_size);
    for (size_t i = 0; i < old_capacity; i++) {
        if (!old[i].id)
            continue;
        Interned *slot = first_slot(builder, old[i].hash);
        while (slot->id)
            slot = next_slot(builder, slot);
        *slot = old[i];
    }
    arena_discard(old, old_capacity * sizeof *old);
}

void spirv_expect_interned(Builder *builder, size_t count)
{
    if (!has_room(builder, count))
        grow_table(builder, count);
}

void spirv_forget_interned(Builder *builder)
{
    arena_discard(builder->interned, builder->interned_size * sizeof(Interned));
    builder->interned = NULL;
}

static inline void remember(Builder *builder, Interned *slot, uint32_t hash, Id id)
{
    *slot = (Interned){hash, id};
    builder->interned_count++;
    if (UNLIKELY(!has_room(builder, 0)))
        grow_table(builder, 0);
}

Id spirv_find(const Builder *builder, uint32_t opcode, Id type, Words operands)
{
    return probe(builder, hash_declaration(opcode, type, operands), opcode, type, operands)->id;
}

void spirv_offer(Builder *builder, Id declaration)
{
    uint32_t opcode = spirv_opcode(builder, declaration);
    Id type = spirv_type_of(builder, declaration);
    Words operands = spirv_operands(builder, declaration);
    uint32_t hash = hash_declaration(opcode, type, operands);
    Interned *slot = probe(builder, hash, opcode, type, operands);
    if (!slot->id)
        remember(builder, slot, hash, declaration);
}

static ALWAYS_INLINE void declare_as(Builder *builder, uint32_t opcode, Id type, Id result, Words operands)
{
    WordVector *section = opcode == SpvOpString ? &builder->strings : &builder->declarations;
    uint32_t offset = encode(builder, section, opcode, type, result, operands);
    *definition_of(builder, result) = (Definition){type, offset, .opcode = opcode};
}

void spirv_declare_as(Builder *builder, uint32_t opcode, Id type, Id result, Words operands)
{
    declare_as(builder, opcode, type, result, operands);
}

Id spirv_declare(Builder *builder, uint32_t opcode, Id type, Words operands)
{
    Id result = spirv_new_id(builder);
    spirv_declare_as(builder, opcode, type, result, operands);
    return result;
}

Id spirv_intern(Builder *builder, uint32_t opcode, Id type, Words operands)
{
    uint32_t hash = hash_declaration(opcode, type, operands);
    Interned *slot = probe(builder, hash, opcode, type, operands);
    if (slot->id)
        return slot->id;
    Id id = spirv_declare(builder, opcode, type, operands);
    remember(builder, slot, hash, id);
    if (!type && opcode != SpvOpString)
        spirv_type_declared(builder, id);
    return id;
}

Id spirv_word_constant(Builder *builder, Id type, uint32_t bits)
{
    ASSERT(spirv_width(builder, type) == 32);
    uint32_t hash = hash_declaration(SpvOpConstant, type, WORDS(bits));
    Interned *slot = probe(builder, hash, SpvOpConstant, type, WORDS(bits));
    if (slot->id)
        return slot->id;
    Id id = spirv_new_id(builder);
    declare_as(builder, SpvOpConstant, type, id, WORDS(bits));
    remember(builder, slot, hash, id);
    return id;
}

static ALWAYS_INLINE void foresee_word_constant(const Builder *builder, Id type, uint32_t bits)
{
    PREFETCH(first_slot(builder, hash_declaration(SpvOpConstant, type, WORDS(bits))));
}

/* The table may be larger than the cache, so each slot is fetched some turns before it is needed. */
void spirv_word_constants(Builder *builder, Id type, uint32_t *words, uint32_t count)
{
    enum { FORESIGHT = 8, LENGTH = 4 };
    spirv_expect_interned(builder, count);
    VECTOR_RESERVE(builder->arena, builder->definitions, count);
    VECTOR_RESERVE(builder->arena, builder->declarations, (size_t)LENGTH * count);
    for (uint32_t i = 0; i < MINIMUM(count, FORESIGHT); i++)
        foresee_word_constant(builder, type, words[i]);
    for (uint32_t i = 0; i < count; i++) {
        if (i + FORESIGHT < count)
            foresee_word_constant(builder, type, words[i + FORESIGHT]);
        uint32_t bits = words[i];
        uint32_t hash = hash_declaration(SpvOpConstant, type, WORDS(bits));
        Interned *slot = probe(builder, hash, SpvOpConstant, type, WORDS(bits));
        if (!slot->id) {
            Id id = builder->definitions.count++;
            uint32_t offset = builder->declarations.count;
            builder->declarations.count += LENGTH;
            builder->interned_count++;
            memcpy(builder->declarations.items + offset,
                   (uint32_t[LENGTH]){first_word(SpvOpConstant, LENGTH), type, id, bits},
                   sizeof(uint32_t[LENGTH]));
            *definition_of(builder, id) = (Definition){type, offset, .opcode = SpvOpConstant};
            *slot = (Interned){hash, id};
        }
        words[i] = slot->id;
    }
}

Id spirv_string(Builder *builder, const char *text, size_t length)
{
    WordList words = {0};
    spirv_push_text(builder, &words, text, length);
    return spirv_intern(builder, SpvOpString, NO_ID, list_words(&words));
}
