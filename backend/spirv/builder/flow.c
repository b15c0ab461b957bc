/* Functions, their blocks, and the order in which blocks are written. */
#include "backend/spirv/builder/internal.h"
#include "backend/spirv/builder/tracker.h"

static Id add_block(Builder *builder, uint32_t function, uint32_t dominator)
{
    Id label = spirv_new_id(builder);
    *definition_of(builder, label) = (Definition){.offset = builder->blocks.count, .opcode = SpvOpLabel};
    VECTOR_PUSH(builder->arena, builder->blocks,
                (BasicBlock){.label = label, .function = function, .dominator = dominator});
    return label;
}

Id spirv_block(Builder *builder)
{
    return add_block(builder, builder->blocks.items[builder->block].function, builder->block);
}

Id spirv_function(Builder *builder, Id function_type, Id *function)
{
    uint32_t count = spirv_operands(builder, function_type).count;
    for (uint32_t i = 1; i < count; i++) {
        Id parameter = spirv_new_id(builder);
        *definition_of(builder, parameter) =
            (Definition){.type = spirv_operand(builder, function_type, i), .opcode = SpvOpFunctionParameter};
    }
    *function = spirv_new_id(builder);
    *definition_of(builder, *function) =
        (Definition){.type = spirv_operand(builder, function_type, 0), .opcode = SpvOpFunction};
    Routine routine = {*function, function_type, definition_of(builder, function_type)->offset,
                       .entry = builder->blocks.count};
    VECTOR_PUSH(builder->arena, builder->functions, routine);
    return add_block(builder, builder->functions.count - 1, 0);
}

void spirv_leave_undefined(Builder *builder)
{
    VECTOR_LAST(builder->functions).entry = 0;
}

void spirv_set_function_control(Builder *builder, uint32_t control)
{
    current_routine(builder)->control = control;
}

Id spirv_return_type(const Builder *builder)
{
    return spirv_type_of(builder, current_routine(builder)->id);
}

void spirv_enter(Builder *builder, Id label)
{
    ASSERT(spirv_opcode(builder, label) == SpvOpLabel);
    builder->blocks.items[builder->block].end = builder->code.count;
    builder->block = definition_of(builder, label)->offset;
    BasicBlock *block = block_of(builder, label);
    /* A block is one range, so one that was begun earlier moves to the end. */
    uint32_t length = block->end - block->start;
    if (length && block->end != builder->code.count) {
        VECTOR_RESERVE(builder->arena, builder->code, length);
        spirv_copy_words(builder, &builder->code, builder->code.items + block->start, length);
    }
    block->start = builder->code.count - length;
}

void spirv_enter_void(Builder *builder)
{
    builder->blocks.items[builder->block].end = builder->code.count;
    builder->block = builder->blocks.count;
    VECTOR_PUSH(builder->arena, builder->blocks, (BasicBlock){.start = builder->code.count});
}

Id spirv_current_block(const Builder *builder)
{
    return builder->blocks.items[builder->block].label;
}

bool spirv_block_is_closed(const Builder *builder)
{
    return builder->blocks.items[builder->block].terminator != 0;
}

bool spirv_is_available(const Builder *builder, Id id)
{
    uint32_t home = definition_of(builder, id)->block;
    if (!home)
        return true;
    uint32_t block = builder->block;
    while (block > home)
        block = builder->blocks.items[block].dominator;
    return block == home;
}

void spirv_selection_merge(Builder *builder, Id merge, uint32_t control)
{
    builder->blocks.items[builder->block].merge = merge;
    spirv_do(builder, SpvOpSelectionMerge, WORDS(merge, control));
}

void spirv_loop_merge(Builder *builder, Id merge, Id continue_target, Words control)
{
    BasicBlock *header = &builder->blocks.items[builder->block];
    header->merge = merge;
    header->continue_target = continue_target;
    block_of(builder, continue_target)->loop_header = header->label;
    WordList operands = {0};
    spirv_push_words(builder, &operands, WORDS(merge, continue_target));
    spirv_push_words(builder, &operands, control);
    spirv_do(builder, SpvOpLoopMerge, list_words(&operands));
}

void spirv_close(Builder *builder, uint32_t opcode, Words operands)
{
    builder->blocks.items[builder->block].terminator = builder->code.count;
    encode(builder, &builder->code, opcode, NO_ID, NO_ID, operands);
}

void spirv_close_tracked(Builder *builder, uint32_t opcode, Words operands)
{
    if (builder->tracker)
        tracker_before_instruction(builder);
    spirv_close(builder, opcode, operands);
}

void spirv_branch(Builder *builder, Id target)
{
    ASSERT(spirv_opcode(builder, target) == SpvOpLabel);
    spirv_close(builder, SpvOpBranch, WORDS(target));
}

void spirv_leave(Builder *builder, uint32_t opcode, Words operands)
{
    spirv_close_tracked(builder, opcode, operands);
    spirv_enter(builder, spirv_block(builder));
}

Selection spirv_begin_if(Builder *builder, Id condition, uint32_t control)
{
    Id then_block = spirv_block(builder);
    Id merge = spirv_block(builder);
    spirv_selection_merge(builder, merge, control);
    spirv_close(builder, SpvOpBranchConditional, WORDS(condition, then_block, merge));
    Selection selection = {merge, builder->code.count - 1};
    spirv_enter(builder, then_block);
    return selection;
}

void spirv_begin_else(Builder *builder, const Selection *selection)
{
    spirv_branch(builder, selection->merge);
    Id else_block = spirv_block(builder);
    block_of(builder, else_block)->dominator = block_of(builder, selection->merge)->dominator;
    builder->code.items[selection->else_operand] = else_block;
    spirv_enter(builder, else_block);
}

void spirv_end_if(Builder *builder, const Selection *selection)
{
    spirv_branch(builder, selection->merge);
    spirv_enter(builder, selection->merge);
}

/* ---- The order of blocks ----
 *
 * Blocks are written depth first, except that a construct's continue target and merge block are held back
 * until all else in the construct is out. */

typedef struct Visit {
    Id label;
    bool releases; /* the block was held back, and its turn has come */
} Visit;

typedef VECTOR(Visit) Visits;

/* Pushes the targets of a block's terminator, so that the first is on top. */
static void push_successors(Builder *builder, const BasicBlock *block, Visits *pending)
{
    if (!block->terminator)
        return;
    const uint32_t *terminator = builder->code.items + block->terminator;
    switch (opcode_at(terminator)) {
    case SpvOpBranch: VECTOR_PUSH(builder->arena, *pending, (Visit){terminator[1], false}); break;
    case SpvOpBranchConditional:
        VECTOR_PUSH(builder->arena, *pending, (Visit){terminator[3], false});
        VECTOR_PUSH(builder->arena, *pending, (Visit){terminator[2], false});
        break;
    case SpvOpSwitch:
        for (uint32_t at = length_at(terminator) - 1; at > 0; at -= 2)
            VECTOR_PUSH(builder->arena, *pending, (Visit){terminator[at], false});
        break;
    default: break;
    }
}

static void hold_back(Builder *builder, Id label, Visits *pending)
{
    if (!label)
        return;
    block_of(builder, label)->is_held_back = true;
    VECTOR_PUSH(builder->arena, *pending, (Visit){label, true});
}

static void order_function(Builder *builder, const Routine *function, Visits *pending)
{
    BasicBlock *previous = NULL;
    uint32_t depth = 0;
    VECTOR_PUSH(builder->arena, *pending, (Visit){builder->blocks.items[function->entry].label, false});
    while (pending->count) {
        Visit visit = VECTOR_POP(*pending);
        BasicBlock *block = block_of(builder, visit.label);
        depth -= visit.releases && !block->loop_header;
        /* Reading a flag back, just after writing its neighbour, would stall the processor. */
        bool must_wait = block->is_held_back && !visit.releases;
        block->is_held_back = must_wait;
        block->is_branched_to |= !visit.releases;
        if (must_wait || block->fate != BLOCK_UNREACHED)
            continue;
        if (previous)
            previous->next = definition_of(builder, visit.label)->offset;
        previous = block;
        if (!block->is_branched_to) {
            block->fate = block->loop_header ? BLOCK_DEAD_CONTINUE : BLOCK_DEAD_MERGE;
            continue;
        }
        block->fate = BLOCK_LIVE;
        depth += block->merge != NO_ID;
        builder->deepest_nesting = MAXIMUM(builder->deepest_nesting, depth);
        hold_back(builder, block->merge, pending);
        hold_back(builder, block->continue_target, pending);
        push_successors(builder, block, pending);
    }
}

void spirv_order_blocks(Builder *builder)
{
    builder->blocks.items[builder->block].end = builder->code.count;
    Visits pending = {0};
    FOR_EACH (const Routine, function, builder->functions)
        if (function->entry)
            order_function(builder, function, &pending);
}
