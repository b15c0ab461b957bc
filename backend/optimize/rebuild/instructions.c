/* Writing instructions, and numbering those without effects. */
#include "backend/optimize/rebuild/rebuilder.h"

Id emit(Rebuilder *rebuilder, const Operation *operation)
{
    return write_operation(rebuilder->module, &rebuilder->module->body.code, rebuilder->block, operation);
}

void emit_statement(Rebuilder *rebuilder, uint32_t opcode, uint32_t count, const uint32_t *operands)
{
    uint32_t *words = add_words(rebuilder->arena, &rebuilder->module->body.code, 1 + count);
    *words++ = first_word(opcode, 1 + count);
    for (uint32_t i = 0; i < count; i++)
        words[i] = operands[i];
}

static Id number_with(Rebuilder *rebuilder, const Operation *operation, uint32_t salt)
{
    Module *module = rebuilder->module;
    if (value_of(module, operation->type)->flags & IS_BOUND_TO_BLOCK)
        salt = rebuilder->block;
    Id *known = find_number(module, &rebuilder->numbering, operation, salt);
    if (*known)
        return *known;
    *known = emit(rebuilder, operation);
    Value *value = value_of(module, *known);
    value->version = salt;
    value->flags |= grammar_row(operation->opcode).effect == EFFECT_NONE ? IS_SPECULATIVE : 0;
    return *known;
}

Id number(Rebuilder *rebuilder, const Operation *operation)
{
    return number_with(rebuilder, operation, 0);
}

Id compute(Rebuilder *rebuilder, const Operation *operation)
{
    Id simpler = simplify(rebuilder, operation);
    return simpler ? simpler : number(rebuilder, operation);
}

Id as_variable(Rebuilder *rebuilder, Id constant)
{
    return number(rebuilder,
                  &(Operation){SpvOpCopyObject, 0, type_of(rebuilder->module, constant), OPERANDS(constant)});
}

/* SPIR-V 2.16.1. Inlining can put a block between such a value and its use. It is made from a pointer, or
 * from one or two other such values. */
NO_INLINE Id repeat_in_block(Rebuilder *rebuilder, Id id)
{
    Module *module = rebuilder->module;
    Value value = *value_of(module, id);
    bool is_repeatable = value.opcode == SpvOpLoad || value.opcode == SpvOpSampledImage ||
                         value.opcode == SpvOpImage || value.opcode == SpvOpCopyObject;
    if (value.block == rebuilder->block || !is_repeatable)
        return id;
    uint32_t operands[4];
    uint32_t count = MINIMUM(length_of(definition_of(module, id)) - 3, COUNT_OF(operands));
    memcpy(operands, definition_of(module, id) + 3, count * sizeof *operands);
    for (uint32_t i = 0; i < count && value.opcode != SpvOpLoad; i++)
        operands[i] = repeat_in_block(rebuilder, operands[i]);
    Id copy = emit(rebuilder, &(Operation){value.opcode, value.flags & TRAITS, value.type, count, operands});
    value_of(module, copy)->annotations = value.annotations;
    return copy;
}

/* What uses a non-uniform value looks for the decoration on that very id. */
void set_result(Rebuilder *rebuilder, const uint32_t *instruction, Id value)
{
    Module *module = rebuilder->module;
    uint16_t traits = traits_of(module, instruction[2]);
    if (UNLIKELY(traits & ~traits_of(module, value) & TRAIT_NONUNIFORM) && !is_constant(module, value))
        value = number(rebuilder, &(Operation){SpvOpCopyObject, traits, instruction[1], OPERANDS(value)});
    value_of(module, instruction[2])->mapped = value;
}

Operation map_operation(Rebuilder *rebuilder, const uint32_t *instruction)
{
    Module *module = rebuilder->module;
    OpcodeRow row = row_of(module, instruction);
    uint32_t first = row.result_at + 1U, count = length_of(instruction) - first;
    uint32_t pattern = id_pattern(row, instruction);
    VECTOR_RESERVE(rebuilder->arena, rebuilder->operands, count);
    uint32_t *operands = rebuilder->operands.items;
    for (uint32_t i = 0; i < count; i++)
        operands[i] =
            is_id_at(pattern, first + i) ? mapped(rebuilder, instruction[first + i]) : instruction[first + i];
    if (!row.result_at)
        return (Operation){(uint16_t)opcode_of(instruction), 0, 0, count, operands};
    return (Operation){(uint16_t)opcode_of(instruction), traits_of(module, instruction[row.result_at]),
                       row.result_at == 2 ? instruction[1] : 0, count, operands};
}

Id copy_instruction(Rebuilder *rebuilder, const uint32_t *instruction)
{
    Module *module = rebuilder->module;
    Operation operation = map_operation(rebuilder, instruction);
    uint32_t result_at = row_of(module, instruction).result_at;
    if (!result_at) {
        emit_statement(rebuilder, operation.opcode, operation.count, operation.operands);
        return 0;
    }
    Id copy = emit(rebuilder, &operation);
    Value *original = value_of(module, instruction[result_at]);
    original->mapped = copy;
    value_of(module, copy)->annotations = original->annotations;
    value_of(module, copy)->flags |= original->flags & IS_DECORATED;
    return copy;
}

/* Demotion changes the neighbours, and whatever may demote renews all memory. */
static void rebuild_derivative(Rebuilder *rebuilder, const uint32_t *instruction)
{
    enum { LOOKS_LIKE_NO_OTHER = 1U << 30 };
    Operation operation = map_operation(rebuilder, instruction);
    uint32_t since = rebuilder->slots.items[MEMORY_SHARED].value;
    uint32_t salt = LOOKS_LIKE_NO_OTHER + MAXIMUM(since, rebuilder->block_version);
    set_result(rebuilder, instruction, number_with(rebuilder, &operation, salt));
}

/* A count that has become known may be past the stage's most. */
static void rebuild_mesh_counts(Rebuilder *rebuilder, const uint32_t *instruction)
{
    Id counts[] = {mapped(rebuilder, instruction[1]), mapped(rebuilder, instruction[2])};
    for (uint32_t i = 0; i < COUNT_OF(counts); i++)
        if (counts[i] != instruction[1 + i] && is_constant(rebuilder->module, counts[i]))
            counts[i] = as_variable(rebuilder, counts[i]);
    emit_statement(rebuilder, SpvOpSetMeshOutputsEXT, COUNT_OF(counts), counts);
    renew_all_memory(rebuilder);
}

static void rebuild_effect(Rebuilder *rebuilder, const uint32_t *instruction)
{
    uint32_t debug = debug_number(rebuilder->module, instruction);
    if (debug == NonSemanticShaderDebugInfo100DebugFunctionDefinition)
        return;
    copy_instruction(rebuilder, instruction);
    if (debug == NOT_DEBUG)
        renew_all_memory(rebuilder);
}

void rebuild_instruction(Rebuilder *rebuilder, const uint32_t *instruction)
{
    const Module *module = rebuilder->module;
    switch (opcode_of(instruction)) {
    case SpvOpLoad: rebuild_load(rebuilder, instruction); return;
    case SpvOpStore: rebuild_store(rebuilder, instruction); return;
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain: rebuild_chain(rebuilder, instruction); return;
    case SpvOpFunctionCall: rebuild_call(rebuilder, instruction); return;
    case SpvOpSetMeshOutputsEXT: rebuild_mesh_counts(rebuilder, instruction); return;
    case SpvOpVariable:
    case SpvOpPhi: return;
    default: break;
    }
    Effect effect = effect_of(module, row_of(module, instruction), instruction);
    if (effect <= EFFECT_QUAD && value_of(module, instruction[2])->flags & IS_DECORATED)
        effect = EFFECT_READS;
    switch (effect) {
    case EFFECT_NONE:
    case EFFECT_PARTIAL: {
        Operation operation = map_operation(rebuilder, instruction);
        set_result(rebuilder, instruction, compute(rebuilder, &operation));
        break;
    }
    case EFFECT_QUAD: rebuild_derivative(rebuilder, instruction); break;
    case EFFECT_READS: copy_instruction(rebuilder, instruction); break;
    case EFFECT_MARKS: rebuild_mark(rebuilder, instruction); break;
    case EFFECT_DESCRIBES: rebuild_description(rebuilder, instruction); break;
    default: rebuild_effect(rebuilder, instruction); break;
    }
}
