/* Takes a module's words apart into values, annotations, globals and blocks. */
#include "backend/optimize/globals.h"
#include "backend/optimize/passes.h"
#include "backend/optimize/slots.h"

typedef struct Reader {
    Module *module;
    const uint32_t *words, *end;
    Words buffer_blocks; /* the structs that make a Uniform variable a storage buffer */
} Reader;

/* Instructions that the shader gives by number. */

static OpcodeRow row_of_shape(ForeignShape shape)
{
    return (OpcodeRow){~shape.literals & UINT32_MAX << (shape.result_at + 1), EFFECT_ALL, shape.result_at, 1};
}

static bool agrees(OpcodeRow row, ForeignShape shape)
{
    uint32_t within = shape.length < PATTERN_BITS ? (1U << shape.length) - 1 : UINT32_MAX;
    return row.result_at == shape.result_at && row.least_length <= shape.length &&
           !((row.ids ^ row_of_shape(shape).ids) & within);
}

static bool is_known_to_passes(uint32_t opcode)
{
    return grammar_row(opcode).effect > EFFECT_ALL || opcode == SpvOpPhi || opcode == SpvOpVariable ||
           opcode == SpvOpFunctionCall || opcode == SpvOpUndef || opcode < SpvOpFunction;
}

static bool admit_foreign(Module *module, ForeignShape shape)
{
    OpcodeRow row = grammar_row(shape.opcode);
    if (shape.literals >> (PATTERN_BITS - 2) || shape.opcode >= FIRST_FOREIGN)
        return false;
    if (shape.opcode == SpvOpExtInst || (row.least_length && shape.result_at == 1))
        return agrees(row, shape);
    FOR_EACH (const Foreign, known, module->foreign)
        if (known->opcode == shape.opcode)
            return agrees(known->row, shape);
    /* The generator may write this opcode too. */
    if (row.least_length && (is_known_to_passes(shape.opcode) || row.result_at != shape.result_at ||
                             !(row.memory_access_at || agrees(row, shape))))
        return false;
    row = row.least_length ? row : row_of_shape(shape);
    row.effect = EFFECT_ALL;
    VECTOR_PUSH(module->arena, module->foreign, (Foreign){shape.opcode, row});
    return module->foreign.count < MOST_FOREIGN;
}

static bool has_ids_in_range(const Module *module, const uint32_t *instruction)
{
    OpcodeRow row = row_of(module, instruction);
    FOR_EACH_ID(position, row, instruction)
    if (instruction[position] >= module->values.count)
        return false;
    return row.least_length && row.least_length <= length_of(instruction);
}

static bool rename_foreign(Reader *reader)
{
    Module *module = reader->module;
    FOR_EACH (const ForeignShape, shape, module->original->foreign)
        if (!admit_foreign(module, *shape))
            return false;
    size_t count = module->original->word_count;
    uint32_t *words = arena_copy(module->arena, reader->words, count * sizeof *words);
    reader->words = words;
    reader->end = words + count;
    for (uint32_t *instruction = words + HEADER_WORDS; instruction != reader->end;
         instruction += length_of(instruction)) {
        for (uint32_t i = 0; i < module->foreign.count; i++)
            if (opcode_of(instruction) == module->foreign.items[i].opcode)
                *instruction = first_word(FIRST_FOREIGN + i, length_of(instruction));
        if (!has_ids_in_range(module, instruction))
            return false;
    }
    return true;
}

/* What comes before the types. */

static bool has_text(const uint32_t *instruction, uint32_t at, const char *prefix)
{
    for (size_t i = 0; prefix[i]; i++)
        if (at + i / 4 >= length_of(instruction) || (char)(instruction[at + i / 4] >> i % 4 * 8) != prefix[i])
            return false;
    return true;
}

static uint32_t widths_allowed_by(uint32_t capability)
{
    switch (capability) {
    case SpvCapabilityInt8: return 8;
    case SpvCapabilityInt16: return 16;
    case SpvCapabilityFloat16: return 16 << FLOAT_WIDTHS_SHIFT;
    default: return 0;
    }
}

static void add_annotation(Module *module, const uint32_t *instruction)
{
    Value *target = value_of(module, instruction[1]);
    VECTOR_PUSH(module->arena, module->annotations, (Annotation){instruction, target->annotations});
    target->annotations = module->annotations.count - 1;
}

/* To use these at all asks for an invocation for each sample. */
static uint16_t flags_of_builtin(uint32_t builtin)
{
    switch (builtin) {
    case SpvBuiltInSampleId:
    case SpvBuiltInSamplePosition:
    case SpvBuiltInWorkgroupSize: return IS_KEPT;
    case SpvBuiltInHelperInvocation: return IS_VOLATILE;
    default: return 0;
    }
}

static uint16_t flags_of_decoration(const Module *module, const uint32_t *instruction)
{
    switch (instruction[2]) {
    case SpvDecorationRelaxedPrecision: return TRAIT_RELAXED;
    case SpvDecorationNoContraction: return TRAIT_NO_CONTRACTION;
    case SpvDecorationNonUniform: return TRAIT_NONUNIFORM;
    case SpvDecorationVolatile: return IS_DECORATED | IS_VOLATILE;
    case SpvDecorationBuiltIn:
        return IS_DECORATED | flags_of_builtin(instruction[length_of(instruction) - 1]);
    case SpvDecorationSample:
    case SpvDecorationSpecId:
    case SpvDecorationPassthroughNV:
    case SpvDecorationLinkageAttributes: return IS_DECORATED | IS_KEPT;
    case SpvDecorationBinding: return IS_DECORATED | (module->options->preserves_bindings ? IS_KEPT : 0);
    default: return IS_DECORATED;
    }
}

static void read_decoration(Reader *reader, const uint32_t *instruction)
{
    Module *module = reader->module;
    uint16_t flags = flags_of_decoration(module, instruction);
    value_of(module, instruction[1])->flags |= flags;
    if (!(flags & TRAITS))
        add_annotation(module, instruction);
    if (instruction[2] == SpvDecorationBufferBlock)
        VECTOR_PUSH(module->arena, reader->buffer_blocks, instruction[1]);
    module->has_coherent_buffers |= instruction[2] == SpvDecorationCoherent;
}

static void read_member_decoration(Module *module, const uint32_t *instruction)
{
    add_annotation(module, instruction);
    module->has_coherent_buffers |= instruction[3] == SpvDecorationCoherent;
    module->has_volatile_buffers |= instruction[3] == SpvDecorationVolatile;
    if (instruction[3] == SpvDecorationSample || instruction[3] == SpvDecorationPassthroughNV)
        value_of(module, instruction[1])->flags |= IS_KEPT;
}

static void define_in_preamble(Module *module, const uint32_t *instruction)
{
    Id id = instruction[1];
    value_of(module, id)->opcode = (uint16_t)opcode_of(instruction);
    value_of(module, id)->mapped = id;
    if (opcode_of(instruction) == SpvOpExtInstImport && has_text(instruction, 2, "GLSL.std.450") &&
        !module->standard_set)
        module->standard_set = id;
    if (opcode_of(instruction) == SpvOpExtInstImport &&
        has_text(instruction, 2, "NonSemantic.Shader.DebugInfo"))
        module->debug_set = id;
}

/* A ray's built-ins change at shader calls. */
static bool has_steady_inputs(uint32_t model)
{
    return model < SpvExecutionModelRayGenerationKHR || model > SpvExecutionModelCallableKHR;
}

static bool has_own_outputs(uint32_t model)
{
    return model == SpvExecutionModelVertex || model == SpvExecutionModelTessellationEvaluation ||
           model == SpvExecutionModelGeometry || model == SpvExecutionModelFragment;
}

/* Of several entry points, none has the Private variables to itself. */
static void read_entry_point(Module *module, const uint32_t *instruction)
{
    module->has_changing_inputs |= !has_steady_inputs(instruction[1]);
    module->has_shared_outputs |= !has_own_outputs(instruction[1]);
    if (module->entry_point_count++ == 0) {
        module->entry_point = instruction[2];
        return;
    }
    if (module->entry_point)
        value_of(module, module->entry_point)->flags |= IS_KEPT;
    value_of(module, instruction[2])->flags |= IS_KEPT;
    module->entry_point = 0;
}

/* False at the first instruction that is not of the preamble. */
static bool read_preamble(Reader *reader, const uint32_t *instruction)
{
    Module *module = reader->module;
    switch (opcode_of(instruction)) {
    case SpvOpCapability: module->constant_widths |= widths_allowed_by(instruction[1]); return true;
    case SpvOpExtInstImport:
    case SpvOpString: define_in_preamble(module, instruction); return true;
    case SpvOpEntryPoint: read_entry_point(module, instruction); return true;
    case SpvOpExecutionMode:
        module->has_float_controls |= instruction[2] == SpvExecutionModeRoundingModeRTZ ||
                                      instruction[2] == SpvExecutionModeDenormFlushToZero;
        return true;
    case SpvOpDecorate: read_decoration(reader, instruction); return true;
    case SpvOpMemberDecorate: read_member_decoration(module, instruction); return true;
    case SpvOpDecorateId:
    case SpvOpDecorateString: value_of(module, instruction[1])->flags |= IS_DECORATED; /* fall through */
    case SpvOpMemberDecorateString:
    case SpvOpMemberDecorateIdEXT:
    case SpvOpName:
    case SpvOpMemberName: add_annotation(module, instruction); return true;
    case SpvOpExtension:
    case SpvOpMemoryModel:
    case SpvOpExecutionModeId:
    case SpvOpSource:
    case SpvOpSourceContinued:
    case SpvOpSourceExtension:
    case SpvOpModuleProcessed: return true;
    default: return false;
    }
}

/* Globals. */

static Id innermost_type(const Module *module, Id type)
{
    while (opcode_defining(module, type) == SpvOpTypeArray ||
           opcode_defining(module, type) == SpvOpTypeRuntimeArray)
        type = part_type(module, type, 0);
    return type;
}

static Memory memory_of_class(const Module *module, uint32_t storage_class, Id pointee)
{
    Memory buffer =
        module->has_coherent_buffers || module->has_volatile_buffers ? MEMORY_SHARED : MEMORY_BUFFER;
    switch (storage_class) {
    case SpvStorageClassFunction:
    case SpvStorageClassPrivate: return MEMORY_LOCAL;
    case SpvStorageClassUniformConstant:
    case SpvStorageClassPushConstant: return MEMORY_CONSTANT;
    case SpvStorageClassInput: return !module->has_changing_inputs ? MEMORY_CONSTANT : MEMORY_SHARED;
    case SpvStorageClassOutput: return !module->has_shared_outputs ? MEMORY_OUTPUT : MEMORY_SHARED;
    case SpvStorageClassUniform:
        return memory_of(module, innermost_type(module, pointee)) == MEMORY_BUFFER ? buffer : MEMORY_CONSTANT;
    case SpvStorageClassStorageBuffer:
    case SpvStorageClassPhysicalStorageBuffer: return buffer;
    default: return MEMORY_SHARED;
    }
}

/* Outputs are the next stage's inputs, and a ray's variables are matched by their types or locations. */
static bool may_be_dropped(uint32_t storage_class)
{
    return storage_class != SpvStorageClassOutput && (storage_class <= SpvStorageClassStorageBuffer ||
                                                      storage_class == SpvStorageClassPhysicalStorageBuffer);
}

static void classify_variable(Module *module, Value *variable, const uint32_t *instruction)
{
    uint32_t storage_class = instruction[3];
    Id pointee = pointee_type(module, variable->type);
    bool is_speculative =
        storage_class == SpvStorageClassPushConstant || storage_class == SpvStorageClassInput;
    Memory memory =
        variable->flags & IS_VOLATILE ? MEMORY_SHARED : memory_of_class(module, storage_class, pointee);
    variable->flags |= (uint16_t)(memory << MEMORY_SHIFT);
    variable->flags |= is_speculative && memory == MEMORY_CONSTANT ? IS_SPECULATIVE : 0;
    variable->flags |= value_of(module, innermost_type(module, pointee))->flags & IS_KEPT;
    variable->flags |= may_be_dropped(storage_class) ? 0 : IS_KEPT;
}

static void classify_type(Module *module, Id id, const uint32_t *instruction)
{
    Value *type = value_of(module, id);
    switch (type->opcode) {
    case SpvOpTypeImage:
    case SpvOpTypeSampler:
    case SpvOpTypeSampledImage: type->flags |= IS_BOUND_TO_BLOCK; break;
    case SpvOpTypePointer:
        /* Which of the two a Uniform is, only its variable tells. */
        if (instruction[2] != SpvStorageClassUniform)
            type->flags |=
                (uint16_t)(memory_of_class(module, instruction[2], instruction[3]) << MEMORY_SHIFT);
        break;
    default: break;
    }
    type->held = count_slots(module, id);
}

static bool is_interned(uint32_t opcode)
{
    return (opcode >= SpvOpConstantTrue && opcode <= SpvOpConstantNull) || opcode == SpvOpUndef ||
           opcode == SpvOpTypeBool || opcode == SpvOpTypeInt || opcode == SpvOpTypeVector ||
           opcode == SpvOpTypeFunction;
}

static Value *define(Module *module, const uint32_t *instruction, uint32_t result_at, uint32_t block)
{
    Value *value = value_of(module, instruction[result_at]);
    value->type = result_at == 2 ? instruction[1] : 0;
    value->opcode = (uint16_t)opcode_of(instruction);
    value->block = block;
    value->mapped = instruction[result_at];
    return value;
}

static void read_global(Module *module, const uint32_t *instruction)
{
    OpcodeRow row = row_of(module, instruction);
    uint32_t offset = module->globals.count;
    copy_words(module->arena, &module->globals, instruction, length_of(instruction));
    if (!row.result_at)
        return;
    Id id = instruction[row.result_at];
    Value *value = define(module, instruction, row.result_at, GLOBAL);
    value->offset = offset;
    if (is_interned(value->opcode) && !(value->flags & (IS_DECORATED | TRAITS))) {
        uint32_t first = row.result_at + 1U;
        Operation operation = {value->opcode, 0, value->type, length_of(instruction) - first,
                               instruction + first};
        *find_number(module, &module->interned, &operation, 0) = id;
    }
    if (row.result_at == 1)
        classify_type(module, id, instruction);
    else if (value->opcode == SpvOpVariable)
        classify_variable(module, value, instruction);
    else if (value->opcode == SpvOpExtInst || value->opcode == SpvOpExtInstWithForwardRefsKHR)
        value->flags |= IS_KEPT;
    if (debug_number(module, instruction) == NonSemanticShaderDebugInfo100DebugGlobalVariable)
        FOR_EACH_ID(position, row, instruction)
    value_of(module, instruction[position])->flags |= IS_DESCRIBED;
}

/* Functions. */

static void read_structure(Reader *reader, const uint32_t *instruction)
{
    Module *module = reader->module;
    Body *body = &module->body;
    uint32_t offset = (uint32_t)(instruction - reader->words);
    switch (opcode_of(instruction)) {
    case SpvOpFunction:
        define(module, instruction, 2, GLOBAL)->offset = body->functions.count;
        VECTOR_PUSH(module->arena, body->functions,
                    (Function){instruction, .first_block = body->blocks.count});
        break;
    case SpvOpFunctionParameter: {
        Value *parameter = define(module, instruction, 2, GLOBAL);
        if (!(parameter->flags & IS_VOLATILE))
            parameter->flags |= (uint16_t)(memory_of(module, parameter->type) << MEMORY_SHIFT);
        VECTOR_LAST(body->functions).parameter_count++;
        break;
    }
    case SpvOpFunctionEnd: VECTOR_LAST(body->functions).end_block = body->blocks.count; break;
    case SpvOpLabel:
        define(module, instruction, 1, body->blocks.count);
        VECTOR_PUSH(module->arena, body->blocks, (Block){instruction[1], offset + length_of(instruction)});
        break;
    default: VECTOR_LAST(body->blocks).tail = offset; break;
    }
}

static void read_code(Reader *reader, const uint32_t *instruction)
{
    Module *module = reader->module;
    Body *body = &module->body;
    OpcodeRow row = row_of(module, instruction);
    uint32_t offset = (uint32_t)(instruction - reader->words);
    if (row.effect == EFFECT_STRUCTURES) {
        read_structure(reader, instruction);
    } else if (row.effect == EFFECT_ENDS_BLOCK) {
        Block *block = &VECTOR_LAST(body->blocks);
        block->terminator = offset;
        block->tail = block->tail ? block->tail : offset;
    } else if (opcode_of(instruction) == SpvOpVariable) {
        read_global(module, instruction);
        VECTOR_PUSH(module->arena, VECTOR_LAST(body->functions).variables, instruction[2]);
    } else if (row.result_at) {
        define(module, instruction, row.result_at, body->blocks.count - 1)->offset = offset;
    }
}

/* A function without a body, whose effects are unknown. */
static bool is_import(const uint32_t *instruction)
{
    if (opcode_of(instruction) != SpvOpFunction)
        return false;
    do
        instruction += length_of(instruction);
    while (opcode_of(instruction) == SpvOpFunctionParameter);
    return opcode_of(instruction) == SpvOpFunctionEnd;
}

bool read_module(Module *module)
{
    const SpirvModule *original = module->original;
    Reader reader = {module, original->words, original->words + original->word_count};
    uint32_t bound = original->words[BOUND_WORD];
    VECTOR_RESERVE(module->arena, module->values, 2 * (size_t)bound);
    module->values.count = bound;
    memset(module->values.items, 0, bound * sizeof(Value));
    VECTOR_PUSH(module->arena, module->annotations, (Annotation){0});
    module->constant_widths = (32 | 64) * (1 + (1 << FLOAT_WIDTHS_SHIFT));
    module->body = new_body(module->arena, &(Body){0});
    if (original->foreign.count && !rename_foreign(&reader))
        return false;
    module->body.code = (Words){(uint32_t *)reader.words, (uint32_t)original->word_count};

    const uint32_t *instruction = reader.words + HEADER_WORDS;
    for (; instruction != reader.end && read_preamble(&reader, instruction);
         instruction += length_of(instruction))
        ;
    module->preamble_end = original->words + (instruction - reader.words);
    FOR_EACH (const uint32_t, block, reader.buffer_blocks)
        value_of(module, *block)->flags |= MEMORY_BUFFER << MEMORY_SHIFT;
    for (; instruction != reader.end; instruction += length_of(instruction)) {
        if (!row_of(module, instruction).least_length || is_import(instruction))
            return false;
        if (module->body.functions.count || opcode_of(instruction) == SpvOpFunction)
            read_code(&reader, instruction);
        else if (row_of(module, instruction).effect != EFFECT_MARKS)
            read_global(module, instruction);
    }
    module->index_type = intern_global(module, &(Operation){SpvOpTypeInt, 0, 0, OPERANDS(32, 1)});
    order_blocks(module);
    return true;
}
