/* What the tree shows of declarations and scopes. The front end records them all. A debugger (-gV) needs a
 * node for each; otherwise a declaration that does nothing is no statement at all. */
#include "backend/passes/passes.h"

static bool is_list_of_statements(const Node *node)
{
    return node->kind == NODE_LIST && node->op == OP_SEQUENCE;
}

/* For a debugger. */

static Node *enclose(Arena *arena, Operator op, Node *node)
{
    Node *list = list_node(arena, node->location, op);
    list_add(arena, list, node);
    return list;
}

static Node *described(Arena *arena, Node *node)
{
    if (node->declares) {
        node->declares = false;
        Node *declaration = enclose(arena, OP_DECLARATION, node);
        declaration->declared = node->left->variable;
        return declaration;
    }
    if (node->kind != NODE_LOOP || node->is_scope)
        return node;
    node->is_scope = true;
    return enclose(arena, OP_SCOPE, node);
}

static bool describe(Node *node, void *arena)
{
    if (is_list_of_statements(node) && node->is_scope)
        node->op = OP_SCOPE;
    for (const Node *list = node; list->is_at_first; list = list->items.items[0])
        node->location = list->items.items[0]->location;
    for (uint32_t position = 0; position < child_count(node); position++) {
        Node **child = child_slot(node, position);
        *child = *child ? described(arena, *child) : NULL;
    }
    return true;
}

void describe_declarations(Unit *unit)
{
    walk_unit(unit, describe, &unit->context->arena);
}

/* Otherwise. */

static void drop_hollow_items(Nodes *list)
{
    uint32_t kept = 0;
    FOR_EACH (Node *, item, *list)
        if (!(*item)->is_hollow)
            list->items[kept++] = *item;
    list->count = kept;
}

static bool drop_hollow_parts(Node *node, void *state)
{
    (void)state;
    if (is_list_of_statements(node)) {
        drop_hollow_items(&node->items);
        return true;
    }
    if (node->kind < NODE_SELECTION || node->kind == NODE_JUMP)
        return false;
    for (uint32_t position = 0; position < child_count(node); position++) {
        Node **child = child_slot(node, position);
        *child = *child && !(*child)->is_hollow ? *child : NULL;
    }
    return true;
}

void drop_hollow_statements(Unit *unit)
{
    drop_hollow_items(&unit->items);
    FOR_EACH (Node *, item, unit->with_hollow_parts)
        walk_tree(&unit->context->arena, *item, drop_hollow_parts, NULL);
}
