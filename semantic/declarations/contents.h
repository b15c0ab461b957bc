/* What a type holds at any depth, as a set with a bit for each Basic and for a few other things.
 * References are not followed. Asking costs the same for a struct of any size. */
#ifndef SHEEN_SEMANTIC_DECLARATIONS_CONTENTS_H
#define SHEEN_SEMANTIC_DECLARATIONS_CONTENTS_H

#include "semantic/sema.h"

typedef uint64_t Contents;

#define CONTAINS(kind) ((Contents)1 << (kind))

enum {
    CONTENT_ARRAY = BASIC_COUNT,
    CONTENT_SPECIALIZED_SIZE, /* an array sized by a specialization constant */
    CONTENT_NESTED_STRUCT,
    CONTENT_COOPERATIVE_MATRIX,
    CONTENT_COOPERATIVE_VECTOR,
    CONTENT_OPAQUE,
    CONTENT_TRANSPARENT,
    CONTENT_INTEGER,
    CONTENT_SUB_BYTE,
    CONTENT_MACHINE_LEARNING_FLOAT,
    CONTENT_COUNT
};

/* The types that the 16-bit and 8-bit storage extensions allow in blocks only. */
#define STORAGE_ONLY_TYPES                                                                             \
    (CONTAINS(BASIC_FLOAT16) | CONTAINS(BASIC_INT16) | CONTAINS(BASIC_UINT16) | CONTAINS(BASIC_INT8) | \
     CONTAINS(BASIC_UINT8))

Contents contents_of(Sema *sema, const Type *type);

#endif
