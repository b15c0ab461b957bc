/* Cooperative matrices and vectors, and tensors. */
#include "backend/spirv/calls/call.h"

/* The arguments that every load and store begins with. */
enum { OBJECT_ARGUMENT, BUFFER_ARGUMENT, ELEMENT_ARGUMENT, FIRST_LAYOUT_ARGUMENT };

static bool is_vector_access(const BuiltinCall *call)
{
    return call->opcode == SpvOpCooperativeVectorLoadNV || call->opcode == SpvOpCooperativeVectorStoreNV;
}

/* Evaluates the buffer and the element, and gathers the memory operands.
 * A matrix is reached by a pointer to its first element, and a vector by an offset. */
static void pass_buffer(BuiltinCall *call, bool is_store, WordList *memory)
{
    enum { ALIGNMENT = 16 };
    Generator *generator = call->generator;
    Builder *builder = call->builder;
    const Node *buffer = call->arguments[BUFFER_ARGUMENT];
    Place place;
    lower_place(generator, buffer, &place);
    if (!is_vector_access(call))
        index_place(generator, &place, lower_value(generator, call->arguments[ELEMENT_ARGUMENT]));

    Access access = place.access | access_of(buffer);
    uint32_t mask = memory_access_mask(generator, access, is_store);
    bool is_aligned = spirv_storage_class(builder, place.base) == SpvStorageClassPhysicalStorageBuffer;
    spirv_push(builder, memory, mask | (is_aligned ? SpvMemoryAccessAlignedMask : 0));
    if (is_aligned)
        spirv_push(builder, memory, ALIGNMENT);
    if (mask & (SpvMemoryAccessMakePointerAvailableMask | SpvMemoryAccessMakePointerVisibleMask))
        spirv_push(builder, memory, spirv_uint_constant(builder, access_scope(generator, access)));
    add_operand(call, accessed_pointer(generator, &place));
    /* Imitates ELEMENT_TWICE. */
    const Node *element = call->arguments[ELEMENT_ARGUMENT];
    if (!is_vector_access(call) && !has_effects(generator, element))
        lower_place(generator, element, &place);
    add_operand(call, is_vector_access(call) ? lower_value(generator, element) : NO_ID);
}

/* GL_NV_cooperative_matrix2: after the tensor's layout come perhaps a view and functions that decode. */
static void add_tensor_addressing(BuiltinCall *call, WordList *words)
{
    Builder *builder = call->builder;
    uint32_t mask = 0;
    for (uint32_t i = FIRST_LAYOUT_ARGUMENT + 1; i < call->count; i++) {
        if (call->arguments[i]->type->basic == BASIC_TENSOR_VIEW) {
            mask |= SpvTensorAddressingOperandsTensorViewMask;
        } else if (mask & SpvTensorAddressingOperandsDecodeFuncMask) {
            mask |= SpvTensorAddressingOperandsDecodeVectorFuncMask;
            spirv_require(builder, SpvCapabilityCooperativeMatrixDecodeVectorNV,
                          "SPV_NV_cooperative_matrix_decode_vector");
        } else {
            mask |= SpvTensorAddressingOperandsDecodeFuncMask;
            spirv_capability(builder, SpvCapabilityCooperativeMatrixBlockLoadsNV);
        }
    }
    spirv_require(builder, SpvCapabilityCooperativeMatrixTensorAddressingNV, "SPV_NV_cooperative_matrix2");
    spirv_push(builder, words, mask);
    spirv_push_words(builder, words, operand_range(call, FIRST_LAYOUT_ARGUMENT + 1, call->count));
}

/* GL_KHR_cooperative_matrix has the stride first, and SPIR-V the layout. */
static void add_layout_and_stride(BuiltinCall *call, WordList *words)
{
    const Id *operands = operands_of(call) + FIRST_LAYOUT_ARGUMENT;
    uint32_t layout = constant_argument(call, FIRST_LAYOUT_ARGUMENT + 1);
    if (layout == SpvCooperativeMatrixLayoutRowBlockedInterleavedARM ||
        layout == SpvCooperativeMatrixLayoutColumnBlockedInterleavedARM)
        spirv_require(call->builder, SpvCapabilityCooperativeMatrixLayoutsARM,
                      "SPV_ARM_cooperative_matrix_layouts");
    spirv_push_words(call->builder, words, WORDS(operands[1], operands[0]));
}

Id lower_cooperative_access(BuiltinCall *call)
{
    Builder *builder = call->builder;
    bool is_store = !call->row->pointers;
    bool is_tensor = call->opcode == SpvOpCooperativeMatrixLoadTensorNV ||
                     call->opcode == SpvOpCooperativeMatrixStoreTensorNV;
    const Node *object_argument = call->arguments[OBJECT_ARGUMENT];
    Id object =
        is_store ? lower_value(call->generator, object_argument) : pass_pointer(call, object_argument);
    WordList memory = {0};
    add_operand(call, object);
    pass_buffer(call, is_store, &memory);
    evaluate_arguments(call, 0);

    WordList words = {0};
    spirv_push(builder, &words, operands_of(call)[BUFFER_ARGUMENT]);
    if (is_vector_access(call))
        spirv_push(builder, &words, operands_of(call)[ELEMENT_ARGUMENT]);
    /* A tensor load keeps the old elements that lie outside its view. */
    if (is_store || is_tensor)
        spirv_push(builder, &words, is_store ? object : spirv_load(builder, object));
    if (call->opcode == SpvOpCooperativeMatrixLoadKHR || call->opcode == SpvOpCooperativeMatrixStoreKHR)
        add_layout_and_stride(call, &words);
    else
        spirv_push_words(
            builder, &words,
            operand_range(call, FIRST_LAYOUT_ARGUMENT, is_tensor ? FIRST_LAYOUT_ARGUMENT + 1 : call->count));
    spirv_push_words(builder, &words, list_words(&memory));
    if (is_tensor)
        add_tensor_addressing(call, &words);

    Id result = emit_call(call, is_store ? NO_ID : spirv_pointee_type(builder, object), list_words(&words));
    if (!is_store)
        spirv_store(builder, object, result);
    return NO_ID;
}

static uint32_t if_signed(const Node *node, uint32_t bit)
{
    return basic_class(node->type->basic) == CLASS_SIGNED ? bit : 0;
}

Id lower_matrix_multiply_add(BuiltinCall *call)
{
    Node *const *arguments = call->arguments;
    uint32_t mask = (call->count > 3 ? constant_argument(call, 3) : 0) |
                    if_signed(arguments[0], SpvCooperativeMatrixOperandsMatrixASignedComponentsKHRMask) |
                    if_signed(arguments[1], SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHRMask) |
                    if_signed(arguments[2], SpvCooperativeMatrixOperandsMatrixCSignedComponentsKHRMask) |
                    if_signed(call->node, SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask);
    const Id *operands = operands_of(call);
    const uint32_t words[] = {operands[0], operands[1], operands[2], mask};
    return emit_call(call, result_type(call), (Words){words, mask ? 4 : 3});
}

/* A function whose first argument receives the result. */
static Id store_in_first(BuiltinCall *call, Words operands)
{
    Id target = operands_of(call)[0];
    Id result = emit_call(call, spirv_pointee_type(call->builder, target), operands);
    if (call->node->op == OP_COOP_MAT_TRANSPOSE_EXT)
        spirv_decorate(call->builder, result, SpvDecorationCooperativeMatrixTransposeEXT);
    spirv_store(call->builder, target, result);
    return NO_ID;
}

Id lower_matrix_function(BuiltinCall *call)
{
    /* Two extensions define these instructions, and the later one is preferred. */
    bool has_later = call->generator->language->requested[GL_EXT_cooperative_matrix_maintenance1];
    if (call->row->need == NEED_MATRIX_REDUCTION || call->row->need == NEED_MATRIX_ELEMENTS)
        spirv_extension(call->builder,
                        has_later ? "SPV_EXT_cooperative_matrix_maintenance1" : "SPV_NV_cooperative_matrix2");
    if (call->opcode == SpvOpCooperativeMatrixReduceNV)
        operands_of(call)[2] = constant_argument(call, 2);
    return store_in_first(call, operand_range(call, 1, call->count));
}

Id lower_vector_multiply(BuiltinCall *call)
{
    uint32_t mask =
        if_signed(call->arguments[1], SpvCooperativeMatrixOperandsMatrixBSignedComponentsKHRMask) |
        if_signed(call->arguments[0], SpvCooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask);
    if (mask)
        add_operand(call, mask);
    return store_in_first(call, operand_range(call, 1, call->operands.count));
}

/* SPIR-V has the buffer and the offset before the vectors, and a matrix's stride last. */
Id lower_vector_accumulation(BuiltinCall *call)
{
    const Id *given = operands_of(call);
    if (call->opcode == SpvOpCooperativeVectorReduceSumAccumulateNV)
        return emit_call(call, NO_ID, WORDS(given[1], given[2], given[0]));
    return emit_call(call, NO_ID,
                     WORDS(given[2], given[3], given[0], given[1], given[5], given[6], given[4]));
}

/* GL_ARM_tensors: the tensor, coordinates, data, and perhaps a mask with its operands. */
Id lower_tensor_access(BuiltinCall *call)
{
    enum { DATA_ARGUMENT = 2, MASK_ARGUMENT };
    Builder *builder = call->builder;
    bool is_read = call->opcode == SpvOpTensorReadARM;
    const Node *data = call->arguments[DATA_ARGUMENT];
    Place target;
    for (uint32_t i = 0; i < DATA_ARGUMENT; i++)
        add_operand(call, lower_value(call->generator, call->arguments[i]));
    if (is_read) {
        lower_place(call->generator, data, &target);
    }
    add_operand(call, is_read ? NO_ID : lower_value(call->generator, data));
    /* A mask that was left out is in the tree as an int. */
    if (call->count > MASK_ARGUMENT && call->arguments[MASK_ARGUMENT]->kind == NODE_CONSTANT)
        add_operand(call, spirv_uint_constant(builder, constant_argument(call, MASK_ARGUMENT)));
    evaluate_arguments(call, 0);

    uint32_t mask = call->count > MASK_ARGUMENT ? constant_argument(call, MASK_ARGUMENT) : 0;
    WordList words = {0};
    spirv_push_words(builder, &words, operand_range(call, 0, is_read ? DATA_ARGUMENT : MASK_ARGUMENT));
    if (mask) {
        spirv_push(builder, &words, mask);
        spirv_push_words(builder, &words, operand_range(call, MASK_ARGUMENT + 1, call->count));
    }
    Id result =
        emit_call(call, is_read ? lower_type(call->generator, data->type) : NO_ID, list_words(&words));
    if (is_read)
        store_converting(call->generator, &target, data, result);
    return NO_ID;
}
