/* The section of types, constants and global variables, and the hash table that keeps them unique. */
#include "backend/spirv/builder/internal.h"
#include "backend/spirv/builder/tracker.h"

typedef struct Interned {
    uint32_t hash;
    Id id; /* NO_ID in an empty slot */
} Interned;

enum { FIRST_TABLE_CAPACITY = 256 };

static uint32_t hash_declaration(uint32_t opcode, Id type, Words operands)
{
    const uint32_t multiplier = 0x9E3779B1U;
    uint32_t hash = (opcode << 20 ^ type) * multiplier;
    for (uint32_t i = 0; i < operands.count; i++)
        hash = ((hash << 13 | hash >> 19) ^ operands.items[i]) * multiplier;
    return hash ^ hash >> 15;
}

static bool is_declaration(const Builder *builder, Id id, uint32_t opcode, Id type, Words operands)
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

static inline Id find_hashed(const Builder *builder, uint32_t hash, uint32_t opcode, Id type, Words operands)
{
    if (!builder->interned)
        return NO_ID;
    uint32_t mask = builder->interned_capacity - 1;
    for (uint32_t at = hash & mask; builder->interned[at].id; at = (at + 1) & mask) {
        const Interned *slot = &builder->interned[at];
        if (slot->hash == hash && is_declaration(builder, slot->id, opcode, type, operands))
            return slot->id;
    }
    return NO_ID;
}

static void place_in_table(Builder *builder, Interned entry)
{
    uint32_t mask = builder->interned_capacity - 1;
    uint32_t at = entry.hash & mask;
    while (builder->interned[at].id)
        at = (at + 1) & mask;
    builder->interned[at] = entry;
}

static void remember(Builder *builder, uint32_t hash, Id id)
{
    if (2 * builder->interned_count >= builder->interned_capacity) {
        const Interned *old = builder->interned;
        uint32_t old_capacity = builder->interned_capacity;
        builder->interned_capacity = old ? 2 * old_capacity : FIRST_TABLE_CAPACITY;
        builder->interned = NEW_ARRAY(builder->arena, Interned, builder->interned_capacity);
        for (uint32_t i = 0; old && i < old_capacity; i++)
            if (old[i].id)
                place_in_table(builder, old[i]);
    }
    builder->interned_count++;
    place_in_table(builder, (Interned){hash, id});
}

Id spirv_find(const Builder *builder, uint32_t opcode, Id type, Words operands)
{
    return find_hashed(builder, hash_declaration(opcode, type, operands), opcode, type, operands);
}

void spirv_offer(Builder *builder, Id declaration)
{
    uint32_t opcode = spirv_opcode(builder, declaration);
    Id type = spirv_type_of(builder, declaration);
    Words operands = spirv_operands(builder, declaration);
    uint32_t hash = hash_declaration(opcode, type, operands);
    if (!find_hashed(builder, hash, opcode, type, operands))
        remember(builder, hash, declaration);
}

void spirv_declare_as(Builder *builder, uint32_t opcode, Id type, Id result, Words operands)
{
    WordVector *section = opcode == SpvOpString ? &builder->strings : &builder->declarations;
    uint32_t offset = spirv_encode(builder, section, opcode, type, result, operands);
    Definition *definition = definition_of(builder, result);
    definition->type = type;
    definition->offset = offset;
    definition->opcode = (uint16_t)opcode;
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
    Id id = find_hashed(builder, hash, opcode, type, operands);
    if (id)
        return id;
    id = spirv_declare(builder, opcode, type, operands);
    remember(builder, hash, id);
    if (!type && opcode != SpvOpString)
        spirv_type_declared(builder, id);
    return id;
}

Id spirv_string(Builder *builder, const char *text, size_t length)
{
    WordList words = {0};
    spirv_push_text(builder, &words, text, length);
    return spirv_intern(builder, SpvOpString, NO_ID, list_words(&words));
}
