/* Folding where the language requires a constant (section 4.3.3), of the calls that elsewhere stay calls.
 * Imitates UNFOLDED_CALLS. */
#include "semantic/expressions/folding.h"
#include "semantic/expressions/internal.h"
#include "support/capacity.h"

/* Imitates LOCAL_CONSTANT. */
void remember_hidden_value(Sema *sema, const Variable *variable, Node *initializer)
{
    Node *value = fold_where_required(sema, initializer);
    if (is_folded(value))
        *map_slot(sema->arena, &expression_state(sema)->hidden_values, variable) = value;
}

static Node *hidden_value(const Sema *sema, const Variable *variable)
{
    return sema->expressions ? map_find(&sema->expressions->hidden_values, variable) : NULL;
}

typedef struct Inspection {
    const Sema *sema;
    bool may_be_constant;
} Inspection;

static bool inspect(Node *node, void *state)
{
    Inspection *inspection = state;
    bool has_effect = is_assignment(node->op) || is_increment_or_decrement(node->op) || node->op == OP_CALL;
    bool varies = node->kind == NODE_VARIABLE && !hidden_value(inspection->sema, node->variable);
    if (has_effect || varies || node->kind == NODE_METHOD || node->op == OP_COMMA)
        inspection->may_be_constant = false;
    return inspection->may_be_constant;
}

static Node *fold_call(Arena *arena, const Node *call, Nodes arguments)
{
    Node *value = fold_builtin(arena, call->location, call->op, call->type, arguments);
    return value ? value : fold_further_builtin(arena, call->location, call->op, call->type, arguments);
}

static Node *fold_selector(Arena *arena, const Node *node)
{
    const Node *base = node->left;
    int64_t position = node->right->cells->i;
    if (node->op == OP_MEMBER)
        return has_members(base->type) ? fold_element(arena, node->location, base, position) : NULL;
    int64_t size = MAXIMUM(component_count(node->type), 1);
    bool is_in_range = position >= 0 && position < component_count(base->type) / size;
    return is_in_range ? fold_element(arena, node->location, base, position) : NULL;
}

/* The value of a node whose children are constants, or null. */
static Node *fold_node(Sema *sema, Node *node)
{
    Arena *arena = sema->arena;
    switch ((NodeKind)node->kind) {
    case NODE_CONSTANT: return node;
    case NODE_VARIABLE:
        return constant_node(arena, node->location, node->type, hidden_value(sema, node->variable)->cells);
    case NODE_SWIZZLE:
        return fold_swizzle(arena, node->location, node->type, node->operand, node->components);
    case NODE_SELECTION: return node->condition->cells->u ? node->if_true : node->if_false;
    case NODE_BINARY: return is_selector(node->op) ? fold_selector(arena, node) : fold_binary(arena, node);
    case NODE_LIST:
        if (node->op != OP_CONSTRUCT)
            return fold_call(arena, node, node->items);
        return component_count(node->type) > MOST_SCALARS_OF_CONSTANT
                   ? NULL
                   : fold_constructor(arena, node->location, node->type, node->items);
    case NODE_UNARY:
        if (node->op == OP_NEGATE || node->op == OP_LOGICAL_NOT || node->op == OP_BITWISE_NOT)
            return fold_unary(arena, node->op, node->operand);
        if (node->op == OP_CONVERT)
            return is_storage_only(sema, node->type->basic)
                       ? NULL
                       : fold_conversion(arena, node->type, node->operand);
        return fold_call(arena, node, one_node(sema, node->operand));
    default: return NULL;
    }
}

Node *fold_where_required(Sema *sema, Node *node)
{
    if (is_constant(node->qualifier))
        return node;
    Inspection inspection = {sema, true};
    walk_tree(sema->arena, node, inspect, &inspection);
    if (!inspection.may_be_constant)
        return node;

    /* Copies the tree, listing each node's slot before its children's; then folds from the end. */
    Node *root = node;
    VECTOR(Node **) slots = {0};
    VECTOR_PUSH(sema->arena, slots, &root);
    for (uint32_t i = 0; i < slots.count; i++) {
        Node *copy = *slots.items[i] = copy_node(sema->arena, *slots.items[i]);
        if (copy->kind == NODE_LIST)
            copy->items.items =
                arena_copy(sema->arena, (void *)copy->items.items, copy->items.count * sizeof(Node *));
        for (uint32_t position = 0; position < child_count(copy); position++)
            VECTOR_PUSH(sema->arena, slots, child_slot(copy, position));
    }
    while (slots.count) {
        Node **slot = VECTOR_POP(slots);
        if (!(*slot = fold_node(sema, *slot)))
            return node;
    }
    return root;
}

/* The default values of specialization constants. They may be long chains and share parts, so each node is
 * folded once, from a stack. */

static Map *values_in_use(Sema *sema)
{
    ExpressionState *state = expression_state(sema);
    return &state->specialized_values[state->uses_given];
}

static Node *known_value(Sema *sema, Node *node)
{
    return node->kind == NODE_CONSTANT ? node : map_find(values_in_use(sema), node);
}

/* The module computes `%` with OpSMod, whose result has the sign of the divisor. */
static Node *fold_modulus(Arena *arena, const Node *operation)
{
    const Node *remainder = fold_binary(arena, operation);
    bool is_signed = basic_class(operation->type->basic) == CLASS_SIGNED;
    Cell *cells;
    Node *modulus = new_constant(arena, operation->location, operation->type, &cells);
    for (int i = 0; i < component_count(operation->type); i++) {
        Cell divisor = cell_at(operation->right, i);
        cells[i] = remainder->cells[i];
        if (is_signed && cells[i].i != 0 && (cells[i].i < 0) != (divisor.i < 0))
            cells[i].u += divisor.u;
    }
    return modulus;
}

static Node *value_of_constant(Sema *sema, const Node *use)
{
    const Variable *variable = use->variable;
    Node *value = constant_node(sema->arena, use->location, use->type, variable->value);
    if (!expression_state(sema)->uses_given || basic_is_float(use->type->basic))
        return value;
    Cell *cells;
    if (variable->qualifier->builtin == BUILTIN_WORK_GROUP_SIZE) {
        value = new_constant(sema->arena, use->location, use->type, &cells);
        for (int axis = 0; axis < 3; axis++)
            cells[axis].i = given_local_size(sema->unit, axis);
    } else if (has_layout(variable->qualifier, LAYOUT_CONSTANT_ID) && is_scalar(use->type)) {
        value = new_constant(sema->arena, use->location, use->type, &cells);
        int64_t given = given_constant(sema->options, layout_value(variable->qualifier, LAYOUT_CONSTANT_ID),
                                       variable->value->i);
        *cells = use->type->basic == BASIC_BOOL ? (Cell){.u = given != 0}
                                                : wrap_integer(use->type->basic, (uint64_t)given);
    }
    return value;
}

/* The value of a node whose operands' values are known, or null. */
static Node *fold_specialized(Sema *sema, Node *node)
{
    if (node->kind == NODE_VARIABLE && node->variable->specialization)
        return known_value(sema, node->variable->specialization);
    if (node->kind == NODE_VARIABLE)
        return node->variable->value ? value_of_constant(sema, node) : NULL;
    if (node->op == OP_ARRAY_LENGTH || !may_fold(sema, node->location, node->type))
        return NULL;
    Node *copy = copy_node(sema->arena, node);
    if (copy->kind == NODE_LIST)
        copy->items.items =
            arena_copy(sema->arena, (void *)copy->items.items, copy->items.count * sizeof(Node *));
    for (uint32_t position = 0; position < child_count(copy); position++) {
        Node **operand = child_slot(copy, position);
        *operand = known_value(sema, *operand);
        if ((*operand)->kind != NODE_CONSTANT)
            return NULL;
    }
    return node->op == OP_REMAINDER ? fold_modulus(sema->arena, copy) : fold_node(sema, copy);
}

int value_of_size(Sema *sema, Node *size, bool uses_given)
{
    expression_state(sema)->uses_given = uses_given;
    Nodes pending = {0};
    VECTOR_PUSH(sema->arena, pending, size);
    while (pending.count) {
        Node *node = VECTOR_LAST(pending);
        uint32_t count = pending.count;
        if (!known_value(sema, node)) {
            Node *definition = node->kind == NODE_VARIABLE ? node->variable->specialization : NULL;
            for (uint32_t position = 0; position < (definition ? 1 : child_count(node)); position++) {
                Node *operand = definition ? definition : *child_slot(node, position);
                if (!known_value(sema, operand))
                    VECTOR_PUSH(sema->arena, pending, operand);
            }
            if (pending.count > count)
                continue;
            Node *value = fold_specialized(sema, node);
            *map_slot(sema->arena, values_in_use(sema), node) = value ? value : node;
        }
        pending.count--;
    }
    const Node *value = known_value(sema, size);
    bool is_size = value->kind == NODE_CONSTANT && basic_is_integer(value->type->basic) &&
                   value->cells->i > 0 && value->cells->i <= INT32_MAX;
    return is_size ? (int)value->cells->i : 0;
}
