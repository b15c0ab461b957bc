/* The passes, in their order. */
#ifndef SHEEN_BACKEND_OPTIMIZE_PASSES_H
#define SHEEN_BACKEND_OPTIMIZE_PASSES_H

#include "backend/optimize/module.h"

/* False if the module has an instruction whose operands cannot be told apart. */
bool read_module(Module *module);

/* Sets `is_root` and, if it may, `is_inlined`. Returns the positions of the functions that a root reaches,
 * each after those that it calls. */
Words plan_inlining(Module *module, bool may_inline);

/* Inlines, unrolls, builds SSA form and simplifies, all at once. After the first time it changes nothing,
 * and returns false, unless a variable can now be split or `is_promising` says that more can be folded. */
typedef struct Round {
    bool is_first;
    bool is_promising;
    bool is_given_up;
    uint32_t last_version;      /* of memory */
    size_t unrolling_allowance; /* in words */
} Round;

bool rebuild_functions(Module *module, Words order, Round *round);

/* Drops the instructions, constructs and functions that nothing needs. */
void remove_dead_code(Module *module);

/* Leaves shapes that the other passes do not expect, so it comes last. */
void merge_blocks(Module *module);

/* Only the globals that are used are written, and ids count from 1. */
Optimized write_module(Module *module);

/* The first invariant that does not hold, or null. */
const char *verify_module(Module *module);

#endif
