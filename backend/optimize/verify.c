/* The invariants that hold between passes, which a checked build verifies. */
#include "backend/optimize/globals.h"
#include "backend/optimize/passes.h"

typedef struct Verifier {
    const Module *module;
    const Body *body;
    const Function *function;
    uint32_t *dominators;     /* by block: the immediate one, or 0 if nothing leads there */
    uint32_t *entered, *left; /* by block: when a walk of that tree does so */
} Verifier;

static const Block *block_at(const Verifier *verifier, uint32_t position)
{
    return &verifier->body->blocks.items[position];
}

static bool is_in_function(const Verifier *verifier, uint32_t block)
{
    return block >= verifier->function->first_block && block < verifier->function->end_block;
}

/* All edges but those that close loops run forwards, so one pass finds the dominators. */
static const char *follow_edges(Verifier *verifier, uint32_t position)
{
    const uint32_t *terminator = terminator_of(verifier->body, block_at(verifier, position));
    if (row_of(verifier->module, terminator).effect != EFFECT_ENDS_BLOCK)
        return "a block has no terminator";
    FOR_EACH_SUCCESSOR(at, terminator)
    {
        uint32_t target = block_of(verifier->module, terminator[at]), common = position;
        if (!is_in_function(verifier, target) || block_at(verifier, target)->label != terminator[at])
            return "a branch leads to no block of its function";
        if (target <= position && !is_loop_header(verifier->body, block_at(verifier, target)))
            return "a branch leads backwards, and to no loop's header";
        uint32_t *dominator = &verifier->dominators[target];
        if (target <= position || !verifier->dominators[position])
            continue;
        while (*dominator && *dominator != common)
            *(*dominator > common ? dominator : &common) = verifier->dominators[MAXIMUM(*dominator, common)];
        *dominator = common;
    }
    return NULL;
}

/* A block comes after its dominator, so sizes can be added up backwards and places handed out forwards. */
static void number_tree(Verifier *verifier)
{
    uint32_t first = verifier->function->first_block, end = verifier->function->end_block;
    for (uint32_t i = end; i-- > first + 1;)
        verifier->left[verifier->dominators[i]] += ++verifier->left[i];
    uint32_t *next_free = NEW_ARRAY(verifier->module->arena, uint32_t, end - first);
    next_free[0] = 1;
    verifier->left[first]++;
    for (uint32_t i = first + 1; i < end; i++) {
        if (!verifier->dominators[i])
            continue;
        verifier->entered[i] = next_free[verifier->dominators[i] - first];
        next_free[verifier->dominators[i] - first] += verifier->left[i];
        next_free[i - first] = verifier->entered[i] + 1;
        verifier->left[i] += verifier->entered[i];
    }
}

static const char *check_use(const Verifier *verifier, Id id, uint32_t block, const uint32_t *user)
{
    const Module *module = verifier->module;
    if (!id || id >= module->values.count)
        return "an operand is no id";
    id = resolved(module, id);
    const Value *value = value_of(module, id);
    if (!value->opcode)
        return "an operand is never defined";
    if (value->block == GLOBAL || value->opcode == SpvOpLabel || !verifier->dominators[block])
        return NULL;
    if (!is_in_function(verifier, value->block) || !verifier->dominators[value->block] ||
        verifier->entered[block] < verifier->entered[value->block] ||
        verifier->entered[block] >= verifier->left[value->block])
        return "a value does not dominate its use";
    const uint32_t *definition = definition_of(module, id);
    if (definition[row_of(module, definition).result_at] != id)
        return "a value is not where it is said to be";
    return value->block == block && definition >= user ? "a value is used before it is defined" : NULL;
}

static const char *check_phi(const Verifier *verifier, const uint32_t *phi, uint32_t position)
{
    const Module *module = verifier->module;
    if (value_of(module, phi[2])->flags & IS_REPLACED)
        return NULL;
    for (uint32_t at = 3; at < length_of(phi); at += 2) {
        uint32_t from = block_of(module, phi[at + 1]), edges = 0;
        if (!is_in_function(verifier, from))
            return "a phi names no block of its function";
        const uint32_t *terminator = terminator_of(verifier->body, block_at(verifier, from));
        FOR_EACH_SUCCESSOR(successor, terminator)
        edges += terminator[successor] == block_at(verifier, position)->label;
        const char *fault =
            edges ? check_use(verifier, phi[at], from, terminator) : "a phi names no predecessor";
        if (fault || type_of(module, phi[at]) != phi[1])
            return fault ? fault : "a phi's operand has another type";
    }
    return NULL;
}

static const char *check_block(const Verifier *verifier, uint32_t position)
{
    const Module *module = verifier->module;
    const Block *block = block_at(verifier, position);
    const uint32_t *terminator = terminator_of(verifier->body, block);
    if (is_header(block) && block_of(module, tail_of(verifier->body, block)[1]) <= position)
        return "a merge block comes before its header";
    const char *fault = NULL;
    bool may_be_phi = true;
    FOR_EACH_INSTRUCTION(instruction, verifier->body->code.items + block->start,
                         terminator + length_of(terminator))
    {
        OpcodeRow row = row_of(module, instruction);
        if (opcode_of(instruction) == SpvOpPhi)
            fault = may_be_phi ? check_phi(verifier, instruction, position)
                               : "a phi is not at the start of its block";
        else
            FOR_EACH_ID(at, row, instruction)
        fault = fault ? fault : check_use(verifier, instruction[at], position, instruction);
        if (fault)
            return fault;
        may_be_phi &=
            opcode_of(instruction) == SpvOpPhi || effect_of(module, row, instruction) == EFFECT_MARKS;
    }
    return NULL;
}

static const char *check_function(Verifier *verifier)
{
    uint32_t first = verifier->function->first_block, end = verifier->function->end_block;
    const char *fault = NULL;
    if (first == end)
        return NULL;
    verifier->dominators[first] = first;
    for (uint32_t i = first; i < end && !fault; i++)
        fault = follow_edges(verifier, i);
    if (!fault)
        number_tree(verifier);
    for (uint32_t i = first; i < end && !fault; i++)
        fault = check_block(verifier, i);
    return fault;
}

const char *verify_module(Module *module)
{
    uint32_t count = module->body.blocks.count;
    uint32_t *numbers = NEW_ARRAY(module->arena, uint32_t, 3 * (size_t)count);
    Verifier verifier = {module, &module->body, NULL, numbers, numbers + count, numbers + 2 * (size_t)count};
    FOR_EACH (const Function, function, module->body.functions) {
        verifier.function = function;
        const char *fault = check_function(&verifier);
        if (fault)
            return fault;
    }
    return NULL;
}
