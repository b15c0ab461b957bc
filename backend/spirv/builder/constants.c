/* SPIR-V constants. */
#include "backend/spirv/builder/internal.h"

Id spirv_scalar_constant(Builder *builder, Id type, uint64_t bits, bool specializable)
{
    uint32_t opcode = specializable ? SpvOpSpecConstant : SpvOpConstant;
    Words value = WORDS((uint32_t)bits, (uint32_t)(bits >> 32));
    if (spirv_opcode(builder, type) == SpvOpTypeBool) {
        if (specializable)
            opcode = bits ? SpvOpSpecConstantTrue : SpvOpSpecConstantFalse;
        else
            opcode = bits ? SpvOpConstantTrue : SpvOpConstantFalse;
        value.count = 0;
    } else if (spirv_operand(builder, type, 0) <= 32) {
        value.count = 1;
    }
    return specializable ? spirv_declare(builder, opcode, type, value)
                         : spirv_intern(builder, opcode, type, value);
}

Id spirv_bool_constant(Builder *builder, bool value)
{
    return spirv_scalar_constant(builder, spirv_bool_type(builder), value, false);
}

static inline Id word_constant(Builder *builder, bool is_signed, uint32_t value)
{
    Id *known =
        value < COUNT_OF(*builder->small_integers) ? &builder->small_integers[is_signed][value] : NULL;
    if (known && *known)
        return *known;
    Id type = is_signed ? spirv_int_type(builder) : spirv_uint_type(builder);
    Id constant = spirv_word_constant(builder, type, value);
    if (known)
        *known = constant;
    return constant;
}

Id spirv_int_constant(Builder *builder, int32_t value)
{
    return word_constant(builder, true, (uint32_t)value);
}

Id spirv_uint_constant(Builder *builder, uint32_t value)
{
    return word_constant(builder, false, value);
}

Id spirv_float_constant(Builder *builder, float value)
{
    return spirv_real_constant(builder, spirv_float_type(builder, 32), value);
}

uint64_t spirv_integer_bits(const Builder *builder, Id type, uint64_t value)
{
    uint32_t width = spirv_operand(builder, type, 0);
    if (width >= 32)
        return value;
    /* A narrow value fills its word with its sign, or with zeros (SPIR-V 2.2.1). */
    uint64_t sign = spirv_operand(builder, type, 1) ? UINT64_C(1) << (width - 1) : 0;
    return ((value & ((UINT64_C(1) << width) - 1)) ^ sign) - sign;
}

Id spirv_integer_constant(Builder *builder, Id type, uint64_t value)
{
    return spirv_scalar_constant(builder, type, spirv_integer_bits(builder, type, value), false);
}

Id spirv_real_constant(Builder *builder, Id type, double value)
{
    return spirv_scalar_constant(builder, type, spirv_real_bits(builder, type, value), false);
}

Id spirv_null_constant(Builder *builder, Id type)
{
    return spirv_intern(builder, SpvOpConstantNull, type, NO_WORDS);
}

Id spirv_composite_constant(Builder *builder, Id type, Words parts, bool specializable)
{
    uint32_t opcode = specializable ? SpvOpSpecConstantComposite : SpvOpConstantComposite;
    if (spirv_replicate(builder, type, parts)) {
        opcode = specializable ? SpvOpSpecConstantCompositeReplicateEXT : SpvOpConstantCompositeReplicateEXT;
        parts.count = 1;
    }
    return specializable ? spirv_declare(builder, opcode, type, parts)
                         : spirv_intern(builder, opcode, type, parts);
}

Id spirv_splat_constant(Builder *builder, Id type, Id scalar)
{
    if (spirv_is_scalar_type(builder, type))
        return scalar;
    uint32_t count = spirv_is_vector_type(builder, type) ? spirv_part_count(builder, type) : 1;
    WordList parts = {0};
    for (uint32_t i = 0; i < count; i++)
        spirv_push(builder, &parts, scalar);
    return spirv_composite_constant(builder, type, list_words(&parts), false);
}

bool spirv_is_specialization(const Builder *builder, Id value)
{
    switch (spirv_opcode(builder, value)) {
    case SpvOpSpecConstantTrue:
    case SpvOpSpecConstantFalse:
    case SpvOpSpecConstant:
    case SpvOpSpecConstantComposite:
    case SpvOpSpecConstantCompositeReplicateEXT:
    case SpvOpSpecConstantOp: return true;
    default: return false;
    }
}

bool spirv_is_constant(const Builder *builder, Id value)
{
    switch (spirv_opcode(builder, value)) {
    case SpvOpConstantTrue:
    case SpvOpConstantFalse:
    case SpvOpConstant:
    case SpvOpConstantComposite:
    case SpvOpConstantCompositeReplicateEXT:
    case SpvOpConstantNull:
    case SpvOpConstantSizeOfEXT: return true;
    default: return spirv_is_specialization(builder, value);
    }
}
