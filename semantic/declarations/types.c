/* Type specifiers (section 4.1): joining a type to its qualifiers. */
#include "semantic/declarations/internal.h"
#include "semantic/indexing.h"
#include "semantic/layout/layout.h"
#include "semantic/subroutines.h"

Specifier *sema_type_keyword(Sema *sema, Location location, TypeKeyword keyword)
{
    check_type_keyword(sema, location, keyword);
    Specifier *specifier = new_specifier(sema, location);
    specifier->type = type_of_shape(sema->arena, keyword.shape);
    return specifier;
}

Specifier *sema_type_name(Sema *sema, Location location, Name *name)
{
    Specifier *specifier = new_specifier(sema, location);
    if (UNLIKELY(sema->index))
        index_symbol(sema, name, MENTION_USES);
    const Symbol *symbol = find_symbol(sema, name);
    if (!symbol || symbol->kind != SYMBOL_TYPE) {
        report(sema, location, ERROR_EXPECTED_TYPE_NAME, name->text);
        specifier->type = scalar_type(BASIC_FLOAT);
        return specifier;
    }
    specifier->type = symbol->variable->type;
    if (specifier->type->basic == BASIC_SUBROUTINE)
        note_subroutine_type(sema, specifier);
    if (has_layout(symbol->variable->qualifier, LAYOUT_BUFFER_TYPE))
        specifier->qualifier = *symbol->variable->qualifier;
    return specifier;
}

TypeArguments *sema_type_argument_type(Sema *sema, Specifier *type)
{
    TypeArguments *arguments = NEW(sema->arena, TypeArguments);
    arguments->component = type->type;
    if (type->type->basic == BASIC_SPIRV_TYPE)
        arguments->parameters.intrinsic = type->type->parameters->intrinsic;
    return arguments;
}

TypeArguments *sema_type_argument_value(Sema *sema, TypeArguments *earlier, Node *value)
{
    TypeArguments *arguments = earlier ? earlier : NEW(sema->arena, TypeArguments);
    bool allows_boolean = extension_is_on(sema->language, GL_NV_cooperative_matrix2);
    bool is_boolean = value->type->basic == BASIC_BOOL;
    Extent extent;
    if (!evaluate_extent(sema, value, &extent) ||
        !(is_size_type(value->type) || (allows_boolean && is_boolean)))
        report(sema, value->location, ERROR_TYPE_PARAMETER_NOT_CONSTANT,
               allows_boolean ? "integer or boolean" : "integer");
    else if (extent.size < 0)
        report(sema, value->location, ERROR_NEGATIVE_TYPE_PARAMETER);
    VECTOR_PUSH(sema->arena, arguments->parameters.values, extent);
    return arguments;
}

Specifier *sema_type_specifier(Sema *sema, Specifier *type, TypeArguments *arguments, ArraySizes *sizes)
{
    if (sizes)
        check_array_nesting(sema, sizes->location, type_with_sizes(sema, type->type, sizes));
    type->sizes = sizes;
    if (type->qualifier.storage == STORAGE_TEMPORARY)
        type->qualifier.storage = (uint8_t)default_storage(sema);
    apply_type_arguments(sema, type, arguments);
    type->qualifier.precision = (uint8_t)default_precision(sema, type->type);
    return type;
}

void check_arrayed_type(Sema *sema, const Specifier *type)
{
    if (type->sizes)
        require_feature(sema, type->location, FEATURE_ARRAYED_TYPE);
}

bool check_not_void(Sema *sema, Location location, const Name *name, const Type *type)
{
    bool lacks_parameters = type->form != FORM_PLAIN && !type->parameters;
    if (type->basic != BASIC_VOID || lacks_parameters)
        return false;
    report(sema, location, ERROR_VOID_OBJECT, name->text);
    return true;
}

/* What passes from the vertex stage to the fragment stage is smooth unless it says otherwise (section 4.5).
 */
static void default_to_smooth(const Sema *sema, Qualifier *qualifier)
{
    bool is_interpolated = (in_stages(sema->language, IN_VERTEX) && qualifier->storage == STORAGE_OUTPUT) ||
                           (in_stages(sema->language, IN_FRAGMENT) && qualifier->storage == STORAGE_INPUT);
    if (is_interpolated && !(qualifier->flags & QUALIFIERS_INTERPOLATION))
        qualifier->flags |= QUALIFIER_SMOOTH;
}

static void apply_qualifiers(Sema *sema, Specifier *qualifiers, Specifier *type)
{
    Qualifier *qualifier = &qualifiers->qualifier;
    resolve_loose_qualifiers(sema, qualifiers);
    if (at_global_scope(sema))
        check_global_qualifiers(sema, qualifiers->location, qualifier, specifier_type(sema, type));
    check_idle_qualifiers(sema, qualifiers, type->type);
    check_arrayed_type(sema, type);
    if (type->sizes)
        check_array_storage(sema, type->location, qualifier);

    check_no_stage_layout(sema, type->location, qualifiers);
    type->stage_layout = qualifiers->stage_layout;
    type->subroutine = qualifiers->subroutine;
    merge_qualifier(sema, type->location, &type->qualifier, qualifier);
    default_to_smooth(sema, &type->qualifier);
}

/* GL_ARB_vertex_attrib_64bit gives doubles to vertex inputs only. */
static void check_global_double(Sema *sema, Location location, const Qualifier *qualifier)
{
    if (at_global_scope(sema) && qualifier->storage != STORAGE_INPUT &&
        in_stages(sema->language, IN_VERTEX) && extension_is_on(sema->language, GL_ARB_vertex_attrib_64bit))
        require_feature(sema, location, FEATURE_VERTEX_DOUBLE);
}

Specifier *sema_fully_specified_type(Sema *sema, Specifier *qualifiers, Specifier *type)
{
    if (qualifiers)
        apply_qualifiers(sema, qualifiers, type);
    else
        check_arrayed_type(sema, type);
    if (type->type->basic == BASIC_DOUBLE)
        check_global_double(sema, qualifiers ? qualifiers->location : type->location, &type->qualifier);
    check_precision(sema, type->location, type->type, &type->qualifier);
    if (qualifiers)
        type->location = qualifiers->location;
    return type;
}
