/* What the checks of built-in calls have in common. */
#include "semantic/expressions/builtins/checks.h"
#include "ir/block_layout.h"

#include "semantic/expressions/expressions.h"
#include "support/messages/builtin_calls.h"

bool require_known(BuiltinCall *call, const Node *argument, const char *what)
{
    if (argument->kind != NODE_CONSTANT)
        refuse(call, ERROR_ARGUMENT_NOT_CONSTANT, what);
    return argument->kind == NODE_CONSTANT;
}

bool require_constant(BuiltinCall *call, const Node *argument, const char *what)
{
    return !is_specialization_constant(argument->qualifier) && require_known(call, argument, what);
}

void require_constant_operand(BuiltinCall *call, const Node *argument, const char *what)
{
    if (argument->kind != NODE_CONSTANT && !is_specialization_constant(argument->qualifier))
        report_quirk(call->sema, call->location, QUIRK_VARIABLE_OPERAND, what);
}

bool is_in_shared_memory(const Node *node)
{
    while (node->kind == NODE_SWIZZLE || (node->kind == NODE_BINARY && is_selector(node->op))) {
        node = node->kind == NODE_SWIZZLE ? node->operand : node->left;
        if (node->type->basic == BASIC_REFERENCE)
            return true;
        if (node->type->basic == BASIC_STRUCT && is_buffer_type(node->type))
            return node->type->structure->qualifier.storage == STORAGE_BUFFER;
    }
    Storage storage = node->qualifier->storage;
    return storage == STORAGE_BUFFER || storage == STORAGE_SHARED || storage == STORAGE_TASK_PAYLOAD;
}

void check_buffer_access(BuiltinCall *call)
{
    bool is_load = is_output_parameter(call->function->parameters.items[0]->qualifier);
    if (is_load)
        check_overlooked_read(call->sema, call->location, call->name, call->arguments[1]);
    else
        check_overlooked_write(call->sema, call->location, call->name, call->arguments[1]);
}

const Extent *type_number(const Type *type, uint32_t position)
{
    static const Extent missing;
    if (has_members(type) || type->basic == BASIC_REFERENCE || !type->parameters ||
        position >= type->parameters->values.count)
        return &missing;
    return &type->parameters->values.items[position];
}
