/* The node for a call of a built-in function: its type, its precision, or its constant value. */
#include "semantic/builtins/functions.h"
#include "semantic/expressions/builtins/checks.h"
#include "semantic/expressions/folding.h"
#include "semantic/expressions/internal.h"

#include "builtin_checks.inc"

static void run_checks(BuiltinCall *call, uint8_t checks)
{
    switch (checks) {
        CASES_OF_CHECKS(call)
    default: break;
    }
}

void precheck_builtin_call(Sema *sema, Location location, const Function *function)
{
    run_checks(&(BuiltinCall){sema, location, function, function->name->text}, function->prechecks);
}

/* The checks and changes particular to a built-in. Returns the call, or what stands for it. */
static Node *check_builtin_call(Sema *sema, Location location, const Function *function, Node *node)
{
    BuiltinCall call = {sema, location, function, function->name->text, node};
    call.arguments = node->kind == NODE_UNARY ? &node->operand : node->items.items;
    call.count = node->kind == NODE_UNARY ? 1 : node->items.count;
    run_checks(&call, function->checks);
    return call.node;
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
    ASSERT(function->row || function->op == OP_SPIRV_INSTRUCTION);
    Node *call = call_node(sema, location, function, arguments);
    BuiltinResult result = builtin_result(sema, location, function, arguments);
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
    return function->checks ? check_builtin_call(sema, location, function, call) : call;
}
