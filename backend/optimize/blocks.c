/* Merges blocks, and takes out those that only branch on. The label of one that goes is replaced by that of
 * the block which takes its place as a predecessor. */
#include "backend/optimize/passes.h"

typedef struct Merger {
    Module *module;
    const Body *input;
    Body output;
    bool *is_bypassed; /* by block */
} Merger;

static bool is_merge_block(const Body *body, const Block *block)
{
    return block->owner && tail_of(body, &body->blocks.items[block->owner])[1] == block->label;
}

/* Bypassing. */

/* Where an arm that does nothing leads; or 0. */
static Id way_through(const Merger *merger, Id label)
{
    const Block *arm = &merger->input->blocks.items[block_of(merger->module, label)];
    const uint32_t *tail = tail_of(merger->input, arm);
    bool is_empty = arm->start == arm->tail && opcode_of(tail) == SpvOpBranch;
    return is_empty && !arm->owner && arm->predecessor_count == 1 ? tail[1] : 0;
}

/* One arm of a selection may go straight to its merge block, or out of the construct around it. */
static void bypass_empty_arm(Merger *merger, const Block *header, uint32_t *branch)
{
    for (uint32_t at = 2; at <= 3; at++) {
        Id arm = branch[at], target = way_through(merger, arm);
        if (!target || target == branch[5 - at])
            continue;
        merger->is_bypassed[block_of(merger->module, arm)] = true;
        replace(merger->module, arm, header->label);
        branch[at] = target;
        return;
    }
}

/* Merging. */

/* SPIR-V 2.11 wants a block to have one part in the structure. `first` begins the run that ends with `last`.
 */
static bool can_append(const Merger *merger, const Block *first, const Block *last)
{
    const Body *input = merger->input;
    const Block *next = last + 1;
    const uint32_t *terminator = terminator_of(input, last);
    if (opcode_of(terminator) != SpvOpBranch || terminator[1] != next->label ||
        next->predecessor_count != 1 || is_merge_block(input, next))
        return false;
    if (is_loop_header(input, first))
        return !next->owner && !is_header(next) && successors_of(terminator_of(input, next)).end &&
               !way_through(merger, next->label);
    return !next->owner || (!first->owner && last->parent == next->owner);
}

static void append(Merger *merger, const Block *block)
{
    if (block->tail != block->start)
        copy_words(merger->module->arena, &merger->output.code, merger->input->code.items + block->start,
                   block->tail - block->start);
}

/* Returns the last block that went into it. */
static const Block *write_run(Merger *merger, const Block *first, const Block *end)
{
    Module *module = merger->module;
    const Body *input = merger->input;
    Words *code = &merger->output.code;
    Block merged = {first->label, code->count};
    const Block *last = first;
    for (append(merger, last); last + 1 != end && can_append(merger, first, last); append(merger, last))
        replace(module, (++last)->label, first->label);

    const Block *header = is_header(first) ? first : last;
    merged.tail = code->count;
    if (is_header(header))
        copy_words(module->arena, code, tail_of(input, header), length_of(tail_of(input, header)));
    merged.terminator = code->count;
    const uint32_t *terminator = terminator_of(input, last);
    uint32_t *copy = copy_words(module->arena, code, terminator, length_of(terminator));
    if (opcode_of(terminator) == SpvOpBranchConditional && is_header(last))
        bypass_empty_arm(merger, last, copy);
    VECTOR_PUSH(module->arena, merger->output.blocks, merged);
    return last;
}

static void rename_labels(Merger *merger)
{
    const Module *module = merger->module;
    uint32_t *code = merger->output.code.items;
    for (uint32_t *instruction = code; instruction != code + merger->output.code.count;
         instruction += length_of(instruction)) {
        OpcodeRow row = row_of(module, instruction);
        if (row.effect > EFFECT_ALL || opcode_of(instruction) == SpvOpPhi)
            FOR_EACH_ID(at, row, instruction)
        instruction[at] = resolved(module, instruction[at]);
    }
}

void merge_blocks(Module *module)
{
    const Body *input = &module->body;
    Merger merger = {module, input, new_body(module->arena, input),
                     NEW_ARRAY(module->arena, bool, input->blocks.count)};
    FOR_EACH (const Function, function, input->functions) {
        Function merged = *function;
        merged.first_block = merger.output.blocks.count;
        const Block *end = input->blocks.items + function->end_block;
        for (const Block *block = input->blocks.items + function->first_block; block != end; block++)
            if (!merger.is_bypassed[block - input->blocks.items])
                block = write_run(&merger, block, end);
        merged.end_block = merger.output.blocks.count;
        VECTOR_PUSH(module->arena, merger.output.functions, merged);
    }
    rename_labels(&merger);
    adopt_body(module, merger.output);
}
