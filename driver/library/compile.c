/* The pipeline: sheen_compile() takes sources through the passes, in the reference's order.
 *
 *     each source   preprocess | parse, run the passes over its tree, print
 *     the program   link, print, assign bindings and locations, reflect
 *     each stage    generate SPIR-V */
#include "driver/library/pipeline.h"

void lap(Pipeline *pipeline, const char *phase)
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

static void link_and_map(Pipeline *pipeline)
{
    const sheen_options *options = pipeline->options;
    /* Reflection shows bindings even after a failure. */
    bool maps = (link_units(pipeline) || is_set(options, SHEEN_REFLECT)) && is_set(options, SHEEN_CLIENT);
    settle_program(pipeline, maps);
    if (maps)
        assign_bindings(pipeline, false);
    if (is_set(options, SHEEN_REFLECT))
        reflect_active(pipeline);
}

static void run_pipeline(Pipeline *pipeline)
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
    /* Imitates LINKS_AFTER_ERRORS. */
    bool gives_up = pipeline->result->status != SHEEN_OK &&
                    (options->dialect == SHEEN_DIALECT_GLSLC || explains_errors(options));
    if (goal < SHEEN_GOAL_LINK || gives_up)
        return;
    if (!is_set(options, SHEEN_NO_LINK))
        link_and_map(pipeline);
    if (goal == SHEEN_GOAL_SPIRV && pipeline->result->status == SHEEN_OK)
        generate_modules(pipeline, SHEEN_STAGE_NONE);
    if (pipeline->program && pipeline->result->status == SHEEN_OK)
        reflect_resources(pipeline);
}

void publish_logs(Pipeline *pipeline)
{
    ResultText *texts = pipeline->result->texts;
    texts[SHEEN_TEXT_LOG] = result_text(&pipeline->log);
    texts[SHEEN_TEXT_LINK_LOG] = result_text(&pipeline->link_log);
    texts[SHEEN_TEXT_TIMES] = result_text(&pipeline->times);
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
    Pipeline *pipeline = COPY(&result->context.arena, Pipeline, state);
    pipeline->result = result;
    pipeline->context = &result->context;
    pipeline->arena = &result->context.arena;
    pipeline->log = pipeline->link_log = pipeline->times = new_buffer(pipeline);
    if (!pipeline->options) {
        sheen_options *defaults = NEW(pipeline->arena, sheen_options);
        options_begin(defaults, SHEEN_DIALECT_GLSLANG);
        pipeline->options = defaults;
    }
    fail(pipeline, pipeline->options->status);
    if (!pipeline->sources || pipeline->count == 0) {
        fail(pipeline, SHEEN_INVALID_ARGUMENT);
        return;
    }

    pipeline->sources =
        arena_copy(pipeline->arena, pipeline->sources, pipeline->count * sizeof(sheen_source));
    pipeline->jobs = NEW_ARRAY(pipeline->arena, Job, pipeline->count);
    result->sources = NEW_ARRAY(pipeline->arena, SourceResult, pipeline->count);
    result->source_count = pipeline->count;
    for (size_t i = 0; i < pipeline->count; i++)
        make_job(pipeline, i);
    lap(pipeline, NULL);
    if (result->status == SHEEN_OK)
        run_pipeline(pipeline);
    publish_logs(pipeline);
    if (pipeline->options->settings[SHEEN_GOAL] == SHEEN_GOAL_CHECK &&
        result->status <= SHEEN_COMPILE_ERROR && pipeline->jobs[pipeline->count - 1].unit)
        result->pipeline = pipeline;
}

sheen_result *sheen_compile_in(sheen_workspace *workspace, const sheen_options *options,
                               const sheen_source *sources, size_t count)
{
    Pipeline pipeline = {.options = options, .sources = sources, .count = count};
    return result_make(workspace, compile, &pipeline);
}

sheen_result *sheen_compile(const sheen_options *options, const sheen_source *sources, size_t count)
{
    return sheen_compile_in(NULL, options, sources, count);
}
