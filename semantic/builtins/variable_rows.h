/* The built-in variables as constant data, which scripts/tables/builtin_variables.py makes from the
 * files of variables/. Their README explains the columns. */
#ifndef SHEEN_SEMANTIC_BUILTINS_VARIABLE_ROWS_H
#define SHEEN_SEMANTIC_BUILTINS_VARIABLE_ROWS_H

#include "ir/type.h"
#include "semantic/builtins/conditions.h"

typedef enum VariableRowKind {
    VARIABLE_ROW_VARIABLE, /* also a constant or a member */
    VARIABLE_ROW_STRUCT,
    VARIABLE_ROW_BLOCK,
    VARIABLE_ROW_ALIAS
} VariableRowKind;

/* A number, or the Limit that gives it. */
typedef struct Quantity {
    unsigned is_limit : 1;
    signed value : 31;
} Quantity;

typedef struct VariableRow {
    Condition visible;
    Extension extensions[3];
    uint8_t kind;       /* VariableRowKind */
    uint16_t name;      /* a position among the names; 0 for an anonymous block */
    uint16_t type_name; /* likewise: of the struct, of the block, or of what an alias stands for */
    uint16_t meaning;
    uint16_t flags;
    Shape shape;
    uint8_t storage;
    uint8_t precision;
    bool precision_is_for_es;
    bool is_volatile;
    bool is_located;
    bool is_offered;
    uint8_t member_count; /* the rows that follow; of neighbours with one name, the first visible counts */
    uint8_t quantity_count;
    Quantity quantities[3]; /* a constant's components, or else the dimensions */
} VariableRow;

/* A row that may declare a name. */
typedef struct Candidate {
    uint16_t row;
    uint16_t own_row; /* the same, or a member's if the row is an anonymous block */
} Candidate;

#endif
