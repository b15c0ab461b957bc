/* Writes the module. An id gets its number when it is first met, and a global that gets none is left out. */
#include "backend/optimize/globals.h"
#include "backend/optimize/passes.h"

typedef struct Writer {
    Module *module;
    uint32_t *new_ids;
    Words old_ids; /* by new id */
    Words words;
} Writer;

static inline uint32_t number_of(Writer *writer, Id id)
{
    if (!writer->new_ids[id]) {
        writer->new_ids[id] = writer->old_ids.count;
        VECTOR_PUSH(writer->module->arena, writer->old_ids, id);
    }
    return writer->new_ids[id];
}

/* An OpSpecConstantOp has the operands of another instruction, a word later. */
static OpcodeRow row_of_global(const Module *module, const uint32_t *instruction)
{
    OpcodeRow row = row_of(module, instruction);
    if (opcode_of(instruction) == SpvOpSpecConstantOp) {
        uint32_t ids = grammar_row(instruction[3]).ids;
        row.ids = ids << 1;
    }
    return row;
}

static inline void write_instruction(Writer *writer, OpcodeRow row, const uint32_t *instruction)
{
    uint32_t length = length_of(instruction), opcode = opcode_of(instruction);
    uint32_t pattern = id_pattern(row, instruction) | (row.result_at == 2 ? 6 : 2U * row.result_at);
    uint32_t *words = add_words(writer->module->arena, &writer->words, length);
    words[0] = opcode < FIRST_FOREIGN
                   ? *instruction
                   : first_word(writer->module->foreign.items[opcode - FIRST_FOREIGN].opcode, length);
    for (uint32_t at = 1; at < length; at++)
        words[at] = is_id_at(pattern, at) ? number_of(writer, instruction[at]) : instruction[at];
}

static void write_global(Writer *writer, const uint32_t *instruction)
{
    write_instruction(writer, row_of_global(writer->module, instruction), instruction);
}

/* Functions. */

static void write_function(Writer *writer, const Function *function)
{
    const Module *module = writer->module;
    const Body *body = &module->body;
    const uint32_t *heading = function->heading;
    for (uint32_t i = 0; i <= function->parameter_count; i++, heading += length_of(heading))
        write_global(writer, heading);
    for (uint32_t i = function->first_block; i < function->end_block; i++) {
        const Block *block = &body->blocks.items[i];
        write_global(writer, (const uint32_t[]){first_word(SpvOpLabel, 2), block->label});
        for (uint32_t variable = 0; i == function->first_block && variable < function->variables.count;
             variable++)
            write_global(writer, definition_of(module, function->variables.items[variable]));
        const uint32_t *terminator = terminator_of(body, block);
        FOR_EACH_INSTRUCTION(instruction, body->code.items + block->start, terminator + length_of(terminator))
        write_instruction(writer, row_of(module, instruction), instruction);
    }
    VECTOR_PUSH(module->arena, writer->words, first_word(SpvOpFunctionEnd, 1));
}

/* Finding the globals. */

static void number_operands(Writer *writer, const uint32_t *instruction, uint32_t first)
{
    OpcodeRow row = row_of_global(writer->module, instruction);
    if (row.result_at == 2)
        number_of(writer, instruction[1]);
    FOR_EACH_ID(at, row, instruction)
    if (at >= first)
        number_of(writer, instruction[at]);
}

static bool is_in_globals(const Value *value)
{
    return value->block == GLOBAL && value->opcode != SpvOpFunction &&
           value->opcode != SpvOpFunctionParameter && value->opcode != SpvOpString &&
           value->opcode != SpvOpExtInstImport;
}

static bool is_annotation(uint32_t opcode)
{
    switch (opcode) {
    case SpvOpName:
    case SpvOpMemberName:
    case SpvOpDecorate:
    case SpvOpDecorateId:
    case SpvOpDecorateString:
    case SpvOpMemberDecorate:
    case SpvOpMemberDecorateIdEXT:
    case SpvOpMemberDecorateString: return true;
    default: return false;
    }
}

static void number_roots(Writer *writer)
{
    const Module *module = writer->module;
    FOR_EACH_INSTRUCTION(instruction, module->original->words + HEADER_WORDS, module->preamble_end)
    if (opcode_of(instruction) != SpvOpEntryPoint && !is_annotation(opcode_of(instruction)))
        number_operands(writer, instruction, 1);
    FOR_EACH_INSTRUCTION(global, module->globals.items, module->globals.items + module->globals.count)
    {
        uint32_t result_at = row_of(module, global).result_at;
        if (result_at == 2 && value_of(module, global[2])->flags & IS_KEPT)
            number_of(writer, global[2]);
    }
}

static void number_all_needed(Writer *writer, uint32_t first)
{
    const Module *module = writer->module;
    for (uint32_t i = first; i < writer->old_ids.count; i++) {
        Id id = writer->old_ids.items[i];
        const Value *value = value_of(module, id);
        if (is_in_globals(value))
            number_operands(writer, definition_of(module, id), 1);
        for (uint32_t at = value->annotations; at; at = module->annotations.items[at].next)
            number_operands(writer, module->annotations.items[at].instruction, 2);
    }
}

/* The sections before the functions. */

static void write_entry_point(Writer *writer, const uint32_t *instruction)
{
    enum { NAME_WORD = 3 };
    Arena *arena = writer->module->arena;
    uint32_t start = writer->words.count, at = NAME_WORD;
    while (instruction[at++] >> 24)
        ;
    copy_words(arena, &writer->words, instruction, at)[2] = writer->new_ids[instruction[2]];
    for (; at < length_of(instruction); at++)
        if (writer->new_ids[instruction[at]])
            VECTOR_PUSH(arena, writer->words, writer->new_ids[instruction[at]]);
    writer->words.items[start] = first_word(SpvOpEntryPoint, writer->words.count - start);
}

static void write_annotation(Writer *writer, Id target, const uint32_t *instruction)
{
    uint32_t start = writer->words.count;
    OpcodeRow row = row_of(writer->module, instruction);
    row.ids &= ~2U;
    write_instruction(writer, row, instruction);
    writer->words.items[start + 1] = writer->new_ids[target];
}

static void write_traits(Writer *writer, Id id)
{
    static const uint32_t decorations[] = {SpvDecorationRelaxedPrecision, SpvDecorationNoContraction,
                                           SpvDecorationNonUniform};
    for (uint32_t i = 0; i < COUNT_OF(decorations); i++)
        if (value_of(writer->module, id)->flags >> i & 1)
            write_global(writer, (const uint32_t[]){first_word(SpvOpDecorate, 3), id, decorations[i]});
}

static void write_annotations(Writer *writer, bool are_names)
{
    const Module *module = writer->module;
    for (uint32_t i = 1; i < writer->old_ids.count; i++) {
        Id id = writer->old_ids.items[i];
        const Value *value = value_of(module, id);
        if (!are_names && value->flags & TRAITS)
            write_traits(writer, id);
        for (uint32_t at = value->annotations; at; at = module->annotations.items[at].next) {
            const uint32_t *instruction = module->annotations.items[at].instruction;
            if (are_names ==
                (opcode_of(instruction) == SpvOpName || opcode_of(instruction) == SpvOpMemberName))
                write_annotation(writer, id, instruction);
        }
    }
}

static void write_preamble(Writer *writer)
{
    const Module *module = writer->module;
    const uint32_t *start = module->original->words + HEADER_WORDS;
    FOR_EACH_INSTRUCTION(instruction, start, module->preamble_end)
    {
        uint32_t opcode = opcode_of(instruction);
        bool is_unused = grammar_row(opcode).result_at && !writer->new_ids[instruction[1]];
        if (opcode == SpvOpEntryPoint)
            write_entry_point(writer, instruction);
        else if (!is_unused && !is_annotation(opcode) && opcode != SpvOpModuleProcessed)
            write_global(writer, instruction);
    }
    write_annotations(writer, true);
    FOR_EACH_INSTRUCTION(instruction, start, module->preamble_end)
    if (opcode_of(instruction) == SpvOpModuleProcessed)
        write_global(writer, instruction);
    write_annotations(writer, false);
}

/* A forward pointer has no result, and goes with the type that it announces. */
static void write_globals(Writer *writer)
{
    const Module *module = writer->module;
    FOR_EACH_INSTRUCTION(global, module->globals.items, module->globals.items + module->globals.count)
    {
        bool is_local = opcode_of(global) == SpvOpVariable && global[3] == SpvStorageClassFunction;
        if (!is_local && writer->new_ids[global[MAXIMUM(row_of(module, global).result_at, 1)]])
            write_global(writer, global);
    }
}

Optimized write_module(Module *module)
{
    Arena *arena = module->arena;
    Writer writer = {module, NEW_ARRAY(arena, uint32_t, module->values.count)};
    VECTOR_PUSH(arena, writer.old_ids, 0);
    VECTOR_RESERVE(arena, writer.words, module->body.code.count + 2 * (size_t)module->body.blocks.count);
    FOR_EACH (const Function, function, module->body.functions)
        write_function(&writer, function);
    number_all_needed(&writer, 1);
    uint32_t used_bound = writer.old_ids.count;
    number_roots(&writer);
    number_all_needed(&writer, used_bound);

    Words functions = writer.words;
    writer.words = (Words){0};
    size_t before_functions =
        (size_t)(module->preamble_end - module->original->words) + module->globals.count;
    VECTOR_RESERVE(arena, writer.words, before_functions + functions.count);
    copy_words(arena, &writer.words, module->original->words, HEADER_WORDS)[BOUND_WORD] =
        writer.old_ids.count;
    write_preamble(&writer);
    write_globals(&writer);
    copy_words(arena, &writer.words, functions.items, functions.count);
    return (Optimized){writer.words.items, writer.words.count, writer.new_ids, used_bound};
}
