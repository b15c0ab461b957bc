/* GL_EXT_spirv_intrinsics: types, decorations and execution modes that the shader gives by number. */
#include "backend/spirv/lowering.h"

uint32_t literal_word(Basic basic, Cell cell)
{
    if (!basic_is_float(basic))
        return (uint32_t)cell.u;
    float value = (float)cell.f;
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static void push_literal(Generator *generator, WordList *operands, const Node *constant)
{
    Builder *builder = generator->builder;
    const Cell *cell = constant->kind == NODE_VARIABLE ? constant->variable->value : constant->cells;
    if (constant->type->basic == BASIC_STRING)
        spirv_push_text(builder, operands, cell->text->text, cell->text->length);
    else
        spirv_push(builder, operands, literal_word(constant->type->basic, *cell));
}

static Id lower_operand_id(Generator *generator, const Node *operand)
{
    return operand->kind == NODE_VARIABLE ? lower_variable(generator, operand->variable)
                                          : lower_value(generator, operand);
}

static void push_operands(Generator *generator, WordList *operands, const Intrinsic *intrinsic, bool as_ids)
{
    FOR_EACH (const IntrinsicOperand, operand, intrinsic->operands) {
        if (as_ids)
            spirv_push(generator->builder, operands, lower_operand_id(generator, operand->constant));
        else
            push_literal(generator, operands, operand->constant);
    }
}

Id lower_intrinsic_type(Generator *generator, const Intrinsic *intrinsic)
{
    WordList operands = {0};
    ForeignShape shape = {(uint16_t)intrinsic->number, 2, 1};
    FOR_EACH (const IntrinsicOperand, operand, intrinsic->operands) {
        uint32_t before = operands.count;
        if (operand->type)
            spirv_push(generator->builder, &operands, lower_type(generator, operand->type));
        else if (operand->constant->is_literal)
            push_literal(generator, &operands, operand->constant);
        else
            spirv_push(generator->builder, &operands, lower_operand_id(generator, operand->constant));
        extend_shape(&shape, operands.count - before, !operand->type && operand->constant->is_literal);
    }
    VECTOR_PUSH(generator->arena, generator->foreign, shape);
    return spirv_intern(generator->builder, shape.opcode, NO_ID, list_words(&operands));
}

void decorate_intrinsics(Generator *generator, Decorated target, const Qualifier *qualifier)
{
    const Intrinsic *first = qualifier->layout ? qualifier->layout->decorations : NULL;
    bool is_member = target.member >= 0;
    for (const Intrinsic *intrinsic = first; intrinsic; intrinsic = intrinsic->next) {
        if (intrinsic->kind == INTRINSIC_DECORATE && !intrinsic->operands.count) {
            decorate(generator, target, (uint32_t)intrinsic->number);
            continue;
        }
        uint32_t opcode = is_member ? SpvOpMemberDecorate : SpvOpDecorate;
        if (intrinsic->kind == INTRINSIC_DECORATE_STRING)
            opcode = is_member ? SpvOpMemberDecorateString : SpvOpDecorateString;
        else if (intrinsic->kind == INTRINSIC_DECORATE_ID && is_member)
            continue;
        else if (intrinsic->kind == INTRINSIC_DECORATE_ID)
            opcode = SpvOpDecorateId;
        WordList operands = {0};
        if (is_member)
            spirv_push(generator->builder, &operands, (uint32_t)target.member);
        spirv_push(generator->builder, &operands, (uint32_t)intrinsic->number);
        push_operands(generator, &operands, intrinsic, opcode == SpvOpDecorateId);
        spirv_annotate(generator->builder, opcode, target.id, list_words(&operands));
    }
}

void add_intrinsic_modes(Generator *generator)
{
    const Unit *unit = generator->unit;
    FOR_EACH (const Name *, extension, unit->requirements.extensions)
        spirv_extension(generator->builder, (*extension)->text);
    FOR_EACH (const int, capability, unit->requirements.capabilities)
        spirv_capability(generator->builder, (uint32_t)*capability);
    for (const Intrinsic *mode = unit->execution_modes; mode; mode = mode->next) {
        bool has_ids = mode->kind == INTRINSIC_EXECUTION_MODE_ID;
        WordList operands = {0};
        spirv_push(generator->builder, &operands, (uint32_t)mode->number);
        push_operands(generator, &operands, mode, has_ids);
        add_execution_mode(generator, has_ids ? SpvOpExecutionModeId : SpvOpExecutionMode,
                           list_words(&operands));
    }
}
