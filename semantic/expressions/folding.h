/* Constant folding (section 4.3.3). Each function makes a new constant of no precision, unless it says
 * otherwise, from operands that are constants and whose types have been checked. */
#ifndef SHEEN_SEMANTIC_EXPRESSIONS_FOLDING_H
#define SHEEN_SEMANTIC_EXPRESSIONS_FOLDING_H

#include "ir/tree.h"

/* A constant of this type, and the cells for the caller to fill. */
Node *new_constant(Arena *arena, Location location, const Type *type, Cell **cells);

/* The low bits of `value` that an integer type holds. */
Cell wrap_integer(Basic basic, uint64_t value);

bool cells_equal(Basic basic, Cell a, Cell b);
bool cell_is_less(Basic basic, Cell a, Cell b);

/* The component at `position`; a scalar has the same at every position. */
static inline Cell cell_at(const Node *constant, int position)
{
    return constant->cells[is_scalar(constant->type) ? 0 : position];
}

/* Gives each NaN that an operation made in `cells` the bits that it has on every machine. Returns `result`.
 */
Node *settle_nans(Node *result, Cell *cells, Operator op, Nodes operands);

Node *fold_conversion(Arena *arena, const Type *type, const Node *operand);
Node *fold_unary(Arena *arena, Operator op, const Node *operand);

/* Keeps the operation's precision. */
Node *fold_binary(Arena *arena, const Node *operation);

/* An element, a column, a component or a member. */
Node *fold_element(Arena *arena, Location location, const Node *base, int64_t position);
Node *fold_swizzle(Arena *arena, Location location, const Type *type, const Node *base,
                   const uint8_t *components);

/* The arguments already have the right component types. */
Node *fold_constructor(Arena *arena, Location location, const Type *type, Nodes arguments);

/* A call of a built-in that the reference folds; otherwise null. */
Node *fold_builtin(Arena *arena, Location location, Operator op, const Type *type, Nodes arguments);

/* A call of a built-in that only the language says is constant; otherwise null. */
Node *fold_further_builtin(Arena *arena, Location location, Operator op, const Type *type, Nodes arguments);

#endif
