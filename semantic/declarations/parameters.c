/* The types and qualifiers of a function's parameters (sections 4.6 and 6.1.1). */
#include "ir/type_text.h"
#include "semantic/declarations/internal.h"
#include "semantic/indexing.h"
#include "semantic/layout/layout.h"
#include "semantic/types/small_types.h"

static const Type *parameter_type(Sema *sema, const Specifier *specifier, Location location,
                                  Declarator declarator)
{
    const Type *element = specifier_type(sema, specifier);
    if (declarator.name)
        check_arrayed_type(sema, specifier);
    check_array_is_sized(sema, specifier->location, element);
    if (!declarator.name)
        return element;

    const Type *type = type_with_sizes(sema, element, declarator.sizes);
    if (declarator.sizes) {
        check_array_nesting(sema, location, type);
        check_array_is_sized(sema, declarator.sizes->location, type);
    } else if (type->form == FORM_PLAIN) {
        check_not_void(sema, location, declarator.name, type);
    }
    check_reserved_name(sema, location, declarator.name);
    return type;
}

static void check_parameter_type(Sema *sema, Location location, const Type *type, const Qualifier *written)
{
    if (is_output_parameter(written) && is_opaque(type) && !is_bindless(sema, type))
        report(sema, location, ERROR_OPAQUE_OUTPUT_PARAMETER, basic_type_text(sema->arena, type));
    check_storage_only_types(sema, location, type, basic_name(type->basic));
}

static Storage parameter_storage(Sema *sema, Location location, Storage written)
{
    switch (written) {
    case STORAGE_CONST:
    case STORAGE_CONST_READ_ONLY: return STORAGE_CONST_READ_ONLY;
    case STORAGE_IN:
    case STORAGE_OUT:
    case STORAGE_INOUT:
    case STORAGE_TILE_IMAGE: return written;
    case STORAGE_TEMPORARY:
    case STORAGE_GLOBAL: return STORAGE_IN;
    default: report(sema, location, ERROR_PARAMETER_STORAGE, storage_name(written)); return STORAGE_IN;
    }
}

/* GL_EXT_spirv_intrinsics: only a 32-bit scalar can be a literal operand. */
static bool check_literal(Sema *sema, Location location, const Type *type)
{
    if (basic_bits(type->basic) == 32)
        return true;
    report(sema, location, ERROR_LITERAL_PARAMETER_TYPE, basic_type_text(sema->arena, type));
    return false;
}

static void apply_qualifiers(Sema *sema, const Specifier *qualifiers, const Type *type, Qualifier *result)
{
    Location location = qualifiers->location;
    const Qualifier *written = &qualifiers->qualifier;
    result->memory = written->memory;
    result->flags = written->flags & (QUALIFIER_NONUNIFORM | QUALIFIER_BY_REFERENCE);
    if (written->flags & (QUALIFIERS_AUXILIARY | QUALIFIERS_INTERPOLATION))
        report(sema, location, ERROR_PARAMETER_QUALIFIER, "auxiliary or interpolation qualifiers");
    if (has_object_layout(written))
        report(sema, location, ERROR_PARAMETER_QUALIFIER, "layout qualifiers");
    if (written->flags & QUALIFIER_INVARIANT)
        report(sema, location, ERROR_PARAMETER_QUALIFIER, "invariant qualifier");
    if (written->flags & QUALIFIER_PRECISE) {
        if (is_output_parameter(written))
            result->flags |= QUALIFIER_PRECISE;
        else
            report(sema, location, WARNING_PRECISE_INPUT_PARAMETER);
    }
    if (written->flags & QUALIFIER_LITERAL && check_literal(sema, location, type))
        result->flags |= QUALIFIER_LITERAL;
    result->storage = (uint8_t)parameter_storage(sema, location, written->storage);
}

Variable *sema_parameter(Sema *sema, Specifier *qualifiers, Specifier *specifier, Location location,
                         Declarator declarator)
{
    const Type *type = parameter_type(sema, specifier, location, declarator);
    Qualifier qualifier = {.storage = STORAGE_IN, .precision = specifier->qualifier.precision};
    if (qualifiers) {
        if (qualifiers->qualifier.precision)
            qualifier.precision = qualifiers->qualifier.precision;
        check_precision(sema, declarator.name ? location : qualifiers->location, type, &qualifier);
        check_no_stage_layout(sema, qualifiers->location, qualifiers);
        check_parameter_type(sema, location, type, &qualifiers->qualifier);
        apply_qualifiers(sema, qualifiers, type, &qualifier);
    } else {
        check_parameter_type(sema, location, type, &qualifier);
        check_precision(sema, location, type, &qualifier);
    }
    Variable *parameter = new_variable(sema->context, location,
                                       declarator.name ? declarator.name : sema->empty_name, type, qualifier);
    if (qualifiers)
        check_parameter_quirks(sema, qualifiers, parameter);
    if (UNLIKELY(sema->index))
        index_declared_parameter(sema, parameter);
    return parameter;
}
