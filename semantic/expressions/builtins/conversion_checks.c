/* Checks of the conversions that write their result to an argument, and so take its type:
 * saturatedConvertEXT(), and those of GL_QCOM_cooperative_matrix_conversion. */
#include "semantic/expressions/builtins/checks.h"

#include "semantic/builtins/functions.h"
#include "semantic/expressions/builtins/results.h"
#include "semantic/expressions/expressions.h"
#include "semantic/expressions/precision.h"
#include "support/messages/cooperative_calls.h"

static bool is_float8(const Type *type)
{
    return type->basic == BASIC_FLOAT_E5M2 || type->basic == BASIC_FLOAT_E4M3;
}

static bool has_convertible_shape(const Type *type)
{
    return is_scalar(type) || is_vector(type) || is_cooperative_matrix(type) ||
           type->form == FORM_LONG_VECTOR;
}

void check_saturated_conversion(BuiltinCall *call)
{
    if (call->count != 2) {
        refuse(call, ERROR_SATURATE_ARGUMENTS);
        return;
    }
    const Type *target = argument_type(call, 0);
    const Type *source = argument_type(call, 1);
    if (!is_float8(target))
        refuse(call, ERROR_SATURATE_TARGET);
    if (is_float8(source))
        refuse(call, ERROR_SATURATE_SOURCE);
    if (!has_convertible_shape(target))
        refuse(call, ERROR_SATURATE_SHAPE, "first");
    if (!has_convertible_shape(source))
        refuse(call, ERROR_SATURATE_SHAPE, "second");
    if (target->rows != source->rows || target->columns != source->columns || target->form != source->form)
        refuse(call, ERROR_SATURATE_SHAPES);
    check_writable(call->sema, call->location, "assign", call->arguments[0]);
    call->node->type = target;
    set_qualifier(call->node, qualifier_like(call->sema, call->arguments[0]));
}

static int64_t array_bits(const Type *array)
{
    return (int64_t)array->extent->size * basic_bits(array->basic);
}

void check_array_bitcast(BuiltinCall *call)
{
    const Type *source = argument_type(call, 0);
    const Type *target = argument_type(call, 1);
    if (!source->extent->specialization && !target->extent->specialization &&
        array_bits(source) != array_bits(target))
        refuse(call, ERROR_BITCAST_SIZES);
}

/* An array of `uint` holds any components, packed. */
static void check_array_and_matrix(BuiltinCall *call, const Type *array, const Type *matrix)
{
    enum { SUBGROUP_SCOPE = 3 };
    if (array->basic != matrix->basic && array->basic != BASIC_UINT)
        refuse(call, ERROR_CONVERSION_ELEMENTS);
    if (type_number(matrix, MATRIX_SCOPE)->size != SUBGROUP_SCOPE)
        refuse(call, ERROR_CONVERSION_SCOPE);
}

void check_array_to_matrix(BuiltinCall *call)
{
    check_array_and_matrix(call, argument_type(call, 0), argument_type(call, 1));
}

/* Each invocation takes one row or column, which for a factor is always eight words. */
void check_matrix_to_array(BuiltinCall *call)
{
    enum { FACTOR_WORDS = 8 };
    const Type *matrix = argument_type(call, 0);
    const Type *array = argument_type(call, 1);
    int use = type_number(matrix, MATRIX_USE)->size;
    const Extent *line = type_number(matrix, use == MATRIX_USE_B ? MATRIX_ROWS : MATRIX_COLUMNS);
    int length = array->extent->size;
    check_array_and_matrix(call, array, matrix);
    if (array->extent->specialization)
        return;
    bool is_factor = use != MATRIX_USE_ACCUMULATOR;
    if (is_factor && array_bits(array) != (int64_t)FACTOR_WORDS * 32)
        refuse(call, ERROR_CONVERSION_LENGTH);
    bool fits_packed =
        is_factor ? length == FACTOR_WORDS : matrix->basic != BASIC_FLOAT16 || length == line->size / 2;
    if (!line->specialization && length != line->size && !fits_packed)
        refuse(call, ERROR_CONVERSION_EXTENT, use == MATRIX_USE_B ? "row" : "column");
}

/* Turns f(a, b) into b = f(a). */
void check_assigns_last(BuiltinCall *call)
{
    Node *target = last_argument(call);
    if (is_unsized_array(argument_type(call, 0)) || is_unsized_array(target->type))
        refuse(call, ERROR_CONVERSION_UNSIZED, call->name);
    check_writable(call->sema, call->location, "assign", target);
    call->node->type = target->type;
    call->node->items.count--;
    set_qualifier(call->node, plain_qualifier(STORAGE_TEMPORARY));
    deliver_precision(call->sema->arena, call->node, target->precision);
    Node *assignment =
        binary_node(call->sema->arena, call->location, OP_ASSIGN, target->type, target, call->node);
    assignment->precision = target->precision;
    call->node = assignment;
}
