/* Built-in functions (chapter 8). Only the overloads visible in the unit are ever returned. */
#ifndef SHEEN_SEMANTIC_BUILTINS_FUNCTIONS_H
#define SHEEN_SEMANTIC_BUILTINS_FUNCTIONS_H

#include "semantic/sema.h"

typedef VECTOR(Function *) Functions;

bool is_builtin_function_name(Sema *sema, Name *name);

/* The overload whose parameters have exactly these types, or null. */
Function *find_builtin_function(Sema *sema, Name *name, const Type *const *types, uint32_t count);

/* Every overload, in order of mangled name. */
Functions builtin_overloads(Sema *sema, Name *name);

/* The checks and changes particular to a built-in, once its call is built and was not folded. */
void check_builtin_call(Sema *sema, Location location, const Function *function, Node *call);

#endif
