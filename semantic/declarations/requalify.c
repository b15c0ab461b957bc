/* Adding a qualifier to a variable that is already declared (sections 4.8.1 and 4.9). */
#include "semantic/builtins/variables.h"
#include "semantic/declarations/internal.h"
#include "semantic/indexing.h"
#include "semantic/layout/layout.h"

static bool adds_too_much(const Qualifier *added)
{
    return added->flags & (QUALIFIERS_AUXILIARY | QUALIFIERS_INTERPOLATION) || added->memory ||
           has_object_layout(added) || added->storage != STORAGE_TEMPORARY || added->precision;
}

static void check_not_yet_used(Sema *sema, Location location, const Symbol *symbol, const char *keyword)
{
    const Qualifier *qualifier = symbol->variable->qualifier;
    bool is_external = storage_pipe(qualifier->storage) != PIPE_NONE || is_uniform_or_buffer(qualifier);
    bool is_used = symbol->kind == SYMBOL_MEMBER ? symbol_member(symbol)->is_used : symbol->variable->is_used;
    if (is_external && is_used)
        report(sema, location, ERROR_REQUALIFIED_AFTER_USE, keyword);
}

static void requalify(Sema *sema, Location location, const Qualifier *added, Symbol *symbol)
{
    if (name_is(symbol->name, "gl_EnableOpacityMicromapEXT"))
        require_extensions(sema->unit, location, symbol->extensions, symbol->name->text);
    move_builtin_to_global_scope(sema, symbol);
    bool is_member = symbol->kind == SYMBOL_MEMBER;
    Qualifier qualifier = is_member ? symbol_member(symbol)->qualifier : *symbol->variable->qualifier;
    if (added->flags & QUALIFIER_INVARIANT) {
        check_not_yet_used(sema, location, symbol, "invariant");
        qualifier.flags |= added->flags & (QUALIFIER_INVARIANT | QUALIFIER_PRECISE);
        check_invariant(sema, location, &qualifier);
    } else if (added->flags & QUALIFIER_PRECISE) {
        check_not_yet_used(sema, location, symbol, "precise");
        qualifier.flags |= QUALIFIER_PRECISE;
    } else if (is_specialization_constant(added)) {
        qualifier.storage = STORAGE_CONST;
        qualifier.flags |= QUALIFIER_SPECIALIZATION;
        if (has_layout(added, LAYOUT_CONSTANT_ID))
            layout_set(sema->arena, &qualifier, LAYOUT_CONSTANT_ID, layout_value(added, LAYOUT_CONSTANT_ID));
    } else {
        report(sema, location, WARNING_UNKNOWN_REQUALIFICATION);
    }

    if (is_member)
        symbol_member(symbol)->qualifier = qualifier;
    else
        symbol->variable->qualifier = qualifier_snapshot(sema->arena, qualifier);
}

void sema_requalify(Sema *sema, Specifier *qualifiers, const Names *names)
{
    Location location = qualifiers->location;
    const Qualifier *added = &qualifiers->qualifier;
    check_no_stage_layout(sema, location, qualifiers);

    FOR_EACH (Name *const, name, *names) {
        Symbol *symbol = find_symbol(sema, *name);
        if (!symbol && has_layout(added, LAYOUT_BUFFER_REFERENCE))
            declare_forward_reference(sema, location, added, *name);
        else if (!symbol)
            report(sema, location, ERROR_NOT_PREVIOUSLY_DECLARED, (*name)->text);
        else if (adds_too_much(added))
            report(sema, location, ERROR_CANNOT_REQUALIFY, (*name)->text);
        else
            requalify(sema, location, added, symbol);
        if (UNLIKELY(sema->index))
            index_symbol(sema, *name, symbol ? MENTION_USES : MENTION_DECLARES);
    }
}
