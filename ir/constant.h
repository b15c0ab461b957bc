/* Constant values. A value is an array of cells, one for each scalar in order, with matrices by
 * column; its type says how many there are and how to read each. */
#ifndef SHEEN_IR_CONSTANT_H
#define SHEEN_IR_CONSTANT_H

#include "support/compiler.h"

typedef union Cell {
    double f;                /* every floating-point type: folding does not round to the type's width */
    int64_t i;               /* a signed integer, sign-extended from its width */
    uint64_t u;              /* an unsigned integer, zero-extended; a Boolean as 0 or 1 */
    const struct Name *text; /* a string */
} Cell;

/* A literal, as the lexer hands it over. */
typedef struct Literal {
    Cell value;
    uint8_t basic; /* Basic */
} Literal;

#endif
