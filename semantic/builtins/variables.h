/* Built-in variables, constants and blocks (chapter 7). */
#ifndef SHEEN_SEMANTIC_BUILTINS_VARIABLES_H
#define SHEEN_SEMANTIC_BUILTINS_VARIABLES_H

#include "semantic/declarations/specifier.h"
#include "semantic/scopes.h"

/* Called once for each name that begins with "gl_", when it is first looked for. If the unit has such
 * a built-in, adds it with add_lasting_symbol() at BUILTIN_DEPTH (a whole block, for a member). */
void instantiate_builtin_variable(Sema *sema, Name *name);

/* The names of the table in turn: empty for one that this unit lacks, and null past the end. */
const char *builtin_variable_spelling(Sema *sema, uint32_t position);

/* Makes a built-in one of the shader's own globals, before anything about it changes. An anonymous block
 * gets its number then. Other symbols are left alone. */
void move_builtin_to_global_scope(Sema *sema, Symbol *symbol);

/* The same, and it becomes a linker object. */
void adopt_builtin(Sema *sema, Symbol *symbol);

/* `#pragma STDGL invariant(all)` (section 4.8.1). */
void make_builtin_outputs_invariant(Sema *sema, Location location);

/* Call when an expression names a symbol. A built-in whose size may yet change is adopted. */
void use_builtin_variable(Sema *sema, Symbol *symbol);

/* Makes gl_WorkGroupSize follow the unit's modes. */
void update_work_group_size(Sema *sema);

/* Reports a size above the resource limit of gl_TexCoord, gl_ClipDistance and their like. */
void check_builtin_array_size(Sema *sema, Location location, const Name *name, int size);

/* If `name` is a built-in that may be redeclared here, checks and applies the qualifiers, and returns
 * its symbol. Otherwise null. */
Symbol *redeclare_builtin_variable(Sema *sema, Location location, Name *name, const Qualifier *qualifier,
                                   const Specifier *specifier);

/* `out gl_PerVertex { ... } instance[];` */
void redeclare_builtin_block(Sema *sema, Location location, const Qualifier *qualifier, Name *block_name,
                             Members *members, Declarator instance);

/* Adds the built-ins that are linker objects even when unused. */
void builtin_variables_finish(Sema *sema);

/* For --dump-builtin-symbols: the names of all rows, members' too, and what a built-in depends on. */
typedef enum BuiltinLevel { LEVEL_COMMON, LEVEL_STAGE, LEVEL_LIMITS } BuiltinLevel;
size_t builtin_variable_name_count(void);
Name *builtin_variable_name(Sema *sema, size_t position);
BuiltinLevel builtin_variable_level(Sema *sema, const Name *name);

#endif
