/* What the user asked of the front end. All zeros is the default.
 * The options of the later passes are with those passes. */
#ifndef SHEEN_IR_OPTIONS_H
#define SHEEN_IR_OPTIONS_H

#include "ir/language.h"
#include "ir/modes.h"
#include "support/vector.h"

typedef enum DebugLevel {
    DEBUG_NONE,
    DEBUG_LINES,             /* -g */
    DEBUG_NONSEMANTIC,       /* -gV */
    DEBUG_NONSEMANTIC_SOURCE /* -gVS */
} DebugLevel;

typedef enum BlockBacking { BACKING_UNIFORM, BACKING_BUFFER, BACKING_PUSH_CONSTANT } BlockBacking;

typedef struct BlockOverride {
    const char *name;
    BlockBacking backing;
} BlockOverride;

/* The blocks that relaxed Vulkan rules make. A null name is the usual one. */
typedef struct RelaxedBlocks {
    const char *uniform_name;
    Setting uniform_set, uniform_binding;
    const char *counter_name;
    Setting counter_set;
    VECTOR(BlockOverride) overrides; /* --set-block-storage; the last for a name counts */
} RelaxedBlocks;

/* A value of a specialization constant, for reflection. */
typedef struct GivenConstant {
    int id, value;
} GivenConstant;

typedef struct Options {
    Target target;
    DebugLevel debug;
    int default_version;            /* for a shader without #version; 0 for ESSL 100 */
    Profile default_profile;        /* 0 for none */
    bool force_default_version;     /* glslc's -std: those two beat #version, with a warning */
    int forced_version;             /* --glsl-version; 0 for the shader's own */
    const char *entry_point;        /* its name in the module; null for main */
    const char *source_entry_point; /* its name in the source; null for main */
    bool cascading_errors;          /* -C: the first error does not end the input */
    bool explain_errors;            /* not the reference's format: needs cascading_errors too */
    bool relaxed_errors;            /* -r */
    bool suppress_warnings;         /* -w */
    bool enhanced_messages;         /* --enhanced-msgs */
    bool forward_compatible;        /* what is deprecated is an error */
    bool strict;                    /* --strict: every quirk is an error */
    bool refuses_compatibility;     /* for SPIR-V, as glslc does */
    bool compile_only;              /* --no-link */
    bool auto_map_bindings;         /* --amb: a binding that is missing will be given later */
    bool auto_map_locations;        /* --aml: likewise */
    bool moves_bindings;            /* by shifts, or to another set */
    bool auto_sampled_textures;
    bool discard_is_terminate;
    bool all_warnings;
    bool invert_y;
    bool hlsl_offsets;
    bool relax_set_binding_limits;
    bool makes_index;            /* needs explain_errors too */
    const struct Cursor *cursor; /* for completion; or null */
    RelaxedBlocks relaxed_blocks;
    VECTOR(const char *) entry_points;     /* --entry-points: functions in place of main */
    VECTOR(GivenConstant) given_constants; /* the last for an id counts */
} Options;

/* The value given for a constant; otherwise `usual`. */
static inline int64_t given_constant(const Options *options, int id, int64_t usual)
{
    FOR_EACH (const GivenConstant, constant, options->given_constants)
        usual = constant->id == id ? constant->value : usual;
    return usual;
}

#endif
