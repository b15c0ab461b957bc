/* Type specifiers (section 4.1): what each type keyword needs, and joining a type to its qualifiers. */
#include "semantic/declarations/internal.h"
#include "semantic/layout/layout.h"
#include "semantic/subroutines.h"

/* What a keyword for a sized numeric type needs, and what messages call it. */
typedef struct SizedType {
    char scalar[24];
    char vector[32];
    char matrix[20];
    Extension extensions[6];
} SizedType;

#define INTEGER(kind) kind " integer", kind " integer vector", ""
#define EXPLICIT(type) \
    GL_EXT_shader_explicit_arithmetic_types, GL_NV_gpu_shader5, GL_EXT_shader_explicit_arithmetic_types_##type

static const SizedType sized_types[NUMERIC_BASIC_COUNT] = {
    [BASIC_INT8] = {INTEGER("8-bit signed"), {GL_EXT_shader_8bit_storage, EXPLICIT(int8)}},
    [BASIC_UINT8] = {INTEGER("8-bit unsigned"), {GL_EXT_shader_8bit_storage, EXPLICIT(int8)}},
    [BASIC_INT16] = {INTEGER("16-bit signed"),
                     {GL_AMD_gpu_shader_int16, GL_EXT_shader_16bit_storage, EXPLICIT(int16)}},
    [BASIC_UINT16] = {INTEGER("16-bit unsigned"),
                      {GL_AMD_gpu_shader_int16, GL_EXT_shader_16bit_storage, EXPLICIT(int16)}},
    [BASIC_INT] = {INTEGER("32-bit signed"), {EXPLICIT(int32)}},
    [BASIC_UINT] = {INTEGER("32-bit unsigned"), {EXPLICIT(int32)}},
    [BASIC_INT64] = {INTEGER("64-bit"), {GL_ARB_gpu_shader_int64, EXPLICIT(int64)}},
    [BASIC_UINT64] = {INTEGER("64-bit unsigned"), {GL_ARB_gpu_shader_int64, EXPLICIT(int64)}},
    [BASIC_FLOAT16] = {"float16_t",
                       "half float vector",
                       "half float matrix",
                       {GL_AMD_gpu_shader_half_float, GL_EXT_shader_16bit_storage, EXPLICIT(float16)}},
    [BASIC_FLOAT] = {"float32_t", "float32_t vector", "float32_t matrix", {EXPLICIT(float32)}},
    [BASIC_DOUBLE] = {"float64_t", "float64_t vector", "float64_t matrix", {EXPLICIT(float64)}},
    [BASIC_BFLOAT16] = {"bfloat16_t", "half float vector", "", {GL_EXT_bfloat16}},
    [BASIC_FLOAT_E5M2] = {"floate5m2_t", "fe5m2 vector", "", {GL_EXT_float_e5m2}},
    [BASIC_FLOAT_E4M3] = {"floate4m3_t", "fe4m3 vector", "", {GL_EXT_float_e4m3}},
    [BASIC_FLOAT_E2M1] = {"floate2m1_t", "fe2m1 vector", "", {GL_EXT_float_e2m1}},
    [BASIC_FLOAT_E3M2] = {"floate3m2_t", "fe3m2 vector", "", {GL_EXT_float_e3m2}},
    [BASIC_FLOAT_E2M3] = {"floate2m3_t", "fe2m3 vector", "", {GL_EXT_float_e2m3}},
    [BASIC_FLOAT_UE8M0] = {"floatue8m0_t", "fue8m0 vector", "", {GL_EXT_float_ue8m0}},
    [BASIC_FLOAT_MXINT8] = {"floatmxint8_t", "fmxint8 vector", "", {GL_EXT_float_mxint8}},
};

static const char *by_shape(Shape shape, const char *scalar, const char *vector, const char *matrix)
{
    if (shape.columns)
        return matrix;
    return shape.rows > 1 ? vector : scalar;
}

/* `float32_t` and `f32vec2`, as against `float` and `vec2`. */
static bool names_its_size(const Name *spelling)
{
    return spelling->text[spelling->length - 1] == 't' ? spelling->text[spelling->length - 2] == '_'
                                                       : spelling->text[1] == '3' || spelling->text[1] == '6';
}

static void check_sized_keyword(Unit *unit, Location location, Shape shape)
{
    const SizedType *row = &sized_types[shape.basic];
    const char *feature = by_shape(shape, row->scalar, row->vector, row->matrix);
    if (shape.basic == BASIC_FLOAT16 && shape.columns)
        require_extensions(unit, location,
                           EXTENSIONS(GL_AMD_gpu_shader_half_float, GL_EXT_shader_explicit_arithmetic_types,
                                      GL_EXT_shader_explicit_arithmetic_types_float16),
                           feature);
    else
        require_extensions(unit, location, row->extensions, feature);

    if (basic_bits(shape.basic) == 64) {
        require_profile(unit, location, PROFILE_MODERN, feature);
        bool is_early = extension_is_on(&unit->language, GL_NV_gpu_shader5);
        require_version(unit, location, PROFILE_MODERN, is_early ? 150 : 400, NULL, feature);
    }
}

static void check_numeric_keyword(Unit *unit, Location location, TypeKeyword keyword)
{
    Shape shape = keyword.shape;
    if (shape.basic == BASIC_BOOL)
        return;
    if (names_its_size(keyword.spelling) || (basic_bits(shape.basic) != 32 && shape.basic != BASIC_DOUBLE))
        check_sized_keyword(unit, location, shape);
    else if (shape.basic == BASIC_DOUBLE)
        require_doubles(unit, location, by_shape(shape, "double", "double vector", "double matrix"));
    else if (shape.basic == BASIC_UINT)
        require_full_integers(unit, location,
                              by_shape(shape, "unsigned integer", "unsigned integer vector", ""));
}

static void check_sampler_keyword(Unit *unit, Location location, Sampler sampler)
{
    if (sampler.component == BASIC_FLOAT16) {
        static const char features[][28] = {
            [SAMPLER_COMBINED] = "half float sampler",
            [SAMPLER_TEXTURE] = "half float texture",
            [SAMPLER_IMAGE] = "half float image",
            [SAMPLER_SUBPASS] = "half float subpass input",
            [SAMPLER_ATTACHMENT] = "",
        };
        const char *feature = features[sampler.kind];
        require_extension(unit, location, GL_AMD_gpu_shader_half_float_fetch, feature);
        require_profile(unit, location, PROFILE_MODERN, feature);
        require_version(unit, location, PROFILE_MODERN, 400, NULL, feature);
    }
    if (sampler.kind == SAMPLER_SUBPASS)
        require_stage(unit, location, IN_FRAGMENT, "subpass input");
    if (sampler.kind == SAMPLER_ATTACHMENT)
        require_stage(unit, location, IN_FRAGMENT, "attachmentEXT input");
}

static Extension extension_of_form(Shape shape)
{
    switch ((Form)shape.form) {
    case FORM_COOPERATIVE_MATRIX: return GL_KHR_cooperative_matrix;
    case FORM_COOPERATIVE_MATRIX_NV:
        return shape.basic == BASIC_FLOAT ? GL_NV_cooperative_matrix : GL_NV_integer_cooperative_matrix;
    case FORM_COOPERATIVE_VECTOR: return GL_NV_cooperative_vector;
    case FORM_LONG_VECTOR: return GL_EXT_long_vector;
    case FORM_TENSOR: return GL_ARM_tensors;
    case FORM_PLAIN: break;
    }
    return NO_EXTENSION;
}

Specifier *sema_type_keyword(Sema *sema, Location location, TypeKeyword keyword)
{
    Unit *unit = sema->unit;
    Shape shape = keyword.shape;
    if (shape.form != FORM_PLAIN)
        require_extension(unit, location, extension_of_form(shape), keyword.spelling->text);
    else if (basic_is_numeric(shape.basic))
        check_numeric_keyword(unit, location, keyword);
    else if (shape.basic == BASIC_SAMPLER)
        check_sampler_keyword(unit, location, shape.sampler);
    else if (shape.basic == BASIC_ATOMIC_UINT)
        refuse_in_vulkan(unit, location, "atomic counter types");
    else if (shape.basic == BASIC_TENSOR_LAYOUT || shape.basic == BASIC_TENSOR_VIEW)
        require_extension(unit, location, GL_NV_cooperative_matrix2, keyword.spelling->text);

    Specifier *specifier = new_specifier(sema, location);
    specifier->type = type_of_shape(sema->arena, shape);
    return specifier;
}

Specifier *sema_type_name(Sema *sema, Location location, Name *name)
{
    Specifier *specifier = new_specifier(sema, location);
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

Specifier *sema_type_specifier(Sema *sema, Specifier *type, TypeArguments *arguments, ArraySizes *sizes)
{
    if (sizes)
        check_array_nesting(sema, sizes->location, type_with_sizes(sema, type->type, sizes));
    type->sizes = sizes;
    if (type->qualifier.storage == STORAGE_TEMPORARY)
        type->qualifier.storage = (uint8_t)default_storage(sema);
    if (arguments || type->type->form != FORM_PLAIN || !basic_is_numeric(type->type->basic))
        apply_type_arguments(sema, type, arguments);
    type->qualifier.precision = (uint8_t)default_precision(sema, type->type);
    return type;
}

const Type *specifier_type(Sema *sema, const Specifier *specifier)
{
    return specifier->sizes ? type_with_sizes(sema, specifier->type, specifier->sizes) : specifier->type;
}

void check_arrayed_type(Sema *sema, const Specifier *type)
{
    if (type->sizes)
        require_array_values(sema, type->location, "arrayed type");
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
        require_version(sema->unit, location, PROFILE_MODERN, 400, EXTENSIONS(GL_ARB_gpu_shader_fp64),
                        "vertex-shader `double` type");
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
    discard_specifier(sema, qualifiers);
    return type;
}
