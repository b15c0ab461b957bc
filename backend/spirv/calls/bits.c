/* The functions on an integer's bits (section 8.8). GLSL's extensions have them for every width, but their
 * instructions take only 32 bits, in Vulkan unless the device has a later feature. */
#include "backend/spirv/calls/call.h"

static Id splat_integer(Builder *builder, Id type, uint64_t value)
{
    return spirv_splat_constant(builder, type,
                                spirv_integer_constant(builder, spirv_scalar_type(builder, type), value));
}

/* The greater of the halves' answers. A half without a bit gives -1, which adding 32 by `or` leaves alone. */
static Id highest_bit_of_64(BuiltinCall *call, Id word_type)
{
    Builder *builder = call->builder;
    Id value = operands_of(call)[0];
    Id type = spirv_type_of(builder, value);
    if (call->basic == BASIC_INT64) {
        Id distance = splat_integer(builder, type, 63);
        Id sign = spirv_op(builder, SpvOpShiftRightArithmetic, type, WORDS(value, distance));
        value = spirv_op(builder, SpvOpBitwiseXor, type, WORDS(value, sign));
    }
    Id half_width = splat_integer(builder, word_type, 32);
    Id halves[] = {value, spirv_op(builder, SpvOpShiftRightLogical, type, WORDS(value, half_width))};
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        Id word = spirv_op(builder, SpvOpUConvert, word_type, WORDS(halves[i]));
        halves[i] =
            spirv_extended(builder, builder->standard_set, GLSLstd450FindUMsb, word_type, WORDS(word));
    }
    Id upper = spirv_op(builder, SpvOpBitwiseOr, word_type, WORDS(halves[1], half_width));
    return spirv_extended(builder, builder->standard_set, GLSLstd450SMax, word_type, WORDS(halves[0], upper));
}

/* findMSB(), whose instructions take only 32 bits. */
Id lower_highest_bit(BuiltinCall *call)
{
    Builder *builder = call->builder;
    if (basic_bits(call->basic) == 32)
        return lower_plain(call);
    Id type = result_type(call);
    Id word_type = spirv_with_component(builder, type, spirv_uint_type(builder));
    Id position;
    if (basic_bits(call->basic) == 64) {
        position = highest_bit_of_64(call, word_type);
    } else {
        uint32_t widen = basic_class(call->basic) == CLASS_SIGNED ? SpvOpSConvert : SpvOpUConvert;
        Id word = spirv_op(builder, widen, word_type, list_words(&call->operands));
        position = emit_call(call, word_type, WORDS(word));
    }
    return spirv_op(builder, SpvOpSConvert, type, WORDS(position));
}

static Id count_of_64(BuiltinCall *call, Id word_type)
{
    Builder *builder = call->builder;
    Id value = operands_of(call)[0];
    Id type = spirv_type_of(builder, value);
    Id half_width = splat_integer(builder, word_type, 32);
    Id halves[] = {value, spirv_op(builder, SpvOpShiftRightLogical, type, WORDS(value, half_width))};
    for (size_t i = 0; i < COUNT_OF(halves); i++) {
        Id word = spirv_op(builder, SpvOpUConvert, word_type, WORDS(halves[i]));
        halves[i] = emit_call(call, word_type, WORDS(word));
    }
    Id sum = spirv_op(builder, SpvOpIAdd, word_type, WORDS(halves[0], halves[1]));
    return spirv_op(builder, SpvOpSConvert, result_type(call), WORDS(sum));
}

/* bitCount() and the bitfield functions. The variant is the number of arguments that hold bits. Long vectors
 * are newer than that feature, and are left to it. */
Id lower_bits(BuiltinCall *call)
{
    Builder *builder = call->builder;
    int width = basic_bits(call->basic);
    if (width == 32 || !is_vulkan(call->generator->language) || call->node->type->form != FORM_PLAIN)
        return lower_plain(call);
    Id type = result_type(call);
    Id word_type = spirv_with_component(builder, type, spirv_uint_type(builder));
    if (width == 64)
        return count_of_64(call, word_type);
    Id *operands = operands_of(call);
    for (uint32_t i = 0; i < call->row->variant; i++)
        operands[i] = spirv_op(builder, SpvOpUConvert, word_type, WORDS(operands[i]));
    Id word = emit_call(call, word_type, list_words(&call->operands));
    if (call->opcode == SpvOpBitReverse) {
        Id excess = splat_integer(builder, word_type, (uint64_t)(32 - width));
        word = spirv_op(builder, SpvOpShiftRightLogical, word_type, WORDS(word, excess));
    }
    return spirv_op(builder, SpvOpSConvert, type, WORDS(word));
}
