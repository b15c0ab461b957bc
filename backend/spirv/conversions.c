/* Conversions between the numeric types (sections 4.1.10 and 5.4.1). */
#include "backend/spirv/lowering.h"

/* A type of the same shape with other components. */
static Id with_component(Generator *generator, Id type, Id component)
{
    Builder *builder = generator->builder;
    if (!spirv_is_cooperative_matrix_type(builder, type))
        return spirv_with_component(builder, type, component);
    WordList operands = {0};
    spirv_push_words(builder, &operands, spirv_operands(builder, type));
    list_items(&operands)[0] = component;
    return spirv_intern(builder, spirv_opcode(builder, type), NO_ID, list_words(&operands));
}

/* A constant of `type`'s shape, with every component `scalar`. */
static Id constant_like(Generator *generator, Id type, Id scalar)
{
    Builder *builder = generator->builder;
    return spirv_splat_constant(builder, with_component(generator, type, spirv_type_of(builder, scalar)),
                                scalar);
}

static Id unsigned_zero(Builder *builder, uint32_t width)
{
    return spirv_integer_constant(builder, spirv_integer_type(builder, width, false), 0);
}

static Id change_signedness(Generator *generator, Id type, Id value)
{
    Builder *builder = generator->builder;
    if (!builder->specializing)
        return spirv_op(builder, SpvOpBitcast, type, WORDS(value));
    /* OpSpecConstantOp has no Bitcast for shaders. */
    Id zero = constant_like(generator, type, unsigned_zero(builder, spirv_width(builder, type)));
    return spirv_op(builder, SpvOpIAdd, type, WORDS(value, zero));
}

static Id convert_to_bool(Generator *generator, Id type, Id value, Basic from)
{
    Builder *builder = generator->builder;
    bool is_float = basic_is_float(from);
    Id zero = is_float ? spirv_real_constant(builder, lower_type(generator, scalar_type(from)), 0)
                       : unsigned_zero(builder, (uint32_t)basic_bits(from));
    zero = constant_like(generator, type, zero);
    return spirv_op(builder, is_float ? SpvOpFUnordNotEqual : SpvOpINotEqual, type, WORDS(value, zero));
}

static Id convert_from_bool(Generator *generator, Id type, Id value, Basic to)
{
    Builder *builder = generator->builder;
    Id scalar = spirv_scalar_type(builder, type);
    Id choices[2];
    for (unsigned i = 0; i < 2; i++)
        choices[i] = basic_is_float(to) ? spirv_real_constant(builder, scalar, i)
                                        : spirv_integer_constant(builder, scalar, i);
    for (unsigned i = 0; i < 2; i++)
        choices[i] = spirv_splat_constant(builder, type, choices[i]);
    return spirv_op(builder, SpvOpSelect, type, WORDS(value, choices[1], choices[0]));
}

static Id resize_unsigned(Generator *generator, Id type, Id value)
{
    Builder *builder = generator->builder;
    bool has_extension = generator->language->requested[GL_AMD_gpu_shader_int16];
    if (builder->specializing && has_extension)
        spirv_extension_before(builder, "SPV_AMD_gpu_shader_int16", SPIRV_1_4);
    if (!builder->specializing || builder->version >= SPIRV_1_4 || has_extension)
        return spirv_op(builder, SpvOpUConvert, type, WORDS(value));
    /* OpSpecConstantOp has UConvert only since SPIR-V 1.4, or with that extension. */
    uint32_t old_width = spirv_width(builder, spirv_type_of(builder, value));
    Id resized = spirv_op(builder, SpvOpSConvert, type, WORDS(value));
    if (spirv_width(builder, type) < old_width)
        return resized;
    Id mask =
        spirv_integer_constant(builder, spirv_scalar_type(builder, type), (UINT64_C(1) << old_width) - 1);
    return spirv_op(builder, SpvOpBitwiseAnd, type,
                    WORDS(resized, spirv_splat_constant(builder, type, mask)));
}

/* The width changes first, under the old signedness. */
static Id convert_integer(Generator *generator, Id type, Id value, Basic from, Basic to)
{
    Builder *builder = generator->builder;
    bool is_signed = basic_class(from) == CLASS_SIGNED;
    if (basic_bits(from) != basic_bits(to)) {
        Id resized =
            with_component(generator, type, spirv_integer_type(builder, (uint32_t)basic_bits(to), is_signed));
        value = is_signed ? spirv_op(builder, SpvOpSConvert, resized, WORDS(value))
                          : resize_unsigned(generator, resized, value);
    }
    return basic_class(from) == basic_class(to) ? value : change_signedness(generator, type, value);
}

static Id convert(Generator *generator, Id type, Id value, Basic from, Basic to)
{
    if (to == BASIC_BOOL)
        return convert_to_bool(generator, type, value, from);
    if (from == BASIC_BOOL)
        return convert_from_bool(generator, type, value, to);
    if (basic_is_integer(from) && basic_is_integer(to))
        return convert_integer(generator, type, value, from, to);
    uint32_t opcode = SpvOpFConvert;
    if (basic_is_integer(from))
        opcode = basic_class(from) == CLASS_SIGNED ? SpvOpConvertSToF : SpvOpConvertUToF;
    else if (basic_is_integer(to))
        opcode = basic_class(to) == CLASS_SIGNED ? SpvOpConvertFToS : SpvOpConvertFToU;
    return spirv_op(generator->builder, opcode, type, WORDS(value));
}

/* Whether a cooperative matrix becomes, say, a factor where it was an accumulator. */
static bool changes_use(const Builder *builder, Id from, Id to)
{
    enum { USE = 4 };
    return spirv_opcode(builder, to) == SpvOpTypeCooperativeMatrixKHR &&
           spirv_opcode(builder, from) == SpvOpTypeCooperativeMatrixKHR &&
           spirv_operand(builder, from, USE) != spirv_operand(builder, to, USE);
}

Id lower_conversion(Generator *generator, Traits traits, Id type, Id value, Basic from, Basic to)
{
    if (spirv_is_matrix_type(generator->builder, type))
        return lower_by_columns(generator, SpvOpFConvert, traits, type, value, NO_ID);
    if (changes_use(generator->builder, spirv_type_of(generator->builder, value), type))
        spirv_require(generator->builder, SpvCapabilityCooperativeMatrixConversionsNV,
                      "SPV_NV_cooperative_matrix2");
    traits.no_contraction = false;
    /* Imitates UNDECORATED_SUM. */
    if (generator->builder->specializing && basic_is_integer(from) && basic_is_integer(to) &&
        basic_class(from) != basic_class(to))
        traits.relaxed = false;
    return apply_traits(generator, convert(generator, type, value, from, to), traits);
}

Id lower_conversion_node(Generator *generator, const Node *node, Id value)
{
    Id type = lower_type(generator, node->type);
    return lower_conversion(generator, traits_of(node), type, value, node->operand->type->basic,
                            node->type->basic);
}
