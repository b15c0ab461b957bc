/* Subroutines (section 6.1.2), which OpenGL has and SPIR-V does not.
 *
 * A subroutine type is a Function without a body. In the call graph it calls each function of that type. */
#ifndef SHEEN_SEMANTIC_SUBROUTINES_H
#define SHEEN_SEMANTIC_SUBROUTINES_H

#include "semantic/sema.h"
#include "semantic/types/specifier.h"

/* `types` is null for the keyword alone. */
Specifier *sema_subroutine_qualifier(Sema *sema, Location location, const Names *types);

/* A function's header, then its `;` or its `{`. The second is true if that declared a type. */
void begin_subroutine_header(Sema *sema, const Specifier *result);
bool declare_subroutine_type(Sema *sema, Function *prototype);
void define_subroutine(Sema *sema, Function *function);

/* For a variable with the qualifier, or of a subroutine type. Gives it its storage. */
void check_subroutine_uniform(Sema *sema, Location location, const Specifier *specifier, const Type *type,
                              Qualifier *qualifier);

/* Notes that a subroutine type is named, which only such a variable may do. */
void note_subroutine_type(Sema *sema, Specifier *specifier);

/* What a call through a value of this type must match. */
Function *subroutine_signature(const Sema *sema, const Type *type);

/* Reports the qualifiers and types that stood anywhere else, and overloads. */
void subroutines_finish(Sema *sema);

#endif
