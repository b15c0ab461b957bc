/* Built-in functions (chapter 8). Only the overloads visible in the unit are ever returned.
 *
 * A parameter whose `value` is set may be left out, and then has that value. A built-in whose `op` is
 * OP_CALL has a mangled name, and is called like a user's function, but outside the call graph. */
#ifndef SHEEN_SEMANTIC_BUILTINS_FUNCTIONS_H
#define SHEEN_SEMANTIC_BUILTINS_FUNCTIONS_H

#include "semantic/sema.h"

typedef VECTOR(Function *) Functions;

bool is_builtin_function_name(Sema *sema, Name *name);

/* Section 3.3: what an extension adds is no part of the language while the extension is off. */
bool has_enabled_builtin(Sema *sema, Name *name);

static inline bool builtin_is_enabled(const Sema *sema, const Function *function)
{
    return !function->extensions || any_extension_is_on(sema->language, function->extensions);
}

/* The overload whose parameters have exactly these types. If there is none, returns null, and sets
 * `candidates` (unless null) to any that conversions might make fit, in order of mangled name. */
Function *find_builtin_function(Sema *sema, Name *name, const Type *const *types, uint32_t count,
                                Functions *candidates);

/* The result of an overload with these shapes in any version, or null. */
const Type *builtin_result_for(Sema *sema, const Name *name, const Type *const *types, uint32_t count);

/* Each name of the tables, whether visible or not; null past the end. */
const char *builtin_function_spelling(uint32_t position);

/* Every overload, in order of mangled name. Too slow for anything but listings and messages. */
Functions builtin_overloads(Sema *sema, Name *name);

/* Whether an overload for exactly these arguments would be visible in another language. */
bool builtin_exists_in(const Language *language, const Name *name, Nodes arguments);

/* After a call has found no function: if another version, stage or target has one, adds a note that
 * says which, and returns true. */
bool explain_absent_builtin(Sema *sema, const Name *name, Nodes arguments);

/* For --dump-builtin-symbols. */
bool builtin_function_is_in_reference(const Function *function);
bool builtin_function_depends_on_stage(const Function *function);

#endif
