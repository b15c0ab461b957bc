/* Generates a SPIR-V module from linked units. */
#ifndef SHEEN_BACKEND_SPIRV_SPIRV_H
#define SHEEN_BACKEND_SPIRV_SPIRV_H

#include "backend/spirv/words.h"
#include "ir/unit.h"

/* Imitates GENERATOR_WORD. */
enum { DEFAULT_GENERATOR = 0x0008000b };

typedef struct DebugFile {
    const char *name, *text;
    size_t length;
} DebugFile;

typedef VECTOR(DebugFile) DebugFiles;

/* The target is in the unit's own options. Scopes are described only if its passes were run for that. */
typedef struct SpirvOptions {
    uint32_t generator;     /* the header's word */
    bool strip_debug;       /* -g0: no names, no source */
    bool nan_clamp;         /* --nan-clamp: min, max and clamp favour the operand that is a number */
    bool no_storage_format; /* --nsf: images have the format Unknown */

    DebugLevel debug;
    const char *file, *text;      /* to record in place of the source's; or null */
    DebugFiles files;             /* besides those that it includes */
    const char *const *processes; /* how the unit was compiled, as in OpModuleProcessed */
    uint32_t process_count;
    const char *compiler;  /* these three are for -gV */
    const char *arguments; /* without them, none is recorded */
    const char *directory; /* or null */
} SpirvOptions;

typedef struct SpirvStage {
    const Unit *unit;
    SpirvOptions options;
} SpirvStage;

/* One module of all the stages, which must agree in their target and memory model. What concerns the module
 * as a whole is as the first one's options say. */
SpirvModule generate_spirv(const SpirvStage *stages, size_t count, Log *log);

#endif
