/* The result of a built-in whose parameters are generic: long vectors, cooperative vectors and
 * matrices, tensor layouts and views. Its type comes from an argument. */
#include "semantic/builtins/functions.h"

#include "semantic/expressions/builtins/results.h"
#include "semantic/expressions/expressions.h"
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

bool takes_type_parameters(const Function *function)
{
    return function->row && is_generic(function->type) && !has_generic_parameter(function);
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

/* For long vectors these take integers of every width, though their short overloads do not. */
static bool takes_any_width(Operator op)
{
    switch (op) {
    case OP_UADD_CARRY:
    case OP_USUB_BORROW:
    case OP_UMUL_EXTENDED:
    case OP_IMUL_EXTENDED:
    case OP_BITFIELD_EXTRACT:
    case OP_BITFIELD_INSERT:
    case OP_BITFIELD_REVERSE:
    case OP_FREXP:
    case OP_LDEXP: return true;
    default: return false;
    }
}

static const Type *short_vector_like(const Type *vector, Operator op)
{
    if (takes_any_width(op) && basic_is_integer(vector->basic))
        return vector_type(basic_class(vector->basic) == CLASS_SIGNED ? BASIC_INT : BASIC_UINT, 2);
    return vector_type(vector->basic, 2);
}

/* SPIR-V takes another sign, but a scalar of another width must be converted. Returns the type that the
 * argument counts as. Imitates LONG_VECTOR_BOUNDS. */
static const Type *reconcile_bound(Sema *sema, Operator op, Node **argument, const Type *vector)
{
    const Type *type = (*argument)->type;
    if (op != OP_CLAMP && op != OP_STEP && op != OP_SMOOTHSTEP && op != OP_REFRACT)
        return type;
    if (type->basic == BASIC_BOOL || basic_is_float(type->basic) != basic_is_float(vector->basic))
        return type;
    const Type *reconciled = type_with_basic(sema->arena, type, vector->basic);
    if (basic_bits(type->basic) == basic_bits(vector->basic) || (op == OP_REFRACT && is_scalar(type)))
        return reconciled;
    Node *converted = is_scalar(type)
                          ? build_constructor(sema, (*argument)->location, reconciled,
                                              plain_qualifier(STORAGE_TEMPORARY), (Nodes){argument, 1, 1})
                          : NULL;
    if (converted)
        *argument = converted;
    return (*argument)->type;
}

/* GL_EXT_long_vector: a function takes long vectors as it takes short ones. So a call is valid if the
 * same call on two-component vectors is, and that call tells the result's component type. */
static const Type *long_vector_result(Sema *sema, const Function *function, Nodes arguments,
                                      const Type *vector)
{
    Operator op = function->op;
    const Type **types = NEW_ARRAY(sema->arena, const Type *, arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Type *type = reconcile_bound(sema, op, &arguments.items[i], vector);
        if (is_long(type) && !same_type_parameters(type, vector))
            return NULL;
        if (is_long(type) && basic_class(type->basic) == basic_class(vector->basic) &&
            type->basic != vector->basic)
            return NULL;
        types[i] = is_long(type) ? short_vector_like(type, op) : type;
    }
    const Type *model = builtin_result_for(sema, function->name, types, arguments.count);
    if (!model || !is_vector(model) || op == OP_SUBGROUP_PARTITION_NV)
        return model;
    return takes_any_width(op) ? vector : type_with_basic(sema->arena, vector, model->basic);
}

/* Beside an output, the result waits in a variable, which must not take on the storage of a block. */
static bool is_held_in_variable(const Function *function, const Node *model)
{
    return is_output_parameter(VECTOR_LAST(function->parameters)->qualifier) &&
           model->qualifier->storage != STORAGE_TEMPORARY && model->qualifier->storage != STORAGE_GLOBAL;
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
    /* Here even `const` is kept, as dumps show: no such value can serve as a size, an index or a label. */
    if (is_microscaling_float(type->basic) && type->form == model->type->form &&
        is_known_constant(model->qualifier))
        return (BuiltinResult){type, plain_qualifier(STORAGE_CONST)};
    bool inherits = type->form == model->type->form && !is_held_in_variable(function, model);
    return (BuiltinResult){type, inherits ? qualifier_like(sema, model) : temporary};
}

const Qualifier *qualifier_like(Sema *sema, const Node *argument)
{
    if (is_constant(argument->qualifier))
        return &plain_qualifiers[STORAGE_TEMPORARY][argument->precision];
    return qualifier_snapshot(sema->arena, node_qualifier(argument));
}
