/* Measuring the depth of expressions. Every pass follows nested operations and chains of commas in a loop,
 * so those add nothing. */
#include "semantic/nesting.h"

#include "ir/operation.h"

/* By the stack that a level takes. The statements around an expression take some too. The limit fills less
 * than half of the stack, since a constant as deep may be computed at the deepest point. */
enum { STATEMENT_WEIGHT = 1, OPERAND_WEIGHT = 4, LOOKUP_WEIGHT = 12 };

typedef struct Pending {
    Node *node;
    int depth;
} Pending;

static bool is_statement(const Node *node)
{
    return node->op == OP_SEQUENCE || node->kind == NODE_SWITCH || node->kind == NODE_LOOP ||
           node->kind == NODE_FUNCTION || (node->kind == NODE_SELECTION && node->type->basic == BASIC_VOID);
}

static int weight_of_step(const Node *parent, uint32_t position, const Node *child)
{
    if (is_statement(parent))
        return STATEMENT_WEIGHT;
    if (parent->op == OP_COMMA)
        return position == 0 && child->op == OP_COMMA ? 0 : OPERAND_WEIGHT;
    if (is_builtin_operator(parent->op) && !is_operation(parent))
        return LOOKUP_WEIGHT;
    bool is_branch = position == 1 && is_short_circuit(parent->op);
    return is_operation(parent) && is_operation(child) && !is_branch ? 0 : OPERAND_WEIGHT;
}

static bool check_nesting(Sema *sema, Node *root)
{
    VECTOR(Pending) pending = {0};
    VECTOR_PUSH(sema->arena, pending, (Pending){root, 0});
    while (pending.count) {
        Pending item = VECTOR_POP(pending);
        if (item.depth > OPERAND_WEIGHT * (MOST_NESTED_EXPRESSIONS + 1) && !is_statement(item.node)) {
            report_capacity(&sema->unit->log, item.node->location, MOST_NESTED_EXPRESSIONS);
            return false;
        }
        for (uint32_t i = 0, count = child_count(item.node); i < count; i++) {
            Node *child = *child_slot(item.node, i);
            if (child)
                VECTOR_PUSH(sema->arena, pending,
                            (Pending){child, item.depth + weight_of_step(item.node, i, child)});
        }
    }
    return true;
}

bool check_expression_nesting(Sema *sema, Node *declaration)
{
    if (!sema->has_long_statement && !is_in_long_statement(sema))
        return true;
    sema->has_long_statement = false;
    return check_nesting(sema, declaration);
}

void check_constant_nesting(Sema *sema, Node *expression)
{
    if (sema->has_long_statement || is_in_long_statement(sema))
        check_nesting(sema, expression);
}
