/* A compilation unit: what the front end makes of one shader, and the back ends read.
 * Linking the units of a stage gives another Unit. */
#ifndef SHEEN_IR_UNIT_H
#define SHEEN_IR_UNIT_H

#include "ir/intrinsic.h"
#include "ir/modes.h"
#include "ir/options.h"
#include "ir/tree.h"
#include "runtime-limits/limits.h"

/* A call of a user's function. The caller is null in a global initialiser. */
typedef struct Call {
    Function *caller;
    Function *callee;
    Location location;
} Call;

/* What pragmas and the attributes of main ask for. */
typedef struct Directives {
    bool invariant_all;
    bool use_storage_buffer;
    bool use_vulkan_memory_model;
    bool has_volatile_references; /* coherent ones, for a SPIR-V that lacks the memory model */
    bool use_variable_pointers;
    bool use_replicated_composites;
    bool promote_uint32_indices;
    bool wide_indices; /* shader_64bit_indexing */
    bool binary_double_output;
    bool subgroup_uniform_control_flow;
    bool maximally_reconverges;
} Directives;

/* What a quirk's evident meaning changes in the declaration of a variable, of a block's member, or both.
 * Until the module is made, the declarations stay as written. */
typedef struct Amendment {
    Variable *variable;
    Structure *block;
    uint32_t position; /* of the member */
    uint16_t dropped_memory;
    uint32_t dropped_flags, added_flags;
} Amendment;

/* Two arrays that are operands of one operator before they have a size. */
typedef struct UnsizedPair {
    Location location;
    const Extent *left, *right;
} UnsizedPair;

typedef struct Unit {
    Context *context;
    const Options *options;
    const Limits *limits;
    Log log;
    Language language;
    uint8_t standings[FEATURE_COUNT]; /* see ir/features.h */
    Location after_version;           /* the start of the next line; none without #version */
    struct Index *index;              /* null unless it is asked for */
    Source *source;                   /* the shader's own text */

    Nodes items;              /* definitions of functions and sequences of global initialisers, in order */
    Variables linker_objects; /* the global variables, in order of declaration */
    Variables locals;         /* of all functions, in order of declaration; not parameters */
    Variables unlisted;       /* others whose sizes linking has to fix: built-ins, and other units' */
    VECTOR(Call) calls;       /* in source order, with repeats */
    Nodes with_hollow_parts;  /* the items in which some statement is hollow */
    int entry_point_count;
    bool is_recursive; /* found by linking */
    bool is_merged;    /* from several */
    bool is_only_preprocessed;
    VECTOR(Amendment) amendments;
    VECTOR(UnsizedPair) unsized_pairs;

    Modes modes;
    Directives directives;
    VECTOR(const char *) processes; /* what the source itself adds to OpModuleProcessed */
    Requirements requirements;
    const Intrinsic *execution_modes;
    uint32_t folded_literals; /* that went into tables, which tells how many constants to expect */
    bool uses_precise;        /* false lets the `precise` pass be skipped */
} Unit;

/* An empty unit. The options and limits must outlive it. */
Unit *new_unit(Context *context, const Options *options, const Limits *limits, Stage stage);

/* The name of the entry point, as in the module. */
const char *entry_point_name(const Unit *unit); /* the first, if there are several */
bool names_entry_point(const Unit *unit, const Name *name);

/* For the constants' given values. */
int given_local_size(const Unit *unit, int axis);

/* The functions of a large unit lie far apart in memory, so a pass over its items fetches them ahead. */
static ALWAYS_INLINE void foresee_items(const Unit *unit, Node *const *item)
{
    enum { DISTANCE = 8 };
    if (unit->items.items + unit->items.count - item > 2 * DISTANCE) {
        PREFETCH(item[2 * DISTANCE]);
        PREFETCH(&item[2 * DISTANCE]->function);
        if (item[DISTANCE]->kind == NODE_FUNCTION) {
            PREFETCH(item[DISTANCE]->function);
            PREFETCH(&item[DISTANCE]->function->signature);
        }
    }
}

#define FOR_EACH_ITEM(item, unit)                                                                      \
    for (Node **item = (unit)->items.items; item && item != (unit)->items.items + (unit)->items.count; \
         foresee_items(unit, ++item))

/* Visits each of a unit's items as walk_tree() does. */
void walk_unit(const Unit *unit, bool (*visit)(Node *node, void *state), void *state);

#endif
