/* What the user may have meant: the nearest name, and the nearest overloads. */
#include "ir/remedy.h"
#include "semantic/builtins/legacy.h"
#include "semantic/builtins/variables.h"
#include "semantic/expressions/internal.h"
#include "semantic/names.h"
#include "semantic/types/types.h"
#include "support/messages/expression_notes.h"

/* Names. */

/* These bound the work for one error. */
enum { LONGEST_COMPARED_NAME = 64, MOST_COMPARED_NAMES = 4096, MOST_CANDIDATES = 3 };

/* And this the work for all: once it is done, errors go without suggestions. A step compares two letters. */
enum { MOST_HINT_STEPS = 1 << 24, STEPS_OF_NAME = 4, STEPS_OF_TYPE = 16 };

static bool can_afford_hint(Sema *sema)
{
    return expression_state(sema)->hint_steps < MOST_HINT_STEPS;
}

static int folded_letter(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/* Insertions, deletions, replacements and swaps of neighbours count 2 each, and a change of case 1. */
static int edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    int rows[3][LONGEST_COMPARED_NAME + 1];
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = 2 * (int)j;
    for (size_t i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i - 1) % 3];
        row[0] = 2 * (int)i;
        for (size_t j = 1; j <= b_length; j++) {
            int change = a[i - 1] == b[j - 1]                                 ? 0
                         : folded_letter(a[i - 1]) == folded_letter(b[j - 1]) ? 1
                                                                              : 2;
            row[j] = MINIMUM(above[j - 1] + change, MINIMUM(above[j], row[j - 1]) + 2);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = MINIMUM(row[j], rows[(i - 2) % 3][j - 2] + 2);
        }
    }
    return rows[a_length % 3][b_length];
}

typedef struct Search {
    const Name *wanted;
    const char *nearest; /* or null */
    Location location;
    int distance; /* what a name must beat */
    size_t *steps;
} Search;

/* A name may be wrong in one letter of three. */
static Search begin_search(Sema *sema, const Name *wanted)
{
    return (Search){.wanted = wanted,
                    .distance = MAXIMUM(2 * (int)(wanted->length / 3), 1) + 1,
                    .steps = &expression_state(sema)->hint_steps};
}

static int distance_to(const Search *search, const char *name)
{
    size_t length = strlen(name);
    size_t wanted_length = search->wanted->length;
    size_t longer = MAXIMUM(length, wanted_length);
    *search->steps += STEPS_OF_NAME;
    if (!length || longer > LONGEST_COMPARED_NAME ||
        2 * (longer - MINIMUM(length, wanted_length)) >= (size_t)search->distance)
        return search->distance;
    *search->steps += wanted_length * length;
    return edit_distance(search->wanted->text, wanted_length, name, length);
}

static void consider(Search *search, const char *name, Location location)
{
    int distance = distance_to(search, name);
    if (distance > 0 && distance < search->distance)
        *search = (Search){search->wanted, name, location, distance, search->steps};
}

static void suggest(Sema *sema, const Search *search)
{
    if (!search->nearest)
        return;
    log_note(&sema->unit->log, search->location, NOTE_DID_YOU_MEAN, search->nearest);
    log_replacement(&sema->unit->log, search->wanted->text, search->nearest);
}

/* The latest declarations win a tie. */
static void consider_symbols(const Sema *sema, Search *search, bool wants_function)
{
    uint32_t first = sema->symbols.count - MINIMUM(sema->symbols.count, MOST_COMPARED_NAMES);
    for (uint32_t i = sema->symbols.count; i-- > first;) {
        const Symbol *symbol = sema->symbols.items[i];
        bool is_callable = symbol->kind == SYMBOL_FUNCTION || symbol->kind == SYMBOL_TYPE;
        if (symbol->kind != SYMBOL_BLOCK_NAME && is_callable == wants_function)
            consider(search, symbol->name->text, NO_LOCATION);
    }
}

/* False unless the name is a built-in variable of other stages. */
static bool suggest_other_stages(Sema *sema, const Name *name)
{
    Language language = *sema->language;
    unsigned stages = 0;
    for (language.stage = 0; language.stage < STAGE_COUNT; language.stage++)
        stages |= builtin_variable_row(&language, name) ? 1U << language.stage : 0;
    suggest_stages(sema->unit, name->text, stages);
    return stages;
}

void explain_undeclared(Sema *sema, const Name *name)
{
    Log *log = &sema->unit->log;
    if (!log_wants_notes(log))
        return;
    log_reword(log, NOTE_NOT_DECLARED, name->text);
    remember_early_use(sema, name, NULL);
    if (explain_old_variable(sema, name) || suggest_other_stages(sema, name) || !can_afford_hint(sema))
        return;
    Search search = begin_search(sema, name);
    consider_symbols(sema, &search, false);
    const char *builtin;
    for (uint32_t i = 0; (builtin = builtin_variable_spelling(sema, i)); i++)
        consider(&search, builtin, NO_LOCATION);
    suggest(sema, &search);
}

void explain_missing_member(Sema *sema, const Type *type, const Name *field)
{
    Log *log = &sema->unit->log;
    if (!log_wants_notes(log))
        return;
    log_reword(log, NOTE_NO_MEMBER, spell_type(sema->arena, type), field->text);
    if (is_array(type) || !(has_members(type) || is_reference(type)) || !can_afford_hint(sema))
        return;
    Search search = begin_search(sema, field);
    const Members *members = &type->structure->members;
    for (uint32_t i = 0; i < MINIMUM(members->count, MOST_COMPARED_NAMES); i++)
        consider(&search, members->items[i].name->text, members->items[i].location);
    suggest(sema, &search);
}

static void suggest_function(Sema *sema, const Name *name)
{
    Search search = begin_search(sema, name);
    consider_symbols(sema, &search, true);
    const char *builtin;
    for (uint32_t i = 0; (builtin = builtin_function_spelling(i)); i++)
        if (distance_to(&search, builtin) < search.distance &&
            is_builtin_function_name(sema, intern(sema->context, builtin)))
            consider(&search, builtin, NO_LOCATION);
    suggest(sema, &search);
}

/* Overloads. */

static bool is_usable(Sema *sema, const Function *builtin)
{
    bool has_types = builtin_is_enabled(sema, builtin) && is_usable_type(sema, builtin->type);
    FOR_EACH (Variable *const, parameter, builtin->parameters)
        has_types = has_types && is_usable_type(sema, (*parameter)->type);
    return has_types;
}

Functions usable_builtins(Sema *sema, Name *name)
{
    Functions builtins = builtin_overloads(sema, name);
    uint32_t kept = 0;
    FOR_EACH (Function *, builtin, builtins)
        if (is_usable(sema, *builtin))
            builtins.items[kept++] = *builtin;
    builtins.count = kept;
    return builtins;
}

static const char *spell_arguments(Sema *sema, Nodes arguments)
{
    Buffer text = {.arena = sema->arena};
    for (uint32_t i = 0; i < arguments.count; i++)
        buffer_format(&text, "%s%s", i ? ", " : "", spell_type(sema->arena, arguments.items[i]->type));
    return buffer_text(&text);
}

static void note_candidate(Sema *sema, const Function *function)
{
    Buffer text = {.arena = sema->arena};
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        const Variable *parameter = function->parameters.items[i];
        buffer_add(&text, i ? ", " : "");
        if (is_output_parameter(parameter->qualifier))
            buffer_format(&text, "%s ", storage_name(parameter->qualifier->storage));
        buffer_add(&text, spell_type(sema->arena, parameter->type));
    }
    log_note(&sema->unit->log, function->location, NOTE_CANDIDATE, spell_type(sema->arena, function->type),
             function->name->text, buffer_text(&text));
}

/* How unlike the call an overload is. Another kind of type is worse than another size. */
static int mismatch(Sema *sema, const Function *function, Nodes arguments)
{
    enum { CONVERSION = 1, SHAPE = 3, KIND = 4, MISSING = 5, WIDER = 6 };
    uint32_t shared = MINIMUM(arguments.count, function->parameters.count);
    int total = MISSING * (int)(MAXIMUM(arguments.count, function->parameters.count) - shared);

    for (uint32_t i = 0; i < shared; i++) {
        const Type *given = arguments.items[i]->type;
        const Type *wanted = function->parameters.items[i]->type;
        if (types_equal(given, wanted))
            continue;
        if (given->rows != wanted->rows || given->columns != wanted->columns ||
            !same_dimensions(given, wanted))
            total += SHAPE;
        if (!basic_is_numeric(given->basic) || given->form != wanted->form)
            total += 2 * KIND + (given->sampler.kind != wanted->sampler.kind) * KIND +
                     (given->sampler.component != wanted->sampler.component) * SHAPE +
                     (given->sampler.dimension != wanted->sampler.dimension) +
                     (given->sampler.flags != wanted->sampler.flags);
        else if (given->basic != wanted->basic)
            total += converts_implicitly(sema->language, given->basic, wanted->basic) ? CONVERSION : KIND;
        if (basic_bits(wanted->basic) > MAXIMUM(basic_bits(given->basic), 32))
            total += WIDER;
    }
    return total;
}

/* Takes the nearest out of the list. */
static Function *take_nearest(Sema *sema, Functions *overloads, Nodes arguments)
{
    expression_state(sema)->hint_steps += (size_t)overloads->count * (1 + arguments.count) * STEPS_OF_TYPE;
    uint32_t nearest = 0;
    int least = mismatch(sema, overloads->items[0], arguments);
    for (uint32_t i = 1; i < overloads->count; i++) {
        int amount = mismatch(sema, overloads->items[i], arguments);
        if (amount < least) {
            least = amount;
            nearest = i;
        }
    }
    Function *function = overloads->items[nearest];
    memmove((void *)&overloads->items[nearest], (void *)&overloads->items[nearest + 1],
            (--overloads->count - nearest) * sizeof(Function *));
    return function;
}

void explain_no_overload(Sema *sema, Name *name, Nodes arguments)
{
    Log *log = &sema->unit->log;
    if (!log_wants_notes(log))
        return;
    Functions overloads = {0};
    Symbol *own = next_overload(name->meaning.symbol);
    uint32_t most = can_afford_hint(sema) ? MOST_COMPARED_NAMES : 1;
    for (Symbol *symbol = own; symbol && overloads.count < most; symbol = next_overload(symbol->shadowed))
        VECTOR_PUSH(sema->arena, overloads, symbol->function);
    Functions builtins = usable_builtins(sema, name);
    FOR_EACH (Function *, builtin, builtins)
        VECTOR_PUSH(sema->arena, overloads, *builtin);
    bool exists = own || is_builtin_function_name(sema, name);
    remember_early_use(sema, name, exists ? &arguments : NULL);
    if (exists)
        log_reword(log, NOTE_NO_OVERLOAD, name->text, spell_arguments(sema, arguments));
    else
        log_reword(log, NOTE_NO_FUNCTION, name->text);
    if ((!own && explain_old_function(sema, name, arguments)) ||
        explain_absent_builtin(sema, name, arguments) || !can_afford_hint(sema))
        return;
    if (!exists)
        suggest_function(sema, name);
    else if (!overloads.count)
        suggest_extensions(sema->unit, name->text, builtin_overloads(sema, name).items[0]->extensions);
    for (int i = 0; i < MOST_CANDIDATES && overloads.count; i++)
        note_candidate(sema, take_nearest(sema, &overloads, arguments));
    if (own && builtins.count)
        log_note(log, own->function->location, NOTE_BUILTINS_HIDDEN);
}

void explain_ambiguity(Sema *sema, Functions viable, Nodes arguments)
{
    Log *log = &sema->unit->log;
    if (!log_wants_notes(log))
        return;
    log_reword(log, NOTE_AMBIGUOUS_CALL, viable.items[0]->name->text, spell_arguments(sema, arguments));
    if (!can_afford_hint(sema))
        return;
    Functions left = viable;
    left.items =
        (Function **)arena_copy(sema->arena, (void *)viable.items, viable.count * sizeof(Function *));
    for (int i = 0; i < MOST_CANDIDATES && left.count; i++)
        note_candidate(sema, take_nearest(sema, &left, arguments));
}
