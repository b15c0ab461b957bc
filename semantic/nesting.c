/* Measuring the depth of expressions. Every pass follows the left operands of a chain in a loop,
 * so those add nothing. */
#include "semantic/nesting.h"

/* The statements around an expression take stack too, though less. */
enum { STATEMENT_WEIGHT = 1, OPERAND_WEIGHT = 4 };

typedef struct Pending {
    Node *node;
    int depth;
} Pending;

static bool is_statement(const Node *node)
{
    return node->op == OP_SEQUENCE || node->op == OP_SCOPE || node->kind == NODE_SWITCH ||
           node->kind == NODE_LOOP || node->kind == NODE_FUNCTION ||
           (node->kind == NODE_SELECTION && node->type->basic == BASIC_VOID);
}

static bool is_link_of_chain(const Node *node)
{
    return node->op == OP_COMMA || (node->kind == NODE_BINARY && !is_selector(node->op));
}

bool check_expression_nesting(Sema *sema, Node *declaration)
{
    if (!sema->has_long_statement && !is_in_long_statement(sema))
        return true;
    sema->has_long_statement = false;
    VECTOR(Pending) pending = {0};
    VECTOR_PUSH(sema->arena, pending, (Pending){declaration, 0});
    while (pending.count) {
        Pending item = VECTOR_POP(pending);
        if (item.depth > OPERAND_WEIGHT * (MOST_NESTED_EXPRESSIONS + 1) && !is_statement(item.node)) {
            report_capacity(&sema->unit->log, item.node->location, MOST_NESTED_EXPRESSIONS);
            return false;
        }
        for (uint32_t i = 0, count = child_count(item.node); i < count; i++) {
            Node *child = *child_slot(item.node, i);
            if (!child)
                continue;
            bool is_chained = i == 0 && is_link_of_chain(item.node) && is_link_of_chain(child) &&
                              (child->op == OP_COMMA) == (item.node->op == OP_COMMA);
            int weight = is_statement(item.node) ? STATEMENT_WEIGHT : is_chained ? 0 : OPERAND_WEIGHT;
            VECTOR_PUSH(sema->arena, pending, (Pending){child, item.depth + weight});
        }
    }
    return true;
}
