/* Building constructors (section 5.4) and casts, from arguments that constructor_checks.c has passed. */
#include "semantic/expressions/folding.h"
#include "semantic/expressions/internal.h"
#include "semantic/expressions/precision.h"
#include "semantic/names.h"
#include "support/capacity.h"

/* A constructor to be built. */
typedef struct Construction {
    Location location;
    Location list_location; /* for messages about arguments */
    const Type *type;
    const Qualifier *qualifier;
    Nodes arguments;
    bool is_list; /* an initialiser in braces */
} Construction;

bool all_folded(Nodes nodes)
{
    FOR_EACH (Node *, node, nodes)
        if (!is_folded(*node))
            return false;
    return true;
}

Nodes one_node(Sema *sema, Node *node)
{
    return (Nodes){COPY(sema->arena, Node *, &node), 1, 1};
}

static Node *constructor_node(Sema *sema, Location location, const Type *type, Nodes arguments)
{
    Node *node = new_node(sema->arena, NODE_LIST, OP_CONSTRUCT, location, type);
    node->items = arguments;
    return node;
}

bool may_fold(Sema *sema, Location location, const Type *type)
{
    int count = component_count(type);
    if (count > MOST_SCALARS_OF_CONSTANT) {
        report_capacity(&sema->unit->log, location, MOST_SCALARS_OF_CONSTANT);
        return false;
    }
    if (count > MOST_SCALARS_FOLDED - sema->folded_scalars) {
        report_capacity(&sema->unit->log, location, MOST_SCALARS_FOLDED);
        return false;
    }
    sema->folded_scalars += count;
    return true;
}

static Node *construct_or_fold(Sema *sema, Location location, const Type *type, Nodes arguments)
{
    if (!all_folded(arguments) || !may_fold(sema, location, type))
        return constructor_node(sema, location, type, arguments);
    Node *constant = fold_constructor(sema->arena, location, type, arguments);
    FOR_EACH (Node *, argument, arguments) {
        hide_precision(constant, *argument);
        sema->unit->folded_literals += (*argument)->is_literal;
    }
    return constant;
}

/* Structs and arrays. */

static Node *construct_aggregate(Sema *sema, const Construction *call)
{
    const Type *type = call->type;
    Nodes arguments = call->arguments;
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Member *member = is_array(type) ? NULL : &type->structure->members.items[i];
        const Type *wanted = member ? member->type : type->element;
        Node *converted = convert_implicitly(sema, OP_CONSTRUCT, wanted, arguments.items[i]);
        if (!converted || !types_equal(converted->type, wanted)) {
            report(sema, call->list_location, ERROR_CONSTRUCTOR_PARAMETER, (int)i + 1,
                   describe(sema, arguments.items[i]),
                   describe_type(sema, wanted, member ? &member->qualifier : call->qualifier));
            explain_argument(sema, type, i, arguments.items[i]->type, wanted);
            return NULL;
        }
        arguments.items[i] = converted;
    }
    Node *node = construct_or_fold(sema, call->location, type, arguments);
    if (!is_folded(node) && (arguments.count > 1 || call->is_list))
        unify_precision(sema->arena, node);
    return node;
}

/* Scalars, vectors and matrices. */

static Basic widened(Basic basic)
{
    if (small_kind(basic) == SMALL_KIND_COUNT)
        return basic;
    return basic_is_float(basic) ? BASIC_FLOAT : basic_class(basic) == CLASS_SIGNED ? BASIC_INT : BASIC_UINT;
}

/* Whether one instruction can take a scalar all the way. Imitates DIRECT_NARROWING. */
static bool narrows_directly(const Type *from, const Type *to)
{
    return is_scalar(from) && is_scalar(to) && from->basic != BASIC_BOOL &&
           basic_is_float(from->basic) == basic_is_float(to->basic) &&
           basic_bits(from->basic) != basic_bits(to->basic);
}

/* A type that is only stored is built at 32 bits, and then narrowed. */
static Node *construct_storage_only(Sema *sema, const Type *type, Node *argument)
{
    const Type *wide = type_with_basic(sema->arena, type, widened(type->basic));
    if (is_folded(argument) ||
        (!narrows_directly(argument->type, type) && obeys_spirv(sema, argument->location))) {
        Node *converted = convert_components(sema, widened(argument->type->basic), argument);
        if (!converted || !(argument = convert_components(sema, wide->basic, converted)))
            return NULL;
    }
    if (!types_equal(argument->type, wide))
        argument = construct_or_fold(sema, argument->location, wide, one_node(sema, argument));
    return convert_components(sema, type->basic, argument);
}

/* The argument with the component type of what is constructed, or null. */
static Node *convert_argument(Sema *sema, const Construction *call, Node *argument)
{
    const Type *type = call->type;
    const Type *given = argument->type;
    bool is_foreign = is_cooperative(given) && type->form == FORM_PLAIN;
    if (!basic_is_numeric(given->basic) || is_array(given) || is_foreign)
        return NULL;
    if (given->basic == type->basic)
        return argument;
    if (is_storage_only(sema, type->basic) && type->form == FORM_PLAIN)
        return construct_storage_only(sema, type, argument);
    /* There are no matrices of integers or Booleans, so the components are taken out first. */
    if (is_matrix(given) && type->form == FORM_PLAIN && !basic_is_float(type->basic)) {
        int size = MINIMUM(type->rows, component_count(given));
        argument = construct_or_fold(sema, call->list_location, vector_type(given->basic, size),
                                     one_node(sema, argument));
    }
    Node *converted = convert_components(sema, type->basic, argument);
    if (converted && !is_folded(converted) && takes_precision(type) && type->form == FORM_PLAIN)
        converted->precision = argument->precision;
    return converted;
}

static Node *construct_numeric(Sema *sema, const Construction *call)
{
    const Type *type = call->type;
    Nodes arguments = call->arguments;
    Node *first = arguments.items[0];
    FOR_EACH (Node *, argument, arguments) {
        Node *converted = convert_argument(sema, call, *argument);
        if (!converted) {
            report(sema, call->list_location, ERROR_CONSTRUCTOR_CONVERSION);
            explain_argument(sema, type, 0, (*argument)->type, NULL);
            return NULL;
        }
        *argument = converted;
    }
    if (arguments.count > 1) {
        Node *node = construct_or_fold(sema, call->location, type, arguments);
        if (!is_folded(node) && type->form == FORM_PLAIN)
            unify_precision(sema->arena, node);
        return node;
    }
    Node *converted = arguments.items[0];
    if (converted != first && types_equal(converted->type, type) && !is_long_vector(type))
        return converted;
    return construct_or_fold(sema, first->location, type, arguments);
}

/* A cooperative matrix converts as a whole, and its use may change with it. */
static Node *convert_cooperative_matrix(Sema *sema, const Type *type, Node *matrix)
{
    if (types_equal(matrix->type, type))
        return matrix;
    if (is_folded(matrix))
        return fold_conversion(sema->arena, type, matrix);
    if (matrix->type->basic == type->basic)
        return constructor_node(sema, matrix->location, type, one_node(sema, matrix));
    return unary_node(sema->arena, matrix->location, OP_CONVERT, type, matrix);
}

/* Samplers. */

/* Section 5.4.5, and the handles of GL_ARB_bindless_texture. */
static Node *construct_sampler(Sema *sema, Location location, const Type *type, Nodes arguments)
{
    if (arguments.count == 1)
        return unary_node(sema->arena, arguments.items[0]->location, OP_PACK_UINT2X32, type,
                          arguments.items[0]);
    /* The texture is a depth image in this use, if its sampler compares. */
    Node *texture = arguments.items[0];
    Sampler sampler = texture->type->sampler;
    sampler.flags |= arguments.items[1]->type->sampler.flags & SAMPLER_SHADOW;
    texture->type = sampler_type(sema->arena, sampler);
    Node *node = constructor_node(sema, location, type, arguments);
    node->op = OP_CONSTRUCT_COMBINED_SAMPLER;
    return node;
}

/* Any type. */

/* Relaxed errors let the extension be used without asking. */
static bool has_composites(const Sema *sema)
{
    return has_feature(sema->unit, FEATURE_SPECIALIZED_COMPOSITE) || sema->options->relaxed_errors;
}

/* All are constants, and at least one can be specialized. */
static bool holds_specialization(Nodes arguments)
{
    bool found = false;
    FOR_EACH (Node *, argument, arguments) {
        if (!is_constant((*argument)->qualifier))
            return false;
        found |= is_specialization_constant((*argument)->qualifier);
    }
    return found;
}

/* Whether the arguments, before conversion, make the result a specialization constant (section 5.12). */
static bool is_specialized(const Sema *sema, const Type *type, Nodes arguments)
{
    if (!holds_specialization(arguments))
        return false;
    if ((has_members(type) || is_cooperative_matrix(type)) && has_composites(sema))
        return true;
    if (is_array(type) || type->form != FORM_PLAIN || !basic_is_numeric(type->basic))
        return false;
    /* No conversion between integers and floats can be specialized. */
    bool is_float = basic_is_float(type->basic);
    FOR_EACH (Node *, argument, arguments)
        if (is_float ? basic_is_integer((*argument)->type->basic) : basic_is_float((*argument)->type->basic))
            return false;
    return !is_float || (is_vector(type) && type->basic == BASIC_FLOAT);
}

static Node *construct_by_kind(Sema *sema, const Construction *call)
{
    const Type *type = call->type;
    Node *first = call->arguments.items[0];
    if (is_array(type) || has_members(type))
        return construct_aggregate(sema, call);
    if (type->basic == BASIC_SAMPLER)
        return construct_sampler(sema, call->location, type, call->arguments);
    if (is_cooperative_matrix(type) && is_cooperative_matrix(first->type))
        return convert_cooperative_matrix(sema, type, first);
    if (first->type->basic == BASIC_SAMPLER && type == vector_type(BASIC_UINT, 2))
        return unary_node(sema->arena, first->location, OP_UNPACK_UINT2X32, type, first);
    if (!basic_is_numeric(type->basic) || (is_reference(first->type) && call->arguments.count == 1)) {
        Node *node = construct_from_handle(sema, call->location, type, first);
        if (node || !basic_is_numeric(type->basic))
            return node;
    }
    return construct_numeric(sema, call);
}

static Node *construct(Sema *sema, const Construction *call)
{
    Node *node = construct_by_kind(sema, call);
    if (!node)
        return NULL;

    /* Imitates COMPOSITE_WARNING. */
    if (call->arguments.count > 1 && call->type->basic != BASIC_SAMPLER && has_composites(sema))
        require_feature(sema, call->location, FEATURE_SPECIALIZED_COMPOSITE);
    if (node->op != OP_CONSTRUCT)
        return node;
    bool is_composite = call->arguments.count > 1 || (call->is_list && is_array(call->type));
    bool specializes = is_composite && has_composites(sema) && holds_specialization(node->items);
    node->qualifier = specializes ? &specialization_qualifier : call->qualifier;
    node->is_literal = call->is_list;
    node->no_contraction = (call->qualifier->flags & QUALIFIER_PRECISE) != 0;
    return node;
}

Node *build_constructor(Sema *sema, Location location, const Type *type, const Qualifier *qualifier,
                        Nodes arguments)
{
    ASSERT(arguments.count > 0);
    FOR_EACH (Node *, argument, arguments)
        check_overlooked_read(sema, location, "constructor", *argument);
    Construction call = {location, arguments.items[0]->location, type, qualifier, arguments, true};
    return construct(sema, &call);
}

static const Qualifier *constructor_qualifier(const Sema *sema, const Type *type, Nodes arguments)
{
    if (all_folded(arguments))
        return plain_qualifier(STORAGE_CONST);
    if (is_specialized(sema, type, arguments))
        return &specialization_qualifier;
    return plain_qualifier(at_global_scope(sema) ? STORAGE_GLOBAL : STORAGE_TEMPORARY);
}

Node *call_constructor(Sema *sema, Location location, Location list_location, const Type *type,
                       Nodes arguments)
{
    if (!check_constructor(sema, location, type, arguments))
        return placeholder_node(sema, location);
    Construction call = {location,  list_location, type, constructor_qualifier(sema, type, arguments),
                         arguments, false};
    Node *node = construct(sema, &call);
    if (node)
        return node;
    report(sema, location, ERROR_CONSTRUCTION_FAILED, describe_type(sema, type, call.qualifier));
    return placeholder_node(sema, location);
}

/* `nonuniformEXT(value)`: GL_EXT_nonuniform_qualifier. */
Node *call_nonuniform(Sema *sema, Location location, Nodes arguments)
{
    if (arguments.count != 1) {
        if (arguments.count)
            report(sema, location, ERROR_CONSTRUCTOR_TOO_MANY, "constructor");
        else
            report(sema, location, ERROR_CONSTRUCTOR_TOO_FEW, "constructor");
        return placeholder_node(sema, location);
    }
    Node *operand = arguments.items[0];
    if (is_unsized_array(operand->type)) {
        report(sema, location, ERROR_CONSTRUCTOR_UNSIZED_ARGUMENT, "constructor");
        return placeholder_node(sema, location);
    }
    check_readable(sema, location, "constructor", operand);
    if (operand->type->basic == BASIC_VOID) {
        report(sema, location, ERROR_CONSTRUCTOR_ARGUMENT_KIND, "constructor", "a void");
        return placeholder_node(sema, location);
    }
    Node *node = unary_node(sema->arena, operand->location, OP_COPY_OBJECT, operand->type, operand);
    inherit_as_temporary(node, operand);
    add_qualifier_flags(sema, node, QUALIFIER_NONUNIFORM);
    return node;
}

static bool is_too_short(const Type *from, const Type *to)
{
    return from->rows > 1 && !(is_matrix(from) && is_matrix(to)) &&
           component_count(from) < component_count(to);
}

static Node *build_cast(Sema *sema, Location location, const Type *type, Node *operand)
{
    if (is_too_short(operand->type, type))
        report_quirk(sema, location, QUIRK_CAST_LENGTHENS, "constructor");
    return build_constructor(sema, location, type, plain_qualifier(STORAGE_TEMPORARY),
                             one_node(sema, operand));
}

/* GL_NV_explicit_typecast. */
Node *sema_cast(Sema *sema, Location location, Specifier *specifier, Node *operand)
{
    const Type *type = specifier->type;
    require_feature(sema, location, FEATURE_CAST);
    /* Imitates CAST_WARNING. */
    if (operand->kind == NODE_LIST)
        report(sema, location, WARNING_CAST_OF_SEQUENCE);
    Node *node = NULL;
    if (has_members(type))
        report(sema, location, ERROR_CAST_TYPE);
    else if (type->basic == BASIC_SAMPLER)
        report(sema, operand->location, ERROR_CONSTRUCTOR_CONVERSION);
    else if (!basic_is_numeric(type->basic) && !is_reference(type))
        report(sema, operand->location, ERROR_CAST_UNSUPPORTED);
    else
        node = build_cast(sema, location, type, operand);
    return node ? node : has_members(type) ? operand : placeholder_node(sema, location);
}
