/* The descriptions of functions, scopes and variables in NonSemantic.Shader.DebugInfo. */
#include "backend/spirv/builder/internal.h"
#include "backend/spirv/builder/tracker.h"

Id tracker_unit(Builder *builder)
{
    enum { FORMAT_VERSION = 1, DWARF_VERSION = 4 };
    Tracker *tracker = builder->tracker;
    if (tracker->unit)
        return tracker->unit;
    tracker->unit = spirv_new_id(builder);
    WordList operands = {0};
    tracker_push_number(builder, &operands, FORMAT_VERSION);
    tracker_push_number(builder, &operands, DWARF_VERSION);
    spirv_push(builder, &operands, tracker_source_of(builder, 0));
    tracker_push_number(builder, &operands, tracker->language);
    VECTOR_PUSH(builder->arena, tracker->scopes, tracker->unit);
    tracker_declare(builder, tracker->unit, DEBUG(DebugCompilationUnit), list_words(&operands));
    /* An included text is recorded even if no line of code comes from it. */
    for (uint32_t i = 1; i < tracker->files.count; i++)
        if (tracker->files.items[i].length)
            tracker_source_of(builder, i);
    return tracker->unit;
}

/* Adds the source, line and column of the current position, and then a scope. */
static void push_place(Builder *builder, WordList *operands, bool is_global)
{
    tracker_push_position(builder, operands, builder->tracker->file, builder->tracker->line, 0);
    Id unit = tracker_unit(builder);
    spirv_push(builder, operands, is_global ? unit : VECTOR_LAST(builder->tracker->scopes));
}

/* ---- Variables ---- */

void tracker_describe_global(Builder *builder, Id value, Id type, const char *name)
{
    Id description = tracker_type_description(builder, type);
    uint32_t opcode = spirv_opcode(builder, value);
    /* The format is older than replicated constants, and cannot name what a function computes. */
    if (opcode == SpvOpConstantCompositeReplicateEXT || opcode == SpvOpSpecConstantCompositeReplicateEXT ||
        definition_of(builder, value)->block)
        value = tracker_nothing(builder);
    Id id = spirv_new_id(builder);
    WordList operands = {0};
    tracker_push_string(builder, &operands, name);
    spirv_push(builder, &operands, description);
    push_place(builder, &operands, true);
    tracker_push_string(builder, &operands, name);
    spirv_push(builder, &operands, value);
    tracker_push_number(builder, &operands, DESCRIBED_DEFINITION);
    tracker_declare(builder, id, DEBUG(DebugGlobalVariable), list_words(&operands));
}

/* `argument` counts a parameter from 1, and is 0 for any other variable. */
static void describe_local(Builder *builder, Id value, Id description, const char *name, uint32_t argument)
{
    Tracker *tracker = builder->tracker;
    Id variable = spirv_new_id(builder);
    WordList operands = {0};
    tracker_push_string(builder, &operands, name);
    spirv_push(builder, &operands, description);
    push_place(builder, &operands, false);
    tracker_push_number(builder, &operands, DESCRIBED_LOCAL);
    if (argument)
        tracker_push_number(builder, &operands, argument);
    tracker_declare(builder, variable, DEBUG(DebugLocalVariable), list_words(&operands));

    Id binding = spirv_new_id(builder);
    if (!tracker->expression)
        tracker->expression =
            tracker_declare(builder, spirv_new_id(builder), DEBUG(DebugExpression), NO_WORDS);
    /* Imitates ARRAY_PARAMETER_AS_MEMORY. */
    uint32_t kind = spirv_opcode(builder, spirv_type_of(builder, value));
    bool is_memory = kind == SpvOpTypePointer || (argument && kind == SpvOpTypeArray);
    uint32_t instruction = is_memory ? DEBUG(DebugDeclare) : DEBUG(DebugValue);
    spirv_emit(builder, SpvOpExtInst, spirv_void_type(builder), binding,
               WORDS(tracker->set, instruction, variable, value, tracker->expression));
}

void tracker_describe_local(Builder *builder, Id value, Id type, const char *name)
{
    describe_local(builder, value, tracker_type_description(builder, type), name, 0);
}

/* ---- Functions and scopes ---- */

void tracker_describe_function(Builder *builder, const char *name, const char *const *parameter_names)
{
    Tracker *tracker = builder->tracker;
    const Routine *function = current_routine(builder);
    WordList operands = {0};
    tracker_push_string(builder, &operands, name);
    Id id = spirv_new_id(builder);
    spirv_push(builder, &operands, tracker_description(builder, function->type));
    push_place(builder, &operands, true);
    tracker_push_string(builder, &operands, name);
    tracker_push_number(builder, &operands, DESCRIBED_PUBLIC);
    tracker_push_number(builder, &operands, tracker->line);
    tracker_declare(builder, id, DEBUG(DebugFunction), list_words(&operands));
    tracker_set_description(builder, function->id, id);

    VECTOR_PUSH(builder->arena, tracker->scopes, id);
    uint32_t count = spirv_operands(builder, function->type).count - 1;
    for (uint32_t i = 0; i < count; i++) {
        Id parameter = function->id - count + i;
        Id description = tracker_parameter_description(builder, spirv_type_of(builder, parameter));
        describe_local(builder, parameter, description, parameter_names[i], i + 1);
    }
    tracker_leave_scope(builder);
}

void tracker_describe_entry_point(Builder *builder, Id function, const char *compiler, const char *arguments,
                                  const char *directory)
{
    Id id = spirv_new_id(builder);
    WordList operands = {0};
    spirv_push(builder, &operands, tracker_description(builder, function));
    spirv_push(builder, &operands, tracker_unit(builder));
    tracker_push_string(builder, &operands, compiler);
    tracker_push_string(builder, &operands, arguments);
    if (directory) {
        tracker_need_revision(builder, 2);
        tracker_push_string(builder, &operands, directory);
    }
    tracker_declare(builder, id, DEBUG(DebugEntryPoint), list_words(&operands));
}

void tracker_enter_function(Builder *builder)
{
    Routine *function = current_routine(builder);
    Id description = tracker_description(builder, function->id);
    VECTOR_PUSH(builder->arena, builder->tracker->scopes, description);
    Words operands = WORDS(builder->tracker->set, DEBUG(DebugFunctionDefinition), description, function->id);
    Id type = spirv_void_type(builder);
    /* This belongs in the first block, which global initialisers may have left by now. */
    if (builder->block == function->entry)
        spirv_op(builder, SpvOpExtInst, type, operands);
    else
        spirv_encode(builder, &function->opening, SpvOpExtInst, type, spirv_new_id(builder), operands);
}

void tracker_enter_scope(Builder *builder, uint32_t line, uint32_t column)
{
    Id id = spirv_new_id(builder);
    WordList operands = {0};
    tracker_push_position(builder, &operands, builder->tracker->file, line, column);
    spirv_push(builder, &operands, VECTOR_LAST(builder->tracker->scopes));
    tracker_declare(builder, id, DEBUG(DebugLexicalBlock), list_words(&operands));
    VECTOR_PUSH(builder->arena, builder->tracker->scopes, id);
}

void tracker_leave_scope(Builder *builder)
{
    builder->tracker->scopes.count--;
}
