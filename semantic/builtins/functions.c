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

typedef struct Rows {
    const BuiltinRow *first, *end;
} Rows;

static Rows rows_named(const Name *name)
{
    int position = NAME_INDEX_FIND(builtin_names, name);
    if (position < 0)
        return (Rows){builtin_rows, builtin_rows};
    return (Rows){builtin_rows + first_rows[position], builtin_rows + first_rows[position + 1]};
}

static bool is_visible(Sema *sema, const BuiltinRow *row)
{
    const BuiltinSection *section = &builtin_sections[row->section];
    return condition_holds(section->visible, state_of(sema)->situation) &&
           (section->supplier == NO_EXTENSION || extension_is_on(sema->language, section->supplier));
}

static const BuiltinParameter *parameter_of(const BuiltinRow *row, uint32_t position)
{
    return &builtin_parameters[parameter_lists[row->parameter_list + position]];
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

static Function *make_function(Sema *sema, Name *name, const BuiltinRow *row)
{
    const BuiltinSection *section = &builtin_sections[row->section];
    const BuiltinParameter *result = &builtin_parameters[row->result];
    bool is_lowered = row->op != OP_NONE && condition_holds(section->lowered, state_of(sema)->situation);
    Function *function = NEW(sema->arena, Function);
    function->name = name;
    function->type = make_type(sema, &builtin_types[result->type]);
    function->qualifier = &plain_qualifiers[STORAGE_GLOBAL][precision_of(sema, result)];
    function->op = is_lowered ? row->op : OP_CALL;
    function->is_variadic = row->is_variadic;
    give_extensions(sema, function, section);
    function->row = row;
    function->parameters.items = NEW_ARRAY(sema->arena, Variable *, row->parameter_count);
    function->parameters.count = function->parameters.capacity = row->parameter_count;
    for (uint32_t i = 0; i < row->parameter_count; i++)
        function->parameters.items[i] = make_parameter(sema, parameter_of(row, i));
    if (!is_lowered) {
        function->mangled_name = mangled_name(sema, function);
        function->signature = signature_named(sema->context, function->mangled_name);
    }
    function->prechecks = section->prechecks;
    function->checks = section->checks;
    return function;
}

static Function *function_of(Sema *sema, Name *name, const BuiltinRow *row)
{
    void **known = map_slot(sema->arena, &state_of(sema)->functions, row);
    if (!*known)
        *known = make_function(sema, name, row);
    return *known;
}

/* Looking up. */

bool is_builtin_function_name(Sema *sema, Name *name)
{
    Rows rows = rows_named(name);
    for (const BuiltinRow *row = rows.first; row != rows.end; row++)
        if (is_visible(sema, row))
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

static bool row_has_shapes(const BuiltinRow *row, const Type *const *types, uint32_t count)
{
    if (row->parameter_count != count)
        return false;
    for (uint32_t i = 0; i < count; i++) {
        const BuiltinType *parameter = &builtin_types[parameter_of(row, i)->type];
        if (!has_shape(types[i], &parameter->shape) || is_array(types[i]) != parameter->is_array)
            return false;
    }
    return true;
}

/* Whether converting components could make the arguments fit. This only spares making most overloads:
 * it lets through all that involve long vectors and their like. */
static bool row_may_fit(const BuiltinRow *row, const Type *const *types, uint32_t count)
{
    if (row->parameter_count != count && !row->is_variadic)
        return false;
    for (uint32_t i = 0; i < MINIMUM(count, row->parameter_count); i++) {
        const Shape *shape = &builtin_types[parameter_of(row, i)->type].shape;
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
    for (const BuiltinRow *row = rows.first; row != rows.end; row++) {
        if (!row_has_shapes(row, types, count) || !is_visible(sema, row))
            continue;
        Function *function = function_of(sema, name, row);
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
    for (const BuiltinRow *row = rows.first; row != rows.end && !answer->exact; row++) {
        if (row_may_fit(row, types, count) && is_visible(sema, row)) {
            Function *function = function_of(sema, name, row);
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
        if (rows.first == rows.end)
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
    Rows rows = rows_named(name);
    for (const BuiltinRow *row = rows.first; row != rows.end; row++)
        if (row_has_shapes(row, types, count))
            return make_type(sema, &builtin_types[builtin_parameters[row->result].type]);
    return NULL;
}

const char *builtin_function_spelling(uint32_t position)
{
    return position < COUNT_OF(first_rows) - 1 ? NAME_INDEX_TEXT(builtin_names, position) : NULL;
}

Functions builtin_overloads(Sema *sema, Name *name)
{
    Functions functions = {0};
    Rows rows = rows_named(name);
    for (const BuiltinRow *row = rows.first; row != rows.end; row++)
        if (is_visible(sema, row))
            VECTOR_PUSH(sema->arena, functions, function_of(sema, name, row));
    return functions;
}

bool builtin_exists_in(const Language *language, const Name *name, Nodes arguments)
{
    const Type *types[MOST_BUILTIN_PARAMETERS];
    if (arguments.count > COUNT_OF(types))
        return false;
    for (uint32_t i = 0; i < arguments.count; i++)
        types[i] = arguments.items[i]->type;
    Rows rows = rows_named(name);
    for (const BuiltinRow *row = rows.first; row != rows.end; row++) {
        const BuiltinSection *section = &builtin_sections[row->section];
        if (section->supplier == NO_EXTENSION && condition_holds(section->visible, situation_of(language)) &&
            row_has_shapes(row, types, arguments.count))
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
