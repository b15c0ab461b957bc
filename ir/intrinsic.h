/* GL_EXT_spirv_intrinsics: instructions, types, decorations and execution modes given by number. */
#ifndef SHEEN_IR_INTRINSIC_H
#define SHEEN_IR_INTRINSIC_H

#include "ir/type.h"

typedef enum IntrinsicKind {
    INTRINSIC_INSTRUCTION,
    INTRINSIC_TYPE,
    INTRINSIC_DECORATE,
    INTRINSIC_DECORATE_ID,
    INTRINSIC_DECORATE_STRING,
    INTRINSIC_EXECUTION_MODE,
    INTRINSIC_EXECUTION_MODE_ID
} IntrinsicKind;

/* A constant, or, for a spirv_type only, a type. */
typedef struct IntrinsicOperand {
    Node *constant;
    const Type *type;
} IntrinsicOperand;

typedef struct Intrinsic {
    IntrinsicKind kind;
    int number;      /* the opcode, decoration or mode; -1 if none was given */
    const Name *set; /* of an extended instruction; otherwise null */
    VECTOR(IntrinsicOperand) operands;
    const struct Intrinsic *next; /* lists are in order of kind, then number */
} Intrinsic;

/* What a unit's intrinsics ask of the module. There may be repeats. */
typedef struct Requirements {
    VECTOR(const Name *) extensions;
    VECTOR(int) capabilities;
} Requirements;

bool intrinsics_equal(const Intrinsic *a, const Intrinsic *b);

/* A new list with the items of both. Where a kind and number is in both, `first` wins. */
const Intrinsic *intrinsics_merge(Arena *arena, const Intrinsic *first, const Intrinsic *second);

#endif
