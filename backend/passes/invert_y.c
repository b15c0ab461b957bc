/* Each statement `gl_Position = value` becomes `{ t = value; t.y = -t.y; gl_Position = t; }`. */
#include "backend/passes/passes.h"

static Node *assignment(Arena *arena, Location location, Node *left, Node *right)
{
    Node *node = binary_node(arena, location, OP_ASSIGN, left->type, left, right);
    node->precision = right->precision;
    return node;
}

static Node *y_of(Arena *arena, Variable *copy, const Node *value)
{
    Location location = copy->location;
    Node *y = binary_node(arena, location, OP_INDEX_DIRECT, indexed_type(copy->type),
                          variable_node(arena, location, copy), int_node(arena, location, 1));
    y->qualifier = value->qualifier;
    y->precision = value->precision;
    return y;
}

static Node *invert(Context *context, Node *statement)
{
    Arena *arena = &context->arena;
    Location location = statement->location;
    Node *value = statement->right;
    Qualifier qualifier = node_qualifier(value);
    qualifier.storage = STORAGE_TEMPORARY;
    qualifier.builtin = BUILTIN_NONE;
    /* The value may be an input's or an output's, whose decorations no variable of a function can have. */
    qualifier.flags &= QUALIFIER_PRECISE | QUALIFIER_SMOOTH | QUALIFIER_NONUNIFORM;
    qualifier.layout = NULL;
    qualifier.memory = 0;
    Variable *copy = new_variable(context, location, intern(context, ""), value->type, qualifier);
    Node *negated =
        unary_node(arena, location, OP_NEGATE, indexed_type(value->type), y_of(arena, copy, value));
    negated->precision = value->precision;
    statement->right = variable_node(arena, location, copy);

    Node *steps = list_node(arena, location, OP_SEQUENCE);
    list_add(arena, steps, assignment(arena, location, variable_node(arena, location, copy), value));
    list_add(arena, steps, assignment(arena, location, y_of(arena, copy, value), negated));
    list_add(arena, steps, statement);
    return steps;
}

typedef struct Search {
    Arena *arena;
    VECTOR(Node **) statements;
} Search;

static bool holds_statement(const Node *node, uint32_t position)
{
    if (node->kind == NODE_LOOP)
        return position == 1;
    if (node->kind == NODE_SELECTION)
        return node->type->basic == BASIC_VOID && position > 0;
    return node->op == OP_SEQUENCE || node->op == OP_SCOPE;
}

static bool find_statements(Node *node, void *state)
{
    Search *search = state;
    for (uint32_t position = 0; position < child_count(node); position++) {
        Node **slot = child_slot(node, position);
        const Node *child = *slot;
        if (child && child->op == OP_ASSIGN && child->left->qualifier->builtin == BUILTIN_POSITION &&
            is_vector(child->type) && holds_statement(node, position))
            VECTOR_PUSH(search->arena, search->statements, slot);
    }
    return true;
}

void invert_assigned_positions(Unit *unit)
{
    Search search = {.arena = &unit->context->arena};
    FOR_EACH (Node *, item, unit->items)
        walk_tree(search.arena, *item, find_statements, &search);
    FOR_EACH (Node **, slot, search.statements)
        **slot = invert(unit->context, **slot);
}
