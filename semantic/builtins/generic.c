/* Parameters and results that stand for many types: long vectors, cooperative types, arrays of any size. */
#include "semantic/builtins/checks.h"
#include "semantic/builtins/functions.h"

const Type *type_with_numbers(Arena *arena, const Type *type, const Extent *numbers, uint32_t count)
{
    TypeParameters *parameters = NEW(arena, TypeParameters);
    for (uint32_t i = 0; i < count; i++)
        VECTOR_PUSH(arena, parameters->values, numbers[i]);
    Type *result = COPY(arena, Type, type);
    result->parameters = parameters;
    return result;
}

bool is_generic_type(const Type *type)
{
    if (is_array(type))
        return is_unsized_array(type);
    bool takes_parameters =
        type->form != FORM_PLAIN || type->basic == BASIC_TENSOR_LAYOUT || type->basic == BASIC_TENSOR_VIEW;
    return takes_parameters && !type->parameters;
}

bool generic_parameter_accepts(const Function *function, const Type *parameter, const Type *argument)
{
    if (is_array(parameter)) {
        /* Tensor addressing reads a buffer as bytes, whatever its elements. */
        if (function->op == OP_COOP_MAT_LOAD_TENSOR_NV || function->op == OP_COOP_MAT_STORE_TENSOR_NV)
            return is_array(argument);
        return is_array(argument) && types_equal(parameter->element, argument->element);
    }
    if (is_array(argument) || argument->form != parameter->form)
        return false;
    if (parameter->form == FORM_COOPERATIVE_MATRIX_NV)
        return basic_class(argument->basic) == basic_class(parameter->basic);
    return parameter->form != FORM_PLAIN || argument->basic == parameter->basic;
}

void resolve_generic_result(BuiltinCall *call)
{
    if (is_generic_type(call->node->type))
        call->node->type = call->arguments[0]->type;
}
