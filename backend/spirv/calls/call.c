/* What every call of a built-in function goes through: its arguments, its needs and its method. */
#include "backend/spirv/calls/call.h"
#include "support/messages/spirv.h"

enum { SpvCapabilityNone = 0xFFFF };

static const struct {
    uint16_t capabilities[2];
    char extension[44];
} needs[NEED_COUNT] = {
    {{SpvCapabilityNone, SpvCapabilityNone}},
#define NEED(name, first, second, extension) {{SpvCapability##first, SpvCapability##second}, extension},
#include "backend/spirv/calls/needs.def"
#undef NEED
};

static const bool evaluates_own_arguments[METHOD_COUNT] = {
#define METHOD(name, evaluates) evaluates,
#include "backend/spirv/calls/methods.def"
#undef METHOD
};

static void declare_need(Builder *builder, Need need)
{
    for (size_t i = 0; i < COUNT_OF(needs[need].capabilities); i++)
        if (needs[need].capabilities[i] != SpvCapabilityNone)
            spirv_capability(builder, needs[need].capabilities[i]);
    if (needs[need].extension[0])
        spirv_extension(builder, needs[need].extension);
}

uint32_t constant_argument(BuiltinCall *call, uint32_t position)
{
    const Node *argument = call->arguments[position];
    if (argument->kind == NODE_CONSTANT)
        return (uint32_t)argument->cells->u;
    /* A specialization constant counts by its default. */
    if (argument->kind == NODE_VARIABLE && argument->variable->value)
        return (uint32_t)argument->variable->value->u;
    return 0;
}

/* Whether the call's instruction takes the pointer. Otherwise the call stores a result through it. */
static bool works_in_place(const BuiltinCall *call, const Node *argument)
{
    switch (call->row->method) {
    case METHOD_atomic:
    case METHOD_intrinsic:
    case METHOD_vector_accumulation: return true;
    case METHOD_vector_multiply: return is_array(argument->type);
    default: return is_opaque(argument->type);
    }
}

Id pass_pointer(BuiltinCall *call, const Node *argument)
{
    Generator *generator = call->generator;
    Place place;
    lower_place(generator, argument, &place);
    call->access = place.access | access_of(argument);
    if (place.is_value) {
        Id type = lower_type(generator, argument->type);
        Id value = load_place(generator, &place, argument);
        Id copy = spirv_variable(call->builder, SpvStorageClassFunction, type, NULL, NO_ID);
        spirv_store(call->builder, copy, value);
        return copy;
    }
    if (works_in_place(call, argument)) {
        if (place.lane_count > 1 && !place.component)
            log_report(generator->log, argument->location, ERROR_SWIZZLE_IN_PLACE);
        return accessed_pointer(generator, &place);
    }
    if (place.lane_count <= 1 && takes_plain_store(generator, &place, call->access))
        return accessed_pointer(generator, &place);

    Id variable = declare_temporary(generator, lower_type(generator, argument->type), "swizzleTemp");
    VECTOR_PUSH(generator->arena, call->stand_ins, (StandIn){place, argument, variable});
    return variable;
}

static bool names_location(const BuiltinCall *call, uint32_t position)
{
    if (!call->row->located || call->arguments[position]->type != scalar_type(BASIC_INT))
        return false;
    for (uint32_t later = position + 1; later < call->count; later++)
        if (call->arguments[later]->type == scalar_type(BASIC_INT))
            return false;
    return true;
}

/* A payload or callable data may be the one that the shader was itself given. */
static bool shares_locations(Storage storage, Storage wanted)
{
    return storage == wanted || (wanted == STORAGE_RAY_PAYLOAD && storage == STORAGE_RAY_PAYLOAD_IN) ||
           (wanted == STORAGE_CALLABLE_DATA && storage == STORAGE_CALLABLE_DATA_IN);
}

static Id located_variable(BuiltinCall *call, uint32_t position)
{
    int location = (int)constant_argument(call, position);
    FOR_EACH (Variable *const, item, call->generator->unit->linker_objects) {
        const Qualifier *qualifier = (*item)->qualifier;
        if (shares_locations(qualifier->storage, call->row->located) &&
            has_layout(qualifier, LAYOUT_LOCATION) && layout_value(qualifier, LAYOUT_LOCATION) == location)
            return lower_variable(call->generator, *item);
    }
    return lower_value(call->generator, call->arguments[position]);
}

/* These read a variable once for arguments in a row, and keep the line of their last argument. */
static bool is_texel_function(const BuiltinCall *call)
{
    return call->arguments[0]->type->basic == BASIC_SAMPLER && call->row->method != METHOD_image_processing &&
           call->row->need != NEED_BOX_FILTER;
}

static Id pass(BuiltinCall *call, uint32_t position, bool as_pointer)
{
    const Node *argument = call->arguments[position];
    if (as_pointer)
        return pass_pointer(call, argument);
    if (call->node->kind == NODE_LIST && is_texel_function(call))
        return lower_argument(call->generator, call->node, position,
                              position ? operands_of(call)[position - 1] : NO_ID);
    /* An argument that is replaced still leaves its constant in the module. */
    Id value = call->node->kind == NODE_UNARY
                   ? lower_value(call->generator, argument)
                   : lower_value_at(call->generator, argument, call->node->location);
    if (call->row->takes_committed && position == 1)
        return spirv_int_constant(call->builder, (int32_t)constant_argument(call, position));
    return names_location(call, position) ? located_variable(call, position) : value;
}

void evaluate_arguments(BuiltinCall *call, uint32_t pointers)
{
    for (uint32_t position = call->operands.count; position < call->count; position++)
        add_operand(call, pass(call, position, position < 32 && pointers >> position & 1));
    if (!call->count || !is_texel_function(call))
        mark_location(call->generator, call->node->location);
}

static Id instruction_set(BuiltinCall *call)
{
    static const char names[][44] = {
        [SET_AMD_gcn_shader] = "SPV_AMD_gcn_shader",
        [SET_AMD_shader_ballot] = "SPV_AMD_shader_ballot",
        [SET_AMD_shader_explicit_vertex_parameter] = "SPV_AMD_shader_explicit_vertex_parameter",
        [SET_AMD_shader_trinary_minmax] = "SPV_AMD_shader_trinary_minmax",
    };
    if (call->row->set == SET_GLSL)
        return call->builder->standard_set;
    /* Imitates ONE_SET_EXTENSION. */
    if (call->row->set == SET_AMD_shader_explicit_vertex_parameter)
        spirv_extension(call->builder, names[call->row->set]);
    return spirv_import(call->builder, names[call->row->set]);
}

Id emit_call(BuiltinCall *call, Id type, Words operands)
{
    if (call->row->set != SET_CORE)
        return spirv_extended(call->builder, instruction_set(call), call->opcode, type, operands);
    if (type)
        return spirv_op(call->builder, call->opcode, type, operands);
    spirv_do(call->builder, call->opcode, operands);
    return NO_ID;
}

Id relax_result(BuiltinCall *call, Id result)
{
    return spirv_relax(call->builder, result, traits_of(call->node).relaxed);
}

Id lower_plain(BuiltinCall *call)
{
    Id type = call->node->type->basic == BASIC_VOID ? NO_ID : result_type(call);
    Id result = emit_call(call, type, list_words(&call->operands));
    /* Section 8.3: under `precise` it is one operation. */
    if (call->node->op == OP_FMA)
        apply_traits(call->generator, result, (Traits){.no_contraction = call->node->no_contraction});
    if (!result || call->node->kind != NODE_UNARY)
        return relax_result(call, result);
    Traits traits = traits_of(call->node);
    traits.no_contraction = false;
    return apply_traits(call->generator, result, traits);
}

/* For the functions that do not exist under SPIR-V rules. */
Id lower_nothing(BuiltinCall *call)
{
    log_report(call->generator->log, call->node->location, ERROR_NOT_IN_SPIRV);
    return spirv_op(call->builder, SpvOpUndef, result_type(call), NO_WORDS);
}

/* The row's scope comes before the arguments. */
Id lower_scoped(BuiltinCall *call)
{
    Id type = result_type(call);
    WordList words = {0};
    spirv_push(call->builder, &words, spirv_uint_constant(call->builder, call->row->scope));
    spirv_push_words(call->builder, &words, list_words(&call->operands));
    return emit_call(call, type, list_words(&words));
}

/* The instruction's result goes to the last argument. */
Id lower_stored_result(BuiltinCall *call)
{
    Id target = operands_of(call)[call->count - 1];
    Id result =
        emit_call(call, spirv_pointee_type(call->builder, target), operand_range(call, 0, call->count - 1));
    spirv_store(call->builder, target, result);
    return NO_ID;
}

/* The arguments only say what type the result has. */
Id lower_creation(BuiltinCall *call)
{
    return emit_call(call, result_type(call), NO_WORDS);
}

static Id run_method(BuiltinCall *call)
{
    switch ((Method)call->row->method) {
#define METHOD(name, ...) \
    case METHOD_##name:   \
        return lower_##name(call);
#include "backend/spirv/calls/methods.def"
#undef METHOD
    case METHOD_COUNT: break;
    }
    return NO_ID;
}

static int opcode_column(Basic basic)
{
    switch (basic_class(basic)) {
    case CLASS_SIGNED: return FOR_SIGNED;
    case CLASS_UNSIGNED: return FOR_UNSIGNED;
    case CLASS_BOOL: return FOR_BOOL;
    default: return FOR_FLOAT;
    }
}

Id lower_builtin_call(Generator *generator, const Node *node, Words values)
{
    bool is_unary = node->kind == NODE_UNARY;
    BuiltinCall call = {.generator = generator,
                        .builder = generator->builder,
                        .node = node,
                        .row = lowering_of(node->op),
                        .arguments = is_unary ? &node->operand : node->items.items,
                        .count = is_unary ? 1 : node->items.count};
    const Type *first = call.count ? call.arguments[0]->type : node->type;
    call.basic = first->basic == BASIC_SAMPLER ? first->sampler.component : first->basic;
    call.opcode = call.row->opcode[opcode_column(call.basic)];

    if (UNLIKELY(call.opcode == SpvOpBitcast) &&
        (first->basic == BASIC_SAMPLER || node->type->basic == BASIC_SAMPLER))
        log_report(generator->log, node->location, ERROR_BINDLESS_HANDLE);
    spirv_push_words(call.builder, &call.operands, values);
    mark_location(generator, node->location);
    if (call.row->need)
        declare_need(call.builder, call.row->need);
    if (!evaluates_own_arguments[call.row->method])
        evaluate_arguments(&call, call.row->pointers);
    Id result = run_method(&call);
    FOR_EACH (StandIn, stand_in, call.stand_ins)
        store_converting(generator, &stand_in->place, stand_in->argument,
                         spirv_load(call.builder, stand_in->variable));
    return result;
}
