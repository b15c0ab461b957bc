/* Vulkan has no opaque members. Under its relaxed rules each becomes a variable named by its path, such as
 * `lights[0].shadow`, and leaves an unused int in its struct. */
#ifndef SHEEN_SEMANTIC_TYPES_LIFTING_H
#define SHEEN_SEMANTIC_TYPES_LIFTING_H

#include "semantic/sema.h"

/* Follows the function's last parameter with its opaque members. */
void lift_parameter(Sema *sema, Function *function);

/* A type with its opaque members put back, as mangled names show it. This one is for any rules. */
const Type *type_as_written(Sema *sema, const Type *type);

typedef struct RelaxedState {
    Variable *uniform_block;
    Map counter_blocks; /* by binding, plus one */
    Map faulty_blocks;
    Map stripped;        /* the Structures that have been looked at */
    Map originals;       /* the type as written, of each that had opaque members */
    Map lifted_arrays;   /* the variables that stand for arrays of opaque members */
    uint32_t lift_count; /* in the whole unit */
} RelaxedState;

static inline RelaxedState *relaxed_state(Sema *sema)
{
    return sema->relaxed ? sema->relaxed : (sema->relaxed = NEW(sema->arena, RelaxedState));
}

void strip_opaque_members(Sema *sema, const Type *type);

/* Those that were stripped from a variable's type, named by their paths. */
Members opaque_members(Sema *sema, Location location, const char *name, const Type *type);

#endif
