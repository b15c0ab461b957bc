/* The feature that each keyword for a type is (section 4.1). */
#include "ir/type_text.h"
#include "semantic/types/small_types.h"
#include "semantic/types/types.h"

/* Numbers. */

typedef struct NumericKeyword {
    uint16_t plain, sized; /* the Feature of `float` and `vec2`, and that of `float32_t` and `f32vec2` */
    char scalar[14], vector[18]; /* what messages call them, where that does not follow one pattern */
} NumericKeyword;

#define ONLY(feature) FEATURE_##feature##_TYPE, FEATURE_##feature##_TYPE

static const NumericKeyword numeric_keywords[NUMERIC_BASIC_COUNT] = {
    [BASIC_INT8] = {ONLY(INT8)},
    [BASIC_UINT8] = {ONLY(UINT8)},
    [BASIC_INT16] = {ONLY(INT16)},
    [BASIC_UINT16] = {ONLY(UINT16)},
    [BASIC_INT] = {FEATURE_NONE, FEATURE_INT32_TYPE},
    [BASIC_UINT] = {FEATURE_UINT_TYPE, FEATURE_UINT32_TYPE},
    [BASIC_INT64] = {ONLY(INT64)},
    [BASIC_UINT64] = {ONLY(UINT64)},
    [BASIC_FLOAT] = {FEATURE_NONE, FEATURE_FLOAT32_TYPE},
    [BASIC_DOUBLE] = {FEATURE_DOUBLE_TYPE, FEATURE_FLOAT64_TYPE},
    [BASIC_FLOAT16] = {ONLY(FLOAT16), "float16_t", "half float vector"},
    [BASIC_BFLOAT16] = {ONLY(BFLOAT16), "bfloat16_t", "half float vector"},
    [BASIC_FLOAT_E5M2] = {ONLY(E5M2), "floate5m2_t", "fe5m2 vector"},
    [BASIC_FLOAT_E4M3] = {ONLY(E4M3), "floate4m3_t", "fe4m3 vector"},
    [BASIC_FLOAT_E2M1] = {ONLY(E2M1), "floate2m1_t", "fe2m1 vector"},
    [BASIC_FLOAT_E3M2] = {ONLY(E3M2), "floate3m2_t", "fe3m2 vector"},
    [BASIC_FLOAT_E2M3] = {ONLY(E2M3), "floate2m3_t", "fe2m3 vector"},
    [BASIC_FLOAT_UE8M0] = {ONLY(UE8M0), "floatue8m0_t", "fue8m0 vector"},
    [BASIC_FLOAT_MXINT8] = {ONLY(MXINT8), "floatmxint8_t", "fmxint8 vector"},
};

/* `float32_t` and `f32vec2`, as against `float` and `vec2`. */
static bool names_its_size(const Name *spelling)
{
    return spelling->text[spelling->length - 1] == 't' ? spelling->text[spelling->length - 2] == '_'
                                                       : spelling->text[1] == '3' || spelling->text[1] == '6';
}

static const char *name_of_shape(const NumericKeyword *row, Shape shape)
{
    if (row->scalar[0])
        return shape.rows > 1 ? row->vector : row->scalar;
    return shape.columns ? " matrix" : shape.rows > 1 ? " vector" : "";
}

static void check_numeric_keyword(Sema *sema, Location location, TypeKeyword keyword)
{
    Shape shape = keyword.shape;
    const NumericKeyword *row = &numeric_keywords[shape.basic];
    Feature feature = names_its_size(keyword.spelling) ? row->sized : row->plain;
    if (shape.basic == BASIC_FLOAT16 && shape.columns)
        feature = FEATURE_FLOAT16_MATRIX;
    if (standing_of(sema->unit, feature) != STANDING_LEGAL)
        require_named_feature(sema, location, feature, name_of_shape(row, shape));
}

/* Other types. */

static void check_sampler_keyword(Sema *sema, Location location, Sampler sampler)
{
    static const char kinds[][14] = {[SAMPLER_COMBINED] = "sampler",
                                     [SAMPLER_TEXTURE] = "texture",
                                     [SAMPLER_IMAGE] = "image",
                                     [SAMPLER_SUBPASS] = "subpass input",
                                     [SAMPLER_ATTACHMENT] = ""};
    if (sampler.component == BASIC_FLOAT16)
        require_named_feature(sema, location, FEATURE_HALF_FLOAT_TEXELS, kinds[sampler.kind]);
    if (sampler.kind == SAMPLER_SUBPASS)
        require_feature(sema, location, FEATURE_SUBPASS_INPUT);
    if (sampler.kind == SAMPLER_ATTACHMENT)
        require_feature(sema, location, FEATURE_ATTACHMENT);
}

static Feature feature_of_shape(Shape shape)
{
    switch ((Form)shape.form) {
    case FORM_COOPERATIVE_MATRIX: return FEATURE_COOPERATIVE_MATRIX;
    case FORM_COOPERATIVE_MATRIX_NV:
        return shape.basic == BASIC_FLOAT ? FEATURE_FLOAT_MATRIX_NV : FEATURE_INTEGER_MATRIX_NV;
    case FORM_COOPERATIVE_VECTOR: return FEATURE_COOPERATIVE_VECTOR;
    case FORM_LONG_VECTOR: return FEATURE_LONG_VECTOR;
    case FORM_TENSOR: return FEATURE_TENSOR;
    case FORM_PLAIN: break;
    }
    if (shape.basic == BASIC_TENSOR_LAYOUT || shape.basic == BASIC_TENSOR_VIEW)
        return FEATURE_TENSOR_ADDRESSING;
    return shape.basic == BASIC_ATOMIC_UINT ? FEATURE_ATOMIC_COUNTER : FEATURE_NONE;
}

void check_type_keyword(Sema *sema, Location location, TypeKeyword keyword)
{
    Shape shape = keyword.shape;
    if (shape.form == FORM_PLAIN && basic_is_numeric(shape.basic))
        check_numeric_keyword(sema, location, keyword);
    else if (shape.basic == BASIC_SAMPLER)
        check_sampler_keyword(sema, location, shape.sampler);
    else
        require_named_feature(sema, location, feature_of_shape(shape), keyword.spelling->text);
}

bool is_usable_type(Sema *sema, const Type *type)
{
    if (type->basic == BASIC_SAMPLER)
        return sema->is_keyword(sema->unit, intern(sema->context, basic_type_text(sema->arena, type))) &&
               (type->sampler.component != BASIC_FLOAT16 ||
                has_feature(sema->unit, FEATURE_HALF_FLOAT_TEXELS));
    if (type->form != FORM_PLAIN)
        return has_feature(sema->unit, feature_of_shape((Shape){type->basic, .form = type->form}));
    return !basic_is_numeric(type->basic) || (has_feature(sema->unit, numeric_keywords[type->basic].plain) &&
                                              !is_storage_only(sema, type->basic));
}
