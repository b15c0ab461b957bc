/* Built-in variables, constants and blocks (chapter 7). */
#ifndef SHEEN_SEMANTIC_BUILTINS_VARIABLES_H
#define SHEEN_SEMANTIC_BUILTINS_VARIABLES_H

#include "semantic/declarations/specifier.h"
#include "semantic/scopes.h"

/* Called once for each name that begins with "gl_", when it is first looked for. If the unit has such
 * a built-in, adds it with add_lasting_symbol() at BUILTIN_DEPTH (a whole block, for a member). */
void instantiate_builtin_variable(Sema *sema, Name *name);

/* If `name` is a built-in that may be redeclared here, checks and applies the qualifiers, and returns
 * its symbol. Otherwise null. */
Symbol *redeclare_builtin_variable(Sema *sema, Location location, Name *name, const Qualifier *qualifier,
                                   const Specifier *specifier);

/* `out gl_PerVertex { ... } instance[];` */
void redeclare_builtin_block(Sema *sema, Location location, const Qualifier *qualifier, Name *block_name,
                             Members *members, Declarator instance);

/* Adds the built-ins that are linker objects even when unused. */
void builtin_variables_finish(Sema *sema);

#endif
