/* Numbering operations by their hashes, and the types and constants that are found that way. */
#include "backend/optimize/globals.h"

static uint32_t hash_of(const Operation *operation, uint32_t salt)
{
    const uint64_t multiplier = 0x9E3779B97F4A7C15U;
    uint64_t hash = ((uint64_t)operation->type << 32 | (uint32_t)operation->opcode << 16) ^ salt;
    for (uint32_t i = 0; i < operation->count; i++)
        hash = (hash ^ hash >> 32) * multiplier + operation->operands[i];
    return (uint32_t)((hash ^ hash >> 32) * multiplier >> 32);
}

static void grow(Arena *arena, Numbering *numbering)
{
    Numbering old = *numbering;
    numbering->capacity = MAXIMUM(2 * old.capacity, 256);
    numbering->entries = NEW_ARRAY(arena, struct Numbered, numbering->capacity);
    for (uint32_t i = 0; i < old.capacity; i++) {
        uint32_t at = old.entries[i].hash;
        while (old.entries[i].id && numbering->entries[at & (numbering->capacity - 1)].id)
            at++;
        if (old.entries[i].id)
            numbering->entries[at & (numbering->capacity - 1)] = old.entries[i];
    }
    arena_discard(old.entries, old.capacity * sizeof *old.entries);
}

static bool is_operation(const Module *module, Id id, const Operation *operation, uint32_t salt)
{
    const Value *value = value_of(module, id);
    if (value->opcode != operation->opcode || value->type != operation->type ||
        (value->flags & TRAITS) != operation->traits || (salt && value->version != salt))
        return false;
    const uint32_t *instruction = definition_of(module, id);
    uint32_t first = operation->type ? 3 : 2;
    if (length_of(instruction) != first + operation->count)
        return false;
    for (uint32_t i = 0; i < operation->count; i++)
        if (instruction[first + i] != operation->operands[i])
            return false;
    return true;
}

/* A value that no longer dominates never will again, so its entry serves the next of the same hash. */
Id *find_number(Module *module, Numbering *numbering, const Operation *operation, uint32_t salt)
{
    if (2 * numbering->count >= numbering->capacity)
        grow(module->arena, numbering);
    uint32_t hash = hash_of(operation, salt) + operation->traits;
    for (uint32_t at = hash;; at++) {
        struct Numbered *entry = &numbering->entries[at & (numbering->capacity - 1)];
        if (!entry->id) {
            numbering->count++;
            entry->hash = hash;
            return &entry->id;
        }
        if (entry->hash != hash)
            continue;
        if (!module->body.blocks.items[block_of(module, entry->id)].dominates)
            entry->id = 0;
        if (!entry->id || is_operation(module, entry->id, operation, salt))
            return &entry->id;
    }
}

Id write_operation(Module *module, Words *words, uint32_t block, const Operation *operation)
{
    Id id = module->values.count;
    uint16_t flags = operation->traits | (value_of(module, operation->type)->flags & IS_BOUND_TO_BLOCK);
    add_value(module, (Value){operation->type, words->count, block, .mapped = id, .opcode = operation->opcode,
                              .flags = flags});
    uint32_t length = (operation->type ? 3 : 2) + operation->count;
    uint32_t *word = add_words(module->arena, words, length);
    *word++ = first_word(operation->opcode, length);
    if (operation->type)
        *word++ = operation->type;
    *word++ = id;
    for (uint32_t i = 0; i < operation->count; i++)
        word[i] = operation->operands[i];
    return id;
}

Id intern_global(Module *module, const Operation *operation)
{
    Id *known = find_number(module, &module->interned, operation, 0);
    if (!*known)
        *known = write_operation(module, &module->globals, GLOBAL, operation);
    return *known;
}

/* Types. */

uint32_t part_count(const Module *module, Id type)
{
    const uint32_t *definition = definition_of(module, type);
    uint64_t length;
    switch (opcode_defining(module, type)) {
    case SpvOpTypeStruct: return length_of(definition) - 2;
    case SpvOpTypeVector:
    case SpvOpTypeMatrix: return definition[3];
    case SpvOpTypeArray: return read_constant(module, definition[3], &length) ? (uint32_t)length : 0;
    default: return 0;
    }
}

Id part_type(const Module *module, Id type, uint32_t position)
{
    return definition_of(module, type)[2 + (opcode_defining(module, type) == SpvOpTypeStruct ? position : 0)];
}

uint32_t lane_count(const Module *module, Id type)
{
    uint32_t count = opcode_defining(module, type) == SpvOpTypeVector ? part_count(module, type) : 0;
    return count <= MOST_LANES ? count : 0;
}

Scalar scalar_of(const Module *module, Id type)
{
    if (lane_count(module, type))
        type = part_type(module, type, 0);
    const uint32_t *definition = definition_of(module, type);
    uint32_t opcode = opcode_defining(module, type);
    if (opcode == SpvOpTypeBool)
        return (Scalar){SCALAR_BOOL, 1};
    /* A float with an encoding is not IEEE's. */
    bool is_float = opcode == SpvOpTypeFloat && length_of(definition) == 3;
    uint32_t width = is_float || opcode == SpvOpTypeInt ? definition[2] : 0;
    uint32_t widths = module->constant_widths >> (is_float ? FLOAT_WIDTHS_SHIFT : 0);
    if (width > 64 || width & (width - 1) || !(widths & width))
        return (Scalar){SCALAR_OTHER};
    return (Scalar){is_float ? SCALAR_FLOAT : SCALAR_INTEGER, width};
}

Id bool_type(Module *module)
{
    return intern_global(module, &(Operation){SpvOpTypeBool});
}

/* Constants. */

bool read_constant(const Module *module, Id id, uint64_t *bits)
{
    const Value *value = value_of(module, id);
    *bits = value->opcode == SpvOpConstantTrue;
    if (value->opcode != SpvOpConstant)
        return value->opcode == SpvOpConstantTrue || value->opcode == SpvOpConstantFalse;
    const uint32_t *definition = definition_of(module, id);
    uint32_t width = definition_of(module, value->type)[2];
    *bits = length_of(definition) > 4 ? (uint64_t)definition[4] << 32 | definition[3] : definition[3];
    *bits &= width - 1 < 64 ? width_mask(width) : UINT64_MAX;
    return true;
}

/* SPIR-V 2.2.1: a narrow signed integer fills its word with its sign. */
Id scalar_constant(Module *module, Id type, uint64_t bits)
{
    Scalar scalar = scalar_of(module, type);
    if (scalar.kind == SCALAR_BOOL)
        return intern_global(module, &(Operation){bits ? SpvOpConstantTrue : SpvOpConstantFalse, 0, type});
    bits &= width_mask(scalar.width);
    if (scalar.kind == SCALAR_INTEGER && definition_of(module, type)[3])
        bits = (uint64_t)signed_value(bits, scalar.width);
    const uint32_t words[] = {(uint32_t)bits, (uint32_t)(bits >> 32)};
    return intern_global(module, &(Operation){SpvOpConstant, 0, type, scalar.width > 32 ? 2 : 1, words});
}

Id uint_constant(Module *module, uint32_t value)
{
    Id type = intern_global(module, &(Operation){SpvOpTypeInt, 0, 0, OPERANDS(32, 0)});
    return scalar_constant(module, type, value);
}

Id bool_constant(Module *module, bool value)
{
    return scalar_constant(module, bool_type(module), value);
}

Id null_constant(Module *module, Id type)
{
    if (scalar_of(module, type).kind != SCALAR_OTHER && !lane_count(module, type))
        return scalar_constant(module, type, 0);
    return intern_global(module, &(Operation){SpvOpConstantNull, 0, type});
}

Id undefined_value(Module *module, Id type)
{
    return intern_global(module, &(Operation){SpvOpUndef, 0, type});
}

Id constant_part(Module *module, Id constant, uint32_t position)
{
    if (opcode_defining(module, constant) == SpvOpConstantNull)
        return null_constant(module, part_type(module, type_of(module, constant), position));
    return definition_of(module, constant)[3 + position];
}
