/* Looking names up and declaring them (sections 3.7 and 4.2). */
#ifndef SHEEN_SEMANTIC_NAMES_H
#define SHEEN_SEMANTIC_NAMES_H

#include "semantic/builtins/variables.h"

/* The innermost declaration of a name that is not a function, built-ins included; or null. */
static inline Symbol *find_symbol(Sema *sema, Name *name)
{
    seek_among_builtins(sema, name);
    Symbol *symbol = name->meaning.symbol;
    return symbol && symbol->kind == SYMBOL_FUNCTION ? symbol->past_functions : symbol;
}

/* The same, if it is in the innermost scope. */
Symbol *find_symbol_in_scope(Sema *sema, Name *name);

/* Declares a variable, a type or a block's name, under `variable->name`, in the innermost scope.
 * Returns null, and reports nothing, if the name is taken there (or is a built-in function's, where
 * ESSL forbids that). */
Symbol *declare_symbol(Sema *sema, SymbolKind kind, Variable *variable);

/* Names an anonymous block "anon@N", and declares its members. False if a name is taken. */
bool declare_anonymous_block(Sema *sema, Variable *block);

/* Whether the innermost scope can take an overload of this name. */
bool may_declare_function(Sema *sema, Name *name);
void declare_function_symbol(Sema *sema, Function *function);

static inline bool has_builtin_prefix(const Name *name)
{
    return name->text[0] == 'g' && name->text[1] == 'l' && name->text[2] == '_';
}

/* Report a name that a shader may not declare (section 3.7). */
void check_function_name(Sema *sema, Location location, const Name *name);
void check_reserved_name(Sema *sema, Location location, Name *name);
void check_prefix(Sema *sema, Location location, const Name *name);

#endif
