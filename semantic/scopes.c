/* The chains of declarations that hang from names. A chain is in order of depth, deepest first. */
#include "semantic/scopes.h"

#include "semantic/builtins/functions.h"
#include "semantic/builtins/variables.h"

void sema_scope_enter(Sema *sema)
{
    VECTOR_PUSH(sema->arena, sema->scopes, (Scope){sema->symbols.count, sema->precisions});
}

void sema_scope_leave(Sema *sema)
{
    Scope scope = VECTOR_POP(sema->scopes);
    while (sema->symbols.count > scope.first_symbol) {
        Symbol *symbol = VECTOR_POP(sema->symbols);
        symbol->name->meaning.symbol = symbol->shadowed;
        if (symbol->kind == SYMBOL_FUNCTION)
            symbol->function->mangled_name->meaning.symbol = symbol->same_signature;
        else
            add_spare(&sema->spare_symbols, symbol);
    }
    sema->precisions = scope.precisions;
}

NO_INLINE void seek_among_builtins(Sema *sema, Name *name)
{
    name->meaning.semantic_flags |= SOUGHT_AMONG_BUILTINS;
    if (name_starts_with(name, "gl_"))
        instantiate_builtin_variable(sema, name);
}

Symbol *find_symbol_in_scope(Sema *sema, Name *name)
{
    Symbol *symbol = find_symbol(sema, name);
    return symbol && symbol->depth == scope_depth(sema) ? symbol : NULL;
}

Symbol *add_lasting_symbol(Sema *sema, Symbol symbol)
{
    Symbol **link = &symbol.name->meaning.symbol;
    while (*link && (*link)->depth > symbol.depth)
        link = &(*link)->shadowed;
    symbol.shadowed = *link;
    *link = arena_reuse(sema->arena, &sema->spare_symbols, sizeof symbol);
    **link = symbol;
    return *link;
}

static Symbol *add_to_scope(Sema *sema, Symbol symbol)
{
    symbol.depth = scope_depth(sema);
    Symbol *added = add_lasting_symbol(sema, symbol);
    VECTOR_PUSH(sema->arena, sema->symbols, added);
    return added;
}

/* From ESSL 3.00 on, a shader may neither hide nor overload a built-in function at global scope. */
static bool is_kept_for_builtin(Sema *sema, Name *name)
{
    return at_global_scope(sema) && version_at_least(sema->language, 300, NEVER) &&
           has_enabled_builtin(sema, name);
}

/* In GLSL 1.10 alone, a function and a variable of one scope may share a name. */
static bool has_separate_name_spaces(const Sema *sema)
{
    return sema->language->version == 110;
}

static bool is_declared_in_scope(Sema *sema, Name *name)
{
    if (has_separate_name_spaces(sema))
        return find_symbol_in_scope(sema, name);
    return name->meaning.symbol && name->meaning.symbol->depth == scope_depth(sema);
}

Symbol *declare_symbol(Sema *sema, SymbolKind kind, Variable *variable)
{
    if (is_declared_in_scope(sema, variable->name) || is_kept_for_builtin(sema, variable->name))
        return NULL;
    return add_to_scope(sema, (Symbol){.name = variable->name, .kind = kind, .variable = variable});
}

void name_anonymous_block(Sema *sema, Variable *block)
{
    Scope *scope = block->is_builtin ? sema->scopes.items : &VECTOR_LAST(sema->scopes);
    uint32_t number = scope->anonymous_block_count++;
    block->name = intern(sema->context, arena_format(sema->arena, "anon@%u", number));
    block->is_anonymous = true;
}

bool declare_anonymous_block(Sema *sema, Variable *block)
{
    name_anonymous_block(sema, block);
    const Members *members = &block->type->structure->members;
    for (uint32_t i = 0; i < members->count; i++) {
        Name *name = members->items[i].name;
        if (find_symbol_in_scope(sema, name))
            return false;
        add_to_scope(sema, (Symbol){.name = name, .kind = SYMBOL_MEMBER, .variable = block, .member = i});
    }
    return true;
}

bool may_declare_function(Sema *sema, Name *name)
{
    return (has_separate_name_spaces(sema) || !find_symbol_in_scope(sema, name)) &&
           !is_kept_for_builtin(sema, name);
}

void declare_function_symbol(Sema *sema, Function *function)
{
    Symbol *hidden = find_symbol(sema, function->name);
    Symbol *symbol =
        add_to_scope(sema, (Symbol){.name = function->name, .kind = SYMBOL_FUNCTION, .function = function});
    symbol->past_functions = hidden;
    symbol->same_signature = function->mangled_name->meaning.symbol;
    function->mangled_name->meaning.symbol = symbol;
}
