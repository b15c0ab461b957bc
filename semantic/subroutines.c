/* Subroutine types, the functions that have them, and the uniforms that choose among those. */
#include "semantic/subroutines.h"

#include "semantic/indexing.h"
#include "semantic/names.h"
#include "semantic/types/types.h"
#include "support/messages/statements.h"

/* The keyword, or the name of a subroutine type, where it is written. Few declarations may have either. */
typedef struct SubroutineMention {
    Location location;
    const Names *types;
    bool is_placed;
} SubroutineMention;

typedef struct SubroutineState {
    VECTOR(SubroutineMention *) mentions;
    VECTOR(Function *) functions;
    Map signatures; /* by Type */
    Map indices;    /* by value + 1 */
    SubroutineMention *header;
    Qualifier header_qualifier;
} State;

static SubroutineMention *new_mention(Sema *sema, Location location, const Names *types)
{
    if (!sema->subroutines)
        sema->subroutines = NEW(sema->arena, State);
    SubroutineMention *mention =
        COPY(sema->arena, SubroutineMention, (&(SubroutineMention){location, types}));
    VECTOR_PUSH(sema->arena, sema->subroutines->mentions, mention);
    return mention;
}

Specifier *sema_subroutine_qualifier(Sema *sema, Location location, const Names *types)
{
    Specifier *specifier = new_specifier(sema, location);
    require_feature(sema, location, FEATURE_SUBROUTINE);
    if (!at_global_scope(sema))
        report(sema, location, ERROR_NESTED_SCOPE, "subroutine");
    if (obeys_spirv(sema, location) || is_es(sema->language))
        report(sema, location, ERROR_SUBROUTINE);
    else if (at_global_scope(sema))
        specifier->subroutine = new_mention(sema, location, types);
    return specifier;
}

void note_subroutine_type(Sema *sema, Specifier *specifier)
{
    specifier->subroutine_type = new_mention(sema, specifier->location, NULL);
}

Function *subroutine_signature(const Sema *sema, const Type *type)
{
    return map_find(&sema->subroutines->signatures, type);
}

/* Types and functions. */

void begin_subroutine_header(Sema *sema, const Specifier *result)
{
    sema->subroutines->header = result->subroutine;
    sema->subroutines->header_qualifier = result->qualifier;
}

bool declare_subroutine_type(Sema *sema, Function *prototype)
{
    SubroutineMention *mention = sema->subroutines->header;
    if (!mention)
        return false;
    mention->is_placed = true;
    if (mention->types) {
        report(sema, prototype->location, ERROR_SUBROUTINE_WITHOUT_BODY, prototype->name->text);
        return false;
    }
    const Type *type = COPY(sema->arena, Type, scalar_type(BASIC_SUBROUTINE));
    *map_slot(sema->arena, &sema->subroutines->signatures, type) = prototype;
    prototype->is_subroutine_type = true;
    Variable *holder =
        new_variable(sema->context, prototype->location, prototype->name, type, (Qualifier){0});
    if (!declare_symbol(sema, SYMBOL_TYPE, holder))
        report(sema, prototype->location, ERROR_VARIABLE_REDEFINITION, prototype->name->text);
    return true;
}

static bool has_signature(const Function *function, const Function *signature)
{
    if (!types_equal(function->type, signature->type) ||
        function->parameters.count != signature->parameters.count)
        return false;
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        const Variable *own = function->parameters.items[i];
        const Variable *wanted = signature->parameters.items[i];
        if (!types_equal(own->type, wanted->type) || own->qualifier->storage != wanted->qualifier->storage)
            return false;
    }
    return true;
}

static void associate(Sema *sema, Function *function, Name *type_name)
{
    if (UNLIKELY(sema->index))
        index_symbol(sema, type_name, MENTION_USES);
    const Symbol *symbol = find_symbol(sema, type_name);
    Function *signature =
        symbol && symbol->kind == SYMBOL_TYPE ? subroutine_signature(sema, symbol->variable->type) : NULL;
    if (!signature)
        report(sema, function->location, ERROR_NOT_A_SUBROUTINE_TYPE, type_name->text);
    else if (!has_signature(function, signature))
        report(sema, function->location, ERROR_SUBROUTINE_MISMATCH, function->name->text, type_name->text);
    else
        VECTOR_PUSH(sema->arena, sema->unit->calls, (Call){signature, function, function->location});
}

/* Section 4.4.4. */
static void claim_index(Sema *sema, const Function *function, int index)
{
    require_feature(sema, function->location, FEATURE_SUBROUTINE_INDEX);
    void **slot = map_slot_number(sema->arena, &sema->subroutines->indices, (uint64_t)index + 1);
    if (*slot)
        report(sema, function->location, ERROR_SUBROUTINE_INDEX_TAKEN, index);
    *slot = sema;
}

void define_subroutine(Sema *sema, Function *function)
{
    State *state = sema->subroutines;
    if (!state->header || !state->header->types)
        return;
    state->header->is_placed = true;
    function->is_subroutine = true;
    VECTOR_PUSH(sema->arena, state->functions, function);
    FOR_EACH (Name *const, name, *state->header->types)
        associate(sema, function, *name);
    if (has_layout(&state->header_qualifier, LAYOUT_INDEX))
        claim_index(sema, function, layout_value(&state->header_qualifier, LAYOUT_INDEX));
}

/* Uniforms. */

void check_subroutine_uniform(Sema *sema, Location location, const Specifier *specifier, const Type *type,
                              Qualifier *qualifier)
{
    SubroutineMention *keyword = specifier->subroutine;
    if (!keyword || keyword->types || !specifier->subroutine_type || qualifier->storage != STORAGE_UNIFORM)
        return;
    keyword->is_placed = specifier->subroutine_type->is_placed = true;
    qualifier->storage = STORAGE_SUBROUTINE_UNIFORM;
    check_array_is_sized(sema, location, type);
}

void subroutines_finish(Sema *sema)
{
    const State *state = sema->subroutines;
    /* After an error, a declaration may have been left unfinished. */
    if (!state || (sema->unit->log.error_count && !sema->options->cascading_errors))
        return;
    FOR_EACH (SubroutineMention *const, mention, state->mentions)
        if (!(*mention)->is_placed)
            report(sema, (*mention)->location, ERROR_SUBROUTINE_MISPLACED);
    FOR_EACH (Function *const, function, state->functions) {
        const Symbol *latest = next_overload((*function)->name->meaning.symbol);
        if (latest && next_overload(latest->shadowed))
            report(sema, (*function)->location, ERROR_SUBROUTINE_OVERLOADED, (*function)->name->text);
    }
}
