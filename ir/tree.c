/* Making and walking nodes. */
#include "ir/tree.h"

_Static_assert(offsetof(Node, components) + 4 <= offsetof(Node, only_cell) + sizeof(Cell), "see node_size()");

Variable *new_variable(Context *context, Location location, Name *name, const Type *type, Qualifier qualifier)
{
    Variable *variable = arena_allocate_raw(&context->arena, sizeof(Variable));
    *variable = (Variable){.name = name,
                           .type = type,
                           .qualifier = qualifier_snapshot(&context->arena, qualifier),
                           .location = location,
                           .index = context->variable_count++};
    return variable;
}

Function *new_function(Context *context, Location location, Name *name, const Type *type, Qualifier qualifier)
{
    Function *function = arena_allocate_raw(&context->arena, sizeof(Function));
    *function = (Function){.name = name,
                           .type = type,
                           .qualifier = qualifier_snapshot(&context->arena, qualifier),
                           .location = location,
                           .index = context->function_count++,
                           .op = OP_CALL};
    return function;
}

Node *constant_node(Arena *arena, Location location, const Type *type, const Cell *cells)
{
    Node *node = new_node(arena, NODE_CONSTANT, OP_NONE, location, type);
    node->qualifier = plain_qualifier(STORAGE_CONST);
    node->cells = cells;
    return node;
}

Node *scalar_node(Arena *arena, Location location, Basic basic, Cell value)
{
    Node *node = constant_node(arena, location, scalar_type(basic), NULL);
    node->only_cell = value;
    node->cells = &node->only_cell;
    return node;
}

Node *int_node(Arena *arena, Location location, int value)
{
    return scalar_node(arena, location, BASIC_INT, (Cell){.i = value});
}

Node *unary_node(Arena *arena, Location location, Operator op, const Type *type, Node *operand)
{
    Node *node = new_node(arena, NODE_UNARY, op, location, type);
    node->operand = operand;
    return node;
}

Node *list_node(Arena *arena, Location location, Operator op)
{
    return new_node(arena, NODE_LIST, op, location, scalar_type(BASIC_VOID));
}

Qualifier node_qualifier(const Node *node)
{
    Qualifier qualifier = *node->qualifier;
    qualifier.precision = node->precision;
    qualifier.flags &= ~(uint32_t)QUALIFIER_PRECISE;
    if (node->no_contraction)
        qualifier.flags |= QUALIFIER_PRECISE;
    return qualifier;
}

Node *base_of(const Node *node, bool through_swizzles)
{
    for (;;) {
        if (node->kind == NODE_BINARY && is_selector(node->op))
            node = node->left;
        else if (node->kind == NODE_SWIZZLE && through_swizzles)
            node = node->operand;
        else
            return (Node *)node;
    }
}

uint32_t child_count(const Node *node)
{
    switch ((NodeKind)node->kind) {
    case NODE_CONSTANT:
    case NODE_VARIABLE: break;
    case NODE_UNARY:
    case NODE_SWIZZLE:
    case NODE_JUMP:
    case NODE_METHOD: return 1;
    case NODE_BINARY:
    case NODE_SWITCH:
    case NODE_FUNCTION: return 2;
    case NODE_SELECTION:
    case NODE_LOOP: return 3;
    case NODE_LIST: return node->items.count;
    }
    return 0;
}

Node **child_slot(Node *node, uint32_t position)
{
    ASSERT(position < child_count(node));
    switch ((NodeKind)node->kind) {
    case NODE_BINARY: return position == 0 ? &node->left : &node->right;
    case NODE_SWITCH:
    case NODE_FUNCTION: return position == 0 ? &node->selector : &node->body;
    case NODE_SELECTION:
        return position == 0 ? &node->condition : position == 1 ? &node->if_true : &node->if_false;
    case NODE_LOOP:
        return position == 0 ? &node->loop->condition : position == 1 ? &node->loop->body : &node->loop->step;
    case NODE_LIST: return &node->items.items[position];
    default: return &node->operand;
    }
}

void walk_tree(Arena *arena, Node *root, bool (*visit)(Node *node, void *state), void *state)
{
    /* Most trees are walked without taking memory. */
    Node *first_items[64];
    Nodes pending = {first_items, 0, COUNT_OF(first_items)};
    VECTOR_PUSH(arena, pending, root);
    while (pending.count) {
        Node *node = VECTOR_POP(pending);
        if (!node || !visit(node, state))
            continue;
        for (uint32_t position = child_count(node); position-- > 0;)
            VECTOR_PUSH(arena, pending, *child_slot(node, position));
    }
}
