/* The pipeline: sheen_compile() takes sources through the passes, in the reference's order.
 *
 *     each source   preprocess | parse, mark `precise`, print
 *     the program   link, print, assign bindings and locations, reflect
 *     each stage    generate SPIR-V */
#include "backend/print/print.h"
#include "backend/reflect/resources.h"
#include "driver/library/glslc_dialect.h"
#include "driver/library/log_text.h"
#include "driver/library/plan.h"
#include "driver/text.h"
#include "grammar/parse.h"
#include "semantic/builtins/symbol_dump.h"
#include "support/messages/library.h"

#include <time.h>

/* One source on its way. */
typedef struct Job {
    struct Pipeline *pipeline;
    const sheen_source *source;
    const sheen_options *options;
    SourceResult *result;
    const char *name; /* a copy */
    Unit *unit;
    bool has_includes;
} Job;

typedef struct Pipeline {
    const sheen_options *options;
    const sheen_source *sources;
    size_t count;

    sheen_result *result;
    Context *context;
    Arena *arena;
    Job *jobs;
    Map included; /* from an interned name to its last text, an Included */
    Buffer log;
    Buffer times;
    clock_t lap_start;
} Pipeline;

static bool is_set(const sheen_options *options, sheen_setting setting)
{
    return options->settings[setting] != 0;
}

static Buffer new_buffer(const Pipeline *pipeline)
{
    return (Buffer){.arena = pipeline->arena};
}

/* The first failure gives the status. */
static void fail(Pipeline *pipeline, sheen_status status)
{
    if (pipeline->result->status == SHEEN_OK)
        pipeline->result->status = status;
}

/* Ends a phase, for --time-passes. A null name only starts the clock. */
static void lap(Pipeline *pipeline, const char *phase)
{
    if (!is_set(pipeline->options, SHEEN_TIME_PASSES))
        return;
    clock_t now = clock();
    long long microseconds = (long long)(now - pipeline->lap_start) * 1000000 / CLOCKS_PER_SEC;
    if (phase)
        buffer_format(&pipeline->times, "%-12s%6lld.%03lld ms\n", phase, microseconds / 1000,
                      microseconds % 1000);
    pipeline->lap_start = now;
}

/* Keeps a part of the log, and adds it to the whole. */
static ResultText keep_log(Pipeline *pipeline, Buffer *part)
{
    buffer_add_bytes(&pipeline->log, part->bytes, part->length);
    return result_text(part);
}

/* Includes. */

/* The callback's text lasts only until its next call. A file that is read again is not copied again. */
static Included keep_include(Pipeline *pipeline, const sheen_include *found)
{
    const Name *name = intern(pipeline->context, found->name ? found->name : found->requested);
    Included *kept = map_find(&pipeline->included, name);
    if (!kept) {
        kept = NEW(pipeline->arena, Included);
        *map_slot(pipeline->arena, &pipeline->included, name) = kept;
        VECTOR_PUSH(pipeline->arena, pipeline->result->includes, name->text);
    }
    size_t length = found->text ? found->length : 0;
    if (!kept->text || kept->length != length || (length && memcmp(kept->text, found->text, length) != 0))
        *kept = (Included){name->text, arena_copy_text(pipeline->arena, found->text, length), length};
    return *kept;
}

static Included include(void *state, const char *name, bool is_system, const char *includer, size_t depth)
{
    Job *job = state;
    if (depth == 1 || !includer)
        includer = job->name ? job->name : "";
    sheen_include request = {.requested = name, .includer = includer, .depth = depth, .is_system = is_system};
    if (job->options->include_callback(job->options->include_user, &request)) {
        job->has_includes = true;
        return keep_include(job->pipeline, &request);
    }
    if (!request.text)
        return (Included){0};
    return (Included){NULL, arena_copy_text(job->pipeline->arena, request.text, request.length),
                      request.length};
}

/* Each source. */

static Input begin_unit(Job *job, sheen_stage stage)
{
    const sheen_options *options = job->options;
    Context *context = job->pipeline->context;
    name_table_forget_meanings(&context->names);
    job->unit = new_unit(context, plan_front_end(&context->arena, options), &options->limits, (Stage)stage);
    return (Input){
        .text = job->source->text ? job->source->text : "",
        .length = job->source->length,
        .path = job->name,
        .locate_by_path =
            job->name && (!is_set(options, SHEEN_NUMBERED_SOURCES) || is_set(options, SHEEN_ABSOLUTE_PATHS)),
        .preamble = plan_preamble(context, options),
        .include = options->include_callback ? include : NULL,
        .include_state = job,
    };
}

static bool report_unit(Job *job)
{
    Pipeline *pipeline = job->pipeline;
    Buffer text = new_buffer(pipeline);
    const char *source_entry_point = job->options->texts[SHEEN_SOURCE_ENTRY_POINT];
    if (source_entry_point && !text_is(source_entry_point, "main"))
        buffer_add(&text, message_text(NOTE_SOURCE_ENTRY_POINT));
    LogWriter writer = {pipeline->result, job->options, job->name, .text = &text};
    bool has_errors = write_log(&writer, &job->unit->log, 0) || job->unit->log.error_count > 0;
    write_error_count(&writer, &job->unit->log);
    if (is_set(job->options, SHEEN_PRINT_BUILTINS) &&
        job->options->settings[SHEEN_GOAL] != SHEEN_GOAL_PREPROCESS)
        dump_builtin_symbols(&text, job->unit);
    job->result->log = keep_log(pipeline, &text);
    if (has_errors)
        fail(pipeline, SHEEN_COMPILE_ERROR);
    return !has_errors;
}

/* glslc preprocesses before it knows the stage: as a vertex shader, and without warnings. */
static Buffer preprocessed_text(Job *job)
{
    sheen_stage stage = job->source->stage;
    bool is_glslc = job->options->dialect == SHEEN_DIALECT_GLSLC;
    Input input = begin_unit(job, is_glslc || stage == SHEEN_STAGE_NONE ? SHEEN_STAGE_VERTEX : stage);
    job->unit->log.suppress_warnings |= is_glslc;
    Buffer text = new_buffer(job->pipeline);
    preprocess_unit(job->unit, &input, &text);
    if (is_glslc)
        glslc_drop_preamble(&text);
    return text;
}

static void preprocess_source(Job *job)
{
    Buffer text = preprocessed_text(job);
    if (job->has_includes && job->options->dialect == SHEEN_DIALECT_GLSLC)
        glslc_announce_includes(job->name ? job->name : "", &text);
    if (report_unit(job))
        job->result->preprocessed = result_text(&text);
    lap(job->pipeline, "preprocess");
}

/* SHEEN_STAGE_NONE after a failure. Finding a pragma takes a run of the preprocessor, which most
 * sources are spared. */
static sheen_stage stage_of(Job *job)
{
    const sheen_source *source = job->source;
    sheen_stage stage = source->stage;
    if (is_set(job->options, SHEEN_STAGE_PRAGMA) &&
        (stage == SHEEN_STAGE_NONE || text_contains(source->text, source->length, "shader_stage"))) {
        Buffer text = preprocessed_text(job), log = new_buffer(job->pipeline);
        if (job->unit->log.error_count > 0) {
            report_unit(job);
            return SHEEN_STAGE_NONE;
        }
        if (!glslc_find_stage(job->name ? job->name : "", buffer_text(&text), &stage, &log))
            stage = SHEEN_STAGE_NONE;
        job->result->log = keep_log(job->pipeline, &log);
    }
    if (stage == SHEEN_STAGE_NONE)
        fail(job->pipeline, SHEEN_UNKNOWN_STAGE);
    return stage;
}

/* glslc always runs the preprocessor to look for the pragma, and stops there if that fails. */
static void prefer_preprocessor_errors(Job *job)
{
    Unit *parsed = job->unit;
    preprocessed_text(job);
    if (job->unit->log.error_count == 0)
        job->unit = parsed;
}

static void print_source_tree(Buffer *tree, const Job *job)
{
    switch ((sheen_tree_format)job->options->settings[SHEEN_TREE_FORMAT]) {
    case SHEEN_TREE_TEXT: print_unit(tree, job->unit); break;
    case SHEEN_TREE_JSON: print_unit_json(tree, job->unit); break;
    case SHEEN_TREE_DOT: print_unit_dot(tree, job->unit); break;
    }
}

static void parse_source(Job *job, sheen_stage stage)
{
    Pipeline *pipeline = job->pipeline;
    Input input = begin_unit(job, stage);
    parse_unit(job->unit, &input);
    if (job->unit->log.error_count == 0)
        propagate_precise(job->unit);
    if (job->unit->log.error_count == 0 && job->unit->options->auto_sampled_textures)
        combine_sampled_textures(job->unit);
    else if (is_set(job->options, SHEEN_STAGE_PRAGMA))
        prefer_preprocessor_errors(job);
    report_unit(job);
    lap(pipeline, "parse");

    Buffer tree = new_buffer(pipeline);
    if (is_set(job->options, SHEEN_PRINT_TREES)) {
        print_source_tree(&tree, job);
        lap(pipeline, "print");
    }
    job->result->tree = result_text(&tree);
}

/* The program. */

/* A stage has the options of its first source. */
static const Job *first_job_of(const Pipeline *pipeline, Stage stage)
{
    for (size_t i = 0; i < pipeline->count; i++) {
        if (pipeline->jobs[i].unit->language.stage == stage)
            return &pipeline->jobs[i];
    }
    return NULL;
}

static void print_program(Pipeline *pipeline, const Program *program)
{
    Buffer tree = new_buffer(pipeline);
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        if (program->stages[stage])
            print_unit(&tree, program->stages[stage]);
    }
    pipeline->result->texts[SHEEN_TEXT_LINKED_TREE] = result_text(&tree);
    lap(pipeline, "print");
}

static void assign_bindings(Pipeline *pipeline, Program *program, LogWriter *writer)
{
    MapOptions options = {0};
    for (Stage stage = STAGE_VERTEX; stage < STAGE_COUNT; stage++) {
        if (program->stages[stage])
            plan_mapping(pipeline->arena, first_job_of(pipeline, stage)->options, stage, &options);
    }
    uint32_t first = program->log.diagnostics.count;
    settle_sizes(program);
    if (write_log(writer, &program->log, first))
        fail(pipeline, SHEEN_LINK_ERROR);
    first = program->log.diagnostics.count;
    map_program(program, &options);
    writer->error_label = "INTERNAL ERROR: ";
    if (write_log(writer, &program->log, first))
        fail(pipeline, SHEEN_LINK_ERROR);
}

_Static_assert((int)SHEEN_ROLE_TENSOR == ROLE_TENSOR && (int)SHEEN_ROLE_UNIFORM + 1 == ROLE_NONE,
               "the public roles are the reflector's");

static void keep_variables(Pipeline *pipeline, Resources resources)
{
    FOR_EACH (Resource, resource, resources) {
        sheen_variable variable = {
            .name = resource->name,
            .stage = (sheen_stage)resource->stage,
            .role = (sheen_role)resource->role,
            .set = resource->set,
            .binding = resource->binding,
            .count = resource->count,
            .location = resource->location,
            .constant_id = resource->constant_id,
            .offset = resource->offset,
            .size = resource->size,
            .is_used = resource->is_used,
        };
        VECTOR_PUSH(pipeline->arena, pipeline->result->variables, variable);
    }
}

static void reflect(Pipeline *pipeline, Program *program, LogWriter *writer)
{
    ResultText *texts = pipeline->result->texts;
    if (is_set(pipeline->options, SHEEN_REFLECT)) {
        ReflectOptions options = plan_reflection(pipeline->options);
        uint32_t first = program->log.diagnostics.count;
        Buffer text = new_buffer(pipeline);
        print_reflection(&text, reflect_program(program, &options));
        texts[SHEEN_TEXT_REFLECTION] = result_text(&text);
        writer->error_label = NULL;
        if (write_log(writer, &program->log, first))
            fail(pipeline, SHEEN_LINK_ERROR);
    }
    if (is_set(pipeline->options, SHEEN_REFLECT_JSON) && pipeline->result->status == SHEEN_OK) {
        Buffer text = new_buffer(pipeline);
        print_resources_json(&text, program, list_resources(program));
        texts[SHEEN_TEXT_REFLECTION_JSON] = result_text(&text);
    }
    if (is_set(pipeline->options, SHEEN_REFLECT_INTERFACE) && pipeline->result->status == SHEEN_OK)
        keep_variables(pipeline, list_resources(program));
}

static Program *link_units(Pipeline *pipeline)
{
    const sheen_options *options = pipeline->options;
    Unit **units = NEW_ARRAY(pipeline->arena, Unit *, pipeline->count);
    for (size_t i = 0; i < pipeline->count; i++)
        units[i] = pipeline->jobs[i].unit;
    LinkOptions link_options = plan_linking(options);
    Program *program = link_program(pipeline->context, units, pipeline->count, &link_options);

    Buffer text = new_buffer(pipeline);
    LogWriter writer = {pipeline->result, options, .text = &text};
    if (pipeline->count == 1)
        writer.file = pipeline->jobs[0].name;
    bool has_errors = write_log(&writer, &program->log, 0);
    if (has_errors)
        fail(pipeline, SHEEN_LINK_ERROR);
    lap(pipeline, "link");
    if (link_options.announce_stages)
        print_program(pipeline, program);
    /* Reflection shows bindings even after a failure. */
    if ((!has_errors || is_set(options, SHEEN_REFLECT)) &&
        options->settings[SHEEN_CLIENT] != SHEEN_CLIENT_NONE)
        assign_bindings(pipeline, program, &writer);
    reflect(pipeline, program, &writer);
    pipeline->result->texts[SHEEN_TEXT_LINK_LOG] = keep_log(pipeline, &text);
    return program;
}

/* Each stage. */

/* The generator's errors are the link log's, where the command line looks for them. */
static void generate_module(Pipeline *pipeline, const Unit *unit, const Job *job)
{
    sheen_result *result = pipeline->result;
    SpirvOptions options = plan_generation(pipeline->arena, job->options, unit->language.stage);
    Log log = {.arena = pipeline->arena, .suppress_warnings = unit->options->suppress_warnings};
    SpirvModule module = generate_spirv(unit, &options, &log);

    Buffer text = new_buffer(pipeline);
    LogWriter writer = {result, job->options, job->name, .text = &text};
    if (write_log(&writer, &log, 0) || !module.words) {
        Buffer whole = new_buffer(pipeline);
        buffer_add(&whole, sheen_result_text(result, SHEEN_TEXT_LINK_LOG, 0, NULL));
        buffer_add(&whole, buffer_text(&text));
        result->texts[SHEEN_TEXT_LINK_LOG] = result_text(&whole);
        fail(pipeline, SHEEN_COMPILE_ERROR);
    }
    ModuleResult made = {{(sheen_stage)unit->language.stage, module.words, module.word_count},
                         keep_log(pipeline, &text)};
    for (int axis = 0; axis < 3; axis++)
        made.module.workgroup_size[axis] = local_size(&unit->modes, axis);
    VECTOR_PUSH(pipeline->arena, result->modules, made);
    lap(pipeline, "generate");
}

/* Without a program, each source makes a module. */
static void generate_modules(Pipeline *pipeline, const Program *program)
{
    for (Stage stage = STAGE_VERTEX; program && stage < STAGE_COUNT; stage++) {
        if (program->stages[stage])
            generate_module(pipeline, program->stages[stage], first_job_of(pipeline, stage));
    }
    for (size_t i = 0; !program && i < pipeline->count; i++)
        generate_module(pipeline, pipeline->jobs[i].unit, &pipeline->jobs[i]);
    if (pipeline->result->status != SHEEN_OK)
        pipeline->result->modules.count = 0;
}

/* The whole. */

static void run_passes(Pipeline *pipeline)
{
    const sheen_options *options = pipeline->options;
    sheen_goal goal = (sheen_goal)options->settings[SHEEN_GOAL];
    for (Job *job = pipeline->jobs; job < pipeline->jobs + pipeline->count; job++) {
        if (goal == SHEEN_GOAL_PREPROCESS) {
            preprocess_source(job);
            continue;
        }
        sheen_stage stage = stage_of(job);
        if (stage == SHEEN_STAGE_NONE)
            return;
        parse_source(job, stage);
    }
    /* glslang links even what did not compile. */
    bool gives_up = pipeline->result->status != SHEEN_OK && options->dialect == SHEEN_DIALECT_GLSLC;
    if (goal < SHEEN_GOAL_LINK || gives_up)
        return;
    Program *program = is_set(options, SHEEN_NO_LINK) ? NULL : link_units(pipeline);
    if (goal == SHEEN_GOAL_SPIRV && pipeline->result->status == SHEEN_OK)
        generate_modules(pipeline, program);
}

static sheen_status check_options(const sheen_options *options, int goal)
{
    bool lacks_client = goal == SHEEN_GOAL_SPIRV && options->settings[SHEEN_CLIENT] == SHEEN_CLIENT_NONE;
    return options->status == SHEEN_OK && lacks_client ? SHEEN_INVALID_ARGUMENT : options->status;
}

static void make_job(Pipeline *pipeline, size_t index)
{
    const sheen_source *source = &pipeline->sources[index];
    Job *job = &pipeline->jobs[index];
    *job = (Job){
        .pipeline = pipeline,
        .source = source,
        .options = source->options ? source->options : pipeline->options,
        .result = &pipeline->result->sources[index],
        .name = source->name ? arena_copy_text(pipeline->arena, source->name, strlen(source->name)) : NULL,
    };
    fail(pipeline, check_options(job->options, pipeline->options->settings[SHEEN_GOAL]));
    bool has_stage = source->stage == SHEEN_STAGE_NONE || sheen_stage_suffix(source->stage);
    if (!has_stage || (!source->text && source->length > 0))
        fail(pipeline, SHEEN_INVALID_ARGUMENT);
}

static void compile(sheen_result *result, void *state)
{
    Pipeline *pipeline = state;
    pipeline->result = result;
    pipeline->context = &result->context;
    pipeline->arena = &result->context.arena;
    pipeline->log = pipeline->times = new_buffer(pipeline);
    fail(pipeline, pipeline->options->status);
    if (!pipeline->sources || pipeline->count == 0) {
        fail(pipeline, SHEEN_INVALID_ARGUMENT);
        return;
    }

    pipeline->jobs = NEW_ARRAY(pipeline->arena, Job, pipeline->count);
    result->sources = NEW_ARRAY(pipeline->arena, SourceResult, pipeline->count);
    result->source_count = pipeline->count;
    for (size_t i = 0; i < pipeline->count; i++)
        make_job(pipeline, i);
    lap(pipeline, NULL);
    if (result->status == SHEEN_OK)
        run_passes(pipeline);
    result->texts[SHEEN_TEXT_LOG] = result_text(&pipeline->log);
    result->texts[SHEEN_TEXT_TIMES] = result_text(&pipeline->times);
}

sheen_result *sheen_compile(const sheen_options *options, const sheen_source *sources, size_t count)
{
    sheen_options defaults;
    if (!options)
        options_begin(&defaults, SHEEN_DIALECT_GLSLANG);
    Pipeline pipeline = {.options = options ? options : &defaults, .sources = sources, .count = count};
    return result_make(compile, &pipeline);
}
