/* Declarations in descriptor heaps. */
#ifndef SHEEN_BACKEND_SPIRV_HEAPS_H
#define SHEEN_BACKEND_SPIRV_HEAPS_H

#include "backend/spirv/lowering.h"

typedef struct HeapAccess HeapAccess;

/* ---- heaps.c ---- */

bool is_in_heap(const Qualifier *qualifier);

/* The built-in variable that a declaration is a view of. */
Id declare_heap(Generator *generator, const Variable *variable);

void begin_heap_place(Generator *generator, const Variable *variable, Place *place);

/* If the place is a buffer's descriptor, moves on to the buffer. */
void enter_heap_buffer(Generator *generator, Place *place, const Node *block);

Id heap_part_type(const Builder *builder, const Place *place);
Id emit_heap_chain(Generator *generator, const Place *place);

/* ---- heap_types.c ---- */

/* The type through which a declaration sees its heap. */
Id lower_heap_view(Generator *generator, const Variable *variable);

/* What a buffer was declared with: a buffer_type has a qualifier of its own. */
const Qualifier *buffer_qualifier(const Type *type, const Qualifier *qualifier);

#endif
