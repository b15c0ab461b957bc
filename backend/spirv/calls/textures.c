/* Texture functions (section 8.9). The words of a function's name say which arguments it has. */
#include "backend/spirv/calls/call.h"

/* The positions of a lookup's arguments; 0 for one that it lacks. */
typedef struct Lookup {
    uint8_t reference, lod, sample, gradients, offset, clamp, granularity, output, component, bias;
} Lookup;

enum { SAMPLER_ARGUMENT, COORDINATE_ARGUMENT };

static Sampler sampler_of(const BuiltinCall *call)
{
    return call->arguments[SAMPLER_ARGUMENT]->type->sampler;
}

static bool has_separate_reference(const BuiltinCall *call)
{
    Sampler sampler = sampler_of(call);
    return sampler.flags & SAMPLER_SHADOW &&
           (call->row->variant & TEXEL_GATHER ||
            call->arguments[COORDINATE_ARGUMENT]->type->basic == BASIC_FLOAT16 ||
            (sampler.dimension == DIMENSION_CUBE && sampler.flags & SAMPLER_ARRAYED));
}

/* Gives the next `width` positions to an argument that is present. */
static uint8_t claim(uint8_t *next, bool is_present, uint8_t width)
{
    if (!is_present)
        return 0;
    *next += width;
    return *next - width;
}

static Lookup find_arguments(const BuiltinCall *call)
{
    unsigned words = call->row->variant;
    Sampler sampler = sampler_of(call);
    bool is_multisample = sampler.flags & SAMPLER_MULTISAMPLE;
    bool has_levels =
        !is_multisample && sampler.dimension != DIMENSION_RECTANGLE && sampler.dimension != DIMENSION_BUFFER;
    uint8_t next = COORDINATE_ARGUMENT + 1;
    Lookup at;
    at.reference = claim(&next, has_separate_reference(call), 1);
    at.lod = claim(&next, words & TEXEL_LOD || (words & TEXEL_FETCH && has_levels), 1);
    at.sample = claim(&next, is_multisample, 1);
    at.gradients = claim(&next, words & TEXEL_GRAD, 2);
    at.offset = claim(&next, words & (TEXEL_OFFSET | TEXEL_OFFSETS), 1);
    at.clamp = claim(&next, words & TEXEL_CLAMP, 1);
    at.granularity = claim(&next, words & TEXEL_FOOTPRINT, 2);
    at.output = claim(&next, words & (TEXEL_SPARSE | TEXEL_FOOTPRINT), 1);
    at.component =
        claim(&next, words & TEXEL_GATHER && !(sampler.flags & SAMPLER_SHADOW) && next < call->count, 1);
    at.bias = claim(&next, next < call->count, 1);
    return at;
}

static Id operand_at(BuiltinCall *call, uint8_t position)
{
    return position ? operands_of(call)[position] : NO_ID;
}

/* Takes the image out of a combined sampler. */
static Id image_of(BuiltinCall *call)
{
    Builder *builder = call->builder;
    Id sampler = operands_of(call)[SAMPLER_ARGUMENT];
    Id type = spirv_type_of(builder, sampler);
    if (spirv_opcode(builder, type) != SpvOpTypeSampledImage)
        return sampler;
    Id image = spirv_op(builder, SpvOpImage, spirv_operand(builder, type, 0), WORDS(sampler));
    if (traits_of(call->arguments[SAMPLER_ARGUMENT]).nonuniform)
        decorate_nonuniform(call->generator, image);
    return image;
}

static Id extract_coordinate(BuiltinCall *call, uint32_t index)
{
    Id coordinates = operands_of(call)[COORDINATE_ARGUMENT];
    Id type = spirv_scalar_type(call->builder, spirv_type_of(call->builder, coordinates));
    return spirv_extract(call->builder, type, coordinates, index);
}

static Id depth_reference(BuiltinCall *call, const Lookup *at)
{
    if (at->reference || !(sampler_of(call).flags & SAMPLER_SHADOW))
        return operand_at(call, at->reference);
    uint32_t last = call->arguments[COORDINATE_ARGUMENT]->type->rows - 1U;
    return extract_coordinate(call, call->row->variant & TEXEL_PROJ ? 2 : last);
}

/* GLSL has the divisor last, and SPIR-V wants it straight after the coordinates. */
static Id projected_coordinates(BuiltinCall *call)
{
    Id coordinates = operands_of(call)[COORDINATE_ARGUMENT];
    Dimension dimension = sampler_of(call).dimension;
    uint32_t last = call->arguments[COORDINATE_ARGUMENT]->type->rows - 1U;
    uint32_t wanted = dimension == DIMENSION_1D ? 1 : dimension == DIMENSION_3D ? 3 : 2;
    if (!(call->row->variant & TEXEL_PROJ) || wanted >= last)
        return coordinates;
    Id divisor = extract_coordinate(call, last);
    return spirv_op(call->builder, SpvOpCompositeInsert, spirv_type_of(call->builder, coordinates),
                    WORDS(divisor, coordinates, wanted));
}

static bool has_derivatives(const Generator *generator)
{
    return generator->language->stage == STAGE_FRAGMENT ||
           (generator->language->stage == STAGE_COMPUTE &&
            generator->unit->modes.derivative_group != DERIVATIVES_NONE);
}

static void add_offset(BuiltinCall *call, ImageOperands *image, Id offset)
{
    bool is_constant_offset = spirv_is_constant(call->builder, offset);
    bool is_single = !(call->row->variant & TEXEL_OFFSETS);
    if (is_single != is_constant_offset)
        spirv_capability(call->builder, SpvCapabilityImageGatherExtended);
    if (is_single)
        add_image_operand(
            image, is_constant_offset ? SpvImageOperandsConstOffsetMask : SpvImageOperandsOffsetMask, offset);
    else
        add_image_operand(image,
                          is_constant_offset ? SpvImageOperandsConstOffsetsMask : SpvImageOperandsOffsetsMask,
                          offset);
}

static uint32_t texel_access_mask(const BuiltinCall *call)
{
    unsigned memory = call->arguments[SAMPLER_ARGUMENT]->qualifier->memory;
    return (memory & MEMORY_NONPRIVATE ? SpvImageOperandsNonPrivateTexelMask : 0) |
           (memory & MEMORY_VOLATILE ? SpvImageOperandsVolatileTexelMask : 0) |
           (memory & MEMORY_NONTEMPORAL && call->builder->version >= SPIRV_1_6
                ? SpvImageOperandsNontemporalMask
                : 0);
}

/* Imitates ZERO_BIAS. */
static Id bias_of(BuiltinCall *call, const Lookup *at)
{
    const Node *bias = call->arguments[at->bias];
    bool is_lost = at->reference && call->arguments[COORDINATE_ARGUMENT]->type->basic == BASIC_FLOAT &&
                   bias->kind == NODE_CONSTANT && bias->cells->f == 0;
    return is_lost ? NO_ID : operand_at(call, at->bias);
}

static ImageOperands image_operands(BuiltinCall *call, const Lookup *at)
{
    Builder *builder = call->builder;
    unsigned words = call->row->variant;
    ImageOperands image = {.mask = texel_access_mask(call)};
    add_image_operand(&image, SpvImageOperandsBiasMask, bias_of(call, at));
    add_image_operand(&image, SpvImageOperandsLodMask, operand_at(call, at->lod));
    if (at->gradients) {
        add_image_operand(&image, SpvImageOperandsGradMask, operand_at(call, at->gradients));
        add_image_operand(&image, SpvImageOperandsGradMask, operand_at(call, at->gradients + 1));
    } else if (!at->lod && !(words & (TEXEL_FETCH | TEXEL_GATHER)) && !has_derivatives(call->generator)) {
        add_image_operand(&image, SpvImageOperandsLodMask, spirv_float_constant(builder, 0));
    }
    if (at->offset)
        add_offset(call, &image, operand_at(call, at->offset));
    add_image_operand(&image, SpvImageOperandsSampleMask, operand_at(call, at->sample));
    add_image_operand(&image, SpvImageOperandsMinLodMask, operand_at(call, at->clamp));
    if (at->clamp)
        spirv_capability(builder, SpvCapabilityMinLod);
    if (words & TEXEL_GATHER && (at->bias || at->lod))
        spirv_require(builder, SpvCapabilityImageGatherBiasLodAMD, "SPV_AMD_texture_gather_bias_lod");
    return image;
}

static uint32_t lookup_opcode(unsigned words, bool compares, bool is_explicit)
{
    bool is_sparse = words & TEXEL_SPARSE;
    if (words & TEXEL_FOOTPRINT)
        return SpvOpImageSampleFootprintNV;
    if (words & TEXEL_FETCH)
        return is_sparse ? SpvOpImageSparseFetch : SpvOpImageFetch;
    if (words & TEXEL_GATHER)
        return (is_sparse ? SpvOpImageSparseGather : SpvOpImageGather) + compares;
    /* The eight sampling opcodes count in binary: Proj, Dref, Explicit. */
    return (is_sparse ? SpvOpImageSparseSampleImplicitLod : SpvOpImageSampleImplicitLod) +
           (words & TEXEL_PROJ ? 4 : 0) + 2 * compares + is_explicit;
}

/* GL_NV_shader_texture_footprint: the result is a Boolean, followed by the members of the output. */
static Id footprint_type(BuiltinCall *call, Id output)
{
    Builder *builder = call->builder;
    Id structure = spirv_pointee_type(builder, output);
    WordList members = {0};
    spirv_require(builder, SpvCapabilityImageFootprintNV, "SPV_NV_shader_image_footprint");
    spirv_push(builder, &members, result_type(call));
    for (uint32_t i = 0; i < spirv_part_count(builder, structure); i++)
        spirv_push(builder, &members, spirv_part_type(builder, structure, i));
    return spirv_struct_type(builder, list_words(&members), "ResType");
}

static Id store_footprint(BuiltinCall *call, Id result, Id output)
{
    Builder *builder = call->builder;
    Id type = spirv_type_of(builder, result);
    for (uint32_t i = 1; i < spirv_part_count(builder, type); i++) {
        Id index = spirv_int_constant(builder, (int32_t)i - 1);
        Id member = spirv_extract(builder, spirv_part_type(builder, type, i), result, i);
        spirv_store(builder, spirv_access_chain(builder, output, WORDS(index)), member);
    }
    return spirv_extract(builder, result_type(call), result, 0);
}

/* GL_AMD_gpu_shader_half_float_fetch has 16-bit coordinates and levels, and SPIR-V only 32-bit ones. */
static void widen_halves(BuiltinCall *call, uint32_t output)
{
    Builder *builder = call->builder;
    if (call->count <= COORDINATE_ARGUMENT ||
        call->arguments[COORDINATE_ARGUMENT]->type->basic != BASIC_FLOAT16)
        return;
    for (uint32_t i = COORDINATE_ARGUMENT; i < call->count; i++) {
        Id *operand = &operands_of(call)[i];
        if (i == output || call->arguments[i]->type->basic != BASIC_FLOAT16)
            continue;
        Id type =
            spirv_with_component(builder, spirv_type_of(builder, *operand), spirv_float_type(builder, 32));
        *operand = spirv_op(builder, SpvOpFConvert, type, WORDS(*operand));
    }
}

Id lower_sampling(BuiltinCall *call)
{
    Builder *builder = call->builder;
    unsigned variant = call->row->variant;
    Lookup at = find_arguments(call);
    evaluate_arguments(call, at.output ? 1U << at.output : 0);
    widen_halves(call, at.output);

    Id sampler = variant & TEXEL_FETCH ? image_of(call) : operands_of(call)[SAMPLER_ARGUMENT];
    Id reference = depth_reference(call, &at);
    Id component = operand_at(call, at.component);
    if (variant & TEXEL_GATHER && !reference && !component)
        component = spirv_int_constant(builder, 0);
    Id coordinates = projected_coordinates(call);
    Id output = operand_at(call, at.output);
    Id type = at.granularity ? footprint_type(call, output) : result_type(call);

    WordList words = {0};
    spirv_push_words(builder, &words, WORDS(sampler, coordinates));
    if (reference || component)
        spirv_push(builder, &words, reference ? reference : component);
    if (at.granularity)
        spirv_push_words(builder, &words, operand_range(call, at.granularity, at.granularity + 2U));
    ImageOperands image = image_operands(call, &at);
    append_image_operands(call, &image, &words);
    uint32_t opcode = lookup_opcode(variant, reference != NO_ID,
                                    image.mask & (SpvImageOperandsLodMask | SpvImageOperandsGradMask));

    bool relaxed = is_relaxed(call->node);
    if (variant & TEXEL_SPARSE)
        return spirv_relax(builder, emit_sparse(call, opcode, type, output, list_words(&words)), relaxed);
    /* The old shadow2D() and its like return a vector. */
    Id texel_type = reference && !(variant & TEXEL_GATHER) ? spirv_scalar_type(builder, type) : type;
    Id result = spirv_relax(builder, spirv_op(builder, opcode, texel_type, list_words(&words)), relaxed);
    if (at.granularity)
        return store_footprint(call, result, output);
    if (traits_of(call->node).nonuniform)
        decorate_nonuniform(call->generator, result);
    return texel_type == type ? result : spirv_splat(builder, type, result, relaxed);
}

Id lower_image_query(BuiltinCall *call)
{
    widen_halves(call, 0);
    if (call->opcode != SpvOpImageQueryLod)
        operands_of(call)[SAMPLER_ARGUMENT] = image_of(call);
    if (call->opcode == SpvOpImageQuerySize && call->count > 1)
        call->opcode = SpvOpImageQuerySizeLod;
    spirv_capability(call->builder, SpvCapabilityImageQuery);
    return emit_call(call, result_type(call), list_words(&call->operands));
}

/* GL_AMD_shader_fragment_mask. */
Id lower_fragment_fetch(BuiltinCall *call)
{
    Builder *builder = call->builder;
    WordList words = {0};
    spirv_push(builder, &words, image_of(call));
    if (sampler_of(call).kind == SAMPLER_SUBPASS)
        spirv_push(builder, &words, subpass_coordinates(builder));
    spirv_push_words(builder, &words, operand_range(call, 1, call->count));
    return emit_call(call, result_type(call), list_words(&words));
}

/* The variable from which a texture or a sampler was loaded, if it was. */
static void decorate_source(Builder *builder, Id value, uint32_t decoration)
{
    if (spirv_opcode(builder, value) == SpvOpLoad)
        spirv_decorate(builder, spirv_operand(builder, value, 0), decoration);
}

static void decorate_processed(Builder *builder, Id combined, uint32_t decoration, bool sampler_too)
{
    bool is_made_here = spirv_opcode(builder, combined) == SpvOpSampledImage;
    decorate_source(builder, is_made_here ? spirv_operand(builder, combined, 0) : combined, decoration);
    if (sampler_too)
        decorate_source(builder, is_made_here ? spirv_operand(builder, combined, 1) : combined,
                        SpvDecorationBlockMatchSamplerQCOM);
}

/* GL_QCOM_image_processing and GL_QCOM_image_processing2. */
Id lower_image_processing(BuiltinCall *call)
{
    Builder *builder = call->builder;
    const Id *operands = operands_of(call);
    bool is_window = call->opcode == SpvOpImageBlockMatchWindowSSDQCOM ||
                     call->opcode == SpvOpImageBlockMatchWindowSADQCOM;
    if (call->row->need == NEED_BLOCK_MATCH2)
        spirv_extension(builder, "SPV_QCOM_image_processing2");
    if (call->opcode == SpvOpImageSampleWeightedQCOM) {
        decorate_processed(builder, operands[2], SpvDecorationWeightTextureQCOM, false);
    } else {
        decorate_processed(builder, operands[0], SpvDecorationBlockMatchTextureQCOM, is_window);
        decorate_processed(builder, operands[2], SpvDecorationBlockMatchTextureQCOM, is_window);
    }
    return lower_plain(call);
}

/* GL_QCOM_image_processing3; the variant is the pattern. */
Id lower_patterned_gather(BuiltinCall *call)
{
    Builder *builder = call->builder;
    bool has_offset = call->count > 2 && is_vector(call->arguments[2]->type);
    uint32_t component_at = has_offset ? 3 : 2;
    Id component =
        component_at < call->count ? operands_of(call)[component_at] : spirv_int_constant(builder, 0);
    Id pattern = spirv_int_constant(builder, call->row->variant);
    Id type = result_type(call);

    WordList words = {0};
    ImageOperands image = {0};
    spirv_push_words(builder, &words, operand_range(call, 0, 2));
    spirv_push_words(builder, &words, WORDS(component, pattern));
    if (has_offset)
        add_offset(call, &image, operands_of(call)[2]);
    append_image_operands(call, &image, &words);
    return spirv_relax(builder, spirv_op(builder, SpvOpImageGatherQCOM, type, list_words(&words)),
                       is_relaxed(call->node));
}
