/* Operations: the nodes that take the values of all their operands in order, and make a value of them.
 * Generated code nests these thousands deep, so no pass recurses from one to another. */
#ifndef SHEEN_IR_OPERATION_H
#define SHEEN_IR_OPERATION_H

#include "ir/tree.h"

/* The functions of sections 8.1 to 8.8, but for those with an output argument. */
static inline bool is_mathematical_call(const Node *node)
{
    return is_builtin_operator(node->op) && node->op < OP_TEXTURE_SIZE && node->type->basic != BASIC_VOID &&
           node->op != OP_MODF && node->op != OP_FREXP && node->op != OP_UADD_CARRY &&
           node->op != OP_USUB_BORROW && node->op != OP_SATURATED_CONVERT_EXT;
}

static inline bool is_operation(const Node *node)
{
    if (node->kind == NODE_BINARY)
        return !is_selector(node->op) && !is_assignment(node->op);
    if (node->kind != NODE_UNARY && node->kind != NODE_LIST)
        return false;
    if (is_builtin_operator(node->op))
        return is_mathematical_call(node);
    if (node->kind == NODE_UNARY)
        return !is_increment_or_decrement(node->op) && node->op != OP_ARRAY_LENGTH &&
               node->op != OP_SPIRV_INSTRUCTION;
    return node->op == OP_CALL || node->op == OP_CONSTRUCT || node->op == OP_CONSTRUCT_COMBINED_SAMPLER ||
           node->op == OP_CAST_REFERENCE;
}

/* The exception: the right operand of `&&` or `||` may be a branch of its own. */
static inline bool is_short_circuit(Operator op)
{
    return op == OP_LOGICAL_AND || op == OP_LOGICAL_OR;
}

#endif
