/* The chains of declarations that hang from names. A chain is in order of depth, deepest first. */
#include "semantic/scopes.h"

void sema_scope_enter(Sema *sema)
{
    VECTOR_PUSH(sema->arena, sema->scopes, (Scope){sema->symbols.count, sema->precisions});
}

void sema_scope_leave(Sema *sema)
{
    ASSERT(sema->scopes.count > 0);
    Scope scope = VECTOR_POP(sema->scopes);
    while (sema->symbols.count > scope.first_symbol) {
        Symbol *symbol = VECTOR_POP(sema->symbols);
        symbol->name->meaning.symbol = symbol->shadowed;
        if (symbol->kind == SYMBOL_FUNCTION)
            symbol->function->mangled_name->meaning.symbol = symbol->same_signature;
    }
    sema->precisions = scope.precisions;
}

Symbol *add_lasting_symbol(Sema *sema, Symbol symbol)
{
    Symbol **link = &symbol.name->meaning.symbol;
    while (*link && (*link)->depth > symbol.depth)
        link = &(*link)->shadowed;
    symbol.shadowed = *link;
    return *link = COPY(symbol.depth > GLOBAL_DEPTH ? sema->scratch : sema->arena, Symbol, &symbol);
}

Symbol *add_to_scope(Sema *sema, Symbol symbol)
{
    symbol.depth = scope_depth(sema);
    Symbol *added = add_lasting_symbol(sema, symbol);
    VECTOR_PUSH(sema->arena, sema->symbols, added);
    return added;
}

void name_anonymous_block(Sema *sema, Variable *block)
{
    Scope *scope = block->is_builtin ? sema->scopes.items : &VECTOR_LAST(sema->scopes);
    uint32_t number = scope->anonymous_block_count++;
    block->name = intern(sema->context, arena_format(sema->arena, "anon@%u", number));
    block->is_anonymous = true;
}
