/* Which types can be constructed, and whether the arguments suffice (section 5.4). Whether each argument
 * converts is found as the constructor is built. */
#include "semantic/builtins/legacy.h"
#include "semantic/expressions/internal.h"
#include "semantic/types/types.h"

static bool is_constructible(const Sema *sema, const Type *type)
{
    switch ((Basic)type->basic) {
    case BASIC_STRUCT:
    case BASIC_REFERENCE:
    case BASIC_ACCELERATION_STRUCTURE: return true;
    case BASIC_SAMPLER:
        return type->sampler.kind == SAMPLER_COMBINED ||
               (type->sampler.kind == SAMPLER_IMAGE &&
                extension_is_on(sema->language, GL_ARB_bindless_texture));
    default: return basic_is_numeric(type->basic) || type->form == FORM_LONG_VECTOR;
    }
}

/* The type that a constructor names; a float if it cannot be constructed. */
const Type *constructed_type(Sema *sema, const Specifier *specifier)
{
    const Type *type = specifier_type(sema, specifier);
    Location location = specifier->location;
    if (is_array(type))
        require_feature(sema, location, FEATURE_ARRAY_CONSTRUCTOR);
    if (is_constructible(sema, type))
        return type;
    /* Vulkan made types of the old functions' names, such as texture2D. */
    if (sema->options->enhanced_messages && type->basic == BASIC_SAMPLER)
        report(sema, location, ERROR_OLD_TEXTURE_FUNCTION);
    else
        report(sema, location, ERROR_NOT_CONSTRUCTIBLE, basic_name(type->basic));
    explain_old_texture(sema, type);
    return scalar_type(BASIC_FLOAT);
}

/* Samplers. */

void check_sampler_constructor_place(Sema *sema, Location location, const char *token, const Node *node)
{
    if (node->op == OP_CONSTRUCT_COMBINED_SAMPLER)
        report(sema, location, ERROR_SAMPLER_CONSTRUCTOR_MISPLACED, token);
}

static bool is_single_sampler(const Type *type, SamplerKind kind)
{
    return type->basic == BASIC_SAMPLER && type->sampler.kind == kind && !is_array(type);
}

/* GL_ARB_bindless_texture makes a sampler from a handle. */
static bool check_handle(Sema *sema, Location location, const char *token, const Type *handle)
{
    if (!extension_is_on(sema->language, GL_ARB_bindless_texture))
        report(sema, location, ERROR_SAMPLER_CONSTRUCTOR_NEEDS_BINDLESS, token);
    else if (handle != vector_type(BASIC_UINT, 2) && handle != vector_type(BASIC_INT, 2))
        report(sema, location, ERROR_SAMPLER_CONSTRUCTOR_HANDLE, token);
    else
        return true;
    return false;
}

/* Section 5.4.5. */
static bool check_sampler_arguments(Sema *sema, Location location, const Type *type, Nodes arguments)
{
    const char *token = basic_type_text(sema->arena, type);
    if (arguments.count == 1)
        return check_handle(sema, location, token, arguments.items[0]->type);
    Sampler texture = type->sampler;
    texture.kind = SAMPLER_TEXTURE;
    texture.flags &= (uint8_t)~SAMPLER_SHADOW;
    if (arguments.count != 2)
        report(sema, location, ERROR_SAMPLER_CONSTRUCTOR_COUNT, token);
    else if (is_array(type))
        report(sema, location, ERROR_SAMPLER_CONSTRUCTOR_ARRAY, token);
    else if (!is_single_sampler(arguments.items[0]->type, SAMPLER_TEXTURE) &&
             !is_single_sampler(arguments.items[0]->type, SAMPLER_COMBINED))
        report(sema, location, ERROR_SAMPLER_CONSTRUCTOR_TEXTURE, token);
    else if (!samplers_equal(texture, arguments.items[0]->type->sampler))
        report(sema, location, ERROR_SAMPLER_CONSTRUCTOR_MISMATCH, token);
    else if (!is_single_sampler(arguments.items[1]->type, SAMPLER_PURE))
        report(sema, location, ERROR_SAMPLER_CONSTRUCTOR_SAMPLER, token);
    else
        return true;
    return false;
}

/* Other types. */

/* What messages call the constructor. */
static const char *title(Sema *sema, const Type *type)
{
    if (!sema->options->enhanced_messages)
        return "constructor";
    Buffer text = {.arena = sema->arena};
    add_declaration_text(&text, type, plain_qualifier(STORAGE_TEMPORARY), NULL, SHOW_TYPE);
    return arena_format(sema->arena, "%s constructor", buffer_text(&text));
}

/* What the arguments amount to. */
typedef struct Supply {
    int64_t components;
    bool has_array;
    bool has_matrix;
    bool has_unused; /* an argument after the value is complete */
} Supply;

static void check_small_types(Sema *sema, Location location, const Type *argument)
{
    for (SmallKind kind = 0; kind < SMALL_KIND_COUNT; kind++)
        if (contains_small_kind(argument, kind))
            require_arithmetic(sema, location, kind, "constructor",
                               kind == SMALL_INT8 ? "can't construct structure containing 8-bit type"
                                                  : "can't construct structure containing 16-bit type");
}

/* The position after the arguments that have the same type as the one at `first`. */
static uint32_t end_of_run(Nodes arguments, uint32_t first)
{
    uint32_t end = first + 1;
    while (end < arguments.count && arguments.items[end]->type == arguments.items[first]->type)
        end++;
    return end;
}

static bool survey(Sema *sema, Location location, const Type *type, Nodes arguments, Supply *supply)
{
    int64_t needed = has_members(type) || is_array(type) ? INT64_MAX : component_count(type);
    for (uint32_t at = 0, end; at < arguments.count; at = end) {
        const Type *given = arguments.items[at]->type;
        end = end_of_run(arguments, at);
        if (is_unsized_array(given)) {
            report(sema, location, ERROR_CONSTRUCTOR_UNSIZED_ARGUMENT, title(sema, type));
            return false;
        }
        if (given->basic == BASIC_STRING) {
            report(sema, location, ERROR_CONSTRUCTOR_ARGUMENT_KIND, title(sema, type), "a string");
            return false;
        }
        supply->has_array |= is_array(given);
        supply->has_matrix |= has_matrix_shape(given);
        supply->components += (int64_t)(end - at) * component_count(given);
        supply->has_unused |= end > 1 && supply->components - component_count(given) >= needed;
        for (; at < end && type->basic == BASIC_STRUCT; at++)
            check_small_types(sema, location, given);
    }
    return true;
}

static void check_small_result(Sema *sema, Location location, const Type *type, Nodes arguments)
{
    SmallKind kind = small_kind(type->basic);
    if (kind == SMALL_KIND_COUNT || type->form != FORM_PLAIN || has_matrix_shape(type))
        return;
    if (is_array(type))
        require_arithmetic(sema, location, kind, "constructor",
                           kind == SMALL_INT8 ? "8-bit arrays not supported" : "16-bit arrays not supported");
    if (has_vector_shape(type) && arguments.count != 1)
        require_arithmetic(sema, location, kind, "constructor",
                           kind == SMALL_INT8 ? "8-bit vectors only take vector types"
                                              : "16-bit vectors only take vector types");
}

static int dimension_count(const Type *type)
{
    int count = 0;
    for (; is_array(type); type = type->element)
        count++;
    return count;
}

/* Gives unsized dimensions the sizes of the arguments (section 5.4.4). */
static bool size_array(Sema *sema, Location location, const Type *type, Nodes arguments)
{
    if (!arguments.count) {
        report(sema, location, ERROR_ARRAY_CONSTRUCTOR_EMPTY, title(sema, type));
        return false;
    }
    if (is_unsized_array(type)) {
        type->extent->size = (int)arguments.count;
    } else if (type->extent->size != (int)arguments.count) {
        report(sema, location, ERROR_ARRAY_CONSTRUCTOR_COUNT, title(sema, type));
        explain_amount(sema, type, arguments, 0);
        return false;
    }
    const Type *given = arguments.items[0]->type;
    if (is_array_of_arrays(type) && dimension_count(given) != dimension_count(type->element)) {
        report(sema, location, ERROR_ARRAY_CONSTRUCTOR_ELEMENT, title(sema, type));
        return false;
    }
    for (type = type->element; is_array(type); type = type->element, given = given->element)
        if (is_unsized_array(type))
            type->extent->size = given->extent->size;
    return true;
}

static bool check_amount(Sema *sema, Location location, const Type *type, Nodes arguments, Supply supply)
{
    bool is_struct = has_members(type);
    if (supply.has_unused)
        report(sema, location, ERROR_CONSTRUCTOR_TOO_MANY, title(sema, type));
    else if (is_struct && !is_array(type) && type->structure->members.count != arguments.count)
        report(sema, location, ERROR_CONSTRUCTOR_MEMBER_COUNT, title(sema, type));
    else if ((is_struct || supply.components != 1) && supply.components < component_count(type))
        report(sema, location, ERROR_CONSTRUCTOR_TOO_FEW, title(sema, type));
    else
        return true;
    explain_amount(sema, type, arguments, supply.components);
    return false;
}

/* Whether the two agree in `count` parameters, from the scope on. */
static bool same_matrix_parameters(const Type *a, const Type *b, uint32_t count)
{
    if (!a->parameters || !b->parameters || a->parameters->values.count != b->parameters->values.count)
        return false;
    uint32_t first = a->form == FORM_COOPERATIVE_MATRIX_NV;
    for (uint32_t i = first; i < MINIMUM(first + count, a->parameters->values.count); i++)
        if (!extents_equal(&a->parameters->values.items[i], &b->parameters->values.items[i]))
            return false;
    return true;
}

static bool check_cooperative_matrix(Sema *sema, Location location, const Type *type, const Type *given)
{
    if (is_scalar(given))
        return true;
    if (!is_cooperative_matrix(given)) {
        report(sema, location, ERROR_COOPERATIVE_MATRIX_ARGUMENT, title(sema, type));
        return false;
    }
    /* The last parameter is the use, which these extensions convert. */
    bool converts_use = any_extension_is_on(
        sema->language, EXTENSIONS(GL_NV_cooperative_matrix2, GL_EXT_cooperative_matrix_maintenance1));
    if (type->form == given->form && same_matrix_parameters(type, given, converts_use ? 3 : 4))
        return true;
    report(sema, location, ERROR_COOPERATIVE_MATRIX_MISMATCH, title(sema, type));
    return false;
}

static const char *unconvertible_kind(const Sema *sema, const Type *type, const Type *given)
{
    if (given->basic == BASIC_VOID)
        return "a void";

    if (has_members(type))
        return NULL;
    bool takes_handle =
        extension_is_on(sema->language, GL_ARB_bindless_texture) && type == vector_type(BASIC_UINT, 2);
    if (given->basic == BASIC_SAMPLER && !takes_handle)
        return "a sampler";
    return given->basic == BASIC_ATOMIC_UINT ? "an atomic_uint" : NULL;
}

static bool check_arguments(Sema *sema, Location location, const Type *type, Nodes arguments)
{
    if (!arguments.count) {
        report(sema, location, ERROR_CONSTRUCTOR_WITHOUT_ARGUMENT, title(sema, type));
        return false;
    }
    /* The reference looks no further into a list of several. */
    if (arguments.count > 1) {
        FOR_EACH (Node *, argument, arguments)
            check_overlooked_read(sema, location, "constructor", *argument);
        return true;
    }
    check_readable(sema, location, "constructor", arguments.items[0]);
    const Type *given = arguments.items[0]->type;
    if (is_cooperative_matrix(type) && !is_array(type) &&
        !check_cooperative_matrix(sema, location, type, given))
        return false;
    const char *kind = unconvertible_kind(sema, type, given);
    if (kind)
        report(sema, location, ERROR_CONSTRUCTOR_ARGUMENT_KIND, title(sema, type), kind);
    return !kind;
}

/* SPIR-V cannot convert to these types, so the compiler must. */
static bool check_microscaling(Sema *sema, Location location, const Type *type, Nodes arguments)
{
    if (!is_microscaling_float(type->basic) || all_folded(arguments))
        return true;
    FOR_EACH (Node *, argument, arguments)
        if ((*argument)->type->basic != type->basic) {
            report(sema, location, ERROR_CONSTRUCTOR_NEEDS_CONSTANT, title(sema, type));
            return false;
        }
    return true;
}

/* Imitates REPEATED_TYPE_ERRORS. */
static bool has_valid_parameters(Sema *sema, Location location, const Type *type)
{
    uint32_t earlier_errors = sema->unit->log.error_count;
    check_type_parameters(sema, location, type);
    return sema->unit->log.error_count == earlier_errors;
}

/* False after an error. An unsized array gets its size. */
bool check_constructor(Sema *sema, Location location, const Type *type, Nodes arguments)
{
    if (type->basic == BASIC_SAMPLER)
        return check_sampler_arguments(sema, location, type, arguments);
    if (type->form == FORM_LONG_VECTOR && !has_valid_parameters(sema, location, type))
        return false;

    Supply supply = {0};
    if (!survey(sema, location, type, arguments, &supply))
        return false;
    check_small_result(sema, location, type, arguments);
    if (is_array(type) && !size_array(sema, location, type, arguments))
        return false;
    if (supply.has_array && !has_members(type) && !is_array_of_arrays(type)) {
        report(sema, location, ERROR_CONSTRUCTOR_ARRAY_ARGUMENT, title(sema, type));
        return false;
    }
    if (supply.has_matrix && is_matrix(type)) {
        require_feature(sema, location, FEATURE_MATRIX_FROM_MATRIX);
        if (arguments.count > 1)
            report(sema, location, ERROR_CONSTRUCTOR_MATRIX_NOT_ALONE, title(sema, type));
        return true;
    }
    return check_amount(sema, location, type, arguments, supply) &&
           check_microscaling(sema, location, type, arguments) &&
           check_arguments(sema, location, type, arguments);
}
