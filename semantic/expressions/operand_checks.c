/* What a construct asks of an expression: a Boolean, a constant, an integer, or a type that can be copied. */
#include "semantic/expressions/internal.h"
#include "semantic/types/lifting.h"

void check_boolean(Sema *sema, Location location, const Type *type)
{
    if (type->basic != BASIC_BOOL || is_array(type) || has_vector_shape(type) || has_matrix_shape(type)) {
        report(sema, location, ERROR_BOOLEAN_EXPECTED);
        explain_expected(sema, "'bool'", type);
    }
}

void check_constant(Sema *sema, const Node *node, const char *token)
{
    if (!is_constant(node->qualifier))
        report(sema, node->location, ERROR_CONSTANT_EXPECTED, token);
}

void check_integer(Sema *sema, const Node *node, const char *token)
{
    Basic basic = node->type->basic;
    bool fits = converts_implicitly(sema->language, basic, BASIC_INT) ||
                converts_implicitly(sema->language, basic, BASIC_UINT);
    if (!fits || !is_scalar(node->type)) {
        report(sema, node->location, ERROR_INTEGER_EXPECTED, token);
        explain_expected(sema, "'int' or 'uint'", node->type);
    }
}

Node *sema_constant_expression(Sema *sema, Node *expression)
{
    expression = fold_where_required(sema, expression);
    check_constant(sema, expression, "");
    return expression;
}

Node *sema_integer_expression(Sema *sema, Node *expression)
{
    const Type *type = expression->type;
    bool is_wide = type == scalar_type(BASIC_INT64) || type == scalar_type(BASIC_UINT64);
    if (!is_wide || !extension_is_on(sema->language, GL_EXT_shader_64bit_indexing))
        check_integer(sema, expression, "[]");
    return expression;
}

void check_opaque(Sema *sema, Location location, const Type *type, const char *token)
{
    if (contents_of(type_as_written(sema, type)) & CONTAINS(BASIC_SAMPLER) &&
        !extension_is_on(sema->language, GL_ARB_bindless_texture))
        report(sema, location, ERROR_SAMPLER_OPERAND, token);
}

void check_specialization_size(Sema *sema, Location location, const Type *type, const char *token)
{
    if (contents_of(type) & CONTAINS(CONTENT_SPECIALIZED_SIZE))
        report(sema, location, ERROR_SPECIALIZED_SIZE_OPERAND, token);
}
