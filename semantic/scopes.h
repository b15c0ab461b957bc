/* Scopes and symbols (section 4.2). Each name heads a chain of its declarations, innermost first.
 * Looking a name up, and declaring one, involve the built-ins too: see names.h. */
#ifndef SHEEN_SEMANTIC_SCOPES_H
#define SHEEN_SEMANTIC_SCOPES_H

#include "semantic/sema.h"

typedef enum SymbolKind {
    SYMBOL_VARIABLE,   /* variable */
    SYMBOL_MEMBER,     /* variable, member: a member of an anonymous block */
    SYMBOL_TYPE,       /* variable holds the type and its qualifier: a struct or a buffer reference */
    SYMBOL_BLOCK_NAME, /* variable holds the block's storage: the name is only reserved */
    SYMBOL_FUNCTION    /* function: one overload of a user's function */
} SymbolKind;

enum { BUILTIN_DEPTH = 0, GLOBAL_DEPTH = 1 };

typedef struct Symbol {
    Name *name;
    struct Symbol *shadowed; /* the next in the name's chain */
    union {
        Variable *variable;
        Function *function;
    };
    union {
        const Extension *extensions;   /* that a built-in needs */
        struct Symbol *same_signature; /* of a function: an outer declaration */
    };
    struct Symbol *past_functions; /* of a function: the next in the chain that is not one */
    uint32_t member;
    uint32_t depth;
    SymbolKind kind;
} Symbol;

void sema_scope_enter(Sema *sema);
void sema_scope_leave(Sema *sema);

static inline uint32_t scope_depth(const Sema *sema)
{
    return sema->scopes.count;
}

static inline bool at_global_scope(const Sema *sema)
{
    return scope_depth(sema) == GLOBAL_DEPTH;
}

/* NameMeaning.semantic_flags */
enum { SOUGHT_AMONG_BUILTINS = 1, KNOWN_UNRESERVED = 2 };

/* A user's overloads of a name, innermost and latest first:
 * for (Symbol *s = next_overload(name->meaning.symbol); s; s = next_overload(s->shadowed)) */
static inline Symbol *next_overload(Symbol *symbol)
{
    while (symbol && symbol->kind != SYMBOL_FUNCTION)
        symbol = symbol->shadowed;
    return symbol;
}

/* Adds a symbol to the innermost scope, whatever is there. The caller fills in the rest of it. */
Symbol *add_to_scope(Sema *sema, Name *name, SymbolKind kind, Variable *variable);

/* Under which the index has it. */
uint64_t key_of_symbol(const Symbol *symbol);

/* Gives a block the next "anon@N". */
void name_anonymous_block(Sema *sema, Variable *block);

/* Adds a symbol to its name's chain at a depth, whatever is there, for the rest of the unit: for built-ins,
 * their redeclarations, and globals made while inside a function. */
Symbol *add_lasting_symbol(Sema *sema, uint32_t depth, Name *name, SymbolKind kind, Variable *variable);

#endif
