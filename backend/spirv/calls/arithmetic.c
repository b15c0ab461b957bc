/* The mathematical built-ins that are not just one instruction on their arguments (sections 8.1 to 8.8). */
#include "backend/spirv/calls/call.h"

#include "support/messages/spirv.h"

Id lower_arc_tangent(BuiltinCall *call)
{
    if (call->count == 2)
        call->opcode = GLSLstd450Atan2;
    return lower_plain(call);
}

/* A scalar argument beside a vector one is repeated to match. */
Id lower_splatting(BuiltinCall *call)
{
    Id type = result_type(call);
    Id *operands = operands_of(call);
    bool relaxed = traits_of(call->node).relaxed;
    Id *widest = spirv_is_scalar(call->builder, operands[0]) ? &operands[call->count - 1] : operands;
    for (uint32_t i = 0; i < call->count; i++)
        if (&operands[i] != widest)
            spirv_match_shapes(call->builder, widest, &operands[i], relaxed);
    Id result = emit_call(call, type, list_words(&call->operands));
    if (call->row->set == SET_CORE)
        return apply_traits(call->generator, result, traits_of(call->node));
    return relax_result(call, result);
}

/* min, max and clamp; the variant is the instruction that favours a number over a NaN. */
Id lower_ordering(BuiltinCall *call)
{
    if (call->generator->options->nan_clamp && basic_is_float(call->basic))
        call->opcode = call->row->variant;
    return lower_splatting(call);
}

Id lower_mix(BuiltinCall *call)
{
    if (call->arguments[2]->type->basic != BASIC_BOOL)
        return lower_splatting(call);
    Id type = result_type(call);
    const Id *operands = operands_of(call);
    return relax_result(
        call, spirv_op(call->builder, SpvOpSelect, type, WORDS(operands[2], operands[1], operands[0])));
}

/* An instruction that gives two values, of which the output arguments take the last or both. */
Id lower_pair(BuiltinCall *call)
{
    Builder *builder = call->builder;
    const Id *operands = operands_of(call);
    bool returns_first = call->node->type->basic != BASIC_VOID;
    uint32_t input_count = call->count - (returns_first ? 1 : 2);
    Id first_type = spirv_type_of(builder, operands[0]);
    Id second_type = spirv_pointee_type(builder, operands[input_count]);
    if (call->node->op == OP_FREXP && spirv_width(builder, second_type) == 16)
        spirv_extension(builder, "SPV_AMD_gpu_shader_int16");

    Id pair_type = spirv_pair_type(builder, first_type, second_type);
    Id pair = emit_call(call, pair_type, operand_range(call, 0, input_count));
    if (!returns_first)
        spirv_store(builder, operands[input_count + 1], spirv_extract(builder, first_type, pair, 0));
    spirv_store(builder, operands[input_count], spirv_extract(builder, second_type, pair, 1));
    return relax_result(call, returns_first ? spirv_extract(builder, first_type, pair, 0) : pair);
}

/* SPIR-V cannot multiply bfloat16 scalars. A float holds their product exactly. */
static Id multiply_as_floats(BuiltinCall *call, Id left, Id right)
{
    Generator *generator = call->generator;
    Traits traits = traits_of(call->node);
    Id wide = spirv_float_type(call->builder, 32);
    left = lower_conversion(generator, traits, wide, left, call->basic, BASIC_FLOAT);
    right = lower_conversion(generator, traits, wide, right, call->basic, BASIC_FLOAT);
    Id product = lower_operation(generator, OP_MULTIPLY, traits, wide, left, right, BASIC_FLOAT);
    return lower_conversion(generator, traits, result_type(call), product, BASIC_FLOAT, call->basic);
}

Id lower_dot(BuiltinCall *call)
{
    const Id *operands = operands_of(call);
    if (spirv_is_scalar(call->builder, operands[0]) && call->basic == BASIC_BFLOAT16)
        return multiply_as_floats(call, operands[0], operands[1]);
    if (spirv_is_scalar(call->builder, operands[0]))
        return lower_operation(call->generator, OP_MULTIPLY, traits_of(call->node), result_type(call),
                               operands[0], operands[1], call->basic);
    if (call->basic == BASIC_BFLOAT16)
        spirv_require(call->builder, SpvCapabilityBFloat16DotProductKHR, "SPV_KHR_bfloat16");
    return apply_traits(call->generator, lower_plain(call),
                        (Traits){.no_contraction = call->node->no_contraction});
}

/* GL_EXT_integer_dot_product. The row's first opcode is for mixed signs, and takes the signed factor first.
 */
Id lower_integer_dot(BuiltinCall *call)
{
    Builder *builder = call->builder;
    const Type *factor = call->arguments[0]->type;
    if (basic_class(factor->basic) != basic_class(call->arguments[1]->type->basic)) {
        call->opcode = call->row->opcode[0];
        if (basic_class(factor->basic) == CLASS_UNSIGNED) {
            Id *operands = operands_of(call);
            Id first = operands[0];
            operands[0] = operands[1];
            operands[1] = first;
        }
    }
    spirv_require(builder, SpvCapabilityDotProduct, "SPV_KHR_integer_dot_product");
    if (is_scalar(factor)) {
        spirv_capability(builder, SpvCapabilityDotProductInput4x8BitPacked);
        add_operand(call, SpvPackedVectorFormatPackedVectorFormat4x8Bit);
    } else if (factor->rows == 4 && basic_bits(factor->basic) == 8) {
        spirv_capability(builder, SpvCapabilityDotProductInput4x8Bit);
    } else {
        spirv_capability(builder, SpvCapabilityDotProductInputAll);
    }
    return emit_call(call, result_type(call), list_words(&call->operands));
}

/* lessThan and its like; the variant is the operator to apply to each component. */
Id lower_comparison(BuiltinCall *call)
{
    Id type = result_type(call);
    const Id *operands = operands_of(call);
    return lower_operation(call->generator, call->row->variant, traits_of(call->node), type, operands[0],
                           operands[1], call->basic);
}

Id lower_matrix_components(BuiltinCall *call)
{
    Builder *builder = call->builder;
    Id type = result_type(call);
    Id column_type = spirv_part_type(builder, type, 0);
    Traits traits = traits_of(call->node);
    WordList columns = {0};
    for (uint32_t i = 0; i < spirv_part_count(builder, type); i++) {
        Id left = spirv_extract(builder, column_type, operands_of(call)[0], i);
        Id right = spirv_extract(builder, column_type, operands_of(call)[1], i);
        Id product = spirv_op(builder, SpvOpFMul, column_type, WORDS(left, right));
        spirv_push(builder, &columns, apply_traits(call->generator, product, traits));
    }
    traits.no_contraction = false;
    return apply_traits(call->generator, spirv_construct(builder, type, list_words(&columns)), traits);
}

/* GL_EXT_float_e4m3 and GL_EXT_float_e5m2. */
Id lower_saturated_conversion(BuiltinCall *call)
{
    const Id *operands = operands_of(call);
    Id result = lower_conversion(call->generator, (Traits){0}, spirv_pointee_type(call->builder, operands[0]),
                                 operands[1], call->arguments[1]->type->basic, call->basic);
    spirv_decorate(call->builder, result, SpvDecorationSaturatedToLargestFloat8NormalConversionEXT);
    spirv_store(call->builder, operands[0], result);
    return NO_ID;
}

Id lower_derivative(BuiltinCall *call)
{
    if (call->basic == BASIC_FLOAT16)
        spirv_extension(call->builder, "SPV_AMD_gpu_shader_half_float");
    if (call->basic != BASIC_DOUBLE)
        return lower_plain(call);
    /* SPIR-V has no derivatives of doubles. */
    Builder *builder = call->builder;
    Id type = result_type(call);
    Id narrow_type = spirv_with_component(builder, type, spirv_float_type(builder, 32));
    Id narrow = spirv_op(builder, SpvOpFConvert, narrow_type, list_words(&call->operands));
    Id derivative = emit_call(call, narrow_type, WORDS(narrow));
    return spirv_op(builder, SpvOpFConvert, type, WORDS(derivative));
}

/* An interpolant must be a pointer, so a swizzle of it is applied to the result instead (section 8.14.2). */
Id lower_interpolation(BuiltinCall *call)
{
    Generator *generator = call->generator;
    const Node *interpolant = call->arguments[0];
    const Node *swizzle = interpolant->kind == NODE_SWIZZLE ? interpolant : NULL;
    uint32_t lanes[4] = {0, 1, 2, 3};
    for (; interpolant->kind == NODE_SWIZZLE; interpolant = interpolant->operand)
        for (int i = 0; i < swizzle->component_count; i++)
            lanes[i] = interpolant->components[lanes[i]];

    Id type = swizzle ? lower_type_of(generator, interpolant) : NO_ID;
    add_operand(call, lower_pointer(generator, interpolant));
    evaluate_arguments(call, 0);
    if (call->basic == BASIC_FLOAT16)
        spirv_extension(call->builder, "SPV_AMD_gpu_shader_half_float");
    if (call->basic == BASIC_DOUBLE)
        log_report(generator->log, call->node->location, ERROR_DOUBLE_INTERPOLANT);
    if (!swizzle)
        return lower_plain(call);
    Id whole = relax_result(call, emit_call(call, type, list_words(&call->operands)));
    return spirv_swizzle(call->builder, lower_type_of(generator, swizzle), whole,
                         (Words){lanes, swizzle->component_count}, traits_of(call->node).relaxed);
}
