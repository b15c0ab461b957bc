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
    uint32_t minor = version >> 12 & 0x3ff;
    return minor <= 4 ? 10 + (int)minor : 10;
}

static inline int unpack_spirv_version(uint32_t version)
{
    return 10 + (int)MINIMUM(version >> 8 & 0xff, 6);
}

/* Memory that lasts as long as one of the interfaces' objects. It must not move. */
typedef struct Keeper {
    Arena arena;
    bool has_run_out; /* at any time */
} Keeper;

/* Calls `work`, which may allocate from the keeper's arena. Returns false if memory ran out. */
bool keeper_try(Keeper *keeper, void (*work)(void *state), void *state);

/* These append to a buffer of the keeper's, and leave it terminated for kept_text(). */
void keeper_add(Keeper *keeper, Buffer *buffer, const char *text, size_t length);
void keeper_format(Keeper *keeper, Buffer *buffer, const char *format, ...) PRINTF_LIKE(3, 4);

static inline const char *kept_text(const Buffer *buffer)
{
    return buffer->length ? buffer->bytes : "";
}

#endif
