/* A module for each stage, or one for all. */
#include "backend/optimize/optimize.h"
#include "driver/library/pipeline.h"
#include "support/messages/spirv.h"

/* Errors after linking are the link log's too, where the command line looks for them. */
void fail_late(Pipeline *pipeline, Buffer *text, sheen_status status)
{
    keep_link_log(pipeline, text);
    fail(pipeline, status);
}

typedef VECTOR(SpirvStage) Stages;

static void optimize(Pipeline *pipeline, const sheen_options *options, Stages stages, SpirvModule *module,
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
    FOR_EACH (const SpirvStage, stage, stages)
        pipeline->survivors[stage->unit->language.stage] =
            (Survivors){module->variable_ids, optimized.new_ids, optimized.used_bound};
    module->words = optimized.words;
    module->word_count = optimized.word_count;
    lap(pipeline, "optimize");
}

static void add_stage(Pipeline *pipeline, Stages *stages, const Unit *unit, const Job *job)
{
    VECTOR_PUSH(pipeline->arena, *stages,
                (SpirvStage){unit, plan_generation(pipeline->arena, job->options, unit->language.stage)});
}

/* Only sheen_generate() can come here without a target. */
static Location find_only_checked(const Pipeline *pipeline)
{
    for (size_t i = 0; i < pipeline->count; i++)
        if (pipeline->jobs[i].unit->log.only_checked)
            return pipeline->jobs[i].unit->log.only_checked;
    return pipeline->program ? pipeline->program->log.only_checked : NO_LOCATION;
}

static void generate_module(Pipeline *pipeline, Stages stages, const Job *job)
{
    const Unit *unit = stages.items[0].unit;
    Log log = {.arena = pipeline->arena, .suppress_warnings = unit->options->suppress_warnings};
    Location obstacle = find_only_checked(pipeline);
    if (obstacle)
        log_report(&log, obstacle, ERROR_ONLY_CHECKED);
    SpirvModule module = obstacle ? (SpirvModule){0} : generate_spirv(stages.items, stages.count, &log);
    lap(pipeline, "generate");
    if (module.words && is_set(job->options, SHEEN_OPTIMIZATION))
        optimize(pipeline, job->options, stages, &module, &log);

    Buffer text = new_buffer(pipeline);
    LogWriter writer = {pipeline->result, job->options, job->name, .text = &text};
    if (write_log(&writer, &log, 0) || !module.words)
        fail_late(pipeline, &text, SHEEN_COMPILE_ERROR);
    ModuleResult made = {{(sheen_stage)unit->language.stage, module.words, module.word_count},
                         keep_log(pipeline, &text)};
    for (int axis = 0; axis < 3; axis++)
        made.module.workgroup_size[axis] = given_local_size(unit, axis);
    VECTOR_PUSH(pipeline->arena, pipeline->result->modules, made);
}

/* A module has one memory model. */
static void share_memory_model(const Program *program)
{
    bool is_used = false;
    for (int pass = 0; pass < 2; pass++)
        for (Stage stage = STAGE_VERTEX; stage < STAGE_COUNT; stage++)
            if (program->stages[stage])
                is_used = program->stages[stage]->directives.use_vulkan_memory_model |= is_used;
}

static void generate_program(Pipeline *pipeline, sheen_stage wanted)
{
    const Program *program = pipeline->program;
    bool is_one = is_set(pipeline->options, SHEEN_ONE_MODULE);
    if (is_one)
        share_memory_model(program);
    Stages stages = {0};
    for (Stage stage = STAGE_VERTEX; stage < STAGE_COUNT; stage++) {
        if (!program->stages[stage] ||
            !(is_one || wanted == SHEEN_STAGE_NONE || wanted == (sheen_stage)stage))
            continue;
        stages.count = is_one ? stages.count : 0;
        add_stage(pipeline, &stages, program->stages[stage], first_job_of(pipeline, stage));
        if (!is_one)
            generate_module(pipeline, stages, first_job_of(pipeline, stage));
    }
    if (is_one && stages.count)
        generate_module(pipeline, stages, first_job_of(pipeline, stages.items[0].unit->language.stage));
}

void generate_modules(Pipeline *pipeline, sheen_stage wanted)
{
    if (pipeline->program)
        generate_program(pipeline, wanted);
    for (size_t i = 0; !pipeline->program && i < pipeline->count; i++) {
        Stages stages = {0};
        apply_amendments(pipeline->jobs[i].unit);
        add_stage(pipeline, &stages, pipeline->jobs[i].unit, &pipeline->jobs[i]);
        generate_module(pipeline, stages, &pipeline->jobs[i]);
    }
    if (pipeline->result->status != SHEEN_OK)
        pipeline->result->modules.count = 0;
}
