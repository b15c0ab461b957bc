/* The walk over expressions: which are places and which are values, and the order of their operands. */
#include "backend/spirv/lowering.h"

/* ---- Assignments ---- */

/* Section 5.8: the left side's indices are evaluated first, and its old value is read last. */
static NO_INLINE Id lower_assignment(Generator *generator, const Node *node)
{
    mark_location(generator, node->location);
    Place target;
    lower_place(generator, node->left, &target);
    Id value = lower_value(generator, node->right);
    mark_location(generator, node->location);
    if (node->op != OP_ASSIGN) {
        Place source;
        copy_place(generator, &source, &target);
        Id old = load_place(generator, &source, node->left);
        value = lower_binary_operation(generator, node, operator_rows[node->op].partner, old, value);
    }
    store_converting(generator, &target, node->left, value);
    return value;
}

/* ---- Any expression ---- */

/* Under -gV a variable is made where it is declared, and not where it is first used. Its initializer runs
 * only once, so code must clear one that is declared in a loop. */
static Id lower_declaration(Generator *generator, const Node *node)
{
    const Variable *variable = node->declared;
    mark_location(generator, node->location);
    if (generator->unit->options->debug >= DEBUG_NONSEMANTIC)
        lower_variable(generator, variable);
    if (variable->qualifier->flags & QUALIFIER_NULL_INITIALIZED &&
        (generator->continue_target || holds_reference(variable->type))) {
        Id pointer = lower_variable(generator, variable);
        if (variable->qualifier->storage == STORAGE_SHARED)
            log_report(generator->log, node->location, ERROR_NULL_REFERENCE);
        spirv_store(generator->builder, pointer, lower_zero(generator, node->location, variable->type));
    }
    return node->items.count ? lower_value(generator, node->items.items[0]) : NO_ID;
}

/* What is neither a place nor an operation. */
static Id lower_computation(Generator *generator, const Node *node)
{
    if (node->kind == NODE_BINARY)
        return lower_assignment(generator, node);
    if (node->op == OP_DECLARATION)
        return lower_declaration(generator, node);
    mark_location(generator, node->location);
    return is_builtin_operator(node->op) || node->op == OP_SPIRV_INSTRUCTION
               ? lower_builtin_call(generator, node, NO_WORDS)
               : lower_unary_on_place(generator, node);
}

static bool is_place(const Node *node)
{
    switch (node->kind) {
    case NODE_VARIABLE:
    case NODE_SWIZZLE:
    case NODE_SELECTION: return true;
    case NODE_BINARY: return is_selector(node->op);
    case NODE_LIST: return node->op == OP_COMMA;
    default: return false;
    }
}

/* The last operand of a comma, once the others are done with. */
static const Node *lower_leading_operands(Generator *generator, const Node *node)
{
    uint32_t outer_count = generator->chain.count;
    for (; node->kind == NODE_LIST && node->op == OP_COMMA; node = node->items.items[0])
        for (uint32_t i = node->items.count - 1; i > 0; i--)
            VECTOR_PUSH(generator->arena, generator->chain, node->items.items[i]);
    while (generator->chain.count > outer_count) {
        lower_statement(generator, node);
        node = VECTOR_POP(generator->chain);
    }
    return node;
}

/* Nodes lie in memory in the order of the text, and a large tree has left the cache by now. */
static ALWAYS_INLINE void fetch_ahead(const Node *node)
{
    enum { DISTANCE = 2048 };
    PREFETCH((uintptr_t)node + DISTANCE);
    PREFETCH((uintptr_t)node + DISTANCE + sizeof *node);
}

void lower_place(Generator *generator, const Node *node, Place *place)
{
    fetch_ahead(node);
    if (node->kind == NODE_VARIABLE) {
        lower_variable_place(generator, node, place);
    } else if (!is_place(node)) {
        begin_place(place, lower_value(generator, node), true);
    } else if (node->kind == NODE_LIST) {
        lower_place(generator, lower_leading_operands(generator, node), place);
    } else if (node->kind == NODE_SELECTION && node->type->basic == BASIC_VOID) {
        lower_statement(generator, node);
        begin_place(place, NO_ID, true);
    } else if (node->kind == NODE_SELECTION) {
        lower_conditional(generator, node, place);
    } else {
        bool was_specializing = generator->builder->specializing;
        generator->builder->specializing |= is_specialization_constant(node->qualifier);
        lower_selector(generator, node, place);
        generator->builder->specializing = was_specializing;
    }
}

static NO_INLINE Id lower_and_load(Generator *generator, const Node *node)
{
    if (node->type->basic == BASIC_FUNCTION)
        return function_named(generator, node);
    Place place;
    lower_place(generator, node, &place);
    return place.base ? load_place(generator, &place, node) : NO_ID;
}

Id lower_value_at(Generator *generator, const Node *node, Location location)
{
    if (!generator->builder->tracker || node->type->basic == BASIC_FUNCTION)
        return lower_value(generator, node);
    Place place;
    lower_place(generator, node, &place);
    track_location(generator, location);
    return place.base ? load_place(generator, &place, node) : NO_ID;
}

Id lower_value(Generator *generator, const Node *node)
{
    fetch_ahead(node);
    if (node->kind == NODE_CONSTANT)
        return lower_cells(generator, node->type, node->cells);
    if (is_place(node))
        return lower_and_load(generator, node);
    if (is_operation(node))
        return lower_operations(generator, node);
    if (!is_specialization_constant(node->qualifier))
        return lower_computation(generator, node);
    bool was_specializing = generator->builder->specializing;
    generator->builder->specializing = true;
    Id value = lower_computation(generator, node);
    generator->builder->specializing = was_specializing;
    return value;
}
