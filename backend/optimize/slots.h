/* Splitting variables into slots, which hold SSA values. A slot is a scalar, a vector, a matrix, or an
 * aggregate that is too large to split or of no known size. */
#ifndef SHEEN_BACKEND_OPTIMIZE_SLOTS_H
#define SHEEN_BACKEND_OPTIMIZE_SLOTS_H

#include "backend/optimize/module.h"

/* For a type whose parts have been counted. 0 for one that is a single slot. */
uint32_t count_slots(const Module *module, Id type);

static inline bool is_split(const Module *module, Id type)
{
    return value_of(module, type)->held != 0;
}

static inline uint32_t slot_count(const Module *module, Id type)
{
    return MAXIMUM(value_of(module, type)->held, 1);
}

/* How many slots of a split type come before one of its parts. */
uint32_t slots_before(const Module *module, Id type, uint32_t position);

/* A variable of a function, a private variable, or a parameter that points to one. Such a parameter of a
 * function that is not inlined becomes a value, unless it escapes. */
typedef struct Local {
    Id id;
    bool escapes; /* it stays in memory */
    bool is_written;
    bool is_written_elsewhere;        /* than in the entry point */
    uint32_t first_block, last_block; /* of its accesses */
    const uint32_t *birth; /* an instruction that dominates all its accesses, before which it holds nothing */
} Local;

/* The slots of a Local that a pointer reaches. */
typedef struct Reach {
    uint32_t local;
    uint32_t first;
    Id type;
    bool is_within_slot;
} Reach;

/* Which variables can be split, and where they are written. */
typedef struct Usage {
    VECTOR(Local) locals;
    VECTOR(Reach) reaches;
    uint32_t *reach_of;    /* by id: a position in `reaches`, or 0 */
    Words writes;          /* positions in `reaches`, block by block; 0 for a call that writes private ones */
    uint32_t *write_range; /* by block, twice: where its writes begin and end */
    Words privates;        /* positions in `locals` */
    bool has_candidates;
} Usage;

Usage find_usage(Module *module, Words order);

static inline const Local *local_of(const Usage *usage, Id pointer)
{
    return &usage->locals.items[usage->reaches.items[usage->reach_of[pointer]].local];
}

#endif
