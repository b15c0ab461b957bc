/* The precision of operations (section 4.7.3). It comes up from the operands; a subtree that gets
 * none that way takes it from whatever consumes it. */
#include "semantic/expressions/precision.h"

#include "semantic/expressions/internal.h"

static bool has_precision(const Type *type)
{
    return takes_precision(type) || type->basic == BASIC_FLOAT16;
}

static bool lacks_precision(const Node *node)
{
    return node->precision == PRECISION_NONE && has_precision(node->type);
}

static bool is_reduced(Precision precision)
{
    return precision == PRECISION_LOW || precision == PRECISION_MEDIUM;
}

static bool only_rearranges(const Node *node)
{
    return node->op == OP_CONSTRUCT || node->op == OP_CONVERT;
}

/* Looks for a `highp` under what has no precision. Imitates NO_PRECISION. */
static bool seek_highp(Node *node, void *state)
{
    bool *is_found = state;
    if (*is_found || !lacks_precision(node))
        return false;
    *is_found = is_folded(node) && node->operation_precision == PRECISION_HIGH;
    for (uint32_t position = 0; only_rearranges(node) && position < child_count(node); position++)
        *is_found |= (*child_slot(node, position))->precision == PRECISION_HIGH;
    return true;
}

Precision with_hidden_precision(Arena *arena, Precision precision, Node *operand)
{
    bool is_found = false;
    if (is_reduced(precision) && lacks_precision(operand))
        walk_tree(arena, operand, seek_highp, &is_found);
    return is_found ? PRECISION_HIGH : precision;
}

static bool take_precision(Node *node, void *precision)
{
    if (!lacks_precision(node))
        return false;
    node->precision = *(Precision *)precision & 3;
    return true;
}

static void spread_precision(Arena *arena, Node *node, Precision precision)
{
    if (precision == PRECISION_NONE || !lacks_precision(node))
        return;
    if (is_folded(node))
        node->precision = precision & 3;
    else
        walk_tree(arena, node, take_precision, &precision);
}

typedef struct Delivery {
    Arena *arena;
    Precision precision;
} Delivery;

/* What is only rearranged on its way loses nothing by having the precision of where it goes. */
static bool deliver(Node *value, void *state)
{
    Delivery *delivery = state;
    if (only_rearranges(value) || is_folded(value))
        return take_precision(value, &delivery->precision);
    spread_precision(delivery->arena, value,
                     with_hidden_precision(delivery->arena, delivery->precision, value));
    return false;
}

void deliver_precision(Arena *arena, Node *value, Precision precision)
{
    if (precision != PRECISION_NONE && lacks_precision(value))
        walk_tree(arena, value, deliver, &(Delivery){arena, precision});
}

/* A binary operation has the higher of its operands' precisions; a shift has its left operand's. */
void balance_precision(Arena *arena, Node *binary)
{
    ASSERT(binary->kind == NODE_BINARY);
    if (!takes_precision(binary->type))
        return;
    if (operator_rows[binary->op].operands == TAKES_SHIFT) {
        binary->precision = binary->left->precision;
        return;
    }
    Precision precision = MAXIMUM(binary->left->precision, binary->right->precision);
    if (binary->op == OP_ASSIGN)
        deliver_precision(arena, binary->right, precision);
    precision =
        with_hidden_precision(arena, with_hidden_precision(arena, precision, binary->left), binary->right);
    binary->precision = precision & 3;
    spread_precision(arena, binary->left, precision);
    spread_precision(arena, binary->right, precision);
}

/* A constructor has the highest of its arguments' precisions. */
void unify_precision(Arena *arena, Node *list)
{
    ASSERT(list->kind == NODE_LIST);
    if (!takes_precision(list->type))
        return;
    Precision precision = PRECISION_NONE;
    FOR_EACH (Node *, item, list->items)
        precision = MAXIMUM(precision, (*item)->precision);
    FOR_EACH (Node *, item, list->items)
        precision = with_hidden_precision(arena, precision, *item);
    list->precision = precision & 3;
    FOR_EACH (Node *, item, list->items)
        spread_precision(arena, *item, precision);
}

/* Offsets, counts and formats do not bear on the precision of the value that they describe. */
static uint32_t arguments_that_count(Operator op, uint32_t count)
{
    switch (op) {
    case OP_DEBUG_PRINTF_EXT:
    case OP_ABORT_EXT:
    case OP_SATURATED_CONVERT_EXT:
    case OP_COOP_MAT_REDUCE_NV:
    case OP_COOP_MAT_REDUCE_EXT:
    case OP_COOP_MAT_PER_ELEMENT_NV:
    case OP_COOP_MAT_PER_ELEMENT_EXT: return 0;
    case OP_BITFIELD_EXTRACT:
    case OP_INTERPOLATE_AT_CENTROID:
    case OP_INTERPOLATE_AT_OFFSET:
    case OP_INTERPOLATE_AT_SAMPLE: return 1;
    case OP_BITFIELD_INSERT: return 2;
    default: return count;
    }
}

/* Whether the result has the precision of the sampler or image, whatever the coordinates have. */
static bool has_precision_of_texels(Operator op, Nodes arguments)
{
    if (arguments.count < 2 || arguments.items[0]->type->basic != BASIC_SAMPLER)
        return false;
    switch ((SamplerKind)arguments.items[0]->type->sampler.kind) {
    case SAMPLER_IMAGE:
        return op == OP_IMAGE_LOAD || op == OP_IMAGE_STORE || op == OP_IMAGE_LOAD_LOD_AMD ||
               op == OP_IMAGE_STORE_LOD_AMD;
    case SAMPLER_COMBINED:
    case SAMPLER_TEXTURE:
        return op != OP_TEXTURE_SIZE && op != OP_TEXTURE_QUERY_LOD &&
               !(op >= OP_TEXTURE_WEIGHTED_QCOM && op <= OP_TEXTURE_BLOCK_MATCH_GATHER_SSD_QCOM);
    default: return false;
    }
}

/* Chapter 8: the operation's precision comes from the arguments, and the result's may differ. */
void set_builtin_precision(Arena *arena, Node *call, const Function *function, Nodes arguments)
{
    Precision operation = PRECISION_NONE;
    uint32_t count = arguments_that_count(function->op, arguments.count);
    for (uint32_t i = 0; i < count; i++) {
        operation = MAXIMUM(operation, arguments.items[i]->precision);
        if (i < function->parameters.count)
            operation = MAXIMUM(operation, function->parameters.items[i]->qualifier->precision);
    }
    for (uint32_t i = 0; i < count && is_reduced(operation) && has_precision(call->type); i++)
        operation = with_hidden_precision(arena, operation, arguments.items[i]);

    Precision result = function->qualifier->precision ? function->qualifier->precision : operation;
    if (has_precision_of_texels(function->op, arguments))
        result = arguments.items[0]->precision;
    else if (function->type->basic == BASIC_BOOL)
        result = PRECISION_NONE;

    if (operation != PRECISION_NONE && has_precision(call->type))
        FOR_EACH (Node *, argument, arguments)
            spread_precision(arena, *argument, operation);
    call->operation_precision = operation & 3;
    call->precision = result & 3;
}
