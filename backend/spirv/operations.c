/* The walk over nested operations (see ir/operation.h), with a stack of its own.
 *
 * Each kind has a function that goes on with an operation. That returns the next operand which is an
 * operation itself, and is called again with its value; or it finishes, and returns null. */
#include "backend/spirv/lowering.h"

typedef struct Operation {
    const Node *node;
    uint32_t position; /* how many operands have been begun */
    Id value;          /* of the operand that was returned; in the end, of the whole */
    Id left;
    bool was_specializing;
} Operation;

static const Node *continue_binary(Generator *generator, Operation *operation)
{
    const Node *node = operation->node;
    if (operation->position == 0) {
        if (is_short_circuit(node->op) && needs_short_circuit(generator, node))
            spirv_bool_type(generator->builder);
        operation->position++;
        if (is_operation(node->left))
            return node->left;
        operation->value = lower_value(generator, node->left);
    }
    if (operation->position == 1) {
        if (is_short_circuit(node->op) && needs_short_circuit(generator, node)) {
            operation->value = lower_short_circuit(generator, node, operation->value);
            return NULL;
        }
        operation->left = operation->value;
        operation->position++;
        if (is_operation(node->right))
            return node->right;
        operation->value = lower_value(generator, node->right);
    }
    operation->value = lower_binary_operation(generator, node, node->op, operation->left, operation->value);
    return NULL;
}

static const Node *continue_unary(Generator *generator, Operation *operation)
{
    const Node *node = operation->node;
    if (operation->position++ == 0) {
        if (is_operation(node->operand))
            return node->operand;
        operation->value = lower_value(generator, node->operand);
    }
    operation->value = is_builtin_operator(node->op)
                           ? lower_builtin_call(generator, node, WORDS(operation->value))
                           : lower_unary_operation(generator, node, operation->value);
    return NULL;
}

static const Node *continue_call(Generator *generator, Operation *operation)
{
    const Node *node = operation->node;
    if (operation->position > 0) {
        take_argument(generator, node, operation->position - 1, &operation->value);
    } else if (!begin_call(generator, node, &operation->value)) {
        return NULL;
    }
    while (operation->position < node->items.count) {
        const Node *argument = node->items.items[operation->position++];
        if (is_operation(argument))
            return argument;
        take_argument(generator, node, operation->position - 1, NULL);
    }
    operation->value = finish_call(generator, node);
    return NULL;
}

/* A constructor or a built-in function, whose arguments' values wait in the generator. */
static const Node *continue_list(Generator *generator, Operation *operation)
{
    const Node *node = operation->node;
    bool is_builtin = is_builtin_operator(node->op);
    if (operation->position > 0) {
        if (is_builtin)
            mark_location(generator, node->location);
        VECTOR_PUSH(generator->arena, generator->operands, operation->value);
    }
    while (operation->position < node->items.count) {
        uint32_t position = operation->position++;
        const Node *argument = node->items.items[position];
        if (is_operation(argument))
            return argument;
        operation->value = is_builtin ? lower_value_at(generator, argument, node->location)
                                      : lower_argument(generator, node, position, operation->value);
        VECTOR_PUSH(generator->arena, generator->operands, operation->value);
    }
    generator->operands.count -= node->items.count;
    Words values = node->items.count
                       ? (Words){generator->operands.items + generator->operands.count, node->items.count}
                       : NO_WORDS;
    operation->value =
        is_builtin ? lower_builtin_call(generator, node, values) : lower_constructor(generator, node, values);
    return NULL;
}

static const Node *continue_operation(Generator *generator, Operation *operation)
{
    const Node *node = operation->node;
    if (node->kind == NODE_BINARY)
        return continue_binary(generator, operation);
    if (node->kind == NODE_UNARY)
        return continue_unary(generator, operation);
    return node->op == OP_CALL ? continue_call(generator, operation) : continue_list(generator, operation);
}

static Operation begin_operation(Generator *generator, const Node *node)
{
    Operation operation = {node, .was_specializing = generator->builder->specializing};
    generator->builder->specializing |= is_specialization_constant(node->qualifier);
    mark_location(generator, node->location);
    return operation;
}

NO_INLINE Id lower_operations(Generator *generator, const Node *node)
{
    uint32_t outer_count = generator->operations.count;
    Operation current = begin_operation(generator, node);
    for (;;) {
        const Node *operand = continue_operation(generator, &current);
        if (operand) {
            VECTOR_PUSH(generator->arena, generator->operations, current);
            current = begin_operation(generator, operand);
            continue;
        }
        Id value = current.value;
        generator->builder->specializing = current.was_specializing;
        if (generator->operations.count == outer_count)
            return value;
        current = VECTOR_POP(generator->operations);
        current.value = value;
    }
}
