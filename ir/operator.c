/* The table of operators. */
#include "ir/operator.h"

#include <stddef.h>

const OperatorRow operator_rows[LANGUAGE_OPERATOR_COUNT] = {
#define OPERATOR(enumerator, name, ...) {enumerator, __VA_ARGS__},
#include "ir/operators.def"
#undef OPERATOR
};

/* The names are one text, which takes neither padding nor relocations. */

typedef struct Names {
#define OPERATOR(enumerator, name, ...) \
    char enumerator##_dumped[sizeof(name)], enumerator##_own[sizeof #enumerator];
#define BUILTIN_OPERATOR(enumerator, name, ...) OPERATOR(enumerator, name)
#include "ir/builtin_operators.def"
#include "ir/operators.def"
#undef OPERATOR
} Names;

static const Names names = {
#define OPERATOR(enumerator, name, ...) name, #enumerator,
#include "ir/builtin_operators.def"
#include "ir/operators.def"
#undef OPERATOR
};

static const struct {
    uint16_t dumped, own;
} offsets[] = {
#define OPERATOR(enumerator, name, ...) \
    [enumerator] = {offsetof(Names, enumerator##_dumped), offsetof(Names, enumerator##_own)},
#include "ir/builtin_operators.def"
#include "ir/operators.def"
#undef OPERATOR
#undef BUILTIN_OPERATOR
};

_Static_assert(sizeof names <= UINT16_MAX, "an offset has 16 bits");

const char *dumped_operator_name(Operator op)
{
    return (const char *)&names + offsets[op].dumped;
}

const char *operator_enumerator(Operator op)
{
    return (const char *)&names + offsets[op].own;
}
