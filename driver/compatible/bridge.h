/* What the two compatible libraries share. Each implements another compiler's C interface over
 * sheen.h. Their users include that compiler's own header, so here the types are ours and only
 * the functions' names, the enumerators' values and the layouts of structures are theirs. */
#ifndef SHEEN_DRIVER_COMPATIBLE_BRIDGE_H
#define SHEEN_DRIVER_COMPATIBLE_BRIDGE_H

#include "sheen.h"
#include "support/buffer.h"

#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#endif

/* Both interfaces give versions as Vulkan and SPIR-V pack them; sheen.h wants 10 for 1.0. */
static inline int unpack_vulkan_version(uint32_t version)
{
    return 10 + (int)MINIMUM(version >> 12 & 0x3ff, 4);
}

static inline int unpack_spirv_version(uint32_t version)
{
    return 10 + (int)MINIMUM(version >> 8 & 0xff, 6);
}

/* Memory that lasts as long as one of the interfaces' objects. It must not move. */
typedef struct Keeper {
    Arena arena;
    jmp_buf out_of_memory;
} Keeper;

/* Calls `work`, which may allocate from the keeper's arena. Returns false if memory ran out. */
static inline bool keeper_try(Keeper *keeper, void (*work)(void *state), void *state)
{
    keeper->arena.out_of_memory = &keeper->out_of_memory;
    if (setjmp(keeper->out_of_memory))
        return false;
    work(state);
    return true;
}

/* A terminated copy, or null if memory ran out. */
static inline char *keeper_copy(Keeper *keeper, const char *text, size_t length)
{
    keeper->arena.out_of_memory = &keeper->out_of_memory;
    if (setjmp(keeper->out_of_memory))
        return NULL;
    return arena_copy_text(&keeper->arena, text, length);
}

#endif
