/* Decorations. They are chained to their targets as they come, and sorted only when written:
 * by target, then opcode, then operands. */
#include "backend/spirv/builder/internal.h"

/* An id's word in `decorated` is the offset of its latest record, or 0, and this bit for the commonest
 * decoration, which needs none. */
static const uint32_t RELAXED_PRECISION = UINT32_C(1) << 31;

static uint32_t decorations_of(const Builder *builder, Id target)
{
    return target < builder->decorated.count ? builder->decorated.items[target] : 0;
}

static inline uint32_t *decorations_to_change(Builder *builder, Id target)
{
    WordVector *decorated = &builder->decorated;
    if (target >= decorated->count) {
        uint32_t added = builder->definitions.count - decorated->count;
        VECTOR_RESERVE(builder->arena, *decorated, added);
        memset(decorated->items + decorated->count, 0, added * sizeof *decorated->items);
        decorated->count += added;
    }
    return &decorated->items[target];
}

/* A record in `decorations` is the offset of its target's previous record, then the instruction. */
static const uint32_t *instruction_of(const Builder *builder, uint32_t record)
{
    return builder->decorations.items + record + 1;
}

static uint32_t previous_record(const Builder *builder, uint32_t record)
{
    return builder->decorations.items[record];
}

void spirv_annotate(Builder *builder, uint32_t opcode, Id target, Words operands)
{
    uint32_t *latest = decorations_to_change(builder, target);
    uint32_t record = builder->decorations.count;
    VECTOR_PUSH(builder->arena, builder->decorations, *latest & ~RELAXED_PRECISION);
    *latest = (*latest & RELAXED_PRECISION) | record;
    encode(builder, &builder->decorations, opcode, NO_ID, target, operands);
}

void spirv_decorate(Builder *builder, Id target, uint32_t decoration)
{
    if (decoration != SpvDecorationRelaxedPrecision) {
        spirv_annotate(builder, SpvOpDecorate, target, WORDS(decoration));
        return;
    }
    *decorations_to_change(builder, target) |= RELAXED_PRECISION;
    builder->relaxed_count++;
}

void spirv_decorate_with(Builder *builder, Id target, uint32_t decoration, uint32_t value)
{
    spirv_annotate(builder, SpvOpDecorate, target, WORDS(decoration, value));
}

void spirv_decorate_member(Builder *builder, Id structure, uint32_t member, uint32_t decoration)
{
    spirv_annotate(builder, SpvOpMemberDecorate, structure, WORDS(member, decoration));
}

void spirv_decorate_member_with(Builder *builder, Id structure, uint32_t member, uint32_t decoration,
                                uint32_t value)
{
    spirv_annotate(builder, SpvOpMemberDecorate, structure, WORDS(member, decoration, value));
}

/* The operands that follow `prefix` in a decoration that begins with it, or null. */
static const uint32_t *find_decoration(const Builder *builder, uint32_t opcode, Id target, Words prefix)
{
    for (uint32_t at = decorations_of(builder, target) & ~RELAXED_PRECISION; at;
         at = previous_record(builder, at)) {
        const uint32_t *instruction = instruction_of(builder, at);
        if (opcode_at(instruction) == opcode && length_at(instruction) >= 2 + prefix.count &&
            memcmp(instruction + 2, prefix.items, prefix.count * sizeof(uint32_t)) == 0)
            return instruction + 2 + prefix.count;
    }
    return NULL;
}

bool spirv_is_decorated(const Builder *builder, Id target, uint32_t decoration)
{
    if (decoration == SpvDecorationRelaxedPrecision)
        return decorations_of(builder, target) & RELAXED_PRECISION;
    return find_decoration(builder, SpvOpDecorate, target, WORDS(decoration)) != NULL;
}

bool spirv_has_decorated_member(const Builder *builder, Id structure, uint32_t decoration)
{
    enum { DECORATION_WORD = 3 };
    for (uint32_t at = decorations_of(builder, structure) & ~RELAXED_PRECISION; at;
         at = previous_record(builder, at)) {
        const uint32_t *instruction = instruction_of(builder, at);
        if (opcode_at(instruction) == SpvOpMemberDecorate && instruction[DECORATION_WORD] == decoration)
            return true;
    }
    return false;
}

uint32_t spirv_decoration_value(const Builder *builder, Id target, uint32_t decoration)
{
    const uint32_t *value = find_decoration(builder, SpvOpDecorate, target, WORDS(decoration));
    return value ? *value : 0;
}

uint32_t spirv_member_decoration_value(const Builder *builder, Id structure, uint32_t member,
                                       uint32_t decoration)
{
    const uint32_t *value =
        find_decoration(builder, SpvOpMemberDecorate, structure, WORDS(member, decoration));
    return value ? *value : 0;
}

/* ---- Output ---- */

static int compare_decorations(const uint32_t *left, const uint32_t *right)
{
    if (opcode_at(left) != opcode_at(right))
        return opcode_at(left) < opcode_at(right) ? -1 : 1;
    uint32_t common = MINIMUM(length_at(left), length_at(right));
    for (uint32_t i = 2; i < common; i++)
        if (left[i] != right[i])
            return left[i] < right[i] ? -1 : 1;
    return (int)length_at(left) - (int)length_at(right);
}

typedef VECTOR(const uint32_t *) Instructions;

static void write_chain(Builder *builder, WordVector *module, uint32_t latest, Instructions *sorted)
{
    sorted->count = 0;
    for (uint32_t at = latest; at; at = previous_record(builder, at))
        VECTOR_PUSH(builder->arena, *sorted, instruction_of(builder, at));
    /* Members are decorated in order, so the chain is nearly descending, and insertion is linear. */
    for (uint32_t i = 1; i < sorted->count; i++) {
        const uint32_t *instruction = sorted->items[i];
        uint32_t at = i;
        for (; at > 0 && compare_decorations(sorted->items[at - 1], instruction) < 0; at--)
            sorted->items[at] = sorted->items[at - 1];
        sorted->items[at] = instruction;
    }
    for (uint32_t i = sorted->count; i-- > 0;)
        if (i == 0 || compare_decorations(sorted->items[i - 1], sorted->items[i]) != 0)
            spirv_copy_words(builder, module, sorted->items[i], length_at(sorted->items[i]));
}

WordVector spirv_live_decorated_ids(const Builder *builder)
{
    WordVector ids = {0};
    const uint32_t *decorated = builder->decorated.items;
    for (Id id = 1, count = builder->decorated.count; id < count; id++)
        if (UNLIKELY(decorated[id]) && spirv_is_live(builder, id))
            VECTOR_PUSH(builder->arena, ids, id);
    return ids;
}

void spirv_write_decorations(Builder *builder, WordVector *module, Words ids)
{
    Instructions sorted = {0};
    for (uint32_t i = 0; i < ids.count; i++) {
        Id id = ids.items[i];
        uint32_t decorations = decorations_of(builder, id);
        /* RelaxedPrecision is decoration 0 under the lowest opcode, so it sorts first. */
        if (decorations & RELAXED_PRECISION)
            encode(builder, module, SpvOpDecorate, NO_ID, id, WORDS(SpvDecorationRelaxedPrecision));
        if (decorations != RELAXED_PRECISION)
            write_chain(builder, module, decorations & ~RELAXED_PRECISION, &sorted);
    }
}
