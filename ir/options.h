/* What the user asked of the front end. All zeros is the default.
 * The options of the later passes are with those passes. */
#ifndef SHEEN_IR_OPTIONS_H
#define SHEEN_IR_OPTIONS_H

#include "ir/language.h"

typedef enum DebugLevel {
    DEBUG_NONE,
    DEBUG_LINES,             /* -g */
    DEBUG_NONSEMANTIC,       /* -gV */
    DEBUG_NONSEMANTIC_SOURCE /* -gVS */
} DebugLevel;

typedef struct Options {
    Target target;
    DebugLevel debug;
    int default_version;            /* for a shader without #version; 0 for ESSL 100 */
    int forced_version;             /* --glsl-version; 0 for the shader's own */
    const char *entry_point;        /* its name in the module; null for main */
    const char *source_entry_point; /* its name in the source; null for main */
    bool cascading_errors;          /* -C: the first error does not end the input */
    bool relaxed_errors;            /* -r */
    bool suppress_warnings;         /* -w */
    bool enhanced_messages;         /* --enhanced-msgs */
    bool forward_compatible;        /* what is deprecated is an error */
    bool strict;                    /* --strict: also the errors that the reference misses */
    bool compile_only;              /* --no-link */
    bool hlsl_offsets;
    bool relax_set_binding_limits;
} Options;

#endif
