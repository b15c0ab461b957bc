/* Where members lie in memory under std140, std430 and scalar packing, and how many locations a type takes.
 */
#ifndef SHEEN_IR_BLOCK_LAYOUT_H
#define SHEEN_IR_BLOCK_LAYOUT_H

#include "ir/language.h"
#include "ir/type.h"

typedef struct Footprint {
    int alignment;
    int size;
} Footprint;

/* Section 7.6.2.2 of the OpenGL specification, and GL_EXT_scalar_block_layout. */
Footprint type_footprint(const Type *type, Packing packing, bool row_major);

/* Of an array's elements, or of a matrix's columns or rows; otherwise 0. */
int type_stride(const Type *type, Packing packing, bool row_major);

/* A footprint in a transform feedback buffer (section 4.4.2.1). */
Footprint feedback_footprint(const Type *type);

/* The size, and the alignment, of one scalar of the type. */
int component_bytes(const Type *type);

/* A member's matrices follow its own qualifier, or else what encloses it. */
bool member_is_row_major(const Qualifier *member, bool enclosing_is_row_major);

/* Whether a vector at this offset crosses a 16-byte boundary that Vulkan's relaxed layout forbids. */
bool straddles_improperly(const Type *type, int size, int offset);

/* A block, or a struct that stands for a buffer_type (GL_EXT_structured_descriptor_heap). */
static inline bool is_buffer_type(const Type *type)
{
    return type->basic == BASIC_BLOCK ||
           (type->basic == BASIC_STRUCT && has_layout(&type->structure->qualifier, LAYOUT_BUFFER_TYPE));
}

/* What a heap holds as a descriptor. */
static inline bool is_heap_descriptor(const Type *type)
{
    return is_opaque(type) || is_buffer_type(type);
}

/* Of what a buffer reference points to; 0 for another type. */
uint32_t reference_alignment(const Type *type);

/* Arithmetic on sizes and offsets, which stops at INT32_MAX. */
int align_up(int offset, int alignment);
int add_sizes(int a, int b);

/* The locations that an input or output takes (section 4.4.1). */
int location_count(const Type *type, const Qualifier *qualifier, const Language *language);

/* The locations that a uniform takes (section 4.4.3). */
int uniform_location_count(const Type *type);

#endif
