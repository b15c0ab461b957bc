/* GLSL's types as SPIR-V's, with the capabilities that they need. Structs are in structures.c. */
#include "backend/spirv/lowering.h"
#include "ir/block_layout.h"
#include "ir/type_text.h"

/* ---- Numbers ---- */

typedef struct EncodingRow {
    uint16_t encoding;
    uint16_t capability;
    char extension[32];
} EncodingRow;

#define ENCODING(basic, encoding, capability, extension) \
    [BASIC_##basic - BASIC_BFLOAT16] = {SpvFPEncoding##encoding, SpvCapability##capability, #extension}

static const EncodingRow encoding_rows[] = {
    ENCODING(BFLOAT16, BFloat16KHR, BFloat16TypeKHR, SPV_KHR_bfloat16),
    ENCODING(FLOAT_E5M2, Float8E5M2EXT, Float8EXT, SPV_EXT_float8),
    ENCODING(FLOAT_E4M3, Float8E4M3EXT, Float8EXT, SPV_EXT_float8),
    ENCODING(FLOAT_E2M1, Float4E2M1EXT, Float4EXT, SPV_EXT_ocp_microscaling_types),
    ENCODING(FLOAT_E3M2, Float6E3M2EXT, Float6EXT, SPV_EXT_ocp_microscaling_types),
    ENCODING(FLOAT_E2M3, Float6E2M3EXT, Float6EXT, SPV_EXT_ocp_microscaling_types),
    ENCODING(FLOAT_UE8M0, Float8UnsignedE8M0EXT, Float8UnsignedE8M0EXT, SPV_EXT_ocp_microscaling_types),
    ENCODING(FLOAT_MXINT8, MXInt8EXT, MXInt8EXT, SPV_EXT_ocp_microscaling_types),
};

static Id lower_scalar(Generator *generator, Basic basic)
{
    Builder *builder = generator->builder;
    uint32_t width = (uint32_t)basic_bits(basic);
    if (basic == BASIC_BOOL)
        return spirv_bool_type(builder);
    if (basic_is_integer(basic))
        return spirv_integer_type(builder, width, basic_class(basic) == CLASS_SIGNED);
    if (basic < BASIC_BFLOAT16)
        return spirv_float_type(builder, width);
    const EncodingRow *row = &encoding_rows[basic - BASIC_BFLOAT16];
    spirv_require(builder, row->capability, row->extension);
    return spirv_encoded_float_type(builder, width, row->encoding);
}

static Id lower_numeric(Generator *generator, Basic basic, int columns, int rows)
{
    const Type *type = columns ? matrix_type(basic, columns, rows) : vector_type(basic, rows);
    Id *known = numeric_type_slot(generator, type);
    if (!*known) {
        Id scalar = lower_scalar(generator, basic);
        *known = columns ? spirv_matrix_type(generator->builder, scalar, (uint32_t)columns, (uint32_t)rows)
                         : spirv_vector_type(generator->builder, scalar, (uint32_t)rows);
    }
    return *known;
}

/* ---- Opaque types ---- */

static Id described(Generator *generator, Id type, const char *name)
{
    if (tracker_describes(generator->builder))
        tracker_describe_opaque(generator->builder, type, name);
    return type;
}

static Id lower_opaque(Generator *generator, uint32_t opcode, const char *name)
{
    return described(generator, spirv_intern(generator->builder, opcode, NO_ID, NO_WORDS), name);
}

static uint32_t image_format(Generator *generator, const Qualifier *qualifier)
{
    static const struct {
        uint8_t format;
        bool is_extended;
    } rows[FORMAT_COUNT] = {
#define FORMAT(name, spelling, component, in_essl, spirv, is_extended) \
    [FORMAT_##name] = {SpvImageFormat##spirv, is_extended},
#include "ir/formats.def"
#undef FORMAT
    };

    if (rows[qualifier->format].is_extended)
        spirv_capability(generator->builder, SpvCapabilityStorageImageExtendedFormats);
    return rows[qualifier->format].format;
}

static uint32_t image_dimension(Sampler sampler)
{
    static const uint8_t dimensions[] = {
        [DIMENSION_NONE] = SpvDim2D,       [DIMENSION_1D] = SpvDim1D,     [DIMENSION_2D] = SpvDim2D,
        [DIMENSION_3D] = SpvDim3D,         [DIMENSION_CUBE] = SpvDimCube, [DIMENSION_RECTANGLE] = SpvDimRect,
        [DIMENSION_BUFFER] = SpvDimBuffer,
    };
    if (sampler.kind == SAMPLER_SUBPASS)
        return SpvDimSubpassData;
    return sampler.kind == SAMPLER_ATTACHMENT ? SpvDimTileImageDataEXT : dimensions[sampler.dimension];
}

static void require_image(Builder *builder, Sampler sampler, bool is_sampled)
{
    bool is_arrayed = sampler.flags & SAMPLER_ARRAYED;
    if (sampler.dimension == DIMENSION_BUFFER)
        spirv_capability(builder, is_sampled ? SpvCapabilitySampledBuffer : SpvCapabilityImageBuffer);
    else if (sampler.dimension == DIMENSION_1D)
        spirv_capability(builder, is_sampled ? SpvCapabilitySampled1D : SpvCapabilityImage1D);
    else if (sampler.dimension == DIMENSION_CUBE && is_arrayed)
        spirv_capability(builder, is_sampled ? SpvCapabilitySampledCubeArray : SpvCapabilityImageCubeArray);
    else if (sampler.dimension == DIMENSION_RECTANGLE)
        spirv_capability(builder, is_sampled ? SpvCapabilitySampledRect : SpvCapabilityImageRect);
    else if (sampler.kind == SAMPLER_SUBPASS)
        spirv_capability(builder, SpvCapabilityInputAttachment);

    if (sampler.kind == SAMPLER_IMAGE && sampler.flags & SAMPLER_MULTISAMPLE) {
        spirv_capability(builder, SpvCapabilityStorageImageMultisample);
        if (is_arrayed)
            spirv_capability(builder, SpvCapabilityImageMSArray);
    }
    if (sampler.component == BASIC_FLOAT16)
        spirv_require(builder, SpvCapabilityFloat16ImageAMD, "SPV_AMD_gpu_shader_half_float_fetch");
    else if (basic_bits(sampler.component) == 64)
        spirv_require(builder, SpvCapabilityInt64ImageEXT, "SPV_EXT_shader_image_int64");
}

static Id described_sampler(Generator *generator, Id type, Sampler sampler)
{
    if (!tracker_describes(generator->builder))
        return type;
    return described(generator, type,
                     basic_type_text(generator->arena, sampler_type(generator->arena, sampler)));
}

static Id lower_pure_sampler(Generator *generator)
{
    Id type = spirv_intern(generator->builder, SpvOpTypeSampler, NO_ID, NO_WORDS);
    /* This type is described afresh each time. Imitates UNSHARED_TYPES. */
    if (tracker_describes(generator->builder))
        tracker_set_description(generator->builder, type, NO_ID);
    return described(generator, type, "sampler");
}

static Id lower_sampler(Generator *generator, Sampler sampler, const Qualifier *qualifier)
{
    Builder *builder = generator->builder;
    if (sampler.kind == SAMPLER_PURE)
        return lower_pure_sampler(generator);

    bool is_sampled = sampler.kind == SAMPLER_COMBINED || sampler.kind == SAMPLER_TEXTURE;
    require_image(builder, sampler, is_sampled);
    Id component = lower_numeric(generator, sampler.component, 0, 1);
    uint32_t format = image_format(generator, qualifier);
    Id image = spirv_intern(builder, SpvOpTypeImage, NO_ID,
                            WORDS(component, image_dimension(sampler), (sampler.flags & SAMPLER_SHADOW) != 0,
                                  (sampler.flags & SAMPLER_ARRAYED) != 0,
                                  (sampler.flags & SAMPLER_MULTISAMPLE) != 0, is_sampled ? 1 : 2, format));
    if (sampler.kind != SAMPLER_COMBINED)
        return described_sampler(generator, image, sampler);
    Sampler texture = sampler;
    texture.kind = SAMPLER_TEXTURE;
    described_sampler(generator, image, texture);
    /* SPIR-V 1.6 has no sampled image of a buffer. */
    if (sampler.dimension == DIMENSION_BUFFER && builder->version >= SPIRV_1_6)
        return image;
    return described_sampler(generator, spirv_intern(builder, SpvOpTypeSampledImage, NO_ID, WORDS(image)),
                             sampler);
}

static Id lower_acceleration_structure(Generator *generator)
{
    if (!in_stages(generator->language, IN_RAY_TRACING))
        spirv_require(generator->builder, SpvCapabilityRayQueryKHR, "SPV_KHR_ray_query");
    return lower_opaque(generator, SpvOpTypeAccelerationStructureKHR, "accelerationStructure");
}

/* ---- Types with parameters ---- */

Id lower_extent(Generator *generator, const Extent *extent)
{
    if (!extent->specialization)
        return spirv_uint_constant(generator->builder, (uint32_t)extent->size);
    /* The length() of a cooperative type needs that type, and so its own sizes. */
    generator->inner_extent_count = generator->extent_depth ? generator->inner_extent_count + 1 : 0;
    if (generator->inner_extent_count > MOST_SIZES_OF_SIZE || generator->log->has_given_up) {
        report_capacity(generator->log, extent->specialization->location, MOST_SIZES_OF_SIZE);
        return spirv_uint_constant(generator->builder, 1);
    }
    bool was_specializing = generator->builder->specializing;
    bool was_declaring = generator->is_declaring;
    generator->builder->specializing = generator->is_declaring = true;
    generator->extent_depth++;
    Id length = lower_value(generator, extent->specialization);
    generator->extent_depth--;
    generator->builder->specializing = was_specializing;
    generator->is_declaring = was_declaring;
    if (!spirv_is_constant(generator->builder, length))
        log_report(generator->log, extent->specialization->location, ERROR_SIZE_NOT_SPECIALIZABLE);
    return length;
}

/* A type whose operands are `component`, if there is one, and then the last `count` parameters. */
static Id lower_parameterized(Generator *generator, uint32_t opcode, Id component, const Type *type,
                              uint32_t count)
{
    WordList operands = {0};
    if (component)
        spirv_push(generator->builder, &operands, component);
    uint32_t total = type->parameters->values.count;
    for (uint32_t i = total - MINIMUM(count, total); i < total; i++)
        spirv_push(generator->builder, &operands,
                   lower_extent(generator, &type->parameters->values.items[i]));
    return spirv_intern(generator->builder, opcode, NO_ID, list_words(&operands));
}

static Id lower_tensor_view(Generator *generator, const Type *type)
{
    Builder *builder = generator->builder;
    const Extent *values = type->parameters->values.items;
    uint32_t count = type->parameters->values.count;
    WordList operands = {0};
    spirv_push(builder, &operands, lower_extent(generator, &values[0]));
    bool has_dimensions = count > 1 && values[1].size;
    spirv_push(builder, &operands,
               count > 1 && values[1].specialization ? lower_extent(generator, &values[1])
                                                     : spirv_bool_constant(builder, has_dimensions));
    /* The permutation is the identity where it is not given. */
    for (uint32_t i = 0; i < (uint32_t)values[0].size; i++)
        spirv_push(builder, &operands,
                   i + 2 < count ? lower_extent(generator, &values[i + 2]) : spirv_uint_constant(builder, i));
    return spirv_intern(builder, SpvOpTypeTensorViewNV, NO_ID, list_words(&operands));
}

static Id lower_tensor_layout(Generator *generator, const Type *type)
{
    const Extent *values = type->parameters->values.items;
    Id dimensions = lower_extent(generator, &values[0]);
    Id clamp_mode = type->parameters->values.count > 1 ? lower_extent(generator, &values[1])
                                                       : spirv_uint_constant(generator->builder, 0);
    return spirv_intern(generator->builder, SpvOpTypeTensorLayoutNV, NO_ID, WORDS(dimensions, clamp_mode));
}

static void require_cooperative_component(Builder *builder, Basic basic, bool is_matrix)
{
    if (basic == BASIC_FLOAT16)
        spirv_capability(builder, SpvCapabilityFloat16);
    else if (basic == BASIC_INT8 || basic == BASIC_UINT8)
        spirv_capability(builder, SpvCapabilityInt8);
    else if (is_matrix && basic == BASIC_BFLOAT16)
        spirv_capability(builder, SpvCapabilityBFloat16CooperativeMatrixKHR);
    else if (is_matrix && (basic == BASIC_FLOAT_E5M2 || basic == BASIC_FLOAT_E4M3))
        spirv_capability(builder, SpvCapabilityFloat8CooperativeMatrixEXT);
}

static Id lower_long_vector(Generator *generator, const Type *type, Id component)
{
    const Extent *length = &VECTOR_LAST(type->parameters->values);
    if (length->specialization || length->size < 2 || length->size > 4)
        spirv_require(generator->builder, SpvCapabilityLongVectorEXT, "SPV_EXT_long_vector");
    if (length->specialization)
        return lower_parameterized(generator, SpvOpTypeVectorIdEXT, component, type, 1);
    return spirv_intern(generator->builder, SpvOpTypeVector, NO_ID, WORDS(component, (uint32_t)length->size));
}

static Id lower_form(Generator *generator, const Type *type, Id component)
{
    Builder *builder = generator->builder;
    switch (type->form) {
    case FORM_COOPERATIVE_MATRIX:
        spirv_require(builder, SpvCapabilityCooperativeMatrixKHR, "SPV_KHR_cooperative_matrix");
        require_cooperative_component(builder, type->basic, true);
        return lower_parameterized(generator, SpvOpTypeCooperativeMatrixKHR, component, type, 4);
    case FORM_COOPERATIVE_MATRIX_NV:
        spirv_require(builder, SpvCapabilityCooperativeMatrixNV, "SPV_NV_cooperative_matrix");
        require_cooperative_component(builder, type->basic, false);
        return lower_parameterized(generator, SpvOpTypeCooperativeMatrixNV, component, type, 3);
    case FORM_COOPERATIVE_VECTOR:
        spirv_require(builder, SpvCapabilityCooperativeVectorNV, "SPV_NV_cooperative_vector");
        require_cooperative_component(builder, type->basic, false);
        return lower_parameterized(generator, SpvOpTypeCooperativeVectorNV, component, type, 1);
    case FORM_LONG_VECTOR: return lower_long_vector(generator, type, component);
    default:
        spirv_require(builder, SpvCapabilityTensorsARM, "SPV_ARM_tensors");
        if (basic_is_integer(type->basic) && basic_bits(type->basic) <= 16)
            spirv_capability(builder, basic_bits(type->basic) == 8 ? SpvCapabilityInt8 : SpvCapabilityInt16);
        require_cooperative_component(builder, type->basic, false);
        return lower_parameterized(generator, SpvOpTypeTensorARM, component, type, 1);
    }
}

/* ---- Any type ---- */

static Id lower_other(Generator *generator, const Type *type, const Qualifier *qualifier,
                      Arrangement arrangement)
{
    Builder *builder = generator->builder;
    switch (type->basic) {
    case BASIC_STRUCT:
    case BASIC_BLOCK: return lower_structure(generator, type, qualifier, arrangement.packing);
    case BASIC_REFERENCE: return lower_reference(generator, type, arrangement.is_forward);
    case BASIC_SAMPLER: return lower_sampler(generator, type->sampler, qualifier);
    case BASIC_ATOMIC_UINT:
        spirv_capability(builder, SpvCapabilityAtomicStorage);
        return spirv_uint_type(builder);
    case BASIC_ACCELERATION_STRUCTURE: return lower_acceleration_structure(generator);
    case BASIC_RAY_QUERY:
        spirv_require(builder, SpvCapabilityRayQueryKHR, "SPV_KHR_ray_query");
        return lower_opaque(generator, SpvOpTypeRayQueryKHR, "rayQuery");
    case BASIC_HIT_OBJECT_NV:
        spirv_require(builder, SpvCapabilityShaderInvocationReorderNV, "SPV_NV_shader_invocation_reorder");
        return lower_opaque(generator, SpvOpTypeHitObjectNV, "hitObjectNV");
    case BASIC_HIT_OBJECT_EXT:
        spirv_require(builder, SpvCapabilityShaderInvocationReorderEXT, "SPV_EXT_shader_invocation_reorder");
        return lower_opaque(generator, SpvOpTypeHitObjectEXT, "hitObjectEXT");
    case BASIC_TENSOR_LAYOUT:
        spirv_require(builder, SpvCapabilityTensorAddressingNV, "SPV_NV_tensor_addressing");
        return lower_tensor_layout(generator, type);
    case BASIC_TENSOR_VIEW:
        spirv_require(builder, SpvCapabilityTensorAddressingNV, "SPV_NV_tensor_addressing");
        return lower_tensor_view(generator, type);
    case BASIC_SPIRV_TYPE: return lower_intrinsic_type(generator, type->parameters->intrinsic);
    default: return spirv_void_type(builder);
    }
}

static Id lower_array(Generator *generator, const Type *type, const Qualifier *qualifier,
                      Arrangement arrangement)
{
    Builder *builder = generator->builder;
    Id element = lower_arranged_type(generator, type->element, qualifier, arrangement);
    uint32_t stride = 0;
    if (arrangement.packing != PACKING_NONE && type->basic != BASIC_BLOCK)
        stride = (uint32_t)type_stride(type, arrangement.packing, qualifier->order == ORDER_ROW_MAJOR);
    if (is_sized_array(type))
        return spirv_array_type(builder, element, lower_extent(generator, type->extent), stride);
    if (!arrangement.is_last_member) {
        spirv_extension_before(builder, "SPV_EXT_descriptor_indexing", SPIRV_1_5);
        spirv_capability(builder, SpvCapabilityRuntimeDescriptorArray);
    }
    return spirv_array_type(builder, element, NO_ID, stride);
}

Id lower_arranged_type(Generator *generator, const Type *type, const Qualifier *qualifier,
                       Arrangement arrangement)
{
    if (is_array(type))
        return lower_array(generator, type, qualifier, arrangement);
    /* A bool has no size, so memory holds it as a uint. */
    Basic basic = type->basic == BASIC_BOOL && arrangement.packing != PACKING_NONE ? BASIC_UINT : type->basic;
    Id id = basic_is_numeric(basic) ? lower_numeric(generator, basic, type->columns, type->rows)
                                    : lower_other(generator, type, qualifier, arrangement);
    if (type->form == FORM_PLAIN)
        return id;
    const Node *length =
        type->form == FORM_LONG_VECTOR ? type->parameters->values.items->specialization : NULL;
    if (length && arrangement.packing != PACKING_NONE)
        log_report(generator->log, length->location, ERROR_SPECIALIZED_VECTOR_IN_BLOCK);
    return lower_form(generator, type, id);
}

Packing explicit_packing(const Type *type, const Qualifier *qualifier)
{
    bool is_memory = is_uniform_or_buffer(qualifier) || qualifier->storage == STORAGE_SHARED ||
                     qualifier->flags & QUALIFIER_PER_TASK;
    if (type->basic != BASIC_BLOCK || !is_memory)
        return PACKING_NONE;
    if (qualifier->packing == PACKING_NONE || has_explicit_packing(qualifier))
        return qualifier->packing;
    /* The driver may choose std140 for the rest, and a bool must become a uint. */
    return contents_of(type) & CONTAINS(BASIC_BOOL) ? PACKING_STD140 : PACKING_NONE;
}

Id declare_type(Generator *generator, const Type *type, const Qualifier *qualifier)
{
    return lower_arranged_type(generator, type, qualifier, (Arrangement){explicit_packing(type, qualifier)});
}
