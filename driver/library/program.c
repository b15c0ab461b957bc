/* The steps that the sources take together: linking, reflection, and a module for each stage. */
#include "backend/print/print.h"
#include "backend/reflect/resources.h"
#include "driver/library/pipeline.h"

/* A stage has the options of its first source. */
static const Job *first_job_of(const Pipeline *pipeline, Stage stage)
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
        writer->error_label = NULL;
        keep_text(pipeline, SHEEN_TEXT_REFLECTION_JSON, &text, writer);
    }
    if (is_set(pipeline->options, SHEEN_REFLECT_INTERFACE) && pipeline->result->status == SHEEN_OK)
        keep_variables(pipeline, list_resources(program));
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

void generate_modules(Pipeline *pipeline, const Program *program)
{
    for (Stage stage = STAGE_VERTEX; program && stage < STAGE_COUNT; stage++) {
        if (program->stages[stage])
            generate_module(pipeline, program->stages[stage], first_job_of(pipeline, stage));
    }
    for (size_t i = 0; !program && i < pipeline->count; i++) {
        apply_amendments(pipeline->jobs[i].unit);
        generate_module(pipeline, pipeline->jobs[i].unit, &pipeline->jobs[i]);
    }
    if (pipeline->result->status != SHEEN_OK)
        pipeline->result->modules.count = 0;
}
