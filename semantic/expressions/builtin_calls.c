/* The node for a call of a built-in function: its type, its precision, or its constant value. */
#include "semantic/builtins/functions.h"
#include "semantic/expressions/folding.h"
#include "semantic/expressions/internal.h"

/* The first argument that was passed for a generic parameter, or null. */
static const Type *generic_argument(const Function *function, Nodes arguments)
{
    for (uint32_t i = 0; i < MINIMUM(arguments.count, function->parameters.count); i++)
        if (is_generic(function->parameters.items[i]->type))
            return arguments.items[i]->type;
    return NULL;
}

/* GL_EXT_long_vector: a function takes long vectors as it takes short ones. So the call is valid if the
 * same call on two-component vectors is, and that call tells the result's component type. */
static const Type *long_vector_result(Sema *sema, const Function *function, Nodes arguments,
                                      const Type *vector)
{
    const Type **types = NEW_ARRAY(sema->arena, const Type *, arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Type *type = arguments.items[i]->type;
        if (is_long_vector(type) && component_count(type) != component_count(vector))
            return NULL;
        types[i] = is_long_vector(type) ? vector_type(type->basic, 2) : type;
    }
    const Function *model = find_builtin_function(sema, function->name, types, arguments.count);
    if (!model)
        return NULL;
    return is_vector(model->type) ? type_with_basic(sema->arena, vector, model->type->basic) : model->type;
}

/* Null after an error. */
static const Type *generic_result(Sema *sema, Location location, const Function *function, Nodes arguments,
                                  const Type *generic)
{
    if (is_long_vector(generic)) {
        const Type *type = long_vector_result(sema, function, arguments, generic);
        if (!type)
            report(sema, location, ERROR_LONG_VECTOR_OVERLOAD, function->name->text);
        return type ? type : scalar_type(BASIC_VOID);
    }
    /* A multiply-add has the type of what it adds. */
    if (is_cooperative_matrix(function->type) && arguments.count >= 3)
        return arguments.items[2]->type;
    return is_generic(function->type) ? generic : function->type;
}

static Node *call_node(Sema *sema, Location location, Function *function, Nodes arguments)
{
    Node *call = new_node(sema->arena, NODE_LIST, function->op, location, function->type);
    if (function->parameters.count == 1 && arguments.count == 1 && function->op != OP_CALL) {
        call->kind = NODE_UNARY;
        call->location = arguments.items[0]->location;
        call->operand = arguments.items[0];
    } else {
        call->items = arguments;
    }
    call->function = function;
    set_qualifier(call, function->qualifier);
    return call;
}

Node *call_builtin(Sema *sema, Location location, Function *function, Nodes arguments)
{
    Node *call = call_node(sema, location, function, arguments);
    const Type *generic = generic_argument(function, arguments);
    const Type *type =
        generic ? generic_result(sema, location, function, arguments, generic) : function->type;
    if (all_folded(arguments)) {
        Node *constant = fold_builtin(sema->arena, call->location, function->op, type, arguments);
        if (constant)
            return constant;
    }
    if (obeys_precision(sema) && function->op != OP_CALL)
        set_builtin_precision(sema, call, function, arguments);
    if (generic && (is_long_vector(generic) || is_generic(function->type))) {
        call->type = type;
        set_qualifier(call, plain_qualifier(STORAGE_TEMPORARY));
    }
    return check_builtin_call(sema, location, function, call);
}
