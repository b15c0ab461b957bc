/* Unary and binary operators (section 5.9). */
#include "semantic/expressions/folding.h"
#include "semantic/expressions/internal.h"
#include "semantic/types/types.h"

Operator sema_operator(Sema *sema, Location location, Operator op)
{
    require_named_feature(sema, location, operator_rows[op].feature, operator_rows[op].feature_name);
    return op;
}

static bool allows_arithmetic(Sema *sema, const Type *type)
{
    Contents limited = contents_of(type) & (CONTAINS(CONTENT_MACHINE_LEARNING_FLOAT) | STORAGE_ONLY_TYPES);
    return !limited ||
           (!(limited & CONTAINS(CONTENT_MACHINE_LEARNING_FLOAT)) && !contains_storage_only(sema, type));
}

/* OpSpecConstantOp has no floating-point arithmetic or comparison (section 5.12). */
static bool can_specialize(const Node *operand)
{
    return !basic_is_float(operand->type->basic);
}

static Node *build_unary(Sema *sema, Location location, Operator op, Node *operand)
{
    if (is_folded(operand)) {
        Node *constant = fold_unary(sema->arena, op, operand);
        constant->precision = operand->precision;
        return constant;
    }
    Node *node = unary_node(sema->arena, location, op, operand->type, operand);
    inherit_as_temporary(node, operand);
    if (is_specialization_constant(operand->qualifier) && can_specialize(operand) &&
        !is_increment_or_decrement(op))
        make_specialization_constant(node);
    if (is_nonuniform(operand))
        add_qualifier_flags(sema, node, QUALIFIER_NONUNIFORM);
    return node;
}

static Node *unary_plus(Sema *sema, Location location, Node *operand)
{
    if (!takes_operand(OP_NEGATE, operand->type))
        report_quirk(sema, location, QUIRK_PLUS_WITHOUT_NUMBER, "+", "+", describe(sema, operand));
    operand->is_literal = false;
    return operand;
}

Node *sema_unary(Sema *sema, Location location, Operator op, Node *operand)
{
    if (op == OP_NONE)
        return unary_plus(sema, location, operand);
    const char *token = operator_rows[op].token;
    operand = resolve_name(sema, operand);
    if (is_increment_or_decrement(op))
        check_writable(sema, location, token, operand);
    check_readable(sema, location, token, operand);
    bool changes_constant = is_increment_or_decrement(op) && is_folded(operand);
    if (!changes_constant && allows_arithmetic(sema, operand->type) && takes_operand(op, operand->type))
        return build_unary(sema, location, op, operand);
    report(sema, location, ERROR_WRONG_OPERAND, token, token, describe(sema, operand));
    explain_operand(sema, token, operand->type);
    return operand;
}

/* Imitates RIGHT_OPERAND_QUALIFIES. */
static bool follows_right_operand(Operation operation, const Type *left, const Type *right)
{
    if (right->rows == 1 || is_array(right))
        return false;
    return operation.op == OP_ASSIGN || (is_scalar(left) && operation.op != OP_VECTOR_TIMES_SCALAR &&
                                         operation.op != OP_MATRIX_TIMES_SCALAR);
}

Node *operation_node(Sema *sema, Location location, Operation operation, Node *left, Node *right)
{
    Node *node = binary_node(sema->arena, location, operation.op, operation.type, left, right);
    if (follows_right_operand(operation, left->type, right->type))
        inherit_as_temporary(node, right);
    if (is_cooperative(left->type) && (operation.op == OP_MULTIPLY || operation.op == OP_MULTIPLY_ASSIGN))
        node->qualifier = left->qualifier; /* Imitates COOPERATIVE_PRODUCT. */
    if (left->precision | right->precision)
        balance_precision(sema->arena, node);
    return node;
}

/* `left op right`, converted and folded; or null if there is no such operation. */
Node *build_binary(Sema *sema, Location location, Operator op, Node *left, Node *right)
{
    if (UNLIKELY(left->type->basic == BASIC_REFERENCE || right->type->basic == BASIC_REFERENCE))
        return build_reference_arithmetic(sema, location, op, left, right);
    if (operator_rows[op].operands != TAKES_SHIFT && !convert_to_common_type(sema, &left, &right))
        return NULL;
    Operation operation = binary_operation(op, left->type, right->type);
    if (!operation.type)
        return NULL;

    Node *node = operation_node(sema, location, operation, left, right);
    if (is_folded(left) && is_folded(right) && may_fold(sema, location, left->type))
        return fold_binary(sema->arena, node);
    if (combine_to_specialization(left, right) && can_specialize(left))
        make_specialization_constant(node);
    if (is_nonuniform(left) || is_nonuniform(right))
        add_qualifier_flags(sema, node, QUALIFIER_NONUNIFORM);
    return node;
}

static void check_comparable(Sema *sema, Location location, const char *token, const Type *type)
{
    check_array_as_value(sema, location, type, FEATURE_ARRAY_COMPARISON);
    check_opaque(sema, location, type, token);
    check_specialization_size(sema, location, type, token);
    if (contents_of(type) & CONTAINS(BASIC_REFERENCE))
        report(sema, location, ERROR_REFERENCE_OPERAND, token);
}

void report_bad_operands(Sema *sema, Location location, const char *token, const Node *left,
                         const Node *right)
{
    report(sema, location, ERROR_WRONG_OPERANDS, token, token, describe(sema, left), describe(sema, right));
    explain_operands(sema, token, left->type, right->type);
}

static bool gives_boolean(Operator op)
{
    return operator_rows[op].operands >= TAKES_EQUALS;
}

Node *sema_binary(Sema *sema, Location location, Operator op, Node *left, Node *right)
{
    const char *token = operator_rows[op].token;
    sema_operator(sema, location, op);
    if (operator_rows[op].operands == TAKES_EQUALS)
        check_comparable(sema, location, token, left->type);
    check_readable(sema, location, token, left);
    check_readable(sema, location, token, right);

    if (allows_arithmetic(sema, left->type) && allows_arithmetic(sema, right->type)) {
        if (UNLIKELY(left->type->basic == BASIC_REFERENCE || right->type->basic == BASIC_REFERENCE))
            require_feature(sema, location, FEATURE_REFERENCE_ARITHMETIC);
        Node *node = build_binary(sema, location, op, left, right);
        if (node && is_array(left->type))
            check_sized_operands(sema, location, token, left, right);
        if (node)
            return node;
    }
    report_bad_operands(sema, location, token, left, right);
    return gives_boolean(op) ? scalar_node(sema->arena, location, BASIC_BOOL, (Cell){.u = false}) : left;
}
