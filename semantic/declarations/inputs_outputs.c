/* What each stage allows as its inputs and outputs (sections 4.3.4 and 4.3.6). */
#include "semantic/declarations/internal.h"

static bool is_user_type(const Type *type)
{
    return has_members(type) || type->basic == BASIC_REFERENCE;
}

/* Section 4.10. */
static void check_memory_qualifiers(Sema *sema, Location location, const Qualifier *qualifier,
                                    const Type *type)
{
    if (!qualifier->memory || type->basic == BASIC_REFERENCE)
        return;
    bool is_image = type->basic == BASIC_SAMPLER && type->sampler.kind == SAMPLER_IMAGE;
    bool is_shared_texture = type->basic == BASIC_SAMPLER && qualifier->memory == MEMORY_NONPRIVATE;
    if (!is_image && !is_shared_texture && type->form != FORM_TENSOR)
        report(sema, location, ERROR_MEMORY_QUALIFIER_TYPE);
}

/* Integers and doubles cannot be interpolated. */
static void check_flat(Sema *sema, Location location, const Qualifier *qualifier, const Type *type)
{
    const Language *language = sema->language;
    if (qualifier->flags & QUALIFIERS_NOT_INTERPOLATED)
        return;
    bool is_interpolated = qualifier->storage == STORAGE_INPUT
                               ? in_stages(language, IN_FRAGMENT)
                               : in_stages(language, IN_VERTEX) && language->version == 300;
    if (is_interpolated && type->form == FORM_PLAIN &&
        contents_of(type) & (CONTAINS(CONTENT_INTEGER) | CONTAINS(BASIC_DOUBLE))) {
        report(sema, location, ERROR_MUST_BE_FLAT, basic_name(type->basic), storage_name(qualifier->storage));
        reword(sema, NOTE_MUST_BE_FLAT, storage_name(qualifier->storage));
    }
}

static void check_vertex_input(Sema *sema, Location location, const Qualifier *qualifier, const Type *type)
{
    if (is_user_type(type)) {
        report(sema, location, ERROR_CANNOT_BE, "in", "a structure");
        return;
    }
    if (is_array(type))
        check_vertex_input_array(sema, location, qualifier);
    if (type->basic == BASIC_DOUBLE)
        require_feature(sema, location, FEATURE_VERTEX_INPUT_DOUBLE);
    if (qualifier->flags & (QUALIFIERS_AUXILIARY | QUALIFIERS_INTERPOLATION | QUALIFIER_INVARIANT) ||
        (qualifier->memory && !is_bindless(sema, type))) {
        report(sema, location, ERROR_VERTEX_INPUT_QUALIFIED);
        reword(sema, NOTE_VERTEX_INPUT_QUALIFIED);
    }
}

void check_vertex_input_array(Sema *sema, Location location, const Qualifier *qualifier)
{
    if (qualifier->storage == STORAGE_INPUT && in_stages(sema->language, IN_VERTEX))
        require_feature(sema, location, FEATURE_VERTEX_INPUT_ARRAY);
}

static void check_varying_struct(Sema *sema, Location location, const Type *type, const char *name)
{
    if (!is_user_type(type))
        return;
    require_named_feature(sema, location, FEATURE_VARYING_STRUCT, name);
    Contents contents = contents_of(innermost_type(type));
    if (contents & CONTAINS(CONTENT_NESTED_STRUCT))
        require_named_feature(sema, location, FEATURE_VARYING_NESTED_STRUCT, name);
    if (contents & CONTAINS(CONTENT_ARRAY))
        require_named_feature(sema, location, FEATURE_VARYING_STRUCT_WITH_ARRAY, name);
}

static void check_input(Sema *sema, Location location, const Qualifier *qualifier, const Type *type)
{
    switch (sema->language->stage) {
    case STAGE_VERTEX: check_vertex_input(sema, location, qualifier, type); break;
    case STAGE_FRAGMENT: check_varying_struct(sema, location, type, "fragment-shader struct input"); break;
    case STAGE_COMPUTE: report(sema, location, ERROR_COMPUTE_IO, "in", "input"); break;
    case STAGE_TESSELLATION_CONTROL:
        if (qualifier->flags & QUALIFIER_PATCH)
            report(sema, location, ERROR_PATCH_INPUT);
        break;
    default: break;
    }
}

static void check_fragment_output(Sema *sema, Location location, const Qualifier *qualifier, const Type *type)
{
    require_feature(sema, location, FEATURE_FRAGMENT_OUTPUT);
    if (is_user_type(type) || has_matrix_shape(type)) {
        report(sema, location, ERROR_CANNOT_BE, "out", is_user_type(type) ? "a structure" : "a matrix");
        return;
    }
    if (qualifier->flags & QUALIFIERS_AUXILIARY)
        report(sema, location, ERROR_FRAGMENT_OUTPUT_AUXILIARY);
    if (qualifier->flags & QUALIFIERS_INTERPOLATION)
        report(sema, location, ERROR_FRAGMENT_OUTPUT_INTERPOLATION);
    if (basic_bits(type->basic) == 64 && type->form == FORM_PLAIN)
        report(sema, location, ERROR_FRAGMENT_OUTPUT_64_BIT);
}

static void check_output(Sema *sema, Location location, const Qualifier *qualifier, const Type *type)
{
    switch (sema->language->stage) {
    case STAGE_VERTEX: check_varying_struct(sema, location, type, "vertex-shader struct output"); break;
    case STAGE_FRAGMENT: check_fragment_output(sema, location, qualifier, type); break;
    case STAGE_COMPUTE: report(sema, location, ERROR_COMPUTE_IO, "out", "output"); break;
    case STAGE_TESSELLATION_EVALUATION:
        if (qualifier->flags & QUALIFIER_PATCH)
            report(sema, location, ERROR_PATCH_OUTPUT);
        break;
    default: break;
    }
}

void check_global_qualifiers(Sema *sema, Location location, const Qualifier *qualifier, const Type *type)
{
    check_memory_qualifiers(sema, location, qualifier, type);
    if (qualifier->storage == STORAGE_BUFFER && !has_layout(qualifier, LAYOUT_BUFFER_REFERENCE))
        report(sema, location, ERROR_BUFFER_OUTSIDE_BLOCK);
    if (qualifier->storage != STORAGE_INPUT && qualifier->storage != STORAGE_OUTPUT)
        return;

    if (type->basic == BASIC_DOUBLE || basic_is_integer(type->basic))
        require_feature(sema, location, FEATURE_DISCRETE_INTERFACE);
    check_flat(sema, location, qualifier, type);
    if (qualifier->flags & QUALIFIER_PATCH && qualifier->flags & QUALIFIERS_INTERPOLATION)
        report(sema, location, ERROR_PATCH_INTERPOLATION);
    if (qualifier->flags & QUALIFIER_PER_TASK)
        report(sema, location, ERROR_TASK_MEMORY_OUTSIDE_BLOCK);

    if (qualifier->storage == STORAGE_INPUT)
        check_input(sema, location, qualifier, type);
    else
        check_output(sema, location, qualifier, type);
}

/* ESSL 3.20 section 4.3.4 and 4.3.6. */
void check_io_array_shape(Sema *sema, Location location, const Qualifier *qualifier, const Type *type)
{
    bool is_output = qualifier->storage == STORAGE_OUTPUT;
    const char *element = is_array_of_arrays(type) ? "array" : "struct";
    if (!is_array_of_arrays(type) && !has_members(type))
        return;
    if (in_stages(sema->language, IN_VERTEX) && is_output)
        require_named_feature(sema, location, FEATURE_VERTEX_OUTPUT_ARRAY_OF, element);
    else if (in_stages(sema->language, IN_FRAGMENT) && qualifier->storage == STORAGE_INPUT)
        require_named_feature(sema, location, FEATURE_FRAGMENT_INPUT_ARRAY_OF, element);
    else if (in_stages(sema->language, IN_FRAGMENT) && is_output && is_array_of_arrays(type))
        require_feature(sema, location, FEATURE_FRAGMENT_OUTPUT_ARRAYS);
}

static void check_es_struct_input(Sema *sema, Location location, const Qualifier *qualifier, const Type *type)
{
    bool is_per_vertex = is_arrayed_io(qualifier, sema->language->stage);
    Contents contents = contents_of(is_per_vertex && is_array(type) ? type->element : type);
    const char *kind = is_per_vertex ? "per vertex structure" : "structure";
    if (contents & CONTAINS(CONTENT_ARRAY))
        report(sema, location, ERROR_ES_STRUCT_INPUT, type->structure->name->text, kind, "array");
    if (contents & CONTAINS(CONTENT_NESTED_STRUCT))
        report(sema, location, ERROR_ES_STRUCT_INPUT, type->structure->name->text, "structure", "struct");
}

static void refuse_as_io(Sema *sema, Location location, const char *family)
{
    report(sema, location, ERROR_TYPE_AS_IO, family);
    reword(sema, NOTE_TYPE_AS_IO, family);
}

void check_io_variable(Sema *sema, Location location, const Qualifier *qualifier, const Type *type)
{
    if (storage_pipe(qualifier->storage) == PIPE_NONE)
        return;
    Contents contents = contents_of(type);
    const Contents fp8 = CONTAINS(BASIC_FLOAT_E5M2) | CONTAINS(BASIC_FLOAT_E4M3);
    const Contents microscaling =
        CONTAINS(CONTENT_SUB_BYTE) | CONTAINS(BASIC_FLOAT_UE8M0) | CONTAINS(BASIC_FLOAT_MXINT8);
    if (type->basic == BASIC_BFLOAT16)
        refuse_as_io(sema, location, "bfloat16");
    if (CONTAINS(type->basic) & fp8)
        refuse_as_io(sema, location, "fp8");
    if (contents & microscaling)
        refuse_as_io(sema, location, "microscaling");
    /* The reference lets these through, to a module that is not valid. */
    if (is_spirv(sema->language) && contents & CONTAINS(CONTENT_COOPERATIVE_MATRIX))
        refuse_as_io(sema, location, "cooperative matrix");
    if (is_es(sema->language) && is_pipe_input(qualifier) && type->basic == BASIC_STRUCT)
        check_es_struct_input(sema, location, qualifier, type);
}

void check_io_contents(Sema *sema, Location location, const Qualifier *qualifier, const Type *type)
{
    if (qualifier->storage != STORAGE_INPUT && qualifier->storage != STORAGE_OUTPUT)
        return;
    const char *storage = storage_name(qualifier->storage);
    Contents contents = contents_of(type);
    if (type->basic == BASIC_BOOL)
        report(sema, location, ERROR_CANNOT_BE, storage, "bool");
    else if (contents & CONTAINS(BASIC_BOOL))
        report(sema, location, ERROR_IO_CONTAINS_BOOL, storage);
    if (type->basic == BASIC_REFERENCE)
        report(sema, location, ERROR_IO_CONTAINS_REFERENCE, storage);
}
