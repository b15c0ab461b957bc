/* The functions of a module: making and dropping them, and the shape of their control flow. */
#include "backend/optimize/module.h"

Effect effect_of_extended(const Module *module, const uint32_t *instruction)
{
    if (instruction[3] == module->standard_set) {
        switch (instruction[4]) {
        case GLSLstd450Modf:
        case GLSLstd450Frexp: return EFFECT_ALL;
        case GLSLstd450InterpolateAtCentroid:
        case GLSLstd450InterpolateAtSample:
        case GLSLstd450InterpolateAtOffset: return EFFECT_READS;
        default: return EFFECT_PARTIAL;
        }
    }
    switch (debug_number(module, instruction)) {
    case NonSemanticShaderDebugInfo100DebugScope:
    case NonSemanticShaderDebugInfo100DebugNoScope:
    case NonSemanticShaderDebugInfo100DebugLine:
    case NonSemanticShaderDebugInfo100DebugNoLine: return EFFECT_MARKS;
    case NonSemanticShaderDebugInfo100DebugDeclare:
    case NonSemanticShaderDebugInfo100DebugValue: return EFFECT_DESCRIBES;
    default: return EFFECT_ALL;
    }
}

Body new_body(Arena *arena, const Body *model)
{
    Body body = {0};
    VECTOR_RESERVE(arena, body.code, model->code.count + 1);
    VECTOR_RESERVE(arena, body.blocks, MAXIMUM(model->blocks.count, FIRST_BLOCK));
    body.blocks.items[GLOBAL] = (Block){.dominates = true};
    body.blocks.items[DISCARDED] = (Block){0};
    body.blocks.count = FIRST_BLOCK;
    return body;
}

/* The first code is the generator's own, which has no capacity. */
void discard_body(Body *body)
{
    arena_discard(body->code.items, body->code.capacity * sizeof *body->code.items);
    arena_discard(body->blocks.items, body->blocks.capacity * sizeof(Block));
}

static void adopt_values(Module *module, uint32_t position)
{
    const Block *block = &module->body.blocks.items[position];
    value_of(module, block->label)->block = position;
    FOR_EACH_IN_BLOCK(instruction, &module->body, block)
    {
        uint32_t result_at = row_of(module, instruction).result_at;
        if (result_at && opcode_of(instruction) != SpvOpVariable) {
            value_of(module, instruction[result_at])->block = position;
            value_of(module, instruction[result_at])->offset =
                (uint32_t)(instruction - module->body.code.items);
        }
    }
}

void adopt_body(Module *module, Body body)
{
    discard_body(&module->body);
    module->body = body;
    for (uint32_t i = FIRST_BLOCK; i < body.blocks.count; i++)
        adopt_values(module, i);
    for (uint32_t i = 0; i < body.functions.count; i++)
        value_of(module, function_id(&body.functions.items[i]))->offset = i;
}

/* Order: the reverse of a depth-first search's, which goes first to a header's merge block and continue
 * target. So those come after all else in the construct. */

typedef struct Visit {
    uint32_t block;
    bool is_finished;
} Visit;

typedef VECTOR(Visit) Visits;

static void push_visits(const Module *module, Visits *pending, const Block *block)
{
    const Body *body = &module->body;
    const uint32_t *terminator = terminator_of(body, block);
    FOR_EACH_SUCCESSOR(position, terminator)
    VECTOR_PUSH(module->arena, *pending, (Visit){block_of(module, terminator[position])});
    if (is_loop_header(body, block))
        VECTOR_PUSH(module->arena, *pending, (Visit){block_of(module, tail_of(body, block)[2])});
    if (is_header(block))
        VECTOR_PUSH(module->arena, *pending, (Visit){block_of(module, tail_of(body, block)[1])});
}

/* Every block of the generator's can be reached that way. */
static void order_function(Module *module, const Function *function, Visits *pending, Block *ordered)
{
    uint32_t next = function->end_block;
    VECTOR_PUSH(module->arena, *pending, (Visit){function->first_block});
    while (pending->count) {
        Visit visit = VECTOR_POP(*pending);
        Block *block = &module->body.blocks.items[visit.block];
        if (visit.is_finished) {
            ordered[--next] = *block;
        } else if (!block->predecessor_count++) {
            VECTOR_PUSH(module->arena, *pending, (Visit){visit.block, true});
            push_visits(module, pending, block);
        }
    }
}

void order_blocks(Module *module)
{
    Blocks *blocks = &module->body.blocks;
    Block *ordered = arena_copy(module->arena, blocks->items, blocks->count * sizeof(Block));
    Visits pending = {0};
    FOR_EACH (const Function, function, module->body.functions)
        if (function->first_block != function->end_block)
            order_function(module, function, &pending, ordered);
    for (uint32_t i = FIRST_BLOCK; i < blocks->count; i++) {
        if (blocks->items[i].label != ordered[i].label) {
            blocks->items[i] = ordered[i];
            adopt_values(module, i);
        }
    }
    arena_discard(ordered, blocks->count * sizeof(Block));
}

/* Survey. */

static void note_edges(Module *module, uint32_t position)
{
    const Body *body = &module->body;
    Block *blocks = body->blocks.items;
    const Block *block = &blocks[position];
    const uint32_t *terminator = terminator_of(body, block);
    FOR_EACH_SUCCESSOR(at, terminator)
    blocks[block_of(module, terminator[at])].predecessor_count++;
    if (is_header(block))
        blocks[block_of(module, tail_of(body, block)[1])].owner = position;
    if (is_loop_header(body, block))
        blocks[block_of(module, tail_of(body, block)[2])].owner = position;
}

static void place_in_construct(const Body *body, uint32_t position)
{
    Block *block = &body->blocks.items[position];
    const Block *before = block - 1;
    const Block *owner = &body->blocks.items[block->owner];
    bool is_merge = block->owner && tail_of(body, owner)[1] == block->label;
    const Block *model = block->owner ? owner : before;
    bool is_inside = block->owner ? !is_merge : is_header(before);
    block->parent = is_inside ? (uint32_t)(model - body->blocks.items) : model->parent;
    block->depth = (uint16_t)(model->depth + is_inside);
    block->is_in_loop = is_loop_header(body, block) ||
                        (is_merge ? body->blocks.items[block->parent].is_in_loop : model->is_in_loop);
    block->is_in_continue = model->is_in_continue || (block->owner && !is_merge);
}

/* A run goes on past a construct, and into a block that nothing else leads to. */
static uint32_t run_end_of(const Module *module, uint32_t position, uint32_t end)
{
    const Body *body = &module->body;
    const Block *block = &body->blocks.items[position];
    if (is_header(block))
        return body->blocks.items[block_of(module, tail_of(body, block)[1])].run_end;
    const Block *next = block + 1;
    if (position + 1 == end || next->owner || next->predecessor_count > 1U + is_loop_header(body, next))
        return position + 1;
    const uint32_t *terminator = terminator_of(body, block);
    FOR_EACH_SUCCESSOR(at, terminator)
    if (terminator[at] == next->label)
        return next->run_end;
    return position + 1;
}

void survey_blocks(Module *module)
{
    const Body *body = &module->body;
    for (uint32_t i = FIRST_BLOCK; i < body->blocks.count; i++) {
        Block *block = &body->blocks.items[i];
        *block = (Block){block->label, block->start, block->tail, block->terminator};
    }
    FOR_EACH (const Function, function, body->functions) {
        for (uint32_t i = function->first_block; i < function->end_block; i++)
            note_edges(module, i);
        for (uint32_t i = function->first_block + 1; i < function->end_block; i++)
            place_in_construct(body, i);
        for (uint32_t i = function->end_block; i-- > function->first_block;)
            body->blocks.items[i].run_end = run_end_of(module, i, function->end_block);
    }
}
