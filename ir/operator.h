/* Operators: those of the language, then one for each kind of built-in function. */
#ifndef SHEEN_IR_OPERATOR_H
#define SHEEN_IR_OPERATOR_H

#include "ir/language.h"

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

/* The rule for an operator's operands and result (sections 5.8 to 5.10): see
 * semantic/expressions/operand_types.c. */
typedef enum Operands {
    TAKES_NOTHING,
    TAKES_NUMBERS,  /* of one shape, or a scalar with any */
    TAKES_INTEGERS, /* likewise */
    TAKES_FACTORS,  /* as numbers, or as in linear algebra */
    TAKES_SHIFT,    /* integers of any two types */
    TAKES_EQUALS,   /* of one type; this and the next two give a Boolean */
    TAKES_ORDERED,  /* scalar numbers */
    TAKES_BOOLEANS,
    TAKES_SAME,      /* `=` */
    TAKES_AS_PARTNER /* `a op= b` is `a = a op b` */
} Operands;

typedef struct OperatorRow {
    uint16_t op;
    char token[4];
    uint8_t operands; /* Operands */
    uint16_t partner; /* an operation's compound assignment, and the other way round */
    uint16_t feature; /* the Feature that it is, if not every version has it */
    char feature_name[24];
} OperatorRow;

extern const OperatorRow operator_rows[LANGUAGE_OPERATOR_COUNT];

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
