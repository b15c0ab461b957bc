/* Linking: the passes between parsing and the back ends. */
#ifndef SHEEN_BACKEND_LINK_LINK_H
#define SHEEN_BACKEND_LINK_LINK_H

#include "ir/unit.h"

typedef struct LinkOptions {
    bool keep_uncalled;   /* --keep-uncalled */
    bool validate_io;     /* --validate-io */
    bool optimize;        /* --lto */
    bool announce_stages; /* -i: a note, to be printed with no prefix, comes before each stage's messages */
} LinkOptions;

typedef struct Program {
    Context *context;
    Unit *stages[STAGE_COUNT]; /* null for a stage without units, or whose units cannot be merged */
    size_t unit_count;
    VECTOR(Extent *) heap_ends; /* sized only until settle_sizes() */
    Log log;                    /* linking has failed if this has errors */
} Program;

/* Links units of any stages, with or without errors, and changes them: print them first. */
Program *link_program(Context *context, Unit *const *units, size_t count, const LinkOptions *options);

/* Whether a stage, even one with errors, is whole enough to be mapped and reflected. */
static inline bool has_call_tree(const Unit *unit)
{
    return unit->entry_point_count == 1 && !unit->is_recursive;
}

/* Makes room in blocks, and in every unit's declarations, for the sizes that linking has fixed. Run it for
 * SPIR-V once the program is printed, since the reference's dump does not show it. It may log errors. */
void settle_sizes(Program *program);

/* Makes a stage's declarations promise only what is true. Run it once the stage is linked and printed. */
void apply_amendments(Unit *unit);

/* The kinds of resource whose bindings can be shifted apart. */
typedef enum ResourceKind {
    RESOURCE_SAMPLER,
    RESOURCE_TEXTURE,
    RESOURCE_IMAGE,
    RESOURCE_UNIFORM_BLOCK,
    RESOURCE_BUFFER_BLOCK,
    RESOURCE_UNORDERED_ACCESS, /* only HLSL has these */
    RESOURCE_COMBINED_SAMPLER,
    RESOURCE_ACCELERATION_STRUCTURE,
    RESOURCE_KIND_COUNT
} ResourceKind;

enum { ALL_SETS = -1 };

/* A shift for one set counts before one for all sets; otherwise the last that applies does. */
typedef struct BindingShift {
    unsigned stages; /* IN_VERTEX | ..., or IN_ANY_STAGE */
    ResourceKind kind;
    int set; /* or ALL_SETS */
    int base;
} BindingShift;

typedef struct UniformLocation {
    const char *name;
    int location;
} UniformLocation;

/* All zeros assigns nothing. */
typedef struct MapOptions {
    bool locations;                  /* --auto-map-locations */
    bool bindings;                   /* --auto-map-bindings */
    bool bindings_per_resource_kind; /* --bindings-per-resource-type */
    int uniform_base;                /* --uniform-base */
    Setting
        default_set[STAGE_COUNT]; /* --resource-set-binding with just a set; GLSL ignores the named form */
    VECTOR(BindingShift) shifts;
    VECTOR(UniformLocation) uniform_locations; /* -u */
} MapOptions;

/* Gives locations, sets and bindings to a linked program, after it is printed and only for SPIR-V.
 * The reference prints the errors that this adds to the log after "INTERNAL ERROR: ", not "ERROR: ". */
void map_program(Program *program, const MapOptions *options);

#endif
