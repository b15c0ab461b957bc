/* Operators: those of the language, then one for each kind of built-in function. */
#ifndef SHEEN_IR_OPERATOR_H
#define SHEEN_IR_OPERATOR_H

#include "support/compiler.h"

typedef enum Operator {
#define OPERATOR(name, ...) name,
#include "ir/operators.def"
#undef OPERATOR
    LANGUAGE_OPERATOR_COUNT,
#define BUILTIN_OPERATOR(name, ...) name,
#include "ir/builtin_operators.def"
#undef BUILTIN_OPERATOR
    OPERATOR_COUNT
} Operator;

static inline bool is_builtin_operator(Operator op)
{
    return op > LANGUAGE_OPERATOR_COUNT;
}

/* What the reference's dump calls an operator, and its name in this program, such as "OP_ADD". */
const char *dumped_operator_name(Operator op);
const char *operator_enumerator(Operator op);

static inline bool is_assignment(Operator op)
{
    return op >= OP_ASSIGN && op <= OP_SHIFT_RIGHT_ASSIGN;
}

static inline bool is_increment_or_decrement(Operator op)
{
    return op >= OP_POST_INCREMENT && op <= OP_PRE_DECREMENT;
}

/* Selects an element, a component or a member. */
static inline bool is_selector(Operator op)
{
    return op == OP_INDEX_DIRECT || op == OP_INDEX_INDIRECT || op == OP_MEMBER;
}

#endif
