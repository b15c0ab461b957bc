/* The rules about types that expressions, layouts and declarations share. */
#ifndef SHEEN_SEMANTIC_TYPES_TYPES_H
#define SHEEN_SEMANTIC_TYPES_TYPES_H

#include "semantic/sema.h"
#include "semantic/types/specifier.h"

static inline Specifier *new_specifier(Sema *sema, Location location)
{
    Specifier *specifier = NEW(sema->scratch, Specifier);
    specifier->location = location;
    return specifier;
}

/* arrays.c */

/* `type` as the elements of arrays of these sizes (which may be null), each with an extent of its own. */
const Type *type_with_sizes(Sema *sema, const Type *type, const ArraySizes *sizes);

/* The specifier's type with its arrays. */
static inline const Type *specifier_type(Sema *sema, const Specifier *specifier)
{
    return type_with_sizes(sema, specifier->type, specifier->sizes);
}

/* Reports an unsized dimension. */
void check_array_is_sized(Sema *sema, Location location, const Type *type);

/* Arrays are values only from ESSL 3.00 and GLSL 1.20. */
void check_array_as_value(Sema *sema, Location location, const Type *type, Feature feature);

/* The same for `?:`, where it is a quirk. */
void check_array_choice(Sema *sema, Location location, const Type *type);

/* Reports arrays of arrays where the version has none. */
void check_array_nesting(Sema *sema, Location location, const Type *type);

/* Gives an array its size, after it may have been indexed. */
void give_late_size(Sema *sema, Location location, const Name *name, Extent *extent, int size);

/* io_arrays.c */

bool is_resizable_io_array(const Sema *sema, const Type *type, const Qualifier *qualifier);

/* Sizes or checks a newly declared or redeclared array of inputs or outputs, now and at later layouts. */
void track_io_array(Sema *sema, Location location, Variable *variable);

/* Call after the input primitive, or the number of output vertices, has been set. */
void check_io_array_sizes(Sema *sema, Location location);

/* Call at each use of a built-in array, which has no declaration to do the same. */
void note_io_array_use(Sema *sema, Node *use);

/* The size that the stage gives such an array so far, or 0. */
int implicit_io_array_size(const Sema *sema, const Qualifier *qualifier);

/* Sizes or checks the dimension of a perviewNV output that counts the views. */
void size_view_dimension(Sema *sema, Location location, const Type *type, const Qualifier *qualifier,
                         bool is_member);

/* Call when a redeclaration has given a size to an array that the stage also sizes. */
void track_resized_io_array(Sema *sema, Location location, Variable *variable);

void check_io_is_arrayed(Sema *sema, Location location, const Name *name, const Type *type,
                         const Qualifier *qualifier);

/* parameters.c */

/* Checks the parameters of a cooperative matrix, a long vector or a tensor. */
void check_type_parameters(Sema *sema, Location location, const Type *type);

void apply_type_arguments(Sema *sema, Specifier *specifier, TypeArguments *arguments);

void check_variable_type_parameters(Sema *sema, Location location, const Name *name, const Type *type);

/* keywords.c */

void check_type_keyword(Sema *sema, Location location, TypeKeyword keyword);

/* Whether the shader can compute with such components. */
bool is_usable_type(Sema *sema, const Type *type);

#endif
