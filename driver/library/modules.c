/* A module for each stage, and the resources that the modules have. */
#include "backend/optimize/optimize.h"
#include "backend/reflect/resources.h"
#include "driver/library/pipeline.h"
#include "support/messages/spirv.h"

/* Errors after linking are the link log's too, where the command line looks for them. */
static void fail_late(Pipeline *pipeline, Buffer *text, sheen_status status)
{
    keep_link_log(pipeline, text);
    fail(pipeline, status);
}

static void optimize(Pipeline *pipeline, const sheen_options *options, Stage stage, SpirvModule *module,
                     Log *log)
{
    enum { BOUND_WORD = 3 };
    OptimizerOptions plan = {options->settings[SHEEN_OPTIMIZATION] == SHEEN_OPTIMIZE_SIZE,
                             is_set(options, SHEEN_PRESERVE_BINDINGS)};
    Optimized optimized = optimize_module(pipeline->arena, module, &plan);
    uint32_t most = (uint32_t)options->settings[SHEEN_MAX_ID_BOUND];
    if (optimized.fault)
        log_report(log, NO_LOCATION, ERROR_OPTIMIZER_FAULT, optimized.fault);
    else if (most && optimized.words[BOUND_WORD] > most)
        log_report(log, NO_LOCATION, ERROR_ID_BOUND, optimized.words[BOUND_WORD], most);
    pipeline->survivors[stage] = (Survivors){module->variable_ids, optimized.new_ids, optimized.used_bound};
    module->words = optimized.words;
    module->word_count = optimized.word_count;
    lap(pipeline, "optimize");
}

static void generate_module(Pipeline *pipeline, const Unit *unit, const Job *job)
{
    Stage stage = unit->language.stage;
    SpirvOptions options = plan_generation(pipeline->arena, job->options, stage);
    Log log = {.arena = pipeline->arena, .suppress_warnings = unit->options->suppress_warnings};
    SpirvModule module = generate_spirv(unit, &options, &log);
    lap(pipeline, "generate");
    if (module.words && is_set(job->options, SHEEN_OPTIMIZATION))
        optimize(pipeline, job->options, stage, &module, &log);

    Buffer text = new_buffer(pipeline);
    LogWriter writer = {pipeline->result, job->options, job->name, .text = &text};
    if (write_log(&writer, &log, 0) || !module.words)
        fail_late(pipeline, &text, SHEEN_COMPILE_ERROR);
    ModuleResult made = {{(sheen_stage)stage, module.words, module.word_count}, keep_log(pipeline, &text)};
    for (int axis = 0; axis < 3; axis++)
        made.module.workgroup_size[axis] = local_size(&unit->modes, axis);
    VECTOR_PUSH(pipeline->arena, pipeline->result->modules, made);
}

void generate_modules(Pipeline *pipeline, sheen_stage wanted)
{
    const Program *program = pipeline->program;
    for (Stage stage = STAGE_VERTEX; program && stage < STAGE_COUNT; stage++) {
        if (program->stages[stage] && (wanted == SHEEN_STAGE_NONE || wanted == (sheen_stage)stage))
            generate_module(pipeline, program->stages[stage], first_job_of(pipeline, stage));
    }
    for (size_t i = 0; !program && i < pipeline->count; i++) {
        apply_amendments(pipeline->jobs[i].unit);
        generate_module(pipeline, pipeline->jobs[i].unit, &pipeline->jobs[i]);
    }
    if (pipeline->result->status != SHEEN_OK)
        pipeline->result->modules.count = 0;
}

/* Resources. */

static Resources written_resources(const Pipeline *pipeline, const Program *program)
{
    Resources resources = list_resources(program);
    uint32_t kept = 0;
    FOR_EACH (Resource, resource, resources) {
        Survivors survivors = pipeline->survivors[resource->stage];
        if (survivors.new_ids) {
            uint32_t id = survivors.new_ids[survivors.variable_ids[resource->variable->index]];
            if (!id)
                continue;
            resource->is_used &= id < survivors.used_bound;
        }
        resources.items[kept++] = *resource;
    }
    resources.count = kept;
    return resources;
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

static void keep_json(Pipeline *pipeline, const Program *program, Resources resources)
{
    Buffer json = new_buffer(pipeline), text = new_buffer(pipeline);
    print_resources_json(&json, program, resources);
    Log log = {.arena = pipeline->arena};
    check_length(&json, &log);
    if (write_log(&(LogWriter){pipeline->result, pipeline->options, .text = &text}, &log, 0))
        fail_late(pipeline, &text, SHEEN_LINK_ERROR);
    keep_log(pipeline, &text);
    pipeline->result->texts[SHEEN_TEXT_REFLECTION_JSON] = result_text(&json);
}

void reflect_resources(Pipeline *pipeline)
{
    const Program *program = pipeline->program;
    bool wants_json = is_set(pipeline->options, SHEEN_REFLECT_JSON);
    bool wants_variables = is_set(pipeline->options, SHEEN_REFLECT_INTERFACE);
    if (!wants_json && !wants_variables)
        return;
    Resources resources = written_resources(pipeline, program);
    if (wants_json)
        keep_json(pipeline, program, resources);
    if (wants_variables)
        keep_variables(pipeline, resources);
}
