/* The walk over functions, blocks and instructions. It keeps its own stacks, since calls may nest without
 * end. */
#include "backend/optimize/rebuild/rebuilder.h"

/* Joining edges takes their number times that of the slots that change. That is far below this bound in
 * any shader that people write; one that passes it only has its dead code removed. */
enum { STEPS_FOR_A_WORD = 64, STEP_ALLOWANCE = 1 << 22, MOST_VALUES = 1 << 22 };

static void follow_phis(Rebuilder *rebuilder, const Block *block)
{
    FOR_EACH_PHI(phi, rebuilder, block)
    set_result(rebuilder, phi, incoming_value(rebuilder, phi, present_frame(rebuilder)->source));
}

/* False if nothing leads to the block. */
static bool enter_block(Rebuilder *rebuilder, const Block *block)
{
    Frame *frame = present_frame(rebuilder);
    const Unrolling *unrolling = block->owner ? present_unrolling(rebuilder) : NULL;
    if (unrolling && tail_of(&rebuilder->input, input_block(rebuilder, unrolling->header))[1] == block->label)
        finish_unrolling(rebuilder);

    uint32_t *target = &value_of(rebuilder->module, block->label)->mapped;
    if (*target) {
        uint32_t reached = *target;
        *target = 0;
        if (!arrive_at(rebuilder, reached, block))
            return false;
    } else if (!rebuilder->is_open || frame->falls_into != block->label) {
        return false;
    } else if (!is_loop_header(&rebuilder->input, block)) {
        follow_phis(rebuilder, block);
    }
    if (is_loop_header(&rebuilder->input, block))
        enter_loop(rebuilder);
    return true;
}

/* False if it has stopped at a call, whose frame is now the present one. */
static bool rebuild_instructions(Rebuilder *rebuilder, const Block *block)
{
    const Module *module = rebuilder->module;
    const uint32_t *tail = tail_of(&rebuilder->input, block);
    FOR_EACH_INSTRUCTION(instruction, present_frame(rebuilder)->next, tail)
    {
        const Function *callee = opcode_of(instruction) == SpvOpFunctionCall
                                     ? function_of(module, &rebuilder->input, instruction[3])
                                     : NULL;
        if (callee && callee->is_inlined) {
            present_frame(rebuilder)->next = instruction + length_of(instruction);
            enter_function(rebuilder, callee, instruction);
            return false;
        }
        rebuild_instruction(rebuilder, instruction);
    }
    return true;
}

static void step(Rebuilder *rebuilder)
{
    Frame *frame = present_frame(rebuilder);
    if (frame->block == frame->function->end_block) {
        leave_function(rebuilder);
        return;
    }
    const Block *block = input_block(rebuilder, frame->block);
    if (!frame->next && enter_block(rebuilder, block)) {
        frame->next = rebuilder->input.code.items + block->start;
        spend(rebuilder, block->terminator - block->start);
    }
    /* A call may never have come back. */
    bool is_live = frame->next && rebuilder->is_open;
    if (is_live && !rebuild_instructions(rebuilder, block))
        return;
    frame->block++;
    frame->next = NULL;
    if (is_live) {
        frame->source = block->label;
        rebuild_terminator(rebuilder, block);
    }
}

static void begin_state(Rebuilder *rebuilder)
{
    rebuilder->slots.count = rebuilder->trail.count = rebuilder->changes.count = rebuilder->places.count = 0;
    rebuilder->edges.count = rebuilder->targets.count = rebuilder->constructs.count = 0;
    VECTOR_PUSH(rebuilder->arena, rebuilder->edges, (Edge){0});
    VECTOR_PUSH(rebuilder->arena, rebuilder->targets, (Target){0});
    VECTOR_PUSH(rebuilder->arena, rebuilder->constructs, (Construct){CONSTRUCT_FUNCTION});
    for (Memory memory = 0; memory < MEMORY_KIND_COUNT; memory++)
        VECTOR_PUSH(rebuilder->arena, rebuilder->slots, (Slot){++rebuilder->version});
}

static void begin_privates(Rebuilder *rebuilder)
{
    FOR_EACH (const uint32_t, position, rebuilder->usage.privates) {
        const Local *local = &rebuilder->usage.locals.items[*position];
        if (!local->escapes && local->first_block)
            begin_variable(rebuilder, local->id);
    }
}

static bool rebuild_function(Rebuilder *rebuilder, const Function *function)
{
    Module *module = rebuilder->module;
    Body *body = &module->body;
    VECTOR_PUSH(
        rebuilder->arena, body->functions,
        (Function){rebuild_heading(rebuilder, function), function->parameter_count, body->blocks.count});
    if (function->first_block != function->end_block) {
        begin_state(rebuilder);
        begin_block(rebuilder, add_value(module, (Value){.opcode = SpvOpLabel}));
        if (function_id(function) == module->entry_point)
            begin_privates(rebuilder);
        receive_parameters(rebuilder, function);
        enter_function(rebuilder, function, NULL);
        while (rebuilder->frames.count && module->values.count < MOST_VALUES && spend(rebuilder, 1))
            step(rebuilder);
        go_back(rebuilder, (Marks){0});
    }
    VECTOR_LAST(body->functions).end_block = body->blocks.count;
    return !rebuilder->frames.count && rebuilder->steps_left;
}

/* They are written in the order that they had. */
static bool rebuild_all(Rebuilder *rebuilder, Words order)
{
    const Functions *functions = &rebuilder->input.functions;
    bool *is_needed = NEW_ARRAY(rebuilder->arena, bool, functions->count);
    FOR_EACH (const uint32_t, position, order)
        is_needed[*position] = !functions->items[*position].is_inlined;
    for (uint32_t i = 0; i < functions->count; i++)
        if (is_needed[i] && !rebuild_function(rebuilder, &functions->items[i]))
            return false;
    return true;
}

static void restore_mappings(Rebuilder *rebuilder)
{
    FOR_EACH (const uint32_t, position, rebuilder->usage.privates) {
        Id variable = rebuilder->usage.locals.items[*position].id;
        value_of(rebuilder->module, variable)->mapped = variable;
    }
}

bool rebuild_functions(Module *module, Words order, Round *round)
{
    Rebuilder rebuilder = {module,       module->arena,
                           module->body, find_usage(module, order),
                           round,        .version = round->last_version};
    if (!round->is_first && !round->is_promising && !rebuilder.usage.has_candidates)
        return false;
    round->is_promising = false;
    rebuilder.stays_rolled = NEW_ARRAY(module->arena, bool, rebuilder.input.blocks.count);
    rebuilder.steps_left = STEPS_FOR_A_WORD * (size_t)rebuilder.input.code.count + STEP_ALLOWANCE;
    for (uint32_t i = FIRST_BLOCK; i < rebuilder.input.blocks.count; i++)
        value_of(module, input_block(&rebuilder, i)->label)->mapped = 0;

    module->body = new_body(module->arena, &rebuilder.input);
    bool is_whole = rebuild_all(&rebuilder, order);
    restore_mappings(&rebuilder);
    round->last_version = rebuilder.version;
    if (!is_whole) {
        module->body = rebuilder.input;
        round->is_given_up = true;
        FOR_EACH (Function, function, module->body.functions)
            function->is_inlined = false;
        return false;
    }
    discard_body(&rebuilder.input);
    for (uint32_t i = 0; i < module->body.functions.count; i++)
        value_of(module, function_id(&module->body.functions.items[i]))->offset = i;
    return true;
}
