/* Where members lie in memory under std140, std430 and scalar packing, and how many locations a type takes.
 */
#ifndef SHEEN_IR_BLOCK_LAYOUT_H
#define SHEEN_IR_BLOCK_LAYOUT_H

#include "ir/language.h"
#include "ir/type.h"

typedef struct Footprint {
    int alignment;
    int size;
    int stride; /* of an array's elements, or of a matrix's columns or rows; otherwise 0 */
} Footprint;

/* Section 7.6.2.2 of the OpenGL specification, and GL_EXT_scalar_block_layout. */
Footprint type_footprint(const Type *type, Packing packing, bool row_major);

/* The locations that an input or output takes (section 4.4.1). */
int location_count(const Type *type, const Qualifier *qualifier, Stage stage);

/* The locations that a uniform takes (section 4.4.3). */
int uniform_location_count(const Type *type);

#endif
