/* Choosing the function that a call means (section 6.1.1), by the rules of the unit's version. */
#include "semantic/builtins/functions.h"
#include "semantic/expressions/internal.h"
#include "semantic/names.h"

typedef enum Rules {
    RULES_EXACT,         /* no conversions */
    RULES_UNIQUE,        /* GLSL 1.20: conversions, if they lead to one function only */
    RULES_RANKED,        /* GLSL 4.00: the best conversions win */
    RULES_EXPLICIT_TYPES /* the same, ranked as in GL_EXT_shader_explicit_arithmetic_types */
} Rules;

static Rules rules_of(const Language *language)
{
    if (is_es(language)) {
        if (language->version >= 310 && has_explicit_types(language))
            return RULES_EXPLICIT_TYPES;
        bool converts =
            language->version >= 310 && extension_is_on(language, GL_EXT_shader_implicit_conversions);
        return converts ? RULES_UNIQUE : RULES_EXACT;
    }
    if (language->version >= 400)
        return has_explicit_types(language) ? RULES_EXPLICIT_TYPES : RULES_RANKED;
    if (language->version < 120)
        return RULES_EXACT;
    const Extension *ranking = EXTENSIONS(GL_ARB_gpu_shader_fp64, GL_ARB_gpu_shader5, GL_NV_gpu_shader5);
    return any_extension_is_on(language, ranking) ? RULES_RANKED : RULES_UNIQUE;
}

static const Type *parameter_type(const Function *function, uint32_t position)
{
    return function->parameters.items[position]->type;
}

/* The shader's own overloads. */

enum { FEW_OVERLOADS = 8 };

/* The overloads from `first` on, at its depth, that might take the arguments. `few` is room for them. */
static Functions overloads_in_scope(Sema *sema, Symbol *first, Nodes arguments, Function **few)
{
    Functions overloads = {few, 0, FEW_OVERLOADS};
    for (Symbol *symbol = first; symbol && symbol->depth == first->depth;
         symbol = next_overload(symbol->shadowed)) {
        if (overloads.count == FEW_OVERLOADS && first->depth == GLOBAL_DEPTH)
            return overloads_shaped_like(sema, first, arguments);
        VECTOR_PUSH(sema->arena, overloads, symbol->function);
    }
    return overloads;
}

/* The first overload in a scope around that of `symbol`, or null. */
static Symbol *in_outer_scope(Symbol *symbol)
{
    uint32_t depth = symbol->depth;
    if (depth == GLOBAL_DEPTH)
        return NULL;
    while (symbol && symbol->depth == depth)
        symbol = next_overload(symbol->shadowed);
    return symbol;
}

/* Exact matches. */

static bool takes_exactly(const Function *function, Nodes arguments)
{
    if (function->parameters.count != arguments.count)
        return false;
    for (uint32_t i = 0; i < arguments.count; i++)
        if (!types_equal(function->parameters.items[i]->type, arguments.items[i]->type))
            return false;
    return true;
}

static Function *find_exact(Sema *sema, Name *name, Nodes arguments, Functions *builtins)
{
    for (Symbol *first = next_overload(name->meaning.symbol); first; first = in_outer_scope(first)) {
        Function *room[FEW_OVERLOADS];
        Functions overloads = overloads_in_scope(sema, first, arguments, room);
        FOR_EACH (Function *, function, overloads)
            if ((*function)->name == name && takes_exactly(*function, arguments))
                return *function;
    }

    const Type *few[16];
    const Type **types =
        arguments.count <= COUNT_OF(few) ? few : NEW_ARRAY(sema->arena, const Type *, arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++)
        types[i] = arguments.items[i]->type;
    return find_builtin_function(sema, name, types, arguments.count, builtins);
}

/* Matches by conversion. */

static bool fits_generic(const Type *argument, const Type *parameter)
{
    if (is_array(argument) || argument->form != parameter->form)
        return false;
    if (parameter->form == FORM_COOPERATIVE_MATRIX_NV)
        return basic_class(argument->basic) == basic_class(parameter->basic);
    return parameter->form != FORM_PLAIN || argument->basic == parameter->basic;
}

static bool is_convertible(const Sema *sema, const Type *from, const Type *to)
{
    if (from->rows != to->rows || from->columns != to->columns || from->form != to->form)
        return same_value_type(from, to);
    if (!basic_is_numeric(from->basic) || is_array(from) || is_array(to))
        return types_equal(from, to);
    if (from->form != FORM_PLAIN && (!same_type_parameters(from, to) || !is_long_vector(from)))
        return types_equal(from, to);
    return converts_implicitly(sema->language, from->basic, to->basic);
}

/* Tensors are addressed in bytes, whatever the array holds. */
static bool takes_any_array(const Function *function)
{
    return function->op == OP_COOP_MAT_LOAD_TENSOR_NV || function->op == OP_COOP_MAT_STORE_TENSOR_NV;
}

static bool accepts(const Sema *sema, const Function *function, const Variable *parameter,
                    const Type *argument)
{
    const Type *type = parameter->type;
    if (is_generic(type))
        return fits_generic(argument, type);
    if (function->row && is_unsized_array(type))
        return is_array(argument) &&
               (types_equal(argument->element, type->element) || takes_any_array(function));
    if (parameter->qualifier->storage != STORAGE_OUT && !is_convertible(sema, argument, type))
        return false;
    return !is_output_parameter(parameter->qualifier) || is_convertible(sema, type, argument);
}

bool is_viable(const Sema *sema, const Function *function, Nodes arguments)
{
    const Variables *parameters = &function->parameters;
    if (arguments.count > parameters->count && !function->is_variadic)
        return false;
    if (arguments.count < parameters->count && !parameters->items[arguments.count]->value)
        return false;
    for (uint32_t i = 0; i < MINIMUM(arguments.count, parameters->count); i++)
        if (!accepts(sema, function, parameters->items[i], arguments.items[i]->type))
            return false;
    return true;
}

static int compare_mangled_names(const void *a, const void *b)
{
    return strcmp((*(Function *const *)a)->mangled_name->text, (*(Function *const *)b)->mangled_name->text);
}

/* A built-in whose extension is off is no rival to one that may be called. */
static Functions prefer_enabled(const Sema *sema, Functions viable)
{
    uint32_t kept = 0;
    FOR_EACH (Function *, function, viable)
        if (builtin_is_enabled(sema, *function))
            viable.items[kept++] = *function;
    viable.count = kept ? kept : viable.count;
    return viable;
}

/* In order of mangled name. The innermost scope that declares the name hides the rest, built-ins too. */
static Functions viable_overloads(Sema *sema, Name *name, Nodes arguments, Functions builtins)
{
    Functions viable = {0};
    Symbol *innermost = next_overload(name->meaning.symbol);
    if (!innermost) {
        FOR_EACH (Function *, function, builtins)
            if (is_viable(sema, *function, arguments))
                VECTOR_PUSH(sema->arena, viable, *function);
        return prefer_enabled(sema, viable);
    }
    Function *room[FEW_OVERLOADS];
    Functions overloads = overloads_in_scope(sema, innermost, arguments, room);
    FOR_EACH (Function *, function, overloads)
        if ((*function)->name == name && is_viable(sema, *function, arguments))
            VECTOR_PUSH(sema->arena, viable, *function);
    VECTOR_SORT(sema->arena, viable, compare_mangled_names);
    return viable;
}

/* Ranking. */

/* GL_NV_gpu_shader5 prefers the narrowest wider integer of the same signedness. */
static bool keeps_sign(const Type *from, const Type *to)
{
    return basic_is_integer(from->basic) && basic_class(from->basic) == basic_class(to->basic) &&
           basic_bits(from->basic) < basic_bits(to->basic);
}

/* Whether an argument of type `from` is better passed as `a` than as `b`. */
static bool is_better_conversion(const Sema *sema, Rules rules, const Type *from, const Type *a,
                                 const Type *b)
{
    if (is_generic(a) || is_generic(b))
        return !is_generic(b);
    if (types_equal(from, a) || types_equal(from, b))
        return !types_equal(from, b);
    if (rules == RULES_EXPLICIT_TYPES) {
        if (is_promotion(from->basic, a->basic) || is_promotion(from->basic, b->basic))
            return !is_promotion(from->basic, b->basic);
        return is_widening(sema->language, from->basic, a->basic) &&
               !is_widening(sema->language, from->basic, b->basic);
    }
    if (extension_is_on(sema->language, GL_NV_gpu_shader5) && keeps_sign(from, a))
        return !keeps_sign(from, b) || basic_bits(a->basic) < basic_bits(b->basic);
    if (extension_is_on(sema->language, GL_NV_gpu_shader5) && keeps_sign(from, b))
        return false;
    if (from->basic == BASIC_FLOAT && a->basic == BASIC_DOUBLE && b->basic != BASIC_DOUBLE)
        return true;
    return a->basic == BASIC_FLOAT && b->basic == BASIC_DOUBLE;
}

static bool is_better_somewhere(const Sema *sema, Rules rules, Nodes arguments, const Function *a,
                                const Function *b)
{
    uint32_t count = MINIMUM(arguments.count, MINIMUM(a->parameters.count, b->parameters.count));
    for (uint32_t i = 0; i < count; i++)
        if (is_better_conversion(sema, rules, arguments.items[i]->type, parameter_type(a, i),
                                 parameter_type(b, i)))
            return true;
    return false;
}

static bool beats(const Sema *sema, Rules rules, Nodes arguments, const Function *a, const Function *b)
{
    return is_better_somewhere(sema, rules, arguments, a, b) &&
           !is_better_somewhere(sema, rules, arguments, b, a);
}

/* After an ambiguity, the call goes on with the earliest function that no later one beats. */
static Function *choose_best(Sema *sema, Location location, Rules rules, Functions viable, Nodes arguments)
{
    Function *best = viable.items[0];
    for (uint32_t i = 1; i < viable.count; i++)
        if (beats(sema, rules, arguments, viable.items[i], best))
            best = viable.items[i];
    FOR_EACH (Function *, rival, viable)
        if (*rival != best && !beats(sema, rules, arguments, best, *rival)) {
            report(sema, location, ERROR_AMBIGUOUS_OVERLOAD, best->name->text);
            explain_ambiguity(sema, viable, arguments);
            break;
        }
    return best;
}

/* GLSL 1.10 keeps the names of functions and of variables apart. */
static bool is_hidden_by_variable(const Sema *sema, const Name *name)
{
    const Symbol *symbol = name->meaning.symbol;
    return symbol && symbol->kind != SYMBOL_FUNCTION && sema->language->version != 110;
}

/* Null after an error. */
Function *resolve_overload(Sema *sema, Location location, Name *name, Nodes arguments)
{
    if (is_hidden_by_variable(sema, name)) {
        report(sema, location, ERROR_CALL_OF_VARIABLE, name->text);
        return NULL;
    }
    Functions builtins = {0};
    Function *exact = find_exact(sema, name, arguments, &builtins);
    if (exact && (builtin_is_enabled(sema, exact) || !next_overload(name->meaning.symbol)))
        return exact;

    Rules rules = rules_of(sema->language);
    Functions viable = viable_overloads(sema, name, arguments, builtins);
    /* What takes any arguments needs no conversion. */
    if (rules == RULES_EXACT && viable.count && !viable.items[0]->is_variadic)
        viable.count = 0;
    if (!viable.count && exact)
        return exact;
    if (!viable.count) {
        report(sema, location, ERROR_NO_MATCHING_OVERLOAD, name->text);
        explain_no_overload(sema, name, arguments);
        return NULL;
    }
    if (rules != RULES_UNIQUE)
        return choose_best(sema, location, rules, viable, arguments);
    for (uint32_t i = 1; i < viable.count; i++) {
        report(sema, location, ERROR_SEVERAL_OVERLOADS, name->text);
        explain_ambiguity(sema, viable, arguments);
    }
    return viable.items[0];
}
