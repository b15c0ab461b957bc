/* Checks of the functions of GL_NV_cooperative_vector and GL_ARM_tensors, and of the tensor layouts
 * and views of GL_NV_cooperative_matrix2. */
#include "semantic/expressions/builtins/checks.h"

#include "support/messages/builtin_calls.h"
#include "support/messages/cooperative_calls.h"

/* Cooperative vectors. */

void check_vector_buffer(BuiltinCall *call)
{
    if (!is_in_shared_memory(call->arguments[1]))
        refuse(call, ERROR_VECTOR_BUFFER_STORAGE, call->name);
    check_buffer_access(call);
}

static bool must_be_constant(const Name *parameter)
{
    static const char names[][24] = {"inputInterpretation",
                                     "matrixInterpretation",
                                     "biasInterpretation",
                                     "M",
                                     "K",
                                     "matrixLayout",
                                     "transpose"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (name_is(parameter, names[i]))
            return true;
    return false;
}

void check_vector_product(BuiltinCall *call)
{
    if (call->function->op == OP_COOP_VEC_OUTER_PRODUCT_ACCUMULATE_NV &&
        argument_type(call, 0)->basic != argument_type(call, 1)->basic)
        refuse(call, ERROR_VECTOR_COMPONENTS, call->name);
    for (uint32_t i = 0; i < call->count; i++) {
        const Name *parameter = call->function->parameters.items[i]->name;
        if (must_be_constant(parameter) && !is_constant(call->arguments[i]->qualifier))
            refuse(call, ERROR_ARGUMENT_NOT_CONSTANT, parameter->text);
    }
}

/* Tensors. */

enum { TENSOR_OPERANDS_POSITION = 3, TENSOR_OUT_OF_BOUNDS_VALUE = 2 };

static int rank_of(const Type *tensor)
{
    return type_number(tensor, 0)->size;
}

static void check_out_of_bounds_value(BuiltinCall *call, Basic element)
{
    if (call->function->op != OP_TENSOR_READ_ARM)
        refuse(call, ERROR_TENSOR_FALLBACK_IN_WRITE);
    if (call->count <= TENSOR_OPERANDS_POSITION + 1) {
        refuse(call, ERROR_TENSOR_FALLBACK_MISSING);
        return;
    }
    const Node *value = call->arguments[TENSOR_OPERANDS_POSITION + 1];
    if (value->kind != NODE_CONSTANT)
        refuse(call, ERROR_TENSOR_FALLBACK_NOT_CONSTANT);
    else if (value->type->basic != element)
        refuse(call, ERROR_TENSOR_FALLBACK_TYPE, basic_name(value->type->basic), basic_name(element));
}

void check_tensor_access(BuiltinCall *call)
{
    const Type *tensor = argument_type(call, 0);
    Basic data = argument_type(call, 2)->basic;
    if (argument_type(call, 1)->extent->size != rank_of(tensor))
        refuse(call, ERROR_TENSOR_COORDINATES);
    if (data != tensor->basic)
        refuse(call, ERROR_TENSOR_DATA, basic_name(data), basic_name(tensor->basic));
    if (call->count <= TENSOR_OPERANDS_POSITION)
        return;
    const Node *operands = call->arguments[TENSOR_OPERANDS_POSITION];
    if (operands->kind != NODE_CONSTANT)
        refuse(call, ERROR_TENSOR_OPERANDS_NOT_CONSTANT);
    else if (operands->cells->u & TENSOR_OUT_OF_BOUNDS_VALUE)
        check_out_of_bounds_value(call, tensor->basic);
}

void check_tensor_dimension(BuiltinCall *call)
{
    const Node *dimension = call->arguments[1];
    if (dimension->kind != NODE_CONSTANT)
        refuse(call, ERROR_TENSOR_DIMENSION_NOT_CONSTANT);
    else if (argument_type(call, 0)->parameters &&
             dimension->cells->u >= (uint64_t)rank_of(argument_type(call, 0)))
        refuse(call, ERROR_TENSOR_DIMENSION_RANGE);
}

/* Tensor layouts and views. */

static Extent argument_as_number(BuiltinCall *call, uint32_t position)
{
    Node *argument = call->arguments[position];
    if (argument->kind == NODE_CONSTANT)
        return (Extent){.size = (int)argument->cells->i};
    if (!is_specialization_constant(argument->qualifier)) {
        refuse(call, ERROR_ARGUMENT_NOT_CONSTANT, call->function->parameters.items[position]->name->text);
        return (Extent){0};
    }
    const Cell *value = argument->kind == NODE_VARIABLE ? argument->variable->value : NULL;
    return (Extent){.size = value ? (int)value->i : 1, .specialization = argument};
}

/* The arguments are the type's parameters. Those left out have their defaults. */
void check_new_tensor_addressing(BuiltinCall *call)
{
    Extent numbers[] = {{0}, {0}, {0}, {1}, {2}, {3}, {4}};
    const Type *type = call->function->type;
    for (uint32_t i = 0; i < call->count; i++)
        numbers[i] = argument_as_number(call, i);
    uint32_t count = type->basic == BASIC_TENSOR_LAYOUT ? 2 : COUNT_OF(numbers);
    call->node->type = type_with_numbers(call->sema->arena, type, numbers, count);
}

/* The reference does not count these arguments, and emits invalid SPIR-V. */
void check_each_dimension(BuiltinCall *call)
{
    const Extent *dimensions = type_number(argument_type(call, 0), 0);
    int given = (int)(call->count - 1) / (call->function->op == OP_SLICE_TENSOR_LAYOUT_NV ? 2 : 1);
    if (!dimensions->specialization && dimensions->size != given)
        refuse(call, ERROR_TENSOR_DIMENSION_COUNT, call->name, dimensions->size, given);
}
