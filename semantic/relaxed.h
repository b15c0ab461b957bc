/* The relaxed Vulkan rules (GL_EXT_vulkan_glsl_relaxed), which let a shader written for OpenGL be
 * compiled for Vulkan. Call these only where has_relaxed_rules() holds. */
#ifndef SHEEN_SEMANTIC_RELAXED_H
#define SHEEN_SEMANTIC_RELAXED_H

#include "semantic/sema.h"

static inline bool has_relaxed_rules(const Sema *sema)
{
    return sema->language->target.vulkan_relaxed && is_vulkan(sema->language);
}

/* relaxed_blocks.c: loose uniforms and atomic counters become members of default blocks. */

/* False if the declaration is not of such a variable, and is left to the caller. */
bool gather_uniform(Sema *sema, Location location, Name *name, const Type *type, Qualifier qualifier,
                    bool has_initializer);

/* Gives a block the storage that the options ask for under its name, if they do. */
void override_block_storage(Sema *sema, const char *name, Qualifier *qualifier);

/* The ordinary atomic operation that stands for a call of a counter's function; or null. */
Node *call_counter_function(Sema *sema, Location location, const Name *name, Nodes arguments);

/* relaxed_opaque.c: Vulkan has no opaque members, so each becomes a variable named by its path, such as
 * `lights[0].shadow`, and leaves an unused int in its struct. */

/* Follows the function's last parameter with its opaque members. */
void lift_parameter(Sema *sema, Function *function);

/* Follows the last argument with its opaque members. */
void lift_argument(Sema *sema, Nodes *arguments);

/* `base.field` and `base[index]` where they name such a variable, or an array of them; otherwise null. */
Node *select_lifted_field(Sema *sema, Location location, const Node *base, const Name *field);
Node *select_lifted_element(Sema *sema, Location location, const Node *base, const Node *index);

/* A type with its opaque members put back, as mangled names show it. This one is for any rules. */
const Type *type_as_written(Sema *sema, const Type *type);

/* Between the two files. */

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
