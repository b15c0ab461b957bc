/* Precisions that flow between an expression and what consumes it (section 4.7.3). */
#ifndef SHEEN_SEMANTIC_EXPRESSIONS_PRECISION_H
#define SHEEN_SEMANTIC_EXPRESSIONS_PRECISION_H

#include "ir/tree.h"

/* Gives a value that has no precision that of the variable or the result that it becomes. */
void deliver_precision(Arena *arena, Node *value, Precision precision);

/* The precision of an operation, raised if the operand has none but is made from a `highp` value. */
Precision with_hidden_precision(Arena *arena, Precision precision, Node *operand);

/* Lets a folded constant remember that an operand was `highp`. */
static inline void hide_precision(Node *constant, const Node *operand)
{
    if (operand->precision == PRECISION_HIGH || operand->operation_precision == PRECISION_HIGH)
        constant->operation_precision = PRECISION_HIGH;
}

#endif
