/* The operators that evaluate only some of their operands: `&&`, `||` and `?:` (section 5.9).
 * Where that cannot be observed and costs little, they evaluate all and do not branch. */
#include "backend/spirv/lowering.h"

uint32_t selection_control(const Node *node)
{
    if (node->flatten)
        return SpvSelectionControlFlattenMask;
    return node->dont_flatten ? SpvSelectionControlDontFlattenMask : SpvSelectionControlMaskNone;
}

/* ---- Short circuits ---- */

static bool is_cheap_leaf(const Node *node)
{
    if (node->kind != NODE_VARIABLE)
        return node->kind == NODE_CONSTANT;
    switch (node->qualifier->storage) {
    case STORAGE_TEMPORARY:
    case STORAGE_GLOBAL:
    case STORAGE_IN:
    case STORAGE_INOUT:
    case STORAGE_CONST:
    case STORAGE_CONST_READ_ONLY:
    case STORAGE_UNIFORM: return true;
    default: return false;
    }
}

static bool is_cheap(const Node *node)
{
    if (is_cheap_leaf(node))
        return true;
    if (node->kind == NODE_UNARY)
        return is_cheap_leaf(node->operand) && (node->op == OP_LOGICAL_NOT || node->op == OP_CONVERT ||
                                                node->op == OP_ANY || node->op == OP_ALL);
    if (node->kind != NODE_BINARY || !is_cheap_leaf(node->left) || !is_cheap_leaf(node->right))
        return false;
    return (node->op >= OP_COMPARE_EQUAL && node->op <= OP_COMPARE_GREATER_EQUAL) ||
           node->op == OP_INDEX_DIRECT || node->op == OP_MEMBER || node->op == OP_LOGICAL_XOR;
}

bool needs_short_circuit(const Generator *generator, const Node *node)
{
    return is_short_circuit(node->op) && !generator->is_declaring && !is_cheap(node->right);
}

Id lower_short_circuit(Generator *generator, const Node *node, Id left)
{
    Builder *builder = generator->builder;
    Id type = spirv_bool_type(builder);
    Id left_block = spirv_current_block(builder);
    Id condition = node->op == OP_LOGICAL_OR ? spirv_op(builder, SpvOpLogicalNot, type, WORDS(left)) : left;
    Selection selection = spirv_begin_if(builder, condition, SpvSelectionControlMaskNone);
    Id right = lower_value(generator, node->right);
    Id right_block = spirv_current_block(builder);
    spirv_end_if(builder, &selection);
    return spirv_op(builder, SpvOpPhi, type, WORDS(left, left_block, right, right_block));
}

/* ---- The conditional operator ---- */

static bool is_plain_operand(const Node *node)
{
    return node->kind == NODE_VARIABLE || is_constant(node->qualifier);
}

static bool can_select(const Generator *generator, const Node *node)
{
    const Type *type = node->type;
    if (is_cooperative_matrix(type) && !is_array(type))
        return false;
    if (generator->is_declaring)
        return true;
    if (generator->builder->version < SPIRV_1_4 && !is_scalar(type) && !is_vector(type))
        return false;
    return is_plain_operand(node->if_true) && is_plain_operand(node->if_false);
}

/* Before SPIR-V 1.4, OpSelect takes only scalars and vectors, with a condition for each component. */
Id select_whole(Generator *generator, Id condition, Id if_true, Id if_false)
{
    Builder *builder = generator->builder;
    Id type = spirv_type_of(builder, if_true);
    if (builder->version >= SPIRV_1_4 || !spirv_part_type(builder, type, 0) ||
        spirv_opcode(builder, type) == SpvOpTypePointer)
        return spirv_op(builder, SpvOpSelect, type, WORDS(condition, if_true, if_false));
    if (spirv_is_vector_type(builder, type)) {
        Id conditions = spirv_splat(builder, spirv_with_component(builder, type, spirv_bool_type(builder)),
                                    condition, false);
        return spirv_op(builder, SpvOpSelect, type, WORDS(conditions, if_true, if_false));
    }
    WordList parts = {0};
    for (uint32_t i = 0; i < spirv_part_count(builder, type); i++) {
        Id true_part = spirv_extract(builder, spirv_part_type(builder, type, i), if_true, i);
        Id false_part = spirv_extract(builder, spirv_part_type(builder, type, i), if_false, i);
        spirv_push(builder, &parts, select_whole(generator, condition, true_part, false_part));
    }
    return spirv_construct(builder, type, list_words(&parts));
}

static Id select_value(Generator *generator, const Node *node, Id condition)
{
    Id type = lower_type_of(generator, node);
    Id if_true = lower_value(generator, node->if_true);
    Id if_false = lower_value(generator, node->if_false);
    mark_location(generator, node->location);

    if_true = change_layout(generator, type, if_true);
    if_false = change_layout(generator, type, if_false);
    return select_whole(generator, condition, if_true, if_false);
}

static NO_INLINE void store_choice(Generator *generator, const Node *node, Id variable, Id value)
{
    Place place;
    begin_place(&place, variable, false);
    store_converting(generator, &place, node, value);
}

void lower_conditional(Generator *generator, const Node *node, Place *place)
{
    Builder *builder = generator->builder;
    Id condition = lower_value(generator, node->condition);
    if (can_select(generator, node)) {
        bool was_specializing = builder->specializing;
        builder->specializing |= is_specialization_constant(node->qualifier);
        begin_place(place, select_value(generator, node, condition), true);
        builder->specializing = was_specializing;
        return;
    }
    Id variable = declare_temporary(generator, lower_type_of(generator, node), NULL);
    spirv_relax(builder, variable, is_relaxed(node));
    Selection selection = spirv_begin_if(builder, condition, selection_control(node));
    store_choice(generator, node, variable, lower_value(generator, node->if_true));
    spirv_begin_else(builder, &selection);
    store_choice(generator, node, variable, lower_value(generator, node->if_false));
    spirv_end_if(builder, &selection);
    begin_place(place, variable, false);
}
