/* Which names may be declared, and where. */
#include "semantic/names.h"

#include "semantic/builtins/functions.h"

Symbol *find_symbol_in_scope(Sema *sema, Name *name)
{
    Symbol *symbol = find_symbol(sema, name);
    return symbol && symbol->depth == scope_depth(sema) ? symbol : NULL;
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
    return add_to_scope(sema, variable->name, kind, variable);
}

bool declare_anonymous_block(Sema *sema, Variable *block)
{
    name_anonymous_block(sema, block);
    const Members *members = &block->type->structure->members;
    for (uint32_t i = 0; i < members->count; i++) {
        Name *name = members->items[i].name;
        if (find_symbol_in_scope(sema, name))
            return false;
        add_to_scope(sema, name, SYMBOL_MEMBER, block)->member = i;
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
    Symbol *latest = next_overload(function->name->meaning.symbol);
    if (latest &&
        (latest->function->is_overloaded || latest->function->mangled_name != function->mangled_name))
        latest->function->is_overloaded = function->is_overloaded = true;
    Symbol *symbol = add_to_scope(sema, function->name, SYMBOL_FUNCTION, NULL);
    symbol->function = function;
    symbol->past_functions = hidden;
    symbol->same_signature = function->mangled_name->meaning.symbol;
    function->mangled_name->meaning.symbol = symbol;
}

/* Section 3.7. GL_EXT_spirv_intrinsics lets a shader declare built-ins of its own. */
void check_reserved_name(Sema *sema, Location location, Name *name)
{
    if (name->meaning.semantic_flags & KNOWN_UNRESERVED ||
        extension_is_on(sema->language, GL_EXT_spirv_intrinsics))
        return;
    bool has_prefix = has_builtin_prefix(name);
    if (has_prefix)
        report(sema, location, ERROR_RESERVED_PREFIX, name->text);
    if (!name_has_double_underscore(name)) {
        name->meaning.semantic_flags |= has_prefix ? 0 : KNOWN_UNRESERVED;
        return;
    }
    if (version_at_least(sema->language, 300, 0))
        report(sema, location, WARNING_RESERVED_UNDERSCORES, name->text);
    else
        report(sema, location, ERROR_RESERVED_UNDERSCORES, name->text);
}

void check_prefix(Sema *sema, Location location, const Name *name)
{
    if (has_builtin_prefix(name) && !extension_is_on(sema->language, GL_EXT_spirv_intrinsics))
        report_quirk(sema, location, QUIRK_RESERVED_PREFIX, name->text);
}

void check_function_name(Sema *sema, Location location, const Name *name)
{
    check_prefix(sema, location, name);
    if (!version_at_least(sema->language, 300, 0) && name_has_double_underscore(name))
        report_quirk(sema, location, QUIRK_RESERVED_UNDERSCORES, name->text);
}
