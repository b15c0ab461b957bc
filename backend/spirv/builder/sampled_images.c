/* An OpSampledImage must be in the block that uses it (SPIR-V 2.16.1), but a later argument of the same call
 * may have branched. The instruction is then repeated, under an id from the end. */
#include "backend/spirv/builder/internal.h"

bool spirv_borrows_sampled_image(const Builder *builder, uint32_t block, uint32_t opcode, Words operands)
{
    if (!may_take_sampled_image(opcode) || !operands.count || operands.items[0] >= builder->definitions.count)
        return false;
    const Definition *operand = definition_of(builder, operands.items[0]);
    return operand->opcode == SpvOpSampledImage && operand->block != block;
}

static Id repeat(Builder *builder, Id sampled_image)
{
    Id copy = spirv_new_id(builder);
    Words parts = WORDS(spirv_operand(builder, sampled_image, 0), spirv_operand(builder, sampled_image, 1));
    spirv_emit_untracked(builder, SpvOpSampledImage, spirv_type_of(builder, sampled_image), copy, parts);
    return copy;
}

/* Writes the block again at the end of the code. */
static void rewrite_block(Builder *builder, BasicBlock *block)
{
    enum { FIRST_OPERAND = 3 };
    uint32_t count = block->end - block->start;
    uint32_t *old = arena_copy(builder->arena, builder->code.items + block->start, count * sizeof *old);
    block->start = builder->code.count;
    for (uint32_t *instruction = old; instruction < old + count; instruction += length_at(instruction)) {
        Words operands = {instruction + FIRST_OPERAND, length_at(instruction) > FIRST_OPERAND};
        if (spirv_borrows_sampled_image(builder, builder->block, opcode_at(instruction), operands))
            instruction[FIRST_OPERAND] = repeat(builder, instruction[FIRST_OPERAND]);
        spirv_copy_words(builder, &builder->code, instruction, length_at(instruction));
    }
    block->end = builder->code.count;
}

void spirv_repeat_sampled_images(Builder *builder)
{
    for (uint32_t i = 1; builder->has_sampled_images && i < builder->blocks.count; i++) {
        builder->block = i;
        if (builder->blocks.items[i].borrows_sampled_image && builder->blocks.items[i].fate == BLOCK_LIVE)
            rewrite_block(builder, &builder->blocks.items[i]);
    }
}
