/* Subgroup functions, and their forerunners in GL_ARB_shader_ballot and GL_AMD_shader_ballot. */
#include "backend/spirv/calls/call.h"

/* A reduction or a scan; the variant is the GroupOperation. */
Id lower_scan(BuiltinCall *call)
{
    Id type = result_type(call);
    Id scope = spirv_uint_constant(call->builder, SpvScopeSubgroup);
    WordList words = {0};
    spirv_push_words(call->builder, &words, WORDS(scope, call->row->variant));
    spirv_push_words(call->builder, &words, list_words(&call->operands));
    return emit_call(call, type, list_words(&words));
}

/* The variant is the direction. */
Id lower_quad_swap(BuiltinCall *call)
{
    Id type = result_type(call);
    Id scope = spirv_uint_constant(call->builder, SpvScopeSubgroup);
    Id direction = spirv_uint_constant(call->builder, call->row->variant);
    return emit_call(call, type, WORDS(scope, operands_of(call)[0], direction));
}

/* The instruction has no scope, but its constant is declared. Imitates IDS_IN_ORDER. */
Id lower_quad_vote(BuiltinCall *call)
{
    spirv_capability(call->builder, SpvCapabilityGroupNonUniform);
    spirv_uint_constant(call->builder, SpvScopeSubgroup);
    return lower_plain(call);
}

/* The instruction gives 128 bits, and ballotARB() the first 64. */
Id lower_ballot(BuiltinCall *call)
{
    Builder *builder = call->builder;
    Id type = result_type(call);
    Id word_type = spirv_uint_type(builder);
    Id bits = emit_call(call, spirv_vector_type(builder, word_type, 4), list_words(&call->operands));
    Id low = spirv_extract(builder, word_type, bits, 0);
    Id high = spirv_extract(builder, word_type, bits, 1);
    Id pair = spirv_construct(builder, spirv_vector_type(builder, word_type, 2), WORDS(low, high));
    return spirv_op(builder, SpvOpBitcast, type, WORDS(pair));
}

/* For an instruction that takes only scalars: `operands[position]` is the value. */
static Id emit_for_components(BuiltinCall *call, Id type, uint32_t *operands, uint32_t count,
                              uint32_t position)
{
    Builder *builder = call->builder;
    if (!spirv_is_vector_type(builder, type))
        return emit_call(call, type, (Words){operands, count});
    Id component_type = spirv_scalar_type(builder, type);
    Id vector = operands[position];
    WordList results = {0};
    for (uint32_t i = 0; i < spirv_part_count(builder, type); i++) {
        operands[position] = spirv_extract(builder, component_type, vector, i);
        spirv_push(builder, &results, emit_call(call, component_type, (Words){operands, count}));
    }
    return spirv_construct(builder, type, list_words(&results));
}

Id lower_each_component(BuiltinCall *call)
{
    return emit_for_components(call, result_type(call), operands_of(call), call->count, 0);
}

/* The variant is the GroupOperation. */
Id lower_group_scan(BuiltinCall *call)
{
    Id type = result_type(call);
    uint32_t operands[] = {spirv_uint_constant(call->builder, SpvScopeSubgroup), call->row->variant,
                           operands_of(call)[0]};
    return emit_for_components(call, type, operands, COUNT_OF(operands), 2);
}
