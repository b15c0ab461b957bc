/* Keeping debug information true: lines and scopes follow inlined code, and a split variable's value is
 * described at each store. The instructions are those of NonSemantic.Shader.DebugInfo.100. */
#include "backend/optimize/rebuild/rebuilder.h"

/* The words of the operands that are read here. */
enum { FIRST_OPERAND = 5, LINE_START = 6, DECLARED_POINTER = 6, DECLARED_EXPRESSION = 7 };

static void write_mark(Rebuilder *rebuilder, const uint32_t *mark)
{
    Id inlined_at = present_frame(rebuilder)->inlined_at;
    if (inlined_at && debug_number(rebuilder->module, mark) == NonSemanticShaderDebugInfo100DebugScope)
        emit(rebuilder,
             &(Operation){SpvOpExtInst, 0, mark[1], OPERANDS(mark[3], mark[4], mark[5], inlined_at)});
    else
        copy_instruction(rebuilder, mark);
}

void rebuild_mark(Rebuilder *rebuilder, const uint32_t *mark)
{
    Frame *frame = present_frame(rebuilder);
    *(is_scope_mark(rebuilder->module, mark) ? &frame->scope : &frame->line) = mark;
    write_mark(rebuilder, mark);
}

void repeat_marks(Rebuilder *rebuilder)
{
    const Frame *frame = present_frame(rebuilder);
    if (frame->scope)
        write_mark(rebuilder, frame->scope);
    if (frame->line)
        write_mark(rebuilder, frame->line);
}

/* Its definition must be in its first block, so it goes before any call that is inlined. */
void keep_definition(Rebuilder *rebuilder, const Function *function)
{
    FOR_EACH_IN_BLOCK(instruction, &rebuilder->input, input_block(rebuilder, function->first_block))
    if (debug_number(rebuilder->module, instruction) == NonSemanticShaderDebugInfo100DebugFunctionDefinition)
        copy_instruction(rebuilder, instruction);
}

Id describe_call(Rebuilder *rebuilder)
{
    Module *module = rebuilder->module;
    const Frame *caller = present_frame(rebuilder);
    if (!caller->scope || debug_number(module, caller->scope) != NonSemanticShaderDebugInfo100DebugScope)
        return caller->inlined_at;
    bool has_line =
        caller->line && debug_number(module, caller->line) == NonSemanticShaderDebugInfo100DebugLine;
    const uint32_t operands[] = {module->debug_set, NonSemanticShaderDebugInfo100DebugInlinedAt,
                                 has_line ? caller->line[LINE_START] : uint_constant(module, 0),
                                 caller->scope[FIRST_OPERAND], caller->inlined_at};
    Operation inlined_at = {SpvOpExtInst, 0, type_of(module, caller->scope[FIRST_OPERAND]),
                            COUNT_OF(operands) - !caller->inlined_at, operands};
    return write_operation(module, &module->globals, GLOBAL, &inlined_at);
}

/* The indices say which part of the variable the slot is. */
void describe_slot(Rebuilder *rebuilder, const Place *variable, uint32_t slot)
{
    Module *module = rebuilder->module;
    const uint32_t head[] = {module->debug_set, NonSemanticShaderDebugInfo100DebugValue,
                             variable->debug_variable, read_slot(rebuilder, slot),
                             variable->debug_expression};
    Words *operands = &rebuilder->operands;
    copy_words(rebuilder->arena, operands, head, COUNT_OF(head));
    uint32_t offset = slot - variable->slot;
    for (Id type = variable->type; is_split(module, type);) {
        uint32_t position = 0;
        for (; offset >= slot_count(module, part_type(module, type, position)); position++)
            offset -= slot_count(module, part_type(module, type, position));
        Id index = uint_constant(module, position);
        VECTOR_PUSH(rebuilder->arena, *operands, index);
        type = part_type(module, type, position);
    }
    Id void_type = type_of(module, variable->debug_variable);
    emit(rebuilder, &(Operation){SpvOpExtInst, 0, void_type, operands->count, operands->items});
    operands->count = 0;
}

void rebuild_description(Rebuilder *rebuilder, const uint32_t *description)
{
    const Module *module = rebuilder->module;
    bool is_declaration = debug_number(module, description) == NonSemanticShaderDebugInfo100DebugDeclare;
    uint32_t pointer =
        is_declaration ? mapped_pointer(rebuilder, description[DECLARED_POINTER], description) : 0;
    if (!(pointer & IS_PLACE)) {
        uint32_t opcode = opcode_defining(module, pointer);
        if (!is_declaration || opcode == SpvOpVariable || opcode == SpvOpFunctionParameter)
            copy_instruction(rebuilder, description);
        return;
    }
    Place *variable = &rebuilder->places.items[pointer & ~IS_PLACE];
    variable->debug_variable = description[FIRST_OPERAND];
    variable->debug_expression = description[DECLARED_EXPRESSION];
    for (uint32_t i = 0; i < slot_count(module, variable->type); i++)
        if (rebuilder->slots.items[variable->slot + i].value)
            describe_slot(rebuilder, variable, variable->slot + i);
}
