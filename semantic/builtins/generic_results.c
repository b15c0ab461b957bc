/* The result of a built-in whose parameters are generic: long vectors, cooperative vectors and
 * matrices, tensor layouts and views. Its type comes from an argument. */
#include "semantic/builtins/functions.h"

#include "support/messages/builtin_calls.h"

bool is_generic(const Type *parameter)
{
    bool has_family = parameter->form != FORM_PLAIN || parameter->basic == BASIC_TENSOR_LAYOUT ||
                      parameter->basic == BASIC_TENSOR_VIEW;
    return has_family && !parameter->parameters;
}

static bool is_long(const Type *type)
{
    return type->form == FORM_LONG_VECTOR && !is_array(type);
}

static bool has_generic_parameter(const Function *function)
{
    for (uint32_t i = 0; i < function->parameters.count; i++)
        if (is_generic(function->parameters.items[i]->type))
            return true;
    return false;
}

/* The argument that the result is modelled on, or null. A multiply-add has the type of what it adds. */
static const Node *model_argument(const Function *function, Nodes arguments)
{
    if (is_cooperative_matrix(function->type))
        return arguments.items[2];
    for (uint32_t i = 0; i < MINIMUM(arguments.count, function->parameters.count); i++) {
        const Type *parameter = function->parameters.items[i]->type;
        if (is_long(parameter) || (is_generic(parameter) && is_generic(function->type)))
            return arguments.items[i];
    }
    return NULL;
}

/* The narrow overloads of these count bits in integers of their own width. */
static const Type *scalar_like(const Function *function, const Type *scalar, const Type *vector)
{
    bool counts_bits = function->op == OP_BITFIELD_EXTRACT || function->op == OP_BITFIELD_INSERT;
    if (!counts_bits || basic_bits(vector->basic) > 16)
        return scalar;
    return scalar_type(basic_bits(vector->basic) == 8 ? BASIC_INT8 : BASIC_INT16);
}

/* GL_EXT_long_vector: a function takes long vectors as it takes short ones. So a call is valid if the
 * same call on two-component vectors is, and that call tells the result's component type. */
static const Type *long_vector_result(Sema *sema, const Function *function, Nodes arguments,
                                      const Type *vector)
{
    const Type **types = NEW_ARRAY(sema->arena, const Type *, arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Type *type = arguments.items[i]->type;
        if (is_long(type) && !same_type_parameters(type, vector))
            return NULL;
        types[i] = is_long(type) ? vector_type(type->basic, 2) : scalar_like(function, type, vector);
    }
    const Function *model = find_builtin_function(sema, function->name, types, arguments.count);
    if (!model)
        return NULL;
    bool is_elementwise = is_vector(model->type) && function->op != OP_SUBGROUP_PARTITION_NV;
    return is_elementwise ? type_with_basic(sema->arena, vector, model->type->basic) : model->type;
}

BuiltinResult builtin_result(Sema *sema, Location location, const Function *function, Nodes arguments)
{
    const Qualifier *temporary = plain_qualifier(STORAGE_TEMPORARY);
    const Node *model = model_argument(function, arguments);
    if (!model)
        return (BuiltinResult){function->type, NULL};
    const Type *type = model->type;
    if (is_long(type))
        type = has_generic_parameter(function) ? long_vector_result(sema, function, arguments, type)
                                               : function->type;
    if (!type) {
        report(sema, location, ERROR_LONG_VECTOR_OVERLOAD, function->name->text);
        return (BuiltinResult){scalar_type(BASIC_VOID), temporary};
    }
    return (BuiltinResult){type, type->form == model->type->form ? qualifier_like(sema, model) : temporary};
}

const Qualifier *qualifier_like(Sema *sema, const Node *argument)
{
    if (is_constant(argument->qualifier))
        return &plain_qualifiers[STORAGE_TEMPORARY][argument->precision];
    return qualifier_snapshot(sema->arena, node_qualifier(argument));
}
