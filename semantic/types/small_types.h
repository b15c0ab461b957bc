/* The 8- and 16-bit types. A shader that has only GL_EXT_shader_16bit_storage or
 * GL_EXT_shader_8bit_storage may load, store and convert them, but not compute with them. */
#ifndef SHEEN_SEMANTIC_TYPES_SMALL_TYPES_H
#define SHEEN_SEMANTIC_TYPES_SMALL_TYPES_H

#include "semantic/sema.h"

typedef enum SmallKind { SMALL_FLOAT16, SMALL_INT16, SMALL_INT8, SMALL_KIND_COUNT } SmallKind;

/* SMALL_KIND_COUNT for any other type. */
static inline SmallKind small_kind(Basic basic)
{
    switch (basic) {
    case BASIC_FLOAT16: return SMALL_FLOAT16;
    case BASIC_INT16:
    case BASIC_UINT16: return SMALL_INT16;
    case BASIC_INT8:
    case BASIC_UINT8: return SMALL_INT8;
    default: return SMALL_KIND_COUNT;
    }
}

#define STORAGE_ONLY_TYPES                                                                             \
    (CONTAINS(BASIC_FLOAT16) | CONTAINS(BASIC_INT16) | CONTAINS(BASIC_UINT16) | CONTAINS(BASIC_INT8) | \
     CONTAINS(BASIC_UINT8))

bool contains_small_kind(const Type *type, SmallKind kind);
bool has_arithmetic(Sema *sema, SmallKind kind);

static inline bool is_storage_only(Sema *sema, Basic basic)
{
    return small_kind(basic) != SMALL_KIND_COUNT && !has_arithmetic(sema, small_kind(basic));
}

bool contains_storage_only(Sema *sema, const Type *type);

/* Reports "token: feature" unless an extension allows arithmetic on this kind. */
void require_arithmetic(Sema *sema, Location location, SmallKind kind, const char *token,
                        const char *feature);

/* The same for the component type of `type`, if it is small. Its name completes `feature`. */
void require_small_operand(Sema *sema, Location location, const Type *type, const char *token,
                           const char *feature);

void check_small_contents(Sema *sema, Location location, const Type *type, const char *token);

/* For a value that is not in a uniform or buffer block. */
static inline void check_storage_only_types(Sema *sema, Location location, const Type *type,
                                            const char *token)
{
    if (contents_of(type) & STORAGE_ONLY_TYPES)
        check_small_contents(sema, location, type, token);
}

/* For a struct or an array that is copied whole. */
void check_small_aggregate(Sema *sema, Location location, const Type *type, const char *token);

#endif
