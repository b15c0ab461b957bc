/* Reading and writing images and subpass inputs (sections 8.12 and 8.18), and image operands. */
#include "backend/spirv/calls/call.h"

void add_image_operand(ImageOperands *image, uint32_t bit, Id id)
{
    if (!id)
        return;
    image->mask |= bit;
    image->ids[image->count++] = id;
}

void append_image_operands(BuiltinCall *call, ImageOperands *image, WordList *words)
{
    if (call->builder->version >= SPIRV_1_4 && call->basic == BASIC_INT)
        image->mask |= SpvImageOperandsSignExtendMask;
    if (call->builder->version >= SPIRV_1_4 && call->basic == BASIC_UINT)
        image->mask |= SpvImageOperandsZeroExtendMask;
    if (image->mask)
        spirv_push(call->builder, words, image->mask);
    spirv_push_words(call->builder, words, (Words){image->ids, image->count});
}

Id emit_sparse(BuiltinCall *call, uint32_t opcode, Id code_type, Id texel_pointer, Words operands)
{
    Builder *builder = call->builder;
    Id texel_type = spirv_pointee_type(builder, texel_pointer);
    Id pair = spirv_op(builder, opcode, spirv_pair_type(builder, code_type, texel_type), operands);
    spirv_capability(builder, SpvCapabilitySparseResidency);
    spirv_store(builder, texel_pointer, spirv_extract(builder, texel_type, pair, 1));
    return spirv_extract(builder, code_type, pair, 0);
}

/* What the image's memory qualifiers ask of an access under the Vulkan memory model. */
static void add_memory_operands(BuiltinCall *call, ImageOperands *image, bool is_write)
{
    Generator *generator = call->generator;
    Access access = access_of(call->arguments[0]);
    if (!uses_memory_model(generator))
        return;
    uint32_t before = image->mask;
    if (access & (MEMORY_VOLATILE | MEMORY_ANY_COHERENT))
        add_image_operand(
            image, is_write ? SpvImageOperandsMakeTexelAvailableMask : SpvImageOperandsMakeTexelVisibleMask,
            spirv_uint_constant(call->builder, access_scope(generator, access)));
    if (access & MEMORY_NONPRIVATE)
        image->mask |= SpvImageOperandsNonPrivateTexelMask;
    if (access & MEMORY_VOLATILE)
        image->mask |= SpvImageOperandsVolatileTexelMask;
    if (access & MEMORY_NONTEMPORAL && call->builder->version >= SPIRV_1_6)
        image->mask |= SpvImageOperandsNontemporalMask;
    if (image->mask != before)
        spirv_capability(call->builder, SpvCapabilityVulkanMemoryModel);
}

static bool lacks_format(const Builder *builder, Id image)
{
    enum { FORMAT_OPERAND = 6 };
    return spirv_operand(builder, spirv_type_of(builder, image), FORMAT_OPERAND) == SpvImageFormatUnknown;
}

/* The arguments are the image, its coordinates, perhaps a sample or a level, and perhaps a texel. */
Id lower_image_access(BuiltinCall *call)
{
    Builder *builder = call->builder;
    unsigned variant = call->row->variant;
    bool is_write = variant & TEXEL_WRITE;
    evaluate_arguments(call, variant & TEXEL_SPARSE ? 1U << (call->count - 1) : 0);
    const Id *operands = operands_of(call);
    Id texel = operands[call->count - 1];

    ImageOperands image = {0};
    if (variant & TEXEL_LOD)
        add_image_operand(&image, SpvImageOperandsLodMask, operands[2]);
    else if (call->arguments[0]->type->sampler.flags & SAMPLER_MULTISAMPLE)
        add_image_operand(&image, SpvImageOperandsSampleMask, operands[2]);
    add_memory_operands(call, &image, is_write);
    if (lacks_format(builder, operands[0]))
        spirv_capability(builder, is_write ? SpvCapabilityStorageImageWriteWithoutFormat
                                           : SpvCapabilityStorageImageReadWithoutFormat);

    WordList words = {0};
    spirv_push_words(builder, &words, operand_range(call, 0, 2));
    if (is_write)
        spirv_push(builder, &words, texel);
    append_image_operands(call, &image, &words);
    if (is_write) {
        spirv_do(builder, SpvOpImageWrite, list_words(&words));
        return NO_ID;
    }
    Id type = result_type(call);
    if (variant & TEXEL_SPARSE)
        return emit_sparse(call, SpvOpImageSparseRead, type, texel, list_words(&words));
    return spirv_relax(builder, spirv_op(builder, SpvOpImageRead, type, list_words(&words)),
                       is_relaxed(call->node));
}

Id subpass_coordinates(Builder *builder)
{
    Id zero = spirv_int_constant(builder, 0);
    return spirv_splat_constant(builder, spirv_vector_type(builder, spirv_int_type(builder), 2), zero);
}

Id lower_subpass_load(BuiltinCall *call)
{
    Builder *builder = call->builder;
    WordList words = {0};
    ImageOperands image = {0};
    spirv_push(builder, &words, operands_of(call)[0]);
    spirv_push(builder, &words, subpass_coordinates(builder));
    if (call->count > 1)
        add_image_operand(&image, SpvImageOperandsSampleMask, operands_of(call)[1]);
    append_image_operands(call, &image, &words);
    return spirv_relax(builder, spirv_op(builder, SpvOpImageRead, result_type(call), list_words(&words)),
                       is_relaxed(call->node));
}

/* GL_EXT_shader_tile_image. */
Id lower_attachment_read(BuiltinCall *call)
{
    Id result = emit_call(call, result_type(call), list_words(&call->operands));
    return spirv_relax(call->builder, result, is_relaxed(call->node));
}
