/* The order of the passes. */
#include "backend/optimize/passes.h"

/* Unrolling makes indices constant, which lets the next round split an array, which may make a count known.
 */
enum { MOST_ROUNDS = 3 };

/* In words, for all loops together. */
enum { UNROLLING_FACTOR = 4, UNROLLING_ALLOWANCE = 1 << 16 };

#ifdef SHEEN_CHECKED
enum { IS_CHECKED = true };
#else
enum { IS_CHECKED = false };
#endif

static void after_pass(Module *module, const char **fault)
{
    survey_blocks(module);
    if (IS_CHECKED && !*fault)
        *fault = verify_module(module);
}

Optimized optimize_module(Arena *arena, const SpirvModule *original, const OptimizerOptions *options)
{
    Module module = {arena, options, original};
    const char *fault = NULL;
    if (!read_module(&module))
        return (Optimized){original->words, original->word_count};
    after_pass(&module, &fault);

    Round round = {true,
                   .unrolling_allowance = UNROLLING_FACTOR * original->word_count + UNROLLING_ALLOWANCE};
    for (int count = 0; count < MOST_ROUNDS && !fault && !round.is_given_up;
         count++, round.is_first = false) {
        bool has_changed = rebuild_functions(&module, plan_inlining(&module, round.is_first), &round);
        if (!has_changed && !round.is_first)
            break;
        after_pass(&module, &fault);
        remove_dead_code(&module);
        after_pass(&module, &fault);
    }
    merge_blocks(&module);
    if (IS_CHECKED)
        after_pass(&module, &fault);
    return fault ? (Optimized){.fault = fault} : write_module(&module);
}
