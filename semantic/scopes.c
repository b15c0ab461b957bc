/* The chains of declarations that hang from names. A chain is in order of depth, deepest first. */
#include "semantic/scopes.h"

#include "ir/index.h"

void sema_scope_enter(Sema *sema)
{
    VECTOR_PUSH(sema->arena, sema->scopes,
                (Scope){sema->symbols.count, sema->precisions, .first_token = sema->token_count});
}

static NO_INLINE void index_scope(Sema *sema, const Scope *scope)
{
    const Index *index = sema->index;
    Stretch stretch = {index->tokens.items[scope->first_token].stretch.first,
                       VECTOR_LAST(index->tokens).stretch.last};
    for (uint32_t i = scope->first_symbol; i < sema->symbols.count; i++) {
        Entity *entity = find_entity(index, key_of_symbol(sema->symbols.items[i]));
        if (entity && entity->kind != ENTITY_FUNCTION && !entity->scope.first)
            entity->scope = stretch;
    }
}

uint64_t key_of_symbol(const Symbol *symbol)
{
    if (symbol->kind == SYMBOL_FUNCTION)
        return key_of(symbol->function->mangled_name);
    const Type *type = symbol->variable->type;
    if (symbol->kind == SYMBOL_MEMBER)
        return key_of_member(&type->structure->members.items[symbol->member]);
    bool has_structure = symbol->kind == SYMBOL_TYPE && type->basic != BASIC_SUBROUTINE;
    return has_structure ? key_of(type->structure) : key_of(symbol->variable);
}

void sema_scope_leave(Sema *sema)
{
    ASSERT(sema->scopes.count > 0);
    Scope scope = VECTOR_POP(sema->scopes);
    if (UNLIKELY(sema->index))
        index_scope(sema, &scope);
    while (sema->symbols.count > scope.first_symbol) {
        Symbol *symbol = VECTOR_POP(sema->symbols);
        symbol->name->meaning.symbol = symbol->shadowed;
        if (symbol->kind == SYMBOL_FUNCTION)
            symbol->function->mangled_name->meaning.symbol = symbol->same_signature;
    }
    sema->precisions = scope.precisions;
}

Symbol *add_lasting_symbol(Sema *sema, uint32_t depth, Name *name, SymbolKind kind, Variable *variable)
{
    Symbol **link = &name->meaning.symbol;
    while (*link && (*link)->depth > depth)
        link = &(*link)->shadowed;
    Symbol *symbol = arena_allocate_raw(depth > GLOBAL_DEPTH ? sema->scratch : sema->arena, sizeof *symbol);
    *symbol = (Symbol){name, *link, .variable = variable, .depth = depth, .kind = kind};
    return *link = symbol;
}

Symbol *add_to_scope(Sema *sema, Name *name, SymbolKind kind, Variable *variable)
{
    Symbol *symbol = add_lasting_symbol(sema, scope_depth(sema), name, kind, variable);
    VECTOR_PUSH(sema->arena, sema->symbols, symbol);
    return symbol;
}

void name_anonymous_block(Sema *sema, Variable *block)
{
    Scope *scope = block->is_builtin ? sema->scopes.items : &VECTOR_LAST(sema->scopes);
    uint32_t number = scope->anonymous_block_count++;
    block->name = intern(sema->context, arena_format(sema->arena, "anon@%u", number));
    block->is_anonymous = true;
}
