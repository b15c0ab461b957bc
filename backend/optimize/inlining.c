/* Decides which functions are inlined. Each is inlined at all its calls, or at none. */
#include "backend/optimize/passes.h"

/* SPIR-V nests constructs at most 1,023 deep. */
enum { DEEPEST_CALLEE = 256, DEEPEST_CALL = 760 };

/* Inlining everything may make a module this much larger, in words; past that, only what shrinks it is done.
 */
enum { GROWTH_FACTOR = 16, GROWTH_ALLOWANCE = 1 << 16 };

typedef struct Site {
    uint32_t callee;
    uint16_t depth;
} Site;

typedef struct Summary {
    uint32_t first_site, end_site;
    uint32_t next_site; /* that the search has not followed */
    uint32_t call_count;
    uint64_t own_words, own_weight; /* the second leaves out what SSA form will not need */
    bool is_reached;
    bool is_called_from_continue, is_called_from_depth;
    bool has_own_exits; /* a loop, or an end other than a last return */

    /* With what is inlined into it. */
    uint64_t words, weight;
    uint32_t depth;
    bool has_exits;
} Summary;

typedef struct Planner {
    Module *module;
    Summary *summaries;
    VECTOR(Site) sites;
} Planner;

static bool is_local_traffic(const Module *module, const uint32_t *instruction)
{
    uint32_t opcode = opcode_of(instruction);
    if (opcode == SpvOpLoad || is_access_chain(opcode))
        return memory_of(module, type_of(module, instruction[3])) == MEMORY_LOCAL;
    return opcode == SpvOpVariable ||
           (opcode == SpvOpStore && memory_of(module, type_of(module, instruction[1])) == MEMORY_LOCAL);
}

static void note_instruction(Planner *planner, Summary *summary, const Block *block,
                             const uint32_t *instruction)
{
    Module *module = planner->module;
    if (module->options->is_for_size && !is_local_traffic(module, instruction))
        summary->own_weight += length_of(instruction);
    if (opcode_of(instruction) == SpvOpFunctionCall) {
        uint32_t position = value_of(module, instruction[3])->offset;
        Summary *callee = &planner->summaries[position];
        callee->call_count++;
        callee->is_called_from_continue |= block->is_in_continue;
        callee->is_called_from_depth |= block->depth > DEEPEST_CALL;
        VECTOR_PUSH(module->arena, planner->sites, (Site){position, block->depth});
    } else if (opcode_of(instruction) >= CORE_OPCODE_COUNT) {
        /* Some instructions of extensions call back. */
        OpcodeRow row = row_of(module, instruction);
        FOR_EACH_ID(at, row, instruction)
        {
            if (opcode_defining(module, instruction[at]) != SpvOpFunction)
                continue;
            function_of(module, &module->body, instruction[at])->is_root = true;
            VECTOR_PUSH(module->arena, planner->sites, (Site){value_of(module, instruction[at])->offset});
        }
    }
}

static void summarize(Planner *planner, uint32_t position)
{
    enum { WORDS_OF_A_BLOCK = 6 };
    const Body *body = &planner->module->body;
    const Function *function = &body->functions.items[position];
    Summary *summary = &planner->summaries[position];
    summary->is_reached = true;
    summary->first_site = summary->next_site = planner->sites.count;
    for (uint32_t i = function->first_block; i < function->end_block; i++) {
        const Block *block = &body->blocks.items[i];
        FOR_EACH_IN_BLOCK(instruction, body, block)
        note_instruction(planner, summary, block, instruction);
        const uint32_t *terminator = terminator_of(body, block);
        bool is_last_return = is_return(opcode_of(terminator)) && !block->depth;
        summary->has_own_exits |= block->is_in_loop || (!successors_of(terminator).end && !is_last_return);
        summary->own_words += block->terminator - block->start + WORDS_OF_A_BLOCK;
        summary->own_weight += is_last_return ? 0 : WORDS_OF_A_BLOCK;
    }
    summary->end_site = planner->sites.count;
}

static void search_from(Planner *planner, uint32_t root, Words *path, Words *order)
{
    Arena *arena = planner->module->arena;
    summarize(planner, root);
    VECTOR_PUSH(arena, *path, root);
    while (path->count) {
        Summary *caller = &planner->summaries[VECTOR_LAST(*path)];
        if (caller->next_site == caller->end_site) {
            VECTOR_PUSH(arena, *order, VECTOR_POP(*path));
            continue;
        }
        uint32_t callee = planner->sites.items[caller->next_site++].callee;
        if (!planner->summaries[callee].is_reached) {
            summarize(planner, callee);
            VECTOR_PUSH(arena, *path, callee);
        }
    }
}

static void add_up(const Planner *planner, uint32_t position)
{
    const uint64_t beyond_any_limit = UINT32_MAX;
    const Body *body = &planner->module->body;
    const Function *function = &body->functions.items[position];
    Summary *summary = &planner->summaries[position];
    summary->words = summary->own_words;
    summary->weight = summary->own_weight;
    summary->has_exits = summary->has_own_exits;
    summary->depth = 0;
    for (uint32_t i = function->first_block; i < function->end_block; i++)
        summary->depth = MAXIMUM(summary->depth, body->blocks.items[i].depth + 1U);
    for (uint32_t i = summary->first_site; i < summary->end_site; i++) {
        Site site = planner->sites.items[i];
        const Summary *callee = &planner->summaries[site.callee];
        if (!body->functions.items[site.callee].is_inlined)
            continue;
        summary->words = MINIMUM(summary->words + callee->words, beyond_any_limit);
        summary->weight = MINIMUM(summary->weight + callee->weight, beyond_any_limit);
        summary->has_exits |= callee->has_exits;
        summary->depth = MAXIMUM(summary->depth, site.depth + callee->depth + callee->has_exits);
    }
}

/* SPIR-V 2.11: all of a continue construct must lead to its last block. */
static bool can_inline(const Function *function, const Summary *summary)
{
    return !function->is_root && function->first_block != function->end_block &&
           !(function->heading[3] & SpvFunctionControlDontInlineMask) && summary->depth <= DEEPEST_CALLEE &&
           !summary->is_called_from_depth && !(summary->is_called_from_continue && summary->has_exits);
}

/* The costs are in words. Some arguments stay in variables, and some would have been folded. */
static bool shrinks_module(const Function *function, const Summary *summary)
{
    enum { CALL = 4, ARGUMENT = 4, FUNCTION = 14, PARAMETER = 4 };
    uint64_t calls = summary->call_count;
    uint64_t kept = summary->weight + FUNCTION + (uint64_t)PARAMETER * function->parameter_count +
                    calls * (CALL + (uint64_t)ARGUMENT * function->parameter_count);
    return calls * summary->weight <= kept;
}

/* Returns the words that the functions will then have. */
static uint64_t decide(const Planner *planner, Words order, bool is_frugal)
{
    const Module *module = planner->module;
    uint64_t total = 0;
    FOR_EACH (const uint32_t, position, order) {
        Function *function = &module->body.functions.items[*position];
        const Summary *summary = &planner->summaries[*position];
        add_up(planner, *position);
        bool is_wanted =
            !is_frugal || summary->call_count == 1 ||
            (module->options->is_for_size && summary->words * summary->call_count < GROWTH_ALLOWANCE &&
             shrinks_module(function, summary));
        function->is_inlined = can_inline(function, summary) && is_wanted;
        total += function->is_inlined ? 0 : summary->words;
    }
    return total;
}

Words plan_inlining(Module *module, bool may_inline)
{
    Functions *functions = &module->body.functions;
    Planner planner = {module, NEW_ARRAY(module->arena, Summary, functions->count)};
    Words order = {0}, path = {0};
    FOR_EACH (Function, function, *functions) {
        Id id = function_id(function);
        function->is_root = id == module->entry_point || value_of(module, id)->flags & IS_KEPT;
    }
    for (uint32_t i = 0; i < functions->count; i++)
        if (functions->items[i].is_root && !planner.summaries[i].is_reached)
            search_from(&planner, i, &path, &order);

    uint64_t limit = GROWTH_FACTOR * (uint64_t)module->body.code.count + GROWTH_ALLOWANCE;
    if (may_inline && (module->options->is_for_size || decide(&planner, order, false) > limit))
        decide(&planner, order, true);
    return order;
}
