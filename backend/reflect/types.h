/* What reflection tells of a type. Counts and sizes are for the constants' given values; offsets and strides
 * are the module's, which no specialization moves (GL_KHR_vulkan_glsl, section 4.4.x). */
#ifndef SHEEN_BACKEND_REFLECT_TYPES_H
#define SHEEN_BACKEND_REFLECT_TYPES_H

#include "ir/member_offsets.h"
#include "ir/tree.h"

static inline int layout_or_none(const Qualifier *qualifier, LayoutId id)
{
    return has_layout(qualifier, id) ? layout_value(qualifier, id) : -1;
}

/* The packing and the matrix order of a block in memory. For anything else, there is no packing. */
Qualifier memory_layout(const Variable *variable);

typedef struct Placement {
    Qualifier layout; /* of the member's own members */
    int offset, size; /* -1 outside memory */
    int array_stride, matrix_stride;
    bool is_row_major;
} Placement;

/* `end` is as for place_member(). */
Placement placement_of(const Options *options, const Qualifier *layout, const Member *member, int *end);

/* The bytes that a block's members take, less a runtime-sized array. */
typedef struct Span {
    int start, end;
} Span;

Span block_span(const Options *options, const Type *block, const Qualifier *layout);

/* All zeros for a type that is no image. */
typedef struct ImageFacts {
    const char *dimension, *component, *format;
    bool is_arrayed, is_multisampled, is_shadow;
} ImageFacts;

ImageFacts image_facts(const Type *type, const Qualifier *qualifier);

#endif
