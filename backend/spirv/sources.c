/* What a module says about its source: always the language and its extensions; with -g the text and lines;
 * with -gV descriptions of its functions, scopes and variables. */
#include "backend/spirv/lowering.h"

static uint32_t source_language(const Generator *generator)
{
    return is_es(generator->language) ? SpvSourceLanguageESSL : SpvSourceLanguageGLSL;
}

static Position position_of(const Generator *generator, Location location)
{
    return source_position(&generator->unit->context->sources, location);
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

/* ---- Files ---- */

/* Before SPIR-V 1.1 has OpModuleProcessed, the steps are comments at the top of the text. */
static void record_process(Builder *builder, Buffer *text, const char *process)
{
    if (builder->version >= SPIRV_1_1)
        spirv_append(builder, &builder->processes, SpvOpModuleProcessed, NO_WORDS, process);
    else if (!tracker_describes(builder))
        buffer_format(text, "// OpModuleProcessed %s\n", process);
}

static Buffer main_text(Generator *generator, bool has_text)
{
    const Source *source = generator->unit->source;
    Buffer text = {.arena = generator->arena};
    for (uint32_t i = 0; i < generator->options->process_count; i++)
        record_process(generator->builder, &text, generator->options->processes[i]);
    FOR_EACH (const char *const, process, generator->unit->processes)
        record_process(generator->builder, &text, *process);
    if (text.length)
        buffer_add(&text, "#line 1\n");
    if (has_text && generator->options->text)
        buffer_add(&text, generator->options->text);
    else if (has_text)
        buffer_add_bytes(&text, source->text, source->length);
    return text;
}

static int compare_paths(const void *left, const void *right)
{
    return strcmp(((const DebugFile *)left)->name, ((const DebugFile *)right)->name);
}

static bool is_included_by(const SourceMap *map, const Source *source, const Unit *unit)
{
    while (source->included_from)
        source = source_at(map, source->included_from);
    return source == unit->source ||
           source->start == unit->source->start + unit->source->length + 1; /* its preamble */
}

static void add_included_files(Generator *generator, bool has_text)
{
    const SourceMap *map = &generator->unit->context->sources;
    DebugFiles files = {0};
    FOR_EACH (const DebugFile, file, generator->options->files)
        VECTOR_PUSH(generator->arena, files, *file);
    FOR_EACH (Source *, source, map->sources)
        if ((*source)->included_from && (*source)->path && is_included_by(map, *source, generator->unit))
            VECTOR_PUSH(generator->arena, files,
                        (DebugFile){(*source)->path, (*source)->text, (*source)->length});
    VECTOR_SORT(generator->arena, files, compare_paths);
    FOR_EACH (const DebugFile, file, files)
        tracker_add_file(generator->builder, file->name, file->text, has_text ? file->length : 0);
}

void begin_debug_information(Generator *generator)
{
    const SpirvOptions *options = generator->options;
    if (options->debug == DEBUG_NONE)
        return;
    if (!generator->builder->tracker)
        tracker_begin(generator->builder, options->debug >= DEBUG_NONSEMANTIC, source_language(generator));
    bool has_text = options->debug != DEBUG_NONSEMANTIC;
    Buffer text = main_text(generator, has_text);
    const char *file = options->file ? options->file : or_empty(generator->unit->source->path);
    tracker_add_file(generator->builder, file, text.bytes, text.length);
    add_included_files(generator, has_text);
}

void record_source(Generator *generator, bool is_last)
{
    Builder *builder = generator->builder;
    const Language *language = generator->language;
    if (!builder->tracker)
        spirv_append(builder, &builder->sources, SpvOpSource,
                     WORDS(source_language(generator), (uint32_t)language->version), NULL);
    else if (!tracker_describes(builder) && is_last)
        FOR_EACH (const TrackedFile, file, builder->tracker->files)
            if (file->text || file == builder->tracker->files.items)
                tracker_write_source(builder, file, (uint32_t)language->version);
    for (int extension = NO_EXTENSION + 1; extension < EXTENSION_COUNT; extension++)
        if (language->requested[extension])
            spirv_append(builder, &builder->sources, SpvOpSourceExtension, NO_WORDS,
                         extension_name(extension));
}

/* ---- Positions and descriptions ---- */

void track_location(Generator *generator, Location location)
{
    Position position = position_of(generator, location);
    tracker_move(generator->builder, (uint32_t)position.line, position.file);
}

void describe_function(Generator *generator, const Callee *callee)
{
    Builder *builder = generator->builder;
    const Node *definition = callee->definition;
    const Function *function = definition->function;
    if (!tracker_describes(builder)) {
        Position position = position_of(generator, definition->location);
        tracker_place_function(builder, (uint32_t)position.line, (uint32_t)position.column, position.file);
        return;
    }
    uint32_t count = callee->index_count + function->parameters.count;
    const char **names = NEW_ARRAY(generator->arena, const char *, count);
    for (uint32_t i = 0; i < count; i++)
        names[i] =
            i < callee->index_count ? "" : function->parameters.items[i - callee->index_count]->name->text;
    tracker_describe_function(builder, callee->entry_name ? callee->entry_name : function->name->text, names);
    const SpirvOptions *options = generator->options;
    if (callee->entry_name && options->arguments)
        tracker_describe_entry_point(builder, callee->id, options->compiler, options->arguments,
                                     options->directory);
}

void describe_scope(Generator *generator, const Node *scope)
{
    Position position = position_of(generator, scope->location);
    tracker_enter_scope(generator->builder, (uint32_t)position.line, (uint32_t)position.column);
}

/* The other name of a built-in, or null. */
static const char *alias_of(const Generator *generator, const Variable *variable)
{
    const Language *language = generator->language;
    switch (variable->qualifier->builtin) {
    case BUILTIN_VERTEX_INDEX: return language->target.vulkan_relaxed ? "gl_VertexID" : NULL;
    case BUILTIN_INSTANCE_INDEX: return language->target.vulkan_relaxed ? "gl_InstanceID" : NULL;
    case BUILTIN_RAY_TMAX:
        if (!in_stages(language, IN_ANY_HIT | IN_CLOSEST_HIT))
            return NULL;
        return name_is(variable->name, "gl_RayTmaxNV") ? "gl_HitTNV" : "gl_HitTEXT";
    default: return NULL;
    }
}

void describe_variable(Generator *generator, const Variable *variable, Id id)
{
    Builder *builder = generator->builder;
    Id type = spirv_type_of(builder, id);
    bool is_memory = spirv_opcode(builder, id) == SpvOpVariable;
    if (is_memory)
        type = spirv_part_type(builder, type, 0);
    /* The shader's own globals were all described before the first function. */
    uint32_t storage_class = is_memory ? spirv_storage_class(builder, id) : SpvStorageClassPrivate;
    if (storage_class == SpvStorageClassFunction ||
        (storage_class == SpvStorageClassPrivate && generator->function && !variable->is_builtin)) {
        tracker_describe_local(builder, id, type, declared_name(variable));
        return;
    }
    tracker_describe_global(builder, id, type, declared_name(variable));
    const char *alias = alias_of(generator, variable);
    if (alias)
        tracker_describe_global(builder, id, type, alias);
}
