/* The steps that the sources take together: linking, binding, and glslang's reflection. */
#include "backend/print/print.h"
#include "driver/library/pipeline.h"

const Job *first_job_of(const Pipeline *pipeline, Stage stage)
{
    for (size_t i = 0; i < pipeline->count; i++) {
        if (pipeline->jobs[i].unit->language.stage == stage)
            return &pipeline->jobs[i];
    }
    return NULL;
}

static void keep_text(Pipeline *pipeline, sheen_text kind, Buffer *text, const LogWriter *writer)
{
    Log log = {.arena = pipeline->arena};
    check_length(text, &log);
    if (write_log(writer, &log, 0))
        fail(pipeline, SHEEN_LINK_ERROR);
    pipeline->result->texts[kind] = result_text(text);
}

static void print_program(Pipeline *pipeline, const Program *program, const LogWriter *writer)
{
    Buffer tree = new_buffer(pipeline);
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        if (program->stages[stage] && !program->stages[stage]->log.has_given_up)
            print_unit(&tree, program->stages[stage]);
    }
    keep_text(pipeline, SHEEN_TEXT_LINKED_TREE, &tree, writer);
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

static void reflect(Pipeline *pipeline, Program *program, LogWriter *writer)
{
    ReflectOptions options = plan_reflection(pipeline->options);
    uint32_t first = program->log.diagnostics.count;
    Buffer text = new_buffer(pipeline);
    print_reflection(&text, reflect_program(program, &options));
    pipeline->result->texts[SHEEN_TEXT_REFLECTION] = result_text(&text);
    writer->error_label = NULL;
    if (write_log(writer, &program->log, first))
        fail(pipeline, SHEEN_LINK_ERROR);
}

Program *link_units(Pipeline *pipeline)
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
        print_program(pipeline, program, &writer);
    /* Reflection shows bindings even after a failure. */
    if ((!has_errors || is_set(options, SHEEN_REFLECT)) &&
        options->settings[SHEEN_CLIENT] != SHEEN_CLIENT_NONE)
        assign_bindings(pipeline, program, &writer);
    for (Stage stage = STAGE_VERTEX; stage < STAGE_COUNT; stage++)
        if (program->stages[stage])
            apply_amendments(program->stages[stage]);
    if (is_set(options, SHEEN_REFLECT))
        reflect(pipeline, program, &writer);
    pipeline->result->texts[SHEEN_TEXT_LINK_LOG] = keep_log(pipeline, &text);
    return program;
}
