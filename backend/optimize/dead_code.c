/* Removes what no effect needs. All is dead until it is shown to be live, constructs too: one is live only
 * if something in it is, and a store to a local or shared variable only if the variable is read. */
#include "backend/optimize/globals.h"
#include "backend/optimize/passes.h"

/* Something that waits for a variable or a construct to be live. */
typedef struct Waiter {
    uint32_t block;
    uint32_t offset; /* one more than a store's; 0 for the block's terminator */
    uint32_t next;
} Waiter;

typedef struct Liveness {
    uint32_t waiters;
    bool is_live; /* the construct that the block heads */
} Liveness;

typedef struct Marker {
    Module *module;
    const Body *body;
    Liveness *blocks;
    VECTOR(Waiter) waiters;   /* a variable's are chained from its `version` */
    Words values, constructs; /* that are live, and not yet followed */
} Marker;

/* Marking. */

static inline void mark_value(Marker *marker, Id id)
{
    id = resolved(marker->module, id);
    Value *value = value_of(marker->module, id);
    bool needs_following =
        value->block != GLOBAL || value->opcode == SpvOpVariable || value->opcode == SpvOpFunction;
    if (value->flags & IS_LIVE || !needs_following)
        return;
    value->flags |= IS_LIVE;
    VECTOR_PUSH(marker->module->arena, marker->values, id);
}

static void mark_construct(Marker *marker, uint32_t header)
{
    if (!header || marker->blocks[header].is_live)
        return;
    marker->blocks[header].is_live = true;
    VECTOR_PUSH(marker->module->arena, marker->constructs, header);
}

/* A loop's header is inside the loop. */
static void mark_block(Marker *marker, uint32_t position)
{
    const Block *block = &marker->body->blocks.items[position];
    mark_construct(marker, is_loop_header(marker->body, block) ? position : block->parent);
}

static void mark_terminator(Marker *marker, uint32_t position)
{
    const Block *block = &marker->body->blocks.items[position];
    const uint32_t *terminator = terminator_of(marker->body, block);
    mark_construct(marker, is_header(block) ? position : block->parent);
    OpcodeRow row = row_of(marker->module, terminator);
    if (opcode_of(terminator) == SpvOpBranchConditional || opcode_of(terminator) == SpvOpSwitch)
        mark_value(marker, terminator[1]);
    else if (opcode_of(terminator) != SpvOpBranch)
        FOR_EACH_ID(at, row, terminator)
    mark_value(marker, terminator[at]);
}

static void mark_operands(Marker *marker, const uint32_t *instruction, uint32_t block)
{
    mark_block(marker, block);
    if (opcode_of(instruction) == SpvOpPhi) {
        for (uint32_t at = 3; at < length_of(instruction); at += 2) {
            mark_value(marker, instruction[at]);
            mark_terminator(marker, block_of(marker->module, instruction[at + 1]));
        }
        return;
    }
    OpcodeRow row = row_of(marker->module, instruction);
    FOR_EACH_ID(at, row, instruction)
    mark_value(marker, instruction[at]);
}

static void wake(Marker *marker, uint32_t first)
{
    for (uint32_t at = first; at; at = marker->waiters.items[at].next) {
        Waiter waiter = marker->waiters.items[at];
        if (waiter.offset)
            mark_operands(marker, marker->body->code.items + waiter.offset - 1, waiter.block);
        else
            mark_terminator(marker, waiter.block);
    }
}

static void add_waiter(Marker *marker, uint32_t *first, Waiter waiter)
{
    waiter.next = *first;
    *first = marker->waiters.count;
    VECTOR_PUSH(marker->module->arena, marker->waiters, waiter);
}

/* The variable that a store is needed for, or 0 if it is needed anyway. */
static Id variable_stored_to(const Module *module, const uint32_t *store)
{
    Id pointer = store[1];
    while (is_access_chain(opcode_defining(module, pointer)))
        pointer = definition_of(module, pointer)[3];
    const Value *variable = value_of(module, pointer);
    if (variable->opcode != SpvOpVariable || variable->flags & (IS_DESCRIBED | IS_KEPT) ||
        ordering_of(store) & SpvMemoryAccessVolatileMask)
        return 0;
    /* Shared blocks that alias are decorated so. */
    bool is_shared =
        storage_class_of(module, pointer) == SpvStorageClassWorkgroup && !(variable->flags & IS_DECORATED);
    return is_shared || memory_of(module, pointer) == MEMORY_LOCAL ? pointer : 0;
}

static bool is_volatile_load(const Module *module, const uint32_t *load)
{
    return ordering_of(load) || value_of(module, load[3])->flags & IS_VOLATILE ||
           (module->has_volatile_buffers && memory_of(module, load[3]) == MEMORY_SHARED);
}

/* A loop that does nothing but read may be waiting for another invocation. */
static bool may_be_waiting(const Marker *marker, const uint32_t *instruction, uint32_t block)
{
    return opcode_of(instruction) == SpvOpLoad && marker->body->blocks.items[block].is_in_loop &&
           memory_of(marker->module, instruction[3]) == MEMORY_SHARED;
}

static void find_roots(Marker *marker, uint32_t position)
{
    const Module *module = marker->module;
    FOR_EACH_IN_BLOCK(instruction, marker->body, &marker->body->blocks.items[position])
    {
        uint32_t opcode = opcode_of(instruction);
        OpcodeRow row = row_of(module, instruction);
        Id variable = opcode == SpvOpStore ? variable_stored_to(module, instruction) : 0;
        bool has_effect = opcode == SpvOpLoad
                              ? is_volatile_load(module, instruction)
                              : opcode != SpvOpVariable && effect_of(module, row, instruction) == EFFECT_ALL;
        if (variable && !(value_of(module, variable)->flags & IS_LIVE))
            add_waiter(marker, &value_of(module, variable)->version,
                       (Waiter){position, (uint32_t)(instruction - marker->body->code.items) + 1});
        else if (has_effect && row.result_at)
            mark_value(marker, instruction[row.result_at]);
        else if (has_effect)
            mark_operands(marker, instruction, position);
        else if (may_be_waiting(marker, instruction, position))
            mark_block(marker, position);
    }
}

/* A branch to a construct's merge block, continue target or header is needed as soon as the construct is. */
static void find_jumps(Marker *marker, uint32_t position)
{
    const Block *blocks = marker->body->blocks.items;
    const uint32_t *terminator = terminator_of(marker->body, &blocks[position]);
    FOR_EACH_SUCCESSOR(at, terminator)
    {
        uint32_t target = block_of(marker->module, terminator[at]);
        uint32_t construct = target <= position ? target : blocks[target].owner;
        if (construct && construct != position)
            add_waiter(marker, &marker->blocks[construct].waiters, (Waiter){position});
    }
    /* A loop that never ends stays so. */
    if (opcode_of(terminator) == SpvOpUnreachable &&
        is_loop_header(marker->body, &blocks[blocks[position].owner]))
        mark_construct(marker, blocks[position].owner);
    else if (!successors_of(terminator).end && opcode_of(terminator) != SpvOpUnreachable)
        mark_terminator(marker, position);
}

static void follow_value(Marker *marker, Id id)
{
    const Value *value = value_of(marker->module, id);
    if (value->opcode == SpvOpVariable) {
        wake(marker, value->version);
    } else if (value->opcode == SpvOpFunction) {
        const Function *function = function_of(marker->module, marker->body, id);
        for (uint32_t i = function->first_block; i < function->end_block; i++) {
            find_jumps(marker, i);
            find_roots(marker, i);
        }
    } else {
        mark_operands(marker, definition_of(marker->module, id), value->block);
    }
}

static void mark_all(Marker *marker)
{
    Module *module = marker->module;
    for (Id id = 1; id < module->values.count; id++) {
        Value *value = value_of(module, id);
        value->flags &= (uint16_t)~IS_LIVE;
        value->version = value->opcode == SpvOpVariable ? 0 : value->version;
    }
    VECTOR_PUSH(module->arena, marker->waiters, (Waiter){0});
    FOR_EACH (const Function, function, marker->body->functions)
        if (function_id(function) == module->entry_point ||
            value_of(module, function_id(function))->flags & IS_KEPT)
            mark_value(marker, function_id(function));
    while (marker->values.count || marker->constructs.count) {
        if (marker->values.count) {
            follow_value(marker, VECTOR_POP(marker->values));
            continue;
        }
        uint32_t header = VECTOR_POP(marker->constructs);
        mark_construct(marker, marker->body->blocks.items[header].parent);
        mark_terminator(marker, header);
        wake(marker, marker->blocks[header].waiters);
    }
}

/* Sweeping. */

typedef struct Sweeper {
    Module *module;
    const Body *input;
    Body output;
    const uint32_t *pending[2], *written[2]; /* marks of lines and of scopes */
} Sweeper;

static bool is_live(const Module *module, Id id)
{
    const Value *value = value_of(module, resolved(module, id));
    bool is_tracked =
        value->block != GLOBAL || (value->opcode == SpvOpVariable && memory_of(module, id) == MEMORY_LOCAL);
    return value->flags & IS_LIVE || !is_tracked;
}

static void keep(Sweeper *sweeper, const uint32_t *instruction)
{
    Module *module = sweeper->module;
    OpcodeRow row = row_of(module, instruction);
    uint32_t *copy = copy_words(module->arena, &sweeper->output.code, instruction, length_of(instruction));
    if (module->has_replacements)
        FOR_EACH_ID(at, row, instruction)
    copy[at] = resolved(module, copy[at]);
}

static bool is_same_mark(const uint32_t *mark, const uint32_t *other)
{
    uint32_t first = opcode_of(mark) == SpvOpExtInst ? 3 : 1;
    return other && *mark == *other &&
           !memcmp(mark + first, other + first, (length_of(mark) - first) * sizeof *mark);
}

/* A scope comes before its line. */
static void keep_marks(Sweeper *sweeper)
{
    for (int kind = 1; kind >= 0; kind--) {
        const uint32_t *mark = sweeper->pending[kind];
        if (mark && !is_same_mark(mark, sweeper->written[kind]))
            keep(sweeper, sweeper->written[kind] = mark);
        sweeper->pending[kind] = NULL;
    }
}

static bool is_needed(const Module *module, const uint32_t *instruction, OpcodeRow row, Effect effect)
{
    enum { DESCRIBED = 6 };
    if (effect == EFFECT_DESCRIBES)
        return is_live(module, instruction[DESCRIBED]);
    if (row.result_at)
        return opcode_of(instruction) != SpvOpVariable &&
               value_of(module, instruction[row.result_at])->flags & IS_LIVE;
    Id variable = opcode_of(instruction) == SpvOpStore ? variable_stored_to(module, instruction) : 0;
    return !variable || value_of(module, variable)->flags & IS_LIVE;
}

static void sweep_instructions(Sweeper *sweeper, const Block *block)
{
    const Module *module = sweeper->module;
    sweeper->pending[0] = sweeper->pending[1] = sweeper->written[0] = sweeper->written[1] = NULL;
    FOR_EACH_IN_BLOCK(instruction, sweeper->input, block)
    {
        OpcodeRow row = row_of(module, instruction);
        Effect effect = effect_of(module, row, instruction);
        if (effect == EFFECT_MARKS) {
            sweeper->pending[is_scope_mark(module, instruction)] = instruction;
        } else if (is_needed(module, instruction, row, effect)) {
            if ((sweeper->pending[0] || sweeper->pending[1]) && opcode_of(instruction) != SpvOpPhi)
                keep_marks(sweeper);
            keep(sweeper, instruction);
        }
    }
}

/* Returns the next block to sweep. A dead construct is a branch to its merge block. */
static uint32_t sweep_block(Sweeper *sweeper, uint32_t position, bool heads_live_construct)
{
    Module *module = sweeper->module;
    const Block *block = &sweeper->input->blocks.items[position];
    const uint32_t *tail = tail_of(sweeper->input, block), *terminator = terminator_of(sweeper->input, block);
    Words *code = &sweeper->output.code;
    Block swept = {block->label, code->count};
    bool is_skipped = is_header(block) && !heads_live_construct;
    sweep_instructions(sweeper, block);
    if (!is_skipped && opcode_of(terminator) != SpvOpBranch)
        keep_marks(sweeper);
    swept.tail = code->count;
    if (is_header(block) && !is_skipped)
        keep(sweeper, tail);
    swept.terminator = code->count;
    keep(sweeper, is_skipped ? (const uint32_t[]){first_word(SpvOpBranch, 2), tail[1]} : terminator);
    VECTOR_PUSH(module->arena, sweeper->output.blocks, swept);
    return is_skipped ? block_of(module, tail[1]) : position + 1;
}

static void sweep_function(Sweeper *sweeper, Function function, const Liveness *blocks)
{
    const Module *module = sweeper->module;
    uint32_t first = function.first_block, end = function.end_block, kept = 0;
    function.first_block = sweeper->output.blocks.count;
    for (uint32_t i = first; i < end;)
        i = sweep_block(sweeper, i, blocks[i].is_live);
    function.end_block = sweeper->output.blocks.count;
    FOR_EACH (const uint32_t, variable, function.variables)
        if (value_of(module, *variable)->flags & IS_LIVE)
            function.variables.items[kept++] = *variable;
    function.variables.count = kept;
    VECTOR_PUSH(module->arena, sweeper->output.functions, function);
}

void remove_dead_code(Module *module)
{
    Marker marker = {module, &module->body, NEW_ARRAY(module->arena, Liveness, module->body.blocks.count)};
    mark_all(&marker);
    Sweeper sweeper = {module, &module->body, new_body(module->arena, &module->body)};
    FOR_EACH (const Function, function, module->body.functions)
        if (value_of(module, function_id(function))->flags & IS_LIVE)
            sweep_function(&sweeper, *function, marker.blocks);
    adopt_body(module, sweeper.output);
    module->has_replacements = false;
}
