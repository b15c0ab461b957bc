/* Lists of statements, selections, loops and jumps (sections 6.2 to 6.4). */
#include "semantic/statements/statements.h"

#include "semantic/expressions/expressions.h"
#include "semantic/expressions/precision.h"
#include "semantic/limitations.h"
#include "semantic/names.h"
#include "semantic/types/small_types.h"
#include "support/capacity.h"
#include "support/messages/statements.h"

static bool is_label(const Node *statement)
{
    return statement->op == OP_CASE || statement->op == OP_DEFAULT;
}

/* A list has a location only if it begins with its very first statement. */
Node *sema_first_statement(Sema *sema, Node *statement)
{
    Node *list = sema_statement(sema, NULL, statement);
    if (list) {
        list->is_at_first = true;
        list->location = statement->is_hollow ? NO_LOCATION : statement->location;
    }
    return list;
}

Node *sema_statement(Sema *sema, Node *list, Node *statement)
{
    if ((!statement || statement->is_hollow) && sema->switches.count)
        add_empty_statement_to_switch(sema);
    if (!statement)
        return list;
    if (is_label(statement)) {
        add_label_to_switch(sema, list, statement);
        return NULL;
    }
    return add_statement(sema, list, NO_LOCATION, statement);
}

void sema_nest(Sema *sema)
{
    sema_scope_enter(sema);
    if (++sema->statement_depth > MOST_NESTED_STATEMENTS)
        report_capacity(&sema->unit->log, *sema->reading_at, MOST_NESTED_STATEMENTS);
}

void sema_unnest(Sema *sema)
{
    sema_scope_leave(sema);
    sema->statement_depth--;
}

Node *sema_compound(Node *list, Location end)
{
    if (list)
        list->is_scope = true;
    return sema_body(list, end);
}

Node *sema_body(Node *list, Location end)
{
    if (list)
        list->end = end;
    return list;
}

void sema_branch_begin(Sema *sema)
{
    sema_nest(sema);
    sema->control_flow_depth++;
}

void sema_branch_end(Sema *sema)
{
    sema_unnest(sema);
    sema->control_flow_depth--;
}

Node *sema_if(Sema *sema, Location location, Node *condition, Node *if_true, Node *if_false)
{
    check_boolean(sema, location, condition->type);
    check_overlooked_read(sema, location, "if", condition);
    Node *node = new_node(sema->arena, NODE_SELECTION, OP_NONE, location, scalar_type(BASIC_VOID));
    node->condition = condition;
    node->if_true = if_true;
    node->if_false = if_false;
    return node;
}

void sema_loop_begin(Sema *sema)
{
    sema_branch_begin(sema);
    sema->loop_depth++;
}

static Node *end_loop(Sema *sema, Location location, Loop loop)
{
    sema_branch_end(sema);
    sema->loop_depth--;
    Node *node = new_node(sema->arena, NODE_LOOP, OP_NONE, location, scalar_type(BASIC_VOID));
    node->loop = COPY(sema->arena, Loop, &loop);
    return node;
}

void sema_while_begin(Sema *sema, Location location)
{
    check_limitation(sema, location, LIMIT_WHILE_LOOPS, "while loops");
    sema_loop_begin(sema);
}

Node *sema_condition(Sema *sema, Node *condition)
{
    check_boolean(sema, condition->location, condition->type);
    check_overlooked_read(sema, condition->location, "condition", condition);
    return condition;
}

Node *sema_while_end(Sema *sema, Location location, Node *condition, Node *body)
{
    return end_loop(sema, location, (Loop){.condition = condition, .body = body, .tests_first = true});
}

/* A body without braces is a scope too (section 4.2). The reference lets the test see into it, which is
 * followed only where the name would otherwise mean nothing. */
void sema_do_test(Sema *sema)
{
    sema->leaked.count = 0;
    for (uint32_t i = VECTOR_LAST(sema->scopes).first_symbol; i < sema->symbols.count; i++) {
        const Symbol *symbol = sema->symbols.items[i];
        if (symbol->kind == SYMBOL_VARIABLE && !symbol->shadowed)
            VECTOR_PUSH(sema->arena, sema->leaked, symbol->variable);
    }
    sema_scope_leave(sema);
    sema_scope_enter(sema);
    FOR_EACH (Variable *, variable, sema->leaked) {
        declare_symbol(sema, SYMBOL_VARIABLE, *variable);
        (*variable)->is_used = false;
    }
}

Node *sema_do_end(Sema *sema, Location location, Node *body, Location while_location, Node *condition,
                  Location end)
{
    /* Imitates DO_WHILE_LIMIT. */
    check_limitation(sema, location, LIMIT_WHILE_LOOPS, "do-while loops");
    check_boolean(sema, end, condition->type);
    check_overlooked_read(sema, end, "while", condition);
    FOR_EACH (Variable *, variable, sema->leaked)
        if ((*variable)->is_used)
            report_quirk(sema, while_location, QUIRK_DO_TEST_SEES_BODY, (*variable)->name->text);
    return end_loop(sema, while_location, (Loop){.condition = condition, .body = body});
}

Node *sema_for_end(Sema *sema, Location location, Node *initializer, Node *condition, Node *step, Node *body)
{
    Node *loop = end_loop(sema, location,
                          (Loop){.condition = condition, .body = body, .step = step, .tests_first = true});
    check_inductive_loop(sema, location, initializer, loop->loop);
    Node *list = add_statement(sema, initializer ? add_statement(sema, NULL, location, initializer) : NULL,
                               location, loop);
    list->is_scope = loop->is_scope = true;
    return list;
}

Node *jump_node(Sema *sema, Location location, Operator op, Node *operand)
{
    Node *node = new_node(sema->arena, NODE_JUMP, op, location, scalar_type(BASIC_VOID));
    node->operand = operand;
    return node;
}

Node *sema_jump(Sema *sema, Location location, Operator op)
{
    if (op == OP_CONTINUE && !sema->loop_depth)
        report(sema, location, ERROR_CONTINUE_OUTSIDE_LOOP);
    if (op == OP_BREAK && !sema->loop_depth && !sema->switches.count)
        report(sema, location, ERROR_BREAK_OUTSIDE_LOOP);
    return jump_node(sema, location, sema_operator(sema, location, op), NULL);
}

static void check_opaque_result(Sema *sema, Location location, const Type *type)
{
    if (type->basic != BASIC_SAMPLER || type->sampler.kind == SAMPLER_PURE ||
        type->sampler.kind == SAMPLER_SUBPASS || type->sampler.kind == SAMPLER_ATTACHMENT)
        return;
    if (obeys_spirv(sema, location))
        report(sema, location, ERROR_RETURN_OPAQUE_IN_SPIRV);
    else if (!extension_is_on(sema->language, GL_ARB_bindless_texture))
        report(sema, location, ERROR_RETURN_OPAQUE);
}

static Node *convert_result(Sema *sema, Location location, const Type *type, Node *value)
{
    Node *converted = convert_implicitly(sema, OP_RETURN, type, value);
    if (!converted) {
        report(sema, location, ERROR_RETURN_TYPE);
        return value;
    }
    if (!types_equal(type, converted->type))
        report(sema, location, ERROR_RETURN_SHAPE);
    if (sema->language->version < 420)
        report(sema, location, WARNING_RETURN_CONVERTED);
    return converted;
}

static Node *checked_result(Sema *sema, Location location, Node *value)
{
    const Function *function = sema->function;
    check_small_aggregate(sema, location, value->type, "return");
    check_overlooked_read(sema, location, "return", value);
    sema->function_returns_value = true;
    if (function->type->basic == BASIC_VOID) {
        report(sema, location, ERROR_RETURN_VALUE_IN_VOID);
        return NULL;
    }
    if (types_equal(function->type, value->type))
        check_opaque_result(sema, location, value->type);
    else
        value = convert_result(sema, location, function->type, value);
    deliver_precision(sema->arena, value, function->qualifier->precision);
    return value;
}

Node *sema_return(Sema *sema, Location location, Node *value)
{
    if (value)
        return jump_node(sema, location, OP_RETURN, checked_result(sema, location, value));
    if (sema->function->type->basic != BASIC_VOID)
        report(sema, location, ERROR_RETURN_NEEDS_VALUE);
    sema->after_entry_point_return |= sema->in_entry_point;
    return jump_node(sema, location, OP_RETURN, NULL);
}
