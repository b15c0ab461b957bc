/* Optimizes a finished SPIR-V module. docs/optimizer.md says what is done and what is kept. */
#ifndef SHEEN_BACKEND_OPTIMIZE_OPTIMIZE_H
#define SHEEN_BACKEND_OPTIMIZE_OPTIMIZE_H

#include "backend/spirv/words.h"

typedef struct OptimizerOptions {
    bool is_for_size;        /* -Os */
    bool preserves_bindings; /* resources stay though nothing uses them */
} OptimizerOptions;

typedef struct Optimized {
    const uint32_t *words;
    size_t word_count;
    const uint32_t *new_ids; /* by the id that a global had: 0 if it is gone; null if nothing has changed */
    uint32_t used_bound;     /* the new ids below it are those that the code needs */
    const char *fault;       /* what a checked build found wrong with a pass, or null */
} Optimized;

/* The module must be one of the generator's, whose control flow has a known shape. One that uses SPIR-V
 * intrinsics in a way that cannot be followed, or imports a function, comes back as it is. */
Optimized optimize_module(Arena *arena, const SpirvModule *original, const OptimizerOptions *options);

#endif
