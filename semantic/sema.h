/* The state of semantic analysis, which every action of the grammar passes on.
 *
 * Functions named sema_... are the grammar's actions. They check as they build, in the order of the
 * reductions, and after an error they return something usable so that the parse goes on. */
#ifndef SHEEN_SEMANTIC_SEMA_H
#define SHEEN_SEMANTIC_SEMA_H

#include "ir/features.h"
#include "ir/quirk.h"

typedef struct Scope {
    uint32_t first_symbol;                      /* in Sema.symbols */
    const struct DefaultPrecisions *precisions; /* to restore on leaving */
    uint32_t anonymous_block_count;
    uint32_t first_token;
} Scope;

typedef struct Sema {
    Unit *unit;
    Context *context; /* these five are the unit's */
    Arena *arena;
    Arena *scratch;
    Language *language;
    const Options *options;
    struct Index *index;        /* so is this, which is null unless an editor asks */
    const Location *reading_at; /* where the scanner is now, for messages that have no better place */
    bool (*is_keyword)(const Unit *unit, const Name *name); /* the lexer's */
    uint32_t token_count;                                   /* that the parser has read */
    Name *empty_name;

    VECTOR(struct Symbol *) symbols; /* those of the open scopes, oldest first */
    VECTOR(Scope) scopes;
    const struct DefaultPrecisions *precisions; /* immutable: a precision statement replaces it */

    Function *function;  /* being defined, or null */
    uint32_t body_start; /* its first token */
    bool has_hollow_statement;
    uint32_t bodiless_count; /* of functions that have only a prototype so far */
    bool in_entry_point;
    bool after_entry_point_return;
    bool function_returns_value;
    int control_flow_depth; /* loops, selections, switches and `?:` */
    int loop_depth;
    int statement_depth;
    int struct_depth;
    int block_depth;
    int folded_scalars;
    size_t signature_bytes;
    Buffer mangled;           /* room for the latest signature */
    uint32_t statement_start; /* the token count at the last semicolon */
    bool has_long_statement;  /* since the last external declaration */
    VECTOR(struct OpenSwitch) switches;
    Variables leaked;    /* from the body of a `do` loop into its test */
    Map early_uses;      /* by name: see early_uses.c */
    Map broken_promises; /* the members that are used against their memory qualifiers */

    Variables io_arrays;  /* those that the stage sizes */
    Map listed_io_arrays; /* all that have ever been on that list */
    const Variable *first_sized_io_array;
    struct Claims *locations; /* by Interface */
    bool has_begun_interlock, has_ended_interlock;

    /* Each subject's own state. */
    struct BuiltinFunctionState *builtin_functions;
    struct BuiltinVariableState *builtin_variables;
    struct DeclarationState *declarations;
    struct ExpressionState *expressions;
    struct LayoutState *layouts;
    struct LimitationState *limitations;
    struct RelaxedState *relaxed;
    struct SubroutineState *subroutines; /* null until the keyword is met */
} Sema;

/* Reports a row of the message catalogue. */
#define report(sema, location, ...) log_report(&(sema)->unit->log, or_unknown(location), __VA_ARGS__)

/* These add to the latest report, in the formats that explain. */
#define reword(sema, ...) log_reword(&(sema)->unit->log, __VA_ARGS__)
#define add_note(sema, location, ...) log_note(&(sema)->unit->log, location, __VA_ARGS__)

/* As report(), but a warning under relaxed errors. */
#define report_unless_relaxed(sema, location, ...)                                                         \
    log_report_as(&(sema)->unit->log, (sema)->options->relaxed_errors ? SEVERITY_WARNING : SEVERITY_ERROR, \
                  location, __VA_ARGS__)

/* Check the use of a row of ir/features.def. */
static inline void require_named_feature(Sema *sema, Location location, Feature feature, const char *name)
{
    check_feature(sema->unit, location, feature, name);
}

static inline void require_feature(Sema *sema, Location location, Feature feature)
{
    check_feature(sema->unit, location, feature, NULL);
}

/* Reports a row of ir/quirks.def, as log_quirk() does. */
#define report_quirk(sema, location, ...) \
    log_quirk(&(sema)->unit->log, (sema)->unit, or_unknown(location), __VA_ARGS__)

/* For a rule that only SPIR-V has, at a place where it matters: a tree built without it can give no module.
 */
static inline bool obeys_spirv(Sema *sema, Location location)
{
    if (!is_spirv(sema->language))
        sema->unit->log.only_checked = or_unknown(location);
    return is_spirv(sema->language);
}

static inline void amend(Sema *sema, Amendment amendment)
{
    if (is_spirv(sema->language))
        VECTOR_PUSH(sema->arena, sema->unit->amendments, amendment);
}

static inline void add_linker_object(Sema *sema, Variable *variable)
{
    VECTOR_PUSH(sema->arena, sema->unit->linker_objects, variable);
}

/* Adds to a list, which is made at `location` if it is null. A list is hollow while all its items are. */
static inline Node *add_statement(Sema *sema, Node *list, Location location, Node *statement)
{
    if (!list) {
        list = list_node(sema->arena, location, OP_SEQUENCE);
        list->is_hollow = true;
    }
    list->is_hollow &= statement->is_hollow;
    list_add(sema->arena, list, statement);
    return list;
}

static inline int limit(const Sema *sema, Limit which)
{
    return sema->unit->limits->value[which];
}

/* GL_EXT_vulkan_glsl_relaxed, which lets a shader written for OpenGL be compiled for Vulkan. */
static inline bool has_relaxed_rules(const Sema *sema)
{
    return sema->language->target.vulkan_relaxed && is_vulkan(sema->language);
}

/* Whether precision qualifiers mean anything (section 4.7). */
static inline bool obeys_precision(const Sema *sema)
{
    return is_es(sema->language) || is_vulkan(sema->language);
}

#endif
