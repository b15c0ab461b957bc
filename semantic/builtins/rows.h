/* The constant data that scripts/tables/builtin_functions.py makes of the files in prototypes/.
 * Rows refer to one another by position, so the loader has nothing to relocate. */
#ifndef SHEEN_SEMANTIC_BUILTINS_ROWS_H
#define SHEEN_SEMANTIC_BUILTINS_ROWS_H

#include "ir/type.h"
#include "semantic/builtins/conditions.h"

typedef struct BuiltinType {
    Shape shape;
    bool is_array;
    uint8_t size; /* of an array (0 for any), of a long vector (likewise), or of a footprint's anchor */
} BuiltinType;

/* Also a result. */
typedef struct BuiltinParameter {
    uint16_t type;
    uint16_t memory;
    uint8_t storage;
    uint8_t precision;
    uint8_t es_precision;
    uint8_t name;
    bool is_optional; /* and then 0 when left out */
} BuiltinParameter;

/* The first clause that applies says which extensions a call needs. */
typedef struct BuiltinClause {
    Condition applies;
    Extension extensions[4]; /* any one of them; ended by NO_EXTENSION */
    bool is_overlooked;
} BuiltinClause;

/* What many overloads have in common. */
typedef struct BuiltinSection {
    Condition visible;
    Condition lowered; /* where calls have the row's operator */
    uint16_t supplier; /* an Extension that must be on for the rows to exist, or none */
    uint16_t waiver;   /* an Extension that stands in for those of the clauses, or none */
    uint16_t first_clause;
    uint8_t clause_count;
    uint8_t prechecks; /* cases of CASES_OF_CHECKS */
    uint8_t checks;
    bool is_missing_in_reference;
} BuiltinSection;

/* One overload. There are twelve thousand, so they are packed: the C compiler warns of a value that outgrows
   its field. Its result and parameters follow those of the row before in `signatures`. */
typedef struct BuiltinRow {
    unsigned op : 11;
    unsigned section : 10;
    unsigned parameter_count : 8;
    unsigned is_variadic : 1;
} BuiltinRow;

/* Where the overloads of a name begin. */
typedef struct BuiltinStart {
    uint16_t row, signature;
} BuiltinStart;

#endif
