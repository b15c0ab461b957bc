/* Finds built-in functions in the generated tables. An overload becomes a Function only when a
 * shader asks for it, so the thousands that it does not name cost nothing. */
#include "semantic/builtins/functions.h"

#include "ir/type_text.h"
#include "semantic/builtins/rows.h"
#include "semantic/builtins/variables.h"

#include "builtin_functions.inc"

/* What a name and the types of some arguments lead to. Shaders repeat few such questions. */
typedef struct Answer {
    const Name *name;
    const Type *const *types;
    uint32_t count;
    Function *exact;
    Functions candidates; /* only if there is no exact match */
} Answer;

typedef struct BuiltinFunctionState {
    Situation situation;
    Map answers;    /* by a hash of the question */
    Map functions;  /* by row */
    Map parameters; /* of Variable, by row: overloads share them */
} State;

static State *state_of(Sema *sema)
{
    if (!sema->builtin_functions) {
        sema->builtin_functions = NEW(sema->arena, State);
        sema->builtin_functions->situation = situation_of(sema->language);
    }
    return sema->builtin_functions;
}

/* Some overloads of a name, and the first of them. */
typedef struct Rows {
    const BuiltinRow *row, *end;
    const uint16_t *signature;
} Rows;

static Rows rows_named(const Name *name)
{
    int position = NAME_INDEX_FIND(builtin_names, name);
    if (position < 0)
        return (Rows){0};
    const BuiltinStart *start = &builtin_starts[position];
    return (Rows){builtin_rows + start->row, builtin_rows + start[1].row, signatures + start->signature};
}

#define FOR_EACH_ROW(at, rows) \
    for (Rows at = (rows); at.row != at.end; at.signature += 1 + at.row->parameter_count, at.row++)

static bool is_visible(Sema *sema, const BuiltinRow *row)
{
    const BuiltinSection *section = &builtin_sections[row->section];
    return condition_holds(section->visible, state_of(sema)->situation) &&
           (section->supplier == NO_EXTENSION || extension_is_on(sema->language, section->supplier));
}

static const BuiltinParameter *parameter_of(Rows at, uint32_t position)
{
    return &builtin_parameters[at.signature[1 + position]];
}

static const BuiltinParameter *result_of(Rows at)
{
    return &builtin_parameters[*at.signature];
}

/* Making functions of rows. */

static const Type *footprint_type(Sema *sema, int dimensions)
{
    const char *name = dimensions == 2 ? "gl_TextureFootprint2DNV" : "gl_TextureFootprint3DNV";
    const Symbol *symbol = find_builtin(sema, intern(sema->context, name));
    return symbol ? symbol->variable->type : scalar_type(BASIC_VOID);
}

static const Type *make_type(Sema *sema, const BuiltinType *row)
{
    if (row->shape.basic == BASIC_STRUCT)
        return footprint_type(sema, row->size);
    const Type *type = type_of_shape(sema->arena, row->shape);
    if (row->is_array)
        return sized_array_type(sema->arena, type, row->size);
    return row->size ? type_with_numbers(sema->arena, type, &(Extent){.size = row->size}, 1) : type;
}

static Precision precision_of(const Sema *sema, const BuiltinParameter *row)
{
    if (!obeys_precision(sema))
        return PRECISION_NONE;
    return is_es(sema->language) ? row->es_precision : row->precision;
}

static Variable *make_parameter(Sema *sema, const BuiltinParameter *row)
{
    static const Cell zero;
    void **known = map_slot(sema->arena, &state_of(sema)->parameters, row);
    if (*known)
        return *known;
    Variable *parameter = NEW(sema->arena, Variable);
    *known = parameter;
    Qualifier qualifier = {
        .storage = row->storage, .precision = precision_of(sema, row), .memory = row->memory};
    parameter->name = intern(sema->context, parameter_names[row->name]);
    parameter->type = make_type(sema, &builtin_types[row->type]);
    parameter->qualifier = qualifier_snapshot(sema->arena, qualifier);
    parameter->value = row->is_optional ? &zero : NULL;
    return parameter;
}

static void give_extensions(Sema *sema, Function *function, const BuiltinSection *section)
{
    const BuiltinClause *clause = &builtin_clauses[section->first_clause];
    const BuiltinClause *end = clause + section->clause_count;
    while (clause != end && !condition_holds(clause->applies, state_of(sema)->situation))
        clause++;
    if (clause == end)
        return;
    bool is_waived = section->waiver != NO_EXTENSION && extension_is_on(sema->language, section->waiver);
    if (is_waived && !any_extension_is_on(sema->language, clause->extensions))
        return;
    function->extensions = clause->extensions;
    function->has_overlooked_extensions = clause->is_overlooked;
}

static Name *mangled_name(Sema *sema, const Function *function)
{
    Buffer text = {.arena = sema->arena};
    buffer_format(&text, "%s(", function->name->text);
    for (uint32_t i = 0; i < function->parameters.count; i++)
        add_mangled_type(&text, function->parameters.items[i]->type);
    return intern(sema->context, buffer_text(&text));
}

static Function *make_function(Sema *sema, Name *name, Rows at)
{
    const BuiltinSection *section = &builtin_sections[at.row->section];
    const BuiltinParameter *result = result_of(at);
    bool is_lowered = at.row->op != OP_NONE && condition_holds(section->lowered, state_of(sema)->situation);
    Function *function = NEW(sema->arena, Function);
    function->name = name;
    function->type = make_type(sema, &builtin_types[result->type]);
    function->qualifier = &plain_qualifiers[STORAGE_GLOBAL][precision_of(sema, result)];
    function->op = is_lowered ? at.row->op : OP_CALL;
    function->is_variadic = at.row->is_variadic;
    give_extensions(sema, function, section);
    function->row = at.row;
    function->parameters.items = NEW_ARRAY(sema->arena, Variable *, at.row->parameter_count);
    function->parameters.count = function->parameters.capacity = at.row->parameter_count;
    for (uint32_t i = 0; i < at.row->parameter_count; i++)
        function->parameters.items[i] = make_parameter(sema, parameter_of(at, i));
    if (!is_lowered) {
        function->mangled_name = mangled_name(sema, function);
        function->signature = signature_named(sema->context, function->mangled_name);
    }
    function->prechecks = section->prechecks;
    function->checks = section->checks;
    return function;
}

static Function *function_of(Sema *sema, Name *name, Rows at)
{
    void **known = map_slot(sema->arena, &state_of(sema)->functions, at.row);
    if (!*known)
        *known = make_function(sema, name, at);
    return *known;
}

/* Looking up. */

bool is_builtin_function_name(Sema *sema, Name *name)
{
    FOR_EACH_ROW (at, rows_named(name))
        if (is_visible(sema, at.row))
            return true;
    return false;
}

bool has_enabled_builtin(Sema *sema, Name *name)
{
    Functions overloads = builtin_overloads(sema, name);
    FOR_EACH (Function *, function, overloads)
        if (builtin_is_enabled(sema, *function))
            return true;
    return false;
}

static bool has_shape(const Type *type, const Shape *shape)
{
    return type->basic == shape->basic && type->rows == shape->rows && type->columns == shape->columns &&
           type->form == shape->form && samplers_equal(type->sampler, shape->sampler);
}

static bool row_has_shapes(Rows at, const Type *const *types, uint32_t count)
{
    if (at.row->parameter_count != count)
        return false;
    for (uint32_t i = 0; i < count; i++) {
        const BuiltinType *parameter = &builtin_types[parameter_of(at, i)->type];
        if (!has_shape(types[i], &parameter->shape) || is_array(types[i]) != parameter->is_array)
            return false;
    }
    return true;
}

/* Whether converting components could make the arguments fit. This only spares making most overloads:
 * it lets through all that involve long vectors and their like. */
static bool row_may_fit(Rows at, const Type *const *types, uint32_t count)
{
    if (at.row->parameter_count != count && !at.row->is_variadic)
        return false;
    for (uint32_t i = 0; i < MINIMUM(count, at.row->parameter_count); i++) {
        const Shape *shape = &builtin_types[parameter_of(at, i)->type].shape;
        const Type *type = types[i];
        if (type->form != FORM_PLAIN || shape->form != FORM_PLAIN || is_array(type))
            continue;
        if (type->rows != shape->rows || type->columns != shape->columns ||
            !samplers_equal(type->sampler, shape->sampler))
            return false;
    }
    return true;
}

static Function *exact_match(Sema *sema, Name *name, Rows rows, const Type *const *types, uint32_t count)
{
    FOR_EACH_ROW (at, rows) {
        if (!row_has_shapes(at, types, count) || !is_visible(sema, at.row))
            continue;
        Function *function = function_of(sema, name, at);
        uint32_t equal = 0;
        while (equal < count && types_equal(function->parameters.items[equal]->type, types[equal]))
            equal++;
        if (equal == count)
            return function;
    }
    return NULL;
}

static Answer *work_out(Sema *sema, Name *name, Rows rows, const Type *const *types, uint32_t count)
{
    Answer *answer = NEW(sema->arena, Answer);
    answer->name = name;
    answer->types = arena_copy(sema->arena, (const void *)types, count * sizeof(const Type *));
    answer->count = count;
    answer->exact = exact_match(sema, name, rows, types, count);
    FOR_EACH_ROW (at, answer->exact ? (Rows){0} : rows) {
        if (row_may_fit(at, types, count) && is_visible(sema, at.row)) {
            Function *function = function_of(sema, name, at);
            VECTOR_PUSH(sema->arena, answer->candidates, function);
        }
    }
    return answer;
}

static uint64_t hash_question(const Name *name, const Type *const *types, uint32_t count)
{
    uint64_t hash = (uintptr_t)name;
    for (uint32_t i = 0; i < count; i++)
        hash = hash * 1000003 + (uintptr_t)types[i];
    return hash | 1;
}

static bool answers(const Answer *answer, const Name *name, const Type *const *types, uint32_t count)
{
    if (!answer || answer->name != name || answer->count != count)
        return false;
    for (uint32_t i = 0; i < count; i++)
        if (answer->types[i] != types[i])
            return false;
    return true;
}

Function *find_builtin_function(Sema *sema, Name *name, const Type *const *types, uint32_t count,
                                Functions *candidates)
{
    Map *known = &state_of(sema)->answers;
    uint64_t hash = hash_question(name, types, count);
    Answer *answer = map_find_number(known, hash);
    if (!answers(answer, name, types, count)) {
        Rows rows = rows_named(name);
        if (rows.row == rows.end)
            return NULL;
        answer = work_out(sema, name, rows, types, count);
        /* An extension may yet supply what is missing now. */
        if (answer->exact || answer->candidates.count)
            *map_slot_number(sema->arena, known, hash) = answer;
    }
    if (candidates)
        *candidates = answer->candidates;
    return answer->exact;
}

const Type *builtin_result_for(Sema *sema, const Name *name, const Type *const *types, uint32_t count)
{
    FOR_EACH_ROW (at, rows_named(name))
        if (row_has_shapes(at, types, count))
            return make_type(sema, &builtin_types[result_of(at)->type]);
    return NULL;
}

const char *builtin_function_spelling(uint32_t position)
{
    return position < COUNT_OF(builtin_starts) - 1 ? NAME_INDEX_TEXT(builtin_names, position) : NULL;
}

Functions builtin_overloads(Sema *sema, Name *name)
{
    Functions functions = {0};
    FOR_EACH_ROW (at, rows_named(name))
        if (is_visible(sema, at.row))
            VECTOR_PUSH(sema->arena, functions, function_of(sema, name, at));
    return functions;
}

bool builtin_exists_in(const Language *language, const Name *name, Nodes arguments)
{
    const Type *types[MOST_BUILTIN_PARAMETERS];
    if (arguments.count > COUNT_OF(types))
        return false;
    for (uint32_t i = 0; i < arguments.count; i++)
        types[i] = arguments.items[i]->type;
    FOR_EACH_ROW (at, rows_named(name)) {
        const BuiltinSection *section = &builtin_sections[at.row->section];
        if (section->supplier == NO_EXTENSION && condition_holds(section->visible, situation_of(language)) &&
            row_has_shapes(at, types, arguments.count))
            return true;
    }
    return false;
}

bool builtin_function_is_in_reference(const Function *function)
{
    return !builtin_sections[function->row->section].is_missing_in_reference;
}

bool builtin_function_depends_on_stage(const Function *function)
{
    return condition_depends_on_stage(builtin_sections[function->row->section].visible);
}
