/* Assignments (section 5.8), and the conditional and sequence operators (section 5.9). */
#include "semantic/expressions/internal.h"
#include "semantic/expressions/precision.h"
#include "semantic/types/types.h"

static Node *assign(Sema *sema, Location location, Operator op, Node *left, Node *right);

/* `reference += n` is `reference = reference + n`. */
static Node *assign_to_reference(Sema *sema, Location location, Operator op, Node *left, Node *right)
{
    if (!basic_is_integer(right->type->basic))
        return NULL;
    Node *sum = build_binary(sema, location, op == OP_ADD_ASSIGN ? OP_ADD : OP_SUBTRACT, left, right);
    return sum ? assign(sema, location, OP_ASSIGN, copy_node(sema->arena, left), sum) : NULL;
}

static Node *assign(Sema *sema, Location location, Operator op, Node *left, Node *right)
{
    if (UNLIKELY(left->type->basic == BASIC_REFERENCE) && (op == OP_ADD_ASSIGN || op == OP_SUBTRACT_ASSIGN))
        return assign_to_reference(sema, location, op, left, right);
    bool is_shift = operator_rows[operator_rows[op].partner].operands == TAKES_SHIFT;
    if (!is_shift && !(right = convert_implicitly(sema, op, left->type, right)))
        return NULL;
    Operation operation = binary_operation(op, left->type, right->type);
    return operation.type ? operation_node(sema, location, operation, left, right) : NULL;
}

Node *build_assignment(Sema *sema, Location location, Node *left, Node *right)
{
    Node *node = assign(sema, location, OP_ASSIGN, left, right);
    if (node && left->kind == NODE_VARIABLE && left->qualifier->storage == STORAGE_CONST_READ_ONLY)
        remember_hidden_value(sema, left->variable, node->right);
    return node;
}

void report_bad_assignment(Sema *sema, Location location, const char *token, const Node *left,
                           const Node *right)
{
    report(sema, location, ERROR_CANNOT_CONVERT, token, describe(sema, right), describe(sema, left));
    explain_assignment(sema, left->type, right->type);
}

static void check_assignable_type(Sema *sema, Location location, const Type *type)
{
    check_array_as_value(sema, location, type, FEATURE_ARRAY_ASSIGNMENT);
    check_opaque(sema, location, type, "=");
    check_small_aggregate(sema, location, type, "=");
    check_specialization_size(sema, location, type, "=");
}

static void require_assignment_extension(Sema *sema, Location location, Operator op, const Type *left,
                                         const Type *right)
{
    if (left->basic == BASIC_REFERENCE && (op == OP_ADD_ASSIGN || op == OP_SUBTRACT_ASSIGN))
        require_feature(sema, location, FEATURE_REFERENCE_STEPPING);
    if (op == OP_ASSIGN && left->basic == BASIC_SAMPLER && right->basic == BASIC_SAMPLER)
        require_feature(sema, location, FEATURE_SAMPLER_ASSIGNMENT);
}

Node *sema_assignment(Sema *sema, Location location, Operator op, Node *left, Node *right)
{
    check_assignable_type(sema, location, left->type);
    check_writable(sema, location, "assign", left);
    check_readable(sema, location, "assign", right);
    if (op != OP_ASSIGN)
        check_overlooked_read(sema, location, "assign", left);
    require_assignment_extension(sema, location, op, left->type, right->type);
    Node *node = assign(sema, location, op, left, right);
    if (!node) {
        report_bad_assignment(sema, location, "assign", left, right);
        return left;
    }
    if (op != OP_ASSIGN && is_machine_learning_float(left->type->basic))
        report_quirk(sema, location, QUIRK_SMALL_FLOAT_ARITHMETIC, "assign", describe(sema, right),
                     describe(sema, left));
    check_sized_operands(sema, location, "=", left, right);
    return node;
}

static bool is_specialized_choice(const Node *condition, const Node *if_true, const Node *if_false)
{
    if (!is_constant(if_true->qualifier) || !is_constant(if_false->qualifier))
        return false;
    return combine_to_specialization(condition, if_true) || combine_to_specialization(condition, if_false);
}

/* A condition that is no scalar has been reported. Imitates CHOICE_AS_MIX. */
static Node *choice_by_component(Sema *sema, Location location, Node *condition, Node *if_true,
                                 Node *if_false)
{
    Node *node = list_node(sema->arena, location, OP_MIX);
    node->type =
        vector_type(if_true->type->basic, has_vector_shape(condition->type) ? condition->type->rows : 1);
    list_add(sema->arena, node, if_false);
    list_add(sema->arena, node, if_true);
    list_add(sema->arena, node, condition);
    return node;
}

static Node *build_conditional(Sema *sema, Location location, Node *condition, Node *if_true, Node *if_false)
{
    if (if_true->type->basic != BASIC_VOID || if_false->type->basic != BASIC_VOID)
        if (!convert_to_common_type(sema, &if_true, &if_false) || !types_equal(if_true->type, if_false->type))
            return NULL;
    if (!is_scalar(condition->type) && basic_is_numeric(if_true->type->basic))
        return choice_by_component(sema, location, condition, if_true, if_false);
    if (is_folded(condition) && is_folded(if_true) && is_folded(if_false))
        return (uint8_t)condition->cells->u ? if_true : if_false;

    Node *node = new_node(sema->arena, NODE_SELECTION, OP_NONE, location, if_true->type);
    node->condition = condition;
    node->if_true = if_true;
    node->if_false = if_false;
    inherit_as_temporary(node, if_true);
    Precision precision = MAXIMUM(if_true->precision, if_false->precision);
    node->precision =
        with_hidden_precision(sema->arena, with_hidden_precision(sema->arena, precision, if_true), if_false) &
        3;
    if (is_specialized_choice(condition, if_true, if_false))
        make_specialization_constant(node);
    return node;
}

Node *sema_conditional(Sema *sema, Location location, Node *condition, Node *if_true, Location colon_location,
                       Node *if_false)
{
    check_boolean(sema, location, condition->type);
    check_readable(sema, location, "?", condition);
    check_readable(sema, colon_location, ":", if_true);
    check_readable(sema, colon_location, ":", if_false);
    Node *node = build_conditional(sema, location, condition, if_true, if_false);
    if (!node) {
        report_bad_operands(sema, location, ":", if_true, if_false);
        return if_false;
    }
    check_array_choice(sema, location, node->type);
    check_sized_operands(sema, location, ":", if_true, if_false);
    return node;
}

Node *sema_comma(Sema *sema, Location location, Node *left, Node *right)
{
    check_sampler_constructor_place(sema, location, ",", right);
    if (!is_opaque(right->type))
        check_overlooked_read(sema, location, ",", right);
    Node *node = list_node(sema->arena, location, OP_COMMA);
    list_add(sema->arena, node, left);
    list_add(sema->arena, node, right);
    node->type = right->type;
    inherit_as_temporary(node, right);
    return node;
}
