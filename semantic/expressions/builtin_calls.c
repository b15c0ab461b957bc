/* The node for a call of a built-in function: its type, its precision, or its constant value. */
#include "semantic/builtins/functions.h"
#include "semantic/expressions/folding.h"
#include "semantic/expressions/internal.h"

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
    BuiltinResult result = function->is_unconditional ? (BuiltinResult){function->type}
                                                      : builtin_result(sema, location, function, arguments);
    if (all_folded(arguments)) {
        Node *constant = fold_builtin(sema->arena, call->location, function->op, result.type, arguments);
        if (constant)
            return constant;
    }
    if (obeys_precision(sema) && function->op != OP_CALL)
        set_builtin_precision(sema->arena, call, function, arguments);
    else if (obeys_precision(sema))
        call->precision = arguments.items[0]->precision; /* a sampler's */
    if (result.qualifier) {
        call->type = result.type;
        set_qualifier(call, result.qualifier);
    }
    return function->row && !function->is_unconditional ? check_builtin_call(sema, location, function, call)
                                                        : call;
}
