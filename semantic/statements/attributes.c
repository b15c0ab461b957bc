/* The table of attributes, and applying them. One that does not apply is only a warning. */
#include "semantic/statements/attributes.h"

#include "support/messages/statements.h"

typedef enum Bearer { ON_NOTHING, ON_SELECTION, ON_LOOP, ON_FUNCTION } Bearer;
typedef enum Argument {
    NO_ARGUMENT,
    ANY_INTEGER,
    POSITIVE_INTEGER,
    NONZERO_INTEGER,
    OPTIONAL_INTEGER
} Argument;

/* What an attribute of a selection or a function does; that of a loop has a LoopHint. */
enum { FLATTEN, DONT_FLATTEN, INLINE, DONT_INLINE, UNIFORM_CONTROL_FLOW, MAXIMAL_RECONVERGENCE };

typedef struct AttributeRow {
    char name[32];
    Bearer bearer;
    int effect;
    Argument argument;
    bool needs_spirv_1_4;
} AttributeRow;

/* clang-format off */
static const AttributeRow rows[] = {
    {"",                         ON_NOTHING},
    {"flatten",                  ON_SELECTION, FLATTEN},
    {"dont_flatten",             ON_SELECTION, DONT_FLATTEN},
    {"branch",                   ON_SELECTION, DONT_FLATTEN},
    {"unroll",                   ON_LOOP, LOOP_UNROLL},
    {"dont_unroll",              ON_LOOP, LOOP_DONT_UNROLL},
    {"loop",                     ON_LOOP, LOOP_DONT_UNROLL},
    {"dependency_infinite",      ON_LOOP, LOOP_DEPENDENCY_INFINITE},
    {"dependency_length",        ON_LOOP, LOOP_DEPENDENCY_LENGTH,    POSITIVE_INTEGER},
    {"min_iterations",           ON_LOOP, LOOP_MIN_ITERATIONS,       ANY_INTEGER,     true},
    {"max_iterations",           ON_LOOP, LOOP_MAX_ITERATIONS,       ANY_INTEGER,     true},
    {"iteration_multiple",       ON_LOOP, LOOP_ITERATION_MULTIPLE,   NONZERO_INTEGER, true},
    {"peel_count",               ON_LOOP, LOOP_PEEL_COUNT,           ANY_INTEGER,     true},
    {"partial_count",            ON_LOOP, LOOP_PARTIAL_COUNT,        ANY_INTEGER,     true},
    {"multiple_wait_queuesQCOM", ON_LOOP, LOOP_MULTIPLE_WAIT_QUEUES, OPTIONAL_INTEGER},
    {"inline",                   ON_FUNCTION, INLINE},
    {"noinline",                 ON_FUNCTION, DONT_INLINE},
    {"maximally_reconverges",    ON_FUNCTION, MAXIMAL_RECONVERGENCE},
    {"subgroup_uniform_control_flow", ON_FUNCTION, UNIFORM_CONTROL_FLOW},
};
/* clang-format on */

typedef struct Attribute {
    const AttributeRow *row;
    const Node *argument;
} Attribute;

struct Attributes {
    VECTOR(Attribute) list;
};

Attributes *sema_attribute(Sema *sema, Name *name, Node *argument)
{
    const AttributeRow *row = &rows[COUNT_OF(rows) - 1];
    while (row != rows && !name_is(name, row->name))
        row--;
    Attributes *attributes = NEW(sema->arena, Attributes);
    VECTOR_PUSH(sema->arena, attributes->list, (Attribute){row, argument});
    return attributes;
}

Attributes *sema_join_attributes(Sema *sema, Attributes *earlier, const Attributes *later)
{
    FOR_EACH (const Attribute, attribute, later->list)
        VECTOR_PUSH(sema->arena, earlier->list, *attribute);
    return earlier;
}

/* For the bearers whose attributes take no arguments. */
static bool applies(Sema *sema, Location location, const Attribute *attribute, Bearer bearer,
                    const char *what)
{
    if (attribute->argument)
        report(sema, location, WARNING_ATTRIBUTE_ARGUMENTS_SKIPPED);
    else if (attribute->row->bearer != bearer)
        report(sema, location, WARNING_ATTRIBUTE_MISPLACED, what);
    return !attribute->argument && attribute->row->bearer == bearer;
}

Node *sema_selection_attributes(Sema *sema, Node *statement, const Attributes *attributes)
{
    require_feature(sema, statement->location, FEATURE_SELECTION_ATTRIBUTE);
    if (statement->kind != NODE_SELECTION && statement->kind != NODE_SWITCH)
        return statement;
    const char *what = statement->kind == NODE_SWITCH ? "switch" : "selection";
    FOR_EACH (const Attribute, attribute, attributes->list) {
        if (!applies(sema, statement->location, attribute, ON_SELECTION, what))
            continue;
        if (attribute->row->effect == FLATTEN)
            statement->flatten = true;
        else
            statement->dont_flatten = true;
    }
    return statement;
}

/* Reads the argument into `value`, and says whether the attribute is to be kept. */
static bool read_loop_argument(Sema *sema, Location location, const Attribute *attribute, uint32_t *value)
{
    const AttributeRow *row = attribute->row;
    const Node *argument = attribute->argument;
    if (!argument && (row->argument == NO_ARGUMENT || row->argument == OPTIONAL_INTEGER))
        return true;
    if (row->argument == NO_ARGUMENT) {
        report(sema, location, WARNING_ATTRIBUTE_TAKES_NO_ARGUMENT, row->name);
        return false;
    }
    if (!argument || argument->kind != NODE_CONSTANT || argument->type->basic != BASIC_INT) {
        report(sema, location, WARNING_ATTRIBUTE_TAKES_INTEGER, row->name);
        return false;
    }
    *value = (uint32_t)argument->cells->u;
    if (row->argument == POSITIVE_INTEGER && (int32_t)*value <= 0) {
        report(sema, location, ERROR_ATTRIBUTE_NOT_POSITIVE, row->name);
        return false;
    }
    if (row->argument == NONZERO_INTEGER && *value == 0) {
        report(sema, location, ERROR_ATTRIBUTE_BELOW_ONE, row->name);
        return false;
    }
    return true;
}

static void apply_to_loop(Sema *sema, Location location, Loop *loop, const Attribute *attribute)
{
    const AttributeRow *row = attribute->row;
    if (row->bearer != ON_LOOP) {
        report(sema, location, WARNING_ATTRIBUTE_MISPLACED, "loop");
        return;
    }
    if (row->needs_spirv_1_4 && is_spirv(sema->language) && sema->language->target.spirv < SPIRV_1_4)
        report(sema, location, WARNING_ATTRIBUTE_NEEDS_SPIRV_1_4, row->name);
    uint32_t value = 0;
    if (!read_loop_argument(sema, location, attribute, &value))
        return;
    /* Of the two that give a dependency's length, the later counts. */
    if (row->effect == LOOP_DEPENDENCY_INFINITE || row->effect == LOOP_DEPENDENCY_LENGTH)
        loop->hints &= ~(1U << LOOP_DEPENDENCY_INFINITE | 1U << LOOP_DEPENDENCY_LENGTH);
    loop->hints |= 1U << row->effect;
    loop->hint_value[row->effect] = value;
}

Node *sema_loop_attributes(Sema *sema, Node *statement, const Attributes *attributes)
{
    require_feature(sema, statement->location, FEATURE_LOOP_ATTRIBUTE);
    /* A `for` is a list that ends with its loop. */
    const Node *node = statement->kind == NODE_LOOP ? statement : VECTOR_LAST(statement->items);
    FOR_EACH (const Attribute, attribute, attributes->list)
        apply_to_loop(sema, statement->location, node->loop, attribute);
    return statement;
}

Function *sema_function_attributes(Sema *sema, Function *function, const Attributes *attributes)
{
    const unsigned both = FUNCTION_INLINE | FUNCTION_DONT_INLINE;
    require_feature(sema, function->location, FEATURE_FUNCTION_ATTRIBUTE);
    FOR_EACH (const Attribute, attribute, attributes->list) {
        if (!applies(sema, function->location, attribute, ON_FUNCTION, "function"))
            continue;
        switch (attribute->row->effect) {
        case INLINE: function->control |= FUNCTION_INLINE; break;
        case DONT_INLINE: function->control |= FUNCTION_DONT_INLINE; break;
        case UNIFORM_CONTROL_FLOW:
            require_feature(sema, function->location, FEATURE_UNIFORM_CONTROL_FLOW);
            sema->unit->directives.subgroup_uniform_control_flow = true;
            break;
        default:
            require_feature(sema, function->location, FEATURE_MAXIMAL_RECONVERGENCE);
            sema->unit->directives.maximally_reconverges = true;
            break;
        }
    }
    if (function->control == both)
        report(sema, function->location, ERROR_INLINE_CONFLICT, function->name->text);
    return function;
}
