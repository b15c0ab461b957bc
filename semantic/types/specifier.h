/* The parts of a declaration, as the grammar carries them before it is complete. */
#ifndef SHEEN_SEMANTIC_TYPES_SPECIFIER_H
#define SHEEN_SEMANTIC_TYPES_SPECIFIER_H

#include "ir/tree.h"

/* `[2][]`, outermost first. */
typedef struct ArraySizes {
    Location location;
    VECTOR(Extent) extents;
} ArraySizes;

/* Qualifiers, a type, or both. */
typedef struct Specifier {
    Location location;
    Qualifier qualifier;
    Precision stated_precision; /* as written, even where it means nothing */
    struct StageLayout
        *stage_layout; /* layout qualifiers for the whole stage, such as `triangles`; or null */
    const Type *type;  /* without `sizes`; null while there are only qualifiers */
    ArraySizes *sizes; /* or null */
    struct SubroutineMention *subroutine, *subroutine_type; /* the qualifier and the type, if they are that */
} Specifier;

/* A declared name with its `[]`, if any. */
typedef struct Declarator {
    Name *name; /* null for an unnamed parameter or an anonymous block */
    ArraySizes *sizes;
} Declarator;

/* `float a = 1.0, b` so far. */
typedef struct Declaration {
    Specifier *specifier;
    Node *initializers; /* an OP_SEQUENCE, or null */
    bool has_declarator;
} Declaration;

typedef VECTOR(Name *) Names;
typedef struct Block Block;
typedef struct MemberList MemberList;

/* What stands in angle brackets. */
typedef struct TypeArguments {
    const Type *component; /* the first argument, if it is a type */
    TypeParameters parameters;
} TypeArguments;

#endif
