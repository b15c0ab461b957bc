/* The results of the built-ins whose parameters stand for whole families of types. */
#ifndef SHEEN_SEMANTIC_EXPRESSIONS_BUILTINS_RESULTS_H
#define SHEEN_SEMANTIC_EXPRESSIONS_BUILTINS_RESULTS_H

#include "semantic/sema.h"

/* Whether a parameter, such as `coopmat`, stands for every type of its family. */
bool is_generic(const Type *parameter);

/* Whether the arguments become parameters of the result's type, and so are not converted. */
bool takes_type_parameters(const Function *function);

typedef struct BuiltinResult {
    const Type *type;
    const Qualifier *qualifier; /* null unless it replaces the function's, precision and all */
} BuiltinResult;

/* What a call with these converted arguments gives. Void after an error. */
BuiltinResult builtin_result(Sema *sema, Location location, const Function *function, Nodes arguments);

/* The qualifiers of a result that takes this argument's type. Imitates RESULT_QUALIFIERS. */
const Qualifier *qualifier_like(Sema *sema, const Node *argument);

#endif
