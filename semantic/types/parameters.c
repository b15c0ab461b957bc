/* Types with parameters in angle brackets: cooperative matrices and vectors, long vectors, tensors, and
 * tensor layouts and views. The reference checks them in two steps: as a type, then as a variable's. */
#include "semantic/types/types.h"

enum { MATRIX_PARAMETERS = 4, MATRIX_USE_COUNT = 3, LAYOUT_PARAMETERS = 2, VIEW_PARAMETERS = 7 };

static uint32_t parameter_count(const Type *type)
{
    bool has_parameters = !has_members(type) && type->basic != BASIC_REFERENCE && type->parameters;
    return has_parameters ? type->parameters->values.count : 0;
}

static int parameter(const Type *type, uint32_t position)
{
    return type->parameters->values.items[position].size;
}

static bool is_matrix_component(Basic basic)
{
    switch (basic) {
    case BASIC_DOUBLE:
    case BASIC_FLOAT:
    case BASIC_FLOAT16:
    case BASIC_BFLOAT16:
    case BASIC_FLOAT_E5M2:
    case BASIC_FLOAT_E4M3:
    case BASIC_SPIRV_TYPE: return true;
    default: return basic_is_integer(basic);
    }
}

static void check_matrix_type(Sema *sema, Location location, const Type *type)
{
    if (!type->parameters) {
        report(sema, location, ERROR_MISSING_TYPE_PARAMETERS, "coopmat");
        return;
    }
    /* SPIR-V has these only under Vulkan's memory model, even where no variable holds one. */
    sema->unit->directives.use_vulkan_memory_model |= obeys_spirv(sema, location);
    if (!is_matrix_component(type->basic))
        report(sema, location, ERROR_MATRIX_COMPONENT, basic_name(type->basic));
    if (parameter_count(type) != MATRIX_PARAMETERS)
        report(sema, location, ERROR_TYPE_PARAMETER_COUNT, "coopmat");
    else if (parameter(type, 3) < 0 || parameter(type, 3) >= MATRIX_USE_COUNT)
        report(sema, location, ERROR_UNKNOWN_MATRIX_USE);
}

static void check_long_vector_type(Sema *sema, Location location, const Type *type)
{
    if (!type->parameters)
        report(sema, location, ERROR_MISSING_TYPE_PARAMETERS, "vector type");
    else if (!basic_is_numeric(type->basic))
        report(sema, location, ERROR_VECTOR_COMPONENT, basic_name(type->basic));
    else if (parameter_count(type) != 1)
        report(sema, location, ERROR_VECTOR_PARAMETER_COUNT);
}

static void check_tensor_type(Sema *sema, Location location, const Type *type)
{
    if (!type->parameters)
        report(sema, location, ERROR_MISSING_TYPE_PARAMETERS, "tensor type is");
    else if (parameter_count(type) != 1)
        report(sema, location, ERROR_TENSOR_PARAMETER_COUNT);
    else if (parameter(type, 0) < 1)
        report(sema, location, ERROR_TENSOR_RANK);
}

/* A layout's clamp mode is undefined by default; a view has no dimensions, and its permutation is none. */
static void complete_tensor_addressing(Sema *sema, Location location, const Type *type,
                                       TypeArguments *arguments)
{
    bool is_view = type->basic == BASIC_TENSOR_VIEW;
    const char *name = is_view ? "tensorView" : "tensorLayout";
    uint32_t full_count = is_view ? VIEW_PARAMETERS : LAYOUT_PARAMETERS;
    if (!arguments) {
        report(sema, location, ERROR_MISSING_TYPE_PARAMETERS, name);
        return;
    }
    if (arguments->parameters.values.count > full_count)
        report(sema, location, ERROR_TYPE_PARAMETER_COUNT, name);
    for (uint32_t i = arguments->parameters.values.count; i < full_count; i++)
        VECTOR_PUSH(sema->arena, arguments->parameters.values, (Extent){.size = i < 2 ? 0 : (int)i - 2});
}

/* The NV matrices name their components by class and number of bits. */
static Basic basic_with_bits(Basic basic, int bits)
{
    for (Basic other = BASIC_INT8; other <= BASIC_FLOAT; other++)
        if (basic_class(other) == basic_class(basic) && basic_bits(other) == bits && bits < 32)
            return other;
    return basic;
}

static const Type *parameterized_type(Sema *sema, const Type *type, const TypeArguments *arguments)
{
    Type *result = COPY(sema->arena, Type, type);
    result->parameters = &arguments->parameters;
    if (type->form == FORM_COOPERATIVE_MATRIX_NV) {
        if (parameter_count(result))
            result->basic = (uint8_t)basic_with_bits(type->basic, parameter(result, 0));
    } else if (type->form != FORM_PLAIN) {
        const Type *component = arguments->component;
        bool is_usable = component && !has_members(component) && component->basic != BASIC_REFERENCE;
        result->basic = is_usable ? component->basic : BASIC_VOID;
    }
    return result;
}

void check_type_parameters(Sema *sema, Location location, const Type *type)
{
    if (type->form == FORM_COOPERATIVE_MATRIX)
        check_matrix_type(sema, location, type);
    else if (type->form == FORM_LONG_VECTOR)
        check_long_vector_type(sema, location, type);
    else if (type->form == FORM_TENSOR)
        check_tensor_type(sema, location, type);
}

void apply_type_arguments(Sema *sema, Specifier *specifier, TypeArguments *arguments)
{
    Location location = specifier->location;
    const Type *type = specifier->type;
    if (has_members(type) || type->basic == BASIC_REFERENCE || type->basic == BASIC_SPIRV_TYPE)
        return;
    if (type->basic == BASIC_TENSOR_LAYOUT || type->basic == BASIC_TENSOR_VIEW)
        complete_tensor_addressing(sema, location, type, arguments);
    if (arguments)
        type = specifier->type = parameterized_type(sema, type, arguments);

    check_type_parameters(sema, location, type);

    /* A tensor of no dimensions goes on as a scalar. */
    if (type->form == FORM_TENSOR && parameter_count(type) && !parameter(type, 0)) {
        Type *scalar = COPY(sema->arena, Type, type);
        scalar->form = FORM_PLAIN;
        specifier->type = scalar;
    }
}

static void check_matrix_variable(Sema *sema, Location location, const char *name, const Type *type)
{
    if (parameter_count(type) != MATRIX_PARAMETERS)
        report(sema, location, ERROR_MATRIX_VARIABLE_PARAMETERS, name);
    bool is_number = basic_is_integer(type->basic) || basic_is_float(type->basic);
    if (type->parameters && !is_number && type->basic != BASIC_SPIRV_TYPE)
        report(sema, location, ERROR_MATRIX_VARIABLE_COMPONENT, name);
}

static void check_nv_matrix_variable(Sema *sema, Location location, const char *name, const Type *type)
{
    if (parameter_count(type) != MATRIX_PARAMETERS) {
        report(sema, location, ERROR_EXPECTED_TYPE_PARAMETERS, name, "four");
        return;
    }
    int bits = parameter(type, 0);
    bool is_float = basic_is_float(type->basic);
    if (bits != 16 && bits != 32 && bits != (is_float ? 64 : 8))
        report(sema, location, ERROR_MATRIX_BITS, name, is_float ? "16, 32, or 64" : "8, 16, or 32");
}

static void check_vector_variable(Sema *sema, Location location, const char *name, const Type *type)
{
    if (parameter_count(type) != 1)
        report(sema, location, ERROR_EXPECTED_TYPE_PARAMETERS, name, "two");
    else if (parameter(type, 0) <= 0 && !type->parameters->values.items[0].specialization)
        report(sema, location, ERROR_VECTOR_LENGTH, name);
}

static void check_tensor_variable(Sema *sema, Location location, const char *name, const Type *type)
{
    if (parameter_count(type) != 1)
        report(sema, location, ERROR_EXPECTED_TYPE_PARAMETERS, name, "two");
    if (!type->parameters)
        return;
    if (type->basic == BASIC_BFLOAT16)
        require_feature(sema, location, FEATURE_BFLOAT16_TENSOR);
    else if (type->basic == BASIC_FLOAT_E5M2)
        require_feature(sema, location, FEATURE_E5M2_TENSOR);
    else if (type->basic == BASIC_FLOAT_E4M3)
        require_feature(sema, location, FEATURE_E4M3_TENSOR);
    else if (type->basic > BASIC_DOUBLE)
        report(sema, location, ERROR_TENSOR_COMPONENT, name);
}

static void check_plain_variable(Sema *sema, Location location, const char *name, const Type *type)
{
    uint32_t count = parameter_count(type);
    if (type->basic == BASIC_TENSOR_LAYOUT) {
        if (count != LAYOUT_PARAMETERS)
            report(sema, location, ERROR_EXPECTED_TYPE_PARAMETERS, name, "1-2");
    } else if (type->basic == BASIC_TENSOR_VIEW) {
        if (count != VIEW_PARAMETERS)
            report(sema, location, ERROR_EXPECTED_TYPE_PARAMETERS, name, "1-7");
    } else if (count) {
        report(sema, location, ERROR_UNEXPECTED_TYPE_PARAMETERS, name);
    }
}

void check_variable_type_parameters(Sema *sema, Location location, const Name *name, const Type *type)
{
    switch ((Form)type->form) {
    case FORM_PLAIN: check_plain_variable(sema, location, name->text, type); break;
    case FORM_COOPERATIVE_MATRIX: check_matrix_variable(sema, location, name->text, type); break;
    case FORM_COOPERATIVE_MATRIX_NV: check_nv_matrix_variable(sema, location, name->text, type); break;
    case FORM_COOPERATIVE_VECTOR:
    case FORM_LONG_VECTOR: check_vector_variable(sema, location, name->text, type); break;
    case FORM_TENSOR: check_tensor_variable(sema, location, name->text, type); break;
    }
}
