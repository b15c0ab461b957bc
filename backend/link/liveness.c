/* What the entry point can reach: the functions that it calls, less the branches that constants rule out.
 * Imitates LINKING_ORDER. */
#include "backend/link/linker.h"

typedef struct Liveness {
    Arena *arena;
    Map unvisited; /* bodies by mangled name, and initialisers by the name of their variable */
    Nodes roots;   /* found, and still to visit */
    Nodes pending;
} Liveness;

/* The variable that an item initialises. Imitates SEVERAL_INITIALIZERS. */
static const Variable *initialized_variable(const Node *item)
{
    if (item->kind != NODE_LIST || item->items.count != 1)
        return NULL;
    const Node *assignment = item->items.items[0];
    return assignment->op == OP_ASSIGN && assignment->left->kind == NODE_VARIABLE ? assignment->left->variable
                                                                                  : NULL;
}

static void reach(Liveness *liveness, const Name *name)
{
    Node *root = map_find(&liveness->unvisited, name);
    if (root) {
        *map_slot(liveness->arena, &liveness->unvisited, name) = NULL;
        VECTOR_PUSH(liveness->arena, liveness->roots, root);
    }
}

static void queue(Liveness *liveness, Node *node)
{
    if (node)
        VECTOR_PUSH(liveness->arena, liveness->pending, node);
}

static bool holds_break(const Node *statements)
{
    if (statements->kind == NODE_LIST)
        FOR_EACH (Node *const, statement, statements->items)
            if ((*statement)->op == OP_BREAK)
                return true;
    return false;
}

/* Queues the statements from the label that a constant selects to the first sure break. */
static void queue_selected_cases(Liveness *liveness, const Node *node)
{
    const Nodes *body = &node->body->items;
    uint32_t first = body->count;
    for (uint32_t i = 0; i < body->count; i++) {
        const Node *label = body->items[i];
        if (label->op == OP_DEFAULT)
            first = i;
        if (label->op == OP_CASE && label->operand->kind == NODE_CONSTANT &&
            label->operand->cells->i == node->selector->cells->i) {
            first = i;
            break;
        }
    }
    uint32_t end = first;
    while (end < body->count && !holds_break(body->items[end++]))
        continue;
    while (end > first)
        queue(liveness, body->items[--end]);
}

static void queue_live_children(Liveness *liveness, Node *node)
{
    if (node->kind == NODE_SELECTION && node->condition->kind == NODE_CONSTANT)
        queue(liveness, node->condition->cells->u ? node->if_true : node->if_false);
    else if (node->kind == NODE_SWITCH && node->selector->kind == NODE_CONSTANT)
        queue_selected_cases(liveness, node);
    else
        for (uint32_t position = child_count(node); position-- > 0;)
            queue(liveness, *child_slot(node, position));
}

void walk_live_variables(const Unit *unit, bool follows_globals, void (*visit)(Node *node, void *state),
                         void *state)
{
    Liveness liveness = {.arena = &unit->context->arena};
    FOR_EACH (Node *const, slot, unit->items) {
        Node *item = *slot;
        if (item->kind == NODE_FUNCTION && is_entry_point(unit, item->function))
            VECTOR_PUSH(liveness.arena, liveness.roots, item);
        else if (item->kind == NODE_FUNCTION)
            *map_slot(liveness.arena, &liveness.unvisited, item->function->mangled_name) = item;
        else if (follows_globals && initialized_variable(item))
            *map_slot(liveness.arena, &liveness.unvisited, initialized_variable(item)->name) = item;
    }
    while (liveness.pending.count || liveness.roots.count) {
        Node *node = liveness.pending.count ? VECTOR_POP(liveness.pending) : VECTOR_POP(liveness.roots);
        if (node->op == OP_CALL)
            reach(&liveness, node->function->mangled_name);
        if (node->kind == NODE_VARIABLE) {
            if (node->qualifier->storage == STORAGE_GLOBAL)
                reach(&liveness, node->variable->name);
            visit(node, state);
        }
        queue_live_children(&liveness, node);
    }
}
