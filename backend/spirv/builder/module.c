/* A module's beginning and end, and its small sections. */
#include "backend/spirv/builder/internal.h"

void spirv_begin(Builder *builder, Arena *arena, uint32_t version)
{
    *builder = (Builder){
        .arena = arena,
        .version = version,
        .addressing_model = SpvAddressingModelLogical,
        .memory_model = SpvMemoryModelGLSL450,
    };
    VECTOR_RESERVE(arena, builder->definitions, 128);
    VECTOR_RESERVE(arena, builder->declarations, 256);
    VECTOR_RESERVE(arena, builder->code, 256);
    VECTOR_RESERVE(arena, builder->locals, 64);
    VECTOR_RESERVE(arena, builder->names, 128);
    VECTOR_RESERVE(arena, builder->decorations, 128);
    spirv_expect_interned(builder, 0);
    /* Position 0 of each means "none". */
    spirv_new_id(builder);
    VECTOR_PUSH(arena, builder->blocks, (BasicBlock){0});
    VECTOR_PUSH(arena, builder->declarations, 0);
    VECTOR_PUSH(arena, builder->decorations, 0);
    VECTOR_PUSH(arena, builder->code, 0);
}

/* An instruction has four or five words, and about one constant in eight is a composite. Names and
 * decorations are left to grow, unless they may be huge. */
void spirv_expect(Builder *builder, size_t instruction_count, size_t declaration_count)
{
    enum { MANY = 1 << 18 };
    VECTOR_RESERVE(builder->arena, builder->code, instruction_count * 9 / 2);
    VECTOR_RESERVE(builder->arena, builder->definitions, instruction_count + declaration_count * 9 / 8);
    VECTOR_RESERVE(builder->arena, builder->declarations, declaration_count * 11 / 2);
    if (instruction_count > MANY) {
        VECTOR_RESERVE(builder->arena, builder->names, instruction_count);
        VECTOR_RESERVE(builder->arena, builder->locals, instruction_count);
        VECTOR_RESERVE(builder->arena, builder->decorated, instruction_count);
        VECTOR_RESERVE(builder->arena, builder->decorations, 2 * instruction_count);
    }
}

void spirv_need_version(Builder *builder, uint32_t version, const char *feature)
{
    if (version > builder->needed_version) {
        builder->needed_version = version;
        builder->needed_by = feature;
    }
}

bool spirv_has_capability(const Builder *builder, uint32_t capability)
{
    FOR_EACH (const uint32_t, present, builder->capabilities)
        if (*present == capability)
            return true;
    return false;
}

void spirv_capability(Builder *builder, uint32_t capability)
{
    if (spirv_has_capability(builder, capability))
        return;
    VECTOR_RESERVE(builder->arena, builder->capabilities, 1);
    uint32_t *items = builder->capabilities.items;
    uint32_t at = builder->capabilities.count++;
    for (; at > 0 && items[at - 1] > capability; at--)
        items[at] = items[at - 1];
    items[at] = capability;
}

void spirv_extension(Builder *builder, const char *name)
{
    FOR_EACH (const char *, present, builder->extensions)
        if (*present == name || strcmp(*present, name) == 0)
            return;
    VECTOR_RESERVE(builder->arena, builder->extensions, 1);
    const char **items = builder->extensions.items;
    uint32_t at = builder->extensions.count++;
    for (; at > 0 && strcmp(items[at - 1], name) > 0; at--)
        items[at] = items[at - 1];
    items[at] = name;
}

void spirv_extension_before(Builder *builder, const char *name, uint32_t core_version)
{
    if (builder->version < core_version)
        spirv_extension(builder, name);
}

void spirv_require(Builder *builder, uint32_t capability, const char *extension)
{
    spirv_capability(builder, capability);
    spirv_extension(builder, extension);
}

Id spirv_import(Builder *builder, const char *name)
{
    FOR_EACH (const Import, import, builder->imports)
        if (strcmp(import->name, name) == 0)
            return import->id;
    Id id = spirv_new_id(builder);
    VECTOR_PUSH(builder->arena, builder->imports, (Import){name, id});
    return id;
}

/* ---- Output, in the order of SPIR-V 2.4 ---- */

void spirv_copy_words(Builder *builder, WordVector *section, const uint32_t *words, uint32_t count)
{
    if (!count)
        return;
    VECTOR_RESERVE(builder->arena, *section, count);
    memcpy(section->items + section->count, words, count * sizeof *words);
    section->count += count;
}

static void write_section(Builder *builder, WordVector *module, const WordVector *section)
{
    spirv_copy_words(builder, module, section->items, section->count);
}

static void drop_dead_names(Builder *builder)
{
    uint32_t *names = builder->names.items;
    uint32_t kept = 0;
    for (uint32_t at = 0, length; at < builder->names.count; at += length) {
        length = length_at(names + at);
        if (!spirv_is_live(builder, names[at + 1]))
            continue;
        if (kept != at)
            memmove(names + kept, names + at, length * sizeof *names);
        kept += length;
    }
    builder->names.count = kept;
}

static void write_block(Builder *builder, WordVector *module, const BasicBlock *block)
{
    if (block->fate == BLOCK_DEAD_MERGE)
        spirv_encode(builder, module, SpvOpUnreachable, NO_ID, NO_ID, NO_WORDS);
    else if (block->fate == BLOCK_DEAD_CONTINUE)
        spirv_encode(builder, module, SpvOpBranch, NO_ID, NO_ID, WORDS(block->loop_header));
    else
        spirv_copy_words(builder, module, builder->code.items + block->start, block->end - block->start);
}

static void write_function(Builder *builder, WordVector *module, const Routine *function)
{
    write_section(builder, module, &function->prologue);
    const uint32_t *signature = builder->declarations.items + function->type_offset;
    const Id *types = signature + 2; /* the result's, and then the parameters' */
    uint32_t parameter_count = length_at(signature) - 3;
    spirv_encode(builder, module, SpvOpFunction, *types++, function->id,
                 WORDS(function->control, function->type));
    for (Id id = function->id - parameter_count; id < function->id; id++)
        spirv_encode(builder, module, SpvOpFunctionParameter, *types++, id, NO_WORDS);
    for (uint32_t at = function->entry; at; at = builder->blocks.items[at].next) {
        encode(builder, module, SpvOpLabel, NO_ID, builder->blocks.items[at].label, NO_WORDS);
        if (at == function->entry) {
            Words variables = locals_of(builder, function);
            spirv_copy_words(builder, module, variables.items, variables.count);
            write_section(builder, module, &function->opening);
        }
        write_block(builder, module, &builder->blocks.items[at]);
    }
    spirv_encode(builder, module, SpvOpFunctionEnd, NO_ID, NO_ID, NO_WORDS);
}

static void write_preamble(Builder *builder, WordVector *module)
{
    FOR_EACH (const uint32_t, capability, builder->capabilities)
        spirv_append(builder, module, SpvOpCapability, WORDS(*capability), NULL);
    FOR_EACH (const char *, extension, builder->extensions)
        spirv_append(builder, module, SpvOpExtension, NO_WORDS, *extension);
    FOR_EACH (const Import, import, builder->imports)
        spirv_append(builder, module, SpvOpExtInstImport, WORDS(import->id), import->name);
    spirv_append(builder, module, SpvOpMemoryModel, WORDS(builder->addressing_model, builder->memory_model),
                 NULL);
    write_section(builder, module, &builder->entry_points);
    write_section(builder, module, &builder->modes);
}

/* A good guess, which spares most modules any growing. */
static size_t likely_size(const Builder *builder)
{
    return (size_t)builder->strings.count + builder->sources.count + builder->names.count +
           builder->decorations.count + builder->declarations.count + builder->code.count +
           builder->locals.count + 3 * (size_t)builder->relaxed_count + 2 * (size_t)builder->blocks.count +
           16 * (size_t)builder->functions.count + builder->entry_points.count + 256;
}

/* One more than the highest id in the module. Imitates BOUND_AFTER_STRIPPING. */
static uint32_t tight_bound(const Builder *builder)
{
    Id id = builder->definitions.count - 1;
    for (; id > VECTOR_LAST(builder->imports).id; id--) {
        uint32_t opcode = spirv_opcode(builder, id);
        if (opcode == SpvOpLabel ? block_of(builder, id)->fate != BLOCK_UNREACHED
                                 : opcode && spirv_is_live(builder, id))
            break;
    }
    return id + 1;
}

WordVector spirv_finish(Builder *builder, uint32_t generator, bool keep_names)
{
    spirv_order_blocks(builder);
    spirv_repeat_sampled_images(builder);
    spirv_infer_features(builder);
    if (keep_names)
        drop_dead_names(builder);
    WordVector decorated_ids = spirv_live_decorated_ids(builder);
    uint32_t bound = keep_names ? builder->definitions.count : tight_bound(builder);

    /* The module can take the place of these two, and so needs less memory that is fresh from the system. */
    spirv_forget_interned(builder);
    arena_discard(builder->definitions.items, builder->definitions.capacity * sizeof(Definition));
    builder->definitions.items = NULL;

    WordVector module = {0};
    VECTOR_RESERVE(builder->arena, module, likely_size(builder));
    Words header = WORDS(SpvMagicNumber, builder->version, generator, bound, 0);
    spirv_copy_words(builder, &module, header.items, header.count);
    write_preamble(builder, &module);
    write_section(builder, &module, &builder->strings);
    if (keep_names) {
        write_section(builder, &module, &builder->sources);
        write_section(builder, &module, &builder->names);
        write_section(builder, &module, &builder->processes);
    }
    spirv_write_decorations(builder, &module, WORDS_OF(decorated_ids));
    spirv_copy_words(builder, &module, builder->declarations.items + 1, builder->declarations.count - 1);
    for (int is_defined = false; is_defined <= true; is_defined++)
        FOR_EACH (const Routine, function, builder->functions)
            if ((function->entry != 0) == is_defined)
                write_function(builder, &module, function);
    return module;
}
