/* The types that each operator takes and gives (sections 5.8 to 5.10), after implicit conversion. */
#include "semantic/expressions/internal.h"

static const Operation no_operation = {OP_NONE, NULL};

static bool is_number(const Type *type)
{
    return basic_is_numeric(type->basic) && type->basic != BASIC_BOOL && type->form != FORM_TENSOR;
}

/* Whether `%` and the bitwise operators apply. A cooperative matrix has only the four basic operations. */
static bool has_bits(const Type *type)
{
    return basic_is_integer(type->basic) && !is_cooperative_matrix(type);
}

static bool is_any_vector(const Type *type)
{
    return is_vector(type) || is_long_vector(type);
}

/* Equal, but that vector<float, 3> passes for vec3. */
bool same_value_type(const Type *a, const Type *b)
{
    if (types_equal(a, b))
        return true;
    bool are_alike = is_long_vector(a) ? is_any_vector(b) || is_scalar(b)
                                       : is_long_vector(b) && (is_vector(a) || is_scalar(a));
    return are_alike && a->basic == b->basic && component_count(a) == component_count(b);
}

bool takes_operand(Operator op, const Type *type)
{
    if (is_array(type) || !basic_is_numeric(type->basic))
        return false;
    if (operator_rows[op].operands == TAKES_BOOLEANS)
        return type->basic == BASIC_BOOL && (is_scalar(type) || is_long_vector(type));
    return operator_rows[op].operands == TAKES_INTEGERS ? has_bits(type) : is_number(type);
}

/* Equal shapes, or a scalar with anything. */
static Operation component_wise(Operator op, const Type *left, const Type *right)
{
    if (left == right || same_value_type(left, right))
        return (Operation){op, left};
    if (is_cooperative(left) || is_cooperative(right))
        return no_operation;
    if (is_scalar(right))
        return (Operation){op, left};
    return is_scalar(left) ? (Operation){op, right} : no_operation;
}

static Operation scaling(const Type *scaled)
{
    if (is_matrix(scaled) || is_cooperative_matrix(scaled))
        return (Operation){OP_MATRIX_TIMES_SCALAR, scaled};
    return (Operation){is_long_vector(scaled) ? OP_MULTIPLY : OP_VECTOR_TIMES_SCALAR, scaled};
}

static Operation product(const Type *left, const Type *right)
{
    if (is_scalar(left) != is_scalar(right))
        return scaling(is_scalar(left) ? right : left);
    if (left->form == FORM_COOPERATIVE_MATRIX_NV)
        return no_operation;
    if (!is_matrix(left) && !is_matrix(right))
        return component_wise(OP_MULTIPLY, left, right);
    if (is_vector(left) && left->rows == right->rows)
        return (Operation){OP_VECTOR_TIMES_MATRIX, vector_type(left->basic, right->columns)};
    if (!is_matrix(left) || left->columns != right->rows)
        return no_operation;
    if (is_vector(right))
        return (Operation){OP_MATRIX_TIMES_VECTOR, vector_type(left->basic, left->rows)};
    return (Operation){OP_MATRIX_TIMES_MATRIX, matrix_type(left->basic, right->columns, left->rows)};
}

/* The operands need not have the same component type, and a scalar is shifted only by a scalar. */
static Operation shift(Operator op, const Type *left, const Type *right)
{
    if (!has_bits(left) || !has_bits(right))
        return no_operation;
    bool fits;
    if (is_cooperative(left) || is_cooperative(right))
        fits = types_equal(left, right);
    else
        fits = is_scalar(right) || (is_any_vector(left) && component_count(left) == component_count(right));
    return fits ? (Operation){op, left} : no_operation;
}

static Operation arithmetic(Operator op, const Type *left, const Type *right)
{
    if (is_array(left) || is_array(right) || !is_number(left) || !is_number(right))
        return no_operation;
    Operands operands = operator_rows[op].operands;
    if (operands == TAKES_SHIFT)
        return shift(op, left, right);
    if (left->basic != right->basic)
        return no_operation;
    if (operands == TAKES_FACTORS)
        return product(left, right);
    return operands == TAKES_INTEGERS && !has_bits(left) ? no_operation : component_wise(op, left, right);
}

/* `left op= right` is `left = left op right`, where that keeps the type of `left`. */
static Operation compound_assignment(Operator op, const Type *left, const Type *right)
{
    Operation operation = arithmetic(operator_rows[op].partner, left, right);
    Operator assignment = operator_rows[operation.op].partner;
    return assignment && types_equal(operation.type, left) ? (Operation){assignment, left} : no_operation;
}

static Operation truth_if(Operator op, bool operands_fit)
{
    return operands_fit ? (Operation){op, scalar_type(BASIC_BOOL)} : no_operation;
}

Operation binary_operation(Operator op, const Type *left, const Type *right)
{
    switch (operator_rows[op].operands) {
    case TAKES_SAME:
        return left->basic != BASIC_BLOCK && same_value_type(left, right) ? (Operation){op, left}
                                                                          : no_operation;
    case TAKES_AS_PARTNER: return compound_assignment(op, left, right);
    case TAKES_EQUALS: return truth_if(op, left->basic != BASIC_BLOCK && types_equal(left, right));
    case TAKES_ORDERED: return truth_if(op, left == right && is_scalar(left) && is_number(left));
    case TAKES_BOOLEANS: return truth_if(op, left == right && left == scalar_type(BASIC_BOOL));
    default: return arithmetic(op, left, right);
    }
}
