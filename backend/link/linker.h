/* What the linker's files share. */
#ifndef SHEEN_BACKEND_LINK_LINKER_H
#define SHEEN_BACKEND_LINK_LINKER_H

#include "backend/link/link.h"
#include "ir/quirk.h"

typedef struct Linker {
    Program *program;
    Arena *arena;
    const LinkOptions *options;
    const char *subject; /* what messages say is being linked */
    Location place;      /* and where they point */
    Map implied_extents; /* those whose size came from their highest index */
} Linker;

/* A global variable as one stage declares it. */
typedef struct Declaration {
    Variable *variable;
    Stage stage;
} Declaration;

typedef VECTOR(Declaration) Declarations;

/* link.c */

/* Reports a row whose first argument is the subject. */
#define LINK_REPORT(linker, message) \
    log_report(&(linker)->program->log, (linker)->place, message, (linker)->subject)
#define LINK_REPORT_WITH(linker, message, ...) \
    log_report(&(linker)->program->log, (linker)->place, message, (linker)->subject, __VA_ARGS__)

#define LINK_QUIRK(linker, unit, quirk, ...) \
    log_quirk(&(linker)->program->log, unit, (linker)->place, quirk, (linker)->subject, __VA_ARGS__)

/* Adds a row to the text of the last message. */
void link_add_detail(Linker *linker, const char *message, ...) PRINTF_LIKE(2, 3);

/* Points the messages about the current subject somewhere. The reference's format shows no place. */
void set_place(Linker *linker, Location place);

void set_subject(Linker *linker, Stage stage);
void set_subject_pair(Linker *linker, Stage first, Stage second);

/* merge.c: a new unit that holds all of several units of a stage. */
Unit *merge_units(Linker *linker, Unit *const *units, size_t count);

/* merge_modes.c: adds a unit's version, extensions and modes to the merged unit's. */
void merge_modes(Linker *linker, Unit *merged, const Unit *unit);

/* The layout of gl_FragCoord that all units which use or redeclare it agree on, or null (section 4.4.1.3). */
const Modes *agreed_coordinate_conventions(Unit *const *units, size_t count);
void check_coordinate_conventions(Linker *linker, const Modes *expected, const Unit *unit);

/* calls.c: reports recursion and missing bodies, and drops the functions that are never called. */
void check_calls(Linker *linker, Unit *unit);
bool is_entry_point(const Unit *unit, const Function *function);

/* stage.c: the rules for a whole stage. Also fills in the default modes. */
void check_stage(Linker *linker, Unit *unit);

/* sizes.c: implicitly sized arrays (section 4.1.9). */

/* Reports each array of one type that is indexed beyond the size which the other gives it. */
void check_implicit_sizes(Linker *linker, const Type *first, const Type *second);

/* Lets the unsized arrays of `type` learn what `other` knows about them. */
void absorb_sizes(const Type *type, const Type *other);

/* Sizes each unsized array by its highest index, unless it is sized at run time. */
void fix_implicit_sizes(Linker *linker, const Unit *unit);

bool is_implicitly_sized(const Linker *linker, const Type *type);

/* globals.c: finding the declarations of one variable. */

typedef enum Relation {
    SAME_STAGE,     /* two units of a stage */
    SHARED_UNIFORM, /* the uniforms and buffers of two stages */
    STAGE_TO_NEXT   /* outputs, and the next stage's inputs */
} Relation;

typedef struct Globals {
    Relation relation;
    Declarations declarations;
    Map by_name, by_block_name, by_anonymous_member; /* to lists of positions */
} Globals;

void add_global(Linker *linker, Globals *globals, Declaration declaration);

/* The declarations of the same variable, in the order added. */
Declarations find_globals(Linker *linker, const Globals *globals, const Variable *variable);

/* Checks a declaration against each earlier one of the same variable, which gains what it lacked.
 * Returns the first of those, or null. */
Variable *reconcile_global(Linker *linker, const Globals *globals, Declaration declaration);

/* Reports the members of an anonymous block whose names are already global. */
void check_anonymous_members(Linker *linker, const Globals *globals, const Variable *block);

/* matching.c: reports how two declarations of one variable differ (sections 4.3 and 4.4). */
void compare_declarations(Linker *linker, Relation relation, Declaration first, Declaration second);

/* default_blocks.c: under the relaxed Vulkan rules, gives each default block the members that it has in
 * any of the units, in one order. */
void merge_default_blocks(Linker *linker, Relation relation, Unit *const *units, size_t count);

/* interfaces.c: the rules between stages. */
void link_uniforms(Linker *linker, Unit *const *stages, size_t count);
void link_stage_to_next(Linker *linker, Unit *producer, Unit *consumer);

/* liveness.c: visits the variable nodes that the entry point can reach. With `follows_globals`, a global
 * variable leads on to its initialiser. */
void walk_live_variables(const Unit *unit, bool follows_globals, void (*visit)(Node *node, void *state),
                         void *state);

#endif
