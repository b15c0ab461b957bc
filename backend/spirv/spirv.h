/* Generates a SPIR-V module from a linked unit. */
#ifndef SHEEN_BACKEND_SPIRV_SPIRV_H
#define SHEEN_BACKEND_SPIRV_SPIRV_H

#include "backend/spirv/words.h"
#include "ir/unit.h"

/* Imitates GENERATOR_WORD. */
enum { DEFAULT_GENERATOR = 0x0008000b };

/* The target is in the unit's own options. Scopes are described only if its passes were run for that. */
typedef struct SpirvOptions {
    uint32_t generator;     /* the header's word */
    bool strip_debug;       /* -g0: no names, no source */
    bool nan_clamp;         /* --nan-clamp: min, max and clamp favour the operand that is a number */
    bool no_storage_format; /* --nsf: images have the format Unknown */

    DebugLevel debug;
    const char *file, *text;      /* to record in place of the source's; or null */
    const char *const *processes; /* how the unit was compiled, as in OpModuleProcessed */
    uint32_t process_count;
    const char *compiler; /* these three are for -gV; null is as good as empty */
    const char *arguments;
    const char *directory;
} SpirvOptions;

SpirvModule generate_spirv(const Unit *unit, const SpirvOptions *options, Log *log);

#endif
