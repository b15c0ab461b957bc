/* Declaring and defining functions (section 6.1). */
#ifndef SHEEN_SEMANTIC_DECLARATIONS_FUNCTIONS_H
#define SHEEN_SEMANTIC_DECLARATIONS_FUNCTIONS_H

#include "semantic/sema.h"
#include "semantic/types/specifier.h"

Function *sema_function_header(Sema *sema, Specifier *result, Location location, Name *name);

/* `location` is that of the comma before the parameter, or NO_LOCATION for the first. */
Function *sema_add_parameter(Sema *sema, Function *function, Location location, Variable *parameter);

void sema_variadic_parameter(Sema *sema, Location location);
void sema_default_argument(Sema *sema, Location location);

/* `location` is that of the closing parenthesis, which stands for the function from then on. */
Function *sema_function_signature(Sema *sema, Location location, Function *function);

void sema_function_prototype(Sema *sema, Function *function);

/* Opens the body's scope, and returns the NODE_FUNCTION to give to sema_function_end(). */
Node *sema_function_begin(Sema *sema, Function *function);
Node *sema_function_end(Sema *sema, Node *definition, Node *body);

#endif
