/* What may be written in an expression at the cursor: names, fields, and the overloads of an open call. */
#include "semantic/expressions/offers.h"

#include "semantic/expressions/internal.h"
#include "semantic/indexing.h"

/* Names. */

static bool is_enabled(const Sema *sema, const Extension *extensions)
{
    return !extensions || any_extension_is_on(sema->language, extensions);
}

static void offer_builtin_functions(Sema *sema)
{
    const char *spelling;
    for (uint32_t i = 0; (spelling = builtin_function_spelling(i)); i++) {
        Name *name = intern(sema->context, spelling);
        Functions overloads = name->meaning.symbol ? (Functions){0} : usable_builtins(sema, name);
        if (overloads.count)
            offer(sema->index, function_entity(sema, overloads.items[0]));
    }
}

void offer_names(Sema *sema, bool only_types)
{
    const char *spelling;
    for (uint32_t i = 0; !only_types && (spelling = builtin_variable_spelling(sema, i)); i++)
        find_symbol(sema, intern(sema->context, spelling));
    const NameTable *names = &sema->context->names;
    for (uint32_t i = 0; i < names->count; i++) {
        const Symbol *symbol = names->names[i]->meaning.symbol;
        if (symbol && symbol->name == names->names[i] && (!only_types || symbol->kind == SYMBOL_TYPE) &&
            (symbol->kind == SYMBOL_FUNCTION || is_enabled(sema, symbol->extensions)))
            offer(sema->index, symbol_entity(sema, symbol));
    }
    if (!only_types)
        offer_builtin_functions(sema);
}

/* Fields. */

static void offer_swizzle(Sema *sema, const Type *type, const char *letters, size_t count)
{
    offer(sema->index, swizzle_entity(sema, intern_bytes(sema->context, letters, count),
                                      vector_type(type->basic, (int)count)));
}

/* Each component, each run from the first, and what is typed with one letter more (section 5.5). */
static void offer_swizzles(Sema *sema, const Type *type, const char *set)
{
    char letters[5] = {0}, typed[5] = {0};
    memcpy(letters, set, type->rows);
    for (size_t i = 0; i < type->rows; i++) {
        offer_swizzle(sema, type, letters + i, 1);
        if (i)
            offer_swizzle(sema, type, letters, i + 1);
    }
    size_t count = strlen(sema->options->cursor->typed);
    if (!count || count > 4 || strspn(sema->options->cursor->typed, letters) != count)
        return;
    memcpy(typed, sema->options->cursor->typed, count);
    if (count > 1 && strncmp(typed, letters, count) != 0)
        offer_swizzle(sema, type, typed, count);
    for (size_t i = 0; i < type->rows && count < 4; i++) {
        typed[count] = letters[i];
        if (strncmp(typed, letters, count + 1) != 0)
            offer_swizzle(sema, type, typed, count + 1);
    }
}

static void offer_length(Sema *sema)
{
    Function length = {intern(sema->context, "length"), .type = scalar_type(BASIC_INT),
                       .qualifier = plain_qualifier(STORAGE_GLOBAL)};
    offer_word(sema->index, sema->context, ENTITY_FUNCTION, "length")->function =
        COPY(sema->arena, Function, &length);
}

void offer_fields(Sema *sema, const Type *type)
{
    static const char sets[][5] = {"xyzw", "rgba", "stpq"};
    if (!sema->options->cursor)
        return;
    bool is_aggregate = has_members(type) || type->basic == BASIC_REFERENCE;
    if (is_array(type)
            ? has_feature(sema->unit, FEATURE_ARRAY_LENGTH)
            : (type->rows > 1 && has_feature(sema->unit, FEATURE_VECTOR_LENGTH)) || is_cooperative(type))
        offer_length(sema);
    if (is_aggregate && !is_array(type))
        FOR_EACH (const Member, member, type->structure->members)
            if (member->type->basic != BASIC_VOID && is_enabled(sema, member->extensions) &&
                member->name->text[0] != '@')
                offer(sema->index, member_entity(sema, member));
    if (is_numeric_type(type) &&
        (is_vector(type) || (is_scalar(type) && has_feature(sema->unit, FEATURE_SCALAR_SWIZZLE))))
        for (size_t i = 0; i < COUNT_OF(sets); i++)
            offer_swizzles(sema, type, sets[i]);
}

/* Signatures. */

void offer_constructor(Sema *sema, const Name *name, const Type *type)
{
    Entity *constructor = entity_for(sema->index, 0, ENTITY_CONSTRUCTOR, name);
    constructor->type = type;
    VECTOR_PUSH(sema->arena, sema->index->signatures, constructor);
}

/* Whether it has the parameter at the cursor, then takes the arguments before that, then takes them as they
 * are. */
static int merit_of(Sema *sema, const Function *function, const Nodes *given)
{
    uint32_t argument = sema->options->cursor->argument;
    if (function->parameters.count <= argument)
        return 0;
    Nodes arguments = given && given->count == argument ? *given : (Nodes){0};
    Function beginning = *function;
    beginning.parameters.count = arguments.count;
    bool is_exact = true;
    for (uint32_t i = 0; i < arguments.count; i++)
        is_exact &= types_equal(arguments.items[i]->type, function->parameters.items[i]->type);
    return 1 + is_viable(sema, &beginning, arguments) + is_exact;
}

void offer_signatures(Sema *sema, Name *name)
{
    Index *index = sema->index;
    const Symbol *hiding = find_symbol(sema, name);
    if (hiding && hiding->kind == SYMBOL_TYPE && hiding->variable->type->basic == BASIC_STRUCT)
        offer_constructor(sema, name, hiding->variable->type);
    Functions overloads = usable_builtins(sema, name);
    uint32_t builtin_count = overloads.count;
    for (Symbol *symbol = next_overload(name->meaning.symbol); symbol;
         symbol = next_overload(symbol->shadowed))
        VECTOR_PUSH(sema->arena, overloads, symbol->function);
    int best = -1;
    for (uint32_t i = 0; i < overloads.count; i++) {
        /* The shader's own come first, in the order of their declarations. */
        uint32_t own_count = overloads.count - builtin_count;
        const Function *function = overloads.items[i < own_count ? overloads.count - 1 - i : i - own_count];
        int merit = merit_of(sema, function, map_find(&index->open_calls, name));
        if (merit > best)
            index->best_signature = index->signatures.count;
        best = MAXIMUM(best, merit);
        Entity *entity = function_entity(sema, function);
        VECTOR_PUSH(sema->arena, index->signatures, entity);
    }
}
