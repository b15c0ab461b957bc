/* Built-in variables, constants and blocks (chapter 7). */
#ifndef SHEEN_SEMANTIC_BUILTINS_VARIABLES_H
#define SHEEN_SEMANTIC_BUILTINS_VARIABLES_H

#include "semantic/scopes.h"

/* If the unit has a built-in of this name, adds it at BUILTIN_DEPTH (a whole block, for a member). */
void instantiate_builtin_variable(Sema *sema, Name *name);

/* A built-in joins the end of its name's chain when it is first looked for. */
static inline void seek_among_builtins(Sema *sema, Name *name)
{
    if (UNLIKELY(!(name->meaning.semantic_flags & SOUGHT_AMONG_BUILTINS)))
        instantiate_builtin_variable(sema, name);
}

/* The built-in of this name, even if the shader hides it; or null. */
Symbol *find_builtin(Sema *sema, Name *name);

/* The row that any language has for a name, or null. */
const struct VariableRow *builtin_variable_row(const Language *language, const Name *name);

/* What outputs inherit before any `layout(...) out;`. Built-in outputs keep it. */
Qualifier initial_output_layout(Sema *sema);

/* The names of the table in turn: empty for one that this unit lacks, and null past the end. */
const char *builtin_variable_spelling(Sema *sema, uint32_t position);

/* Makes a built-in one of the shader's own globals, before anything about it changes. An anonymous block
 * gets its number then. Other symbols are left alone. */
void move_builtin_to_global_scope(Sema *sema, Symbol *symbol);

/* The same, and it becomes a linker object. */
void adopt_builtin(Sema *sema, Symbol *symbol);

/* Call when an expression names a symbol. A built-in whose size may yet change is adopted. */
void use_builtin_variable(Sema *sema, Symbol *symbol);

/* Makes gl_WorkGroupSize follow the unit's modes. */
void update_work_group_size(Sema *sema);

/* Adds the built-ins that are linker objects even when unused. */
void builtin_variables_finish(Sema *sema);

/* For --dump-builtin-symbols: the names of all rows, members' too, and what a built-in depends on. */
typedef enum BuiltinLevel { LEVEL_COMMON, LEVEL_STAGE, LEVEL_LIMITS } BuiltinLevel;
size_t builtin_variable_name_count(void);
Name *builtin_variable_name(Sema *sema, size_t position);
BuiltinLevel builtin_variable_level(Sema *sema, const Name *name);

#endif
