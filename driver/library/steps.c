/* The pipeline one step at a time, for a caller who decides between the steps what comes next. */
#include "driver/library/pipeline.h"

typedef struct Step {
    void (*take)(Pipeline *pipeline, sheen_stage stage);
    sheen_stage stage;
} Step;

static void work(sheen_result *result, void *state)
{
    const Step *step = state;
    step->take(result->pipeline, step->stage);
    publish_logs(result->pipeline);
}

/* After running out of memory, the tree may be half changed, and no step can follow. */
static bool take(sheen_result *result, Step step)
{
    Pipeline *pipeline = result->pipeline;
    uint32_t earlier_failures = pipeline->failure_count;
    if (result_work(result, work, &step))
        return pipeline->failure_count == earlier_failures;
    result->status = SHEEN_OUT_OF_MEMORY;
    result->pipeline = NULL;
    result->modules.count = 0;
    memset(result->texts, 0, sizeof result->texts);
    return false;
}

static bool is_linked(const sheen_result *result)
{
    return result && result->pipeline && result->pipeline->program;
}

static void link_step(Pipeline *pipeline, sheen_stage stage)
{
    (void)stage;
    bool is_sound = link_units(pipeline);
    settle_program(pipeline, is_sound && is_set(pipeline->options, SHEEN_CLIENT));
}

bool sheen_link(sheen_result *result)
{
    return result && result->pipeline && !is_linked(result) && take(result, (Step){link_step});
}

static void map_step(Pipeline *pipeline, sheen_stage stage)
{
    (void)stage;
    assign_bindings(pipeline, false);
}

bool sheen_map(sheen_result *result)
{
    return is_linked(result) && result->status == SHEEN_OK && take(result, (Step){map_step});
}

static void reflect_step(Pipeline *pipeline, sheen_stage stage)
{
    (void)stage;
    reflect_active(pipeline);
}

bool sheen_reflect(sheen_result *result)
{
    return is_linked(result) && take(result, (Step){reflect_step});
}

static void generate_step(Pipeline *pipeline, sheen_stage stage)
{
    if (pipeline->program && !is_set(pipeline->options, SHEEN_CLIENT))
        settle_program(pipeline, true);
    if (pipeline->program && !pipeline->is_mapped)
        assign_bindings(pipeline, true);
    if (pipeline->result->status == SHEEN_OK)
        generate_modules(pipeline, stage);
}

const sheen_module *sheen_generate(sheen_result *result, sheen_stage stage)
{
    if (!result || !result->pipeline)
        return NULL;
    const Unit *unit = result->pipeline->jobs[0].unit;
    result->modules.count = 0;
    if (result->status == SHEEN_OK && (is_linked(result) || unit->options->compile_only))
        take(result, (Step){generate_step, stage});
    return sheen_result_module(result, 0);
}
