/* The built-ins that steer or report on an invocation, and instructions given by number. */
#include "backend/spirv/calls/call.h"

#include "ir/block_layout.h"

Id lower_debug_printf(BuiltinCall *call)
{
    enum { DEBUG_PRINTF = 1 };
    Builder *builder = call->builder;
    spirv_extension(builder, "SPV_KHR_non_semantic_info");
    Id set = spirv_import(builder, "NonSemantic.DebugPrintf");
    spirv_extended(builder, set, DEBUG_PRINTF, spirv_void_type(builder), list_words(&call->operands));
    return NO_ID;
}

/* A string as an array of bytes: adds its value, and its types without and with a layout. Returns its size.
 */
static uint32_t add_message_text(BuiltinCall *call, const char *text, WordList *types, WordList *laid_out)
{
    Builder *builder = call->builder;
    WordList data = {0};
    spirv_push_text(builder, &data, text, strlen(text));
    uint32_t size = data.count * (uint32_t)sizeof(uint32_t);
    Id byte = spirv_integer_type(builder, 8, true);
    Id length = spirv_uint_constant(builder, size);
    Id type = spirv_array_type(builder, byte, length, 0);
    Id strided_type = spirv_array_type(builder, byte, length, 1);
    spirv_capability(builder, SpvCapabilityInt8);
    spirv_decorate(builder, type, SpvDecorationUTFEncodedKHR);
    spirv_decorate(builder, strided_type, SpvDecorationUTFEncodedKHR);
    spirv_decorate_with(builder, strided_type, SpvDecorationArrayStride, 1);
    spirv_push(builder, types, type);
    spirv_push(builder, laid_out, strided_type);
    add_operand(call, spirv_declare(builder, SpvOpConstantDataKHR, type, list_words(&data)));
    return size;
}

/* GL_EXT_abort: the message is a struct of the format and the values, in scalar layout. */
Id lower_abort(BuiltinCall *call)
{
    Builder *builder = call->builder;
    spirv_require(builder, SpvCapabilityAbortKHR, "SPV_KHR_abort");
    spirv_require(builder, SpvCapabilityConstantDataKHR, "SPV_KHR_constant_data");
    WordList types = {0};
    WordList laid_out = {0};
    WordList offsets = {0};
    uint32_t end = 0;
    for (uint32_t i = 0; i < MAXIMUM(call->count, 1); i++) {
        const Node *argument = call->count ? call->arguments[i] : NULL;
        if (!argument || argument->type->basic == BASIC_STRING) {
            spirv_push(builder, &offsets, end);
            end += add_message_text(call, argument ? argument->cells->text->text : "", &types, &laid_out);
            continue;
        }
        Id value = lower_value(call->generator, argument);
        Footprint footprint = type_footprint(argument->type, PACKING_SCALAR, false);
        uint32_t alignment = (uint32_t)MAXIMUM(footprint.alignment, 1);
        end = (end + alignment - 1) / alignment * alignment;
        add_operand(call, value);
        spirv_push(builder, &types, spirv_type_of(builder, value));
        spirv_push(builder, &laid_out, spirv_type_of(builder, value));
        spirv_push(builder, &offsets, end);
        end += (uint32_t)footprint.size;
    }
    Id type = spirv_struct_type(builder, list_words(&types), "abortMessageValueType");
    Id laid_out_type = spirv_struct_type(builder, list_words(&laid_out), "abortMessageLoadType");
    for (uint32_t i = 0; i < offsets.count; i++)
        spirv_decorate_member_with(builder, laid_out_type, i, SpvDecorationOffset, list_items(&offsets)[i]);
    Id message = spirv_construct(builder, type, list_words(&call->operands));
    spirv_leave(builder, SpvOpAbortKHR, WORDS(laid_out_type, message));
    return NO_ID;
}

/* The payload is an operand only once the shader has used it. */
Id lower_mesh_tasks(BuiltinCall *call)
{
    Generator *generator = call->generator;
    FOR_EACH (Variable *const, item, generator->unit->linker_objects) {
        Id payload = generator->variables[(*item)->index];
        if ((*item)->qualifier->storage == STORAGE_TASK_PAYLOAD && payload) {
            add_operand(call, payload);
            break;
        }
    }
    spirv_leave(call->builder, call->opcode, list_words(&call->operands));
    return NO_ID;
}

/* reorderThread(), with hints alone or with a hit object before them. */
Id lower_reorder(BuiltinCall *call)
{
    bool has_hit_object = is_opaque(call->arguments[0]->type);
    call->opcode = call->row->opcode[has_hit_object];
    evaluate_arguments(call, has_hit_object);
    return lower_plain(call);
}

/* GLSL puts the optional pair of hints before the payload, and SPIR-V after it. */
Id lower_hints_last(BuiltinCall *call)
{
    Id *last = operands_of(call) + call->count - 1;
    if (call->arguments[call->count - 2]->type->basic == BASIC_UINT) {
        Id payload = *last;
        memmove(last - 1, last - 2, 2 * sizeof *last);
        last[-2] = payload;
    }
    return lower_plain(call);
}

/* The words before the operands. */
static ForeignShape begin_shape(const Node *call)
{
    const Intrinsic *instruction = call->function->instruction;
    if (instruction->set)
        return (ForeignShape){SpvOpExtInst, 5, 2, 1 << 4};
    bool has_result = call->type->basic != BASIC_VOID;
    return (ForeignShape){(uint16_t)instruction->number, has_result ? 3 : 1, has_result ? 2 : 0};
}

/* GL_EXT_spirv_intrinsics. */
Id lower_intrinsic(BuiltinCall *call)
{
    Generator *generator = call->generator;
    const Function *function = call->node->function;
    ForeignShape shape = begin_shape(call->node);
    for (uint32_t i = 0; i < call->count; i++) {
        const Node *argument = call->arguments[i];
        uint32_t flags = function->parameters.items[i]->qualifier->flags;
        bool is_literal = flags & QUALIFIER_LITERAL && !(flags & QUALIFIER_BY_REFERENCE) &&
                          argument->kind == NODE_CONSTANT && argument->type->basic != BASIC_STRING;
        if (flags & QUALIFIER_BY_REFERENCE)
            add_operand(call, pass_pointer(call, argument));
        else
            add_operand(call, is_literal ? literal_word(argument->type->basic, *argument->cells)
                                         : lower_value(generator, argument));
        extend_shape(&shape, 1, is_literal);
    }
    VECTOR_PUSH(generator->arena, generator->foreign, shape);
    mark_location(generator, call->node->location);
    const Intrinsic *instruction = function->instruction;
    call->opcode = (uint32_t)instruction->number;
    if (!instruction->set) {
        Id type = call->node->type->basic == BASIC_VOID ? NO_ID : result_type(call);
        return emit_call(call, type, list_words(&call->operands));
    }
    Id set = spirv_import(call->builder, instruction->set->text);
    return spirv_extended(call->builder, set, call->opcode, result_type(call), list_words(&call->operands));
}
