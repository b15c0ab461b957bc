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

static LogWriter program_writer(Pipeline *pipeline, Buffer *text)
{
    *text = new_buffer(pipeline);
    const char *file = pipeline->count == 1 ? pipeline->jobs[0].name : NULL;
    return (LogWriter){pipeline->result, pipeline->options, file, .text = text};
}

/* Writes what the program's log has gained from `first` on. False if that has errors. */
static bool report_program(Pipeline *pipeline, uint32_t first, const char *error_label)
{
    Buffer text;
    LogWriter writer = program_writer(pipeline, &text);
    writer.error_label = error_label;
    bool has_errors = write_log(&writer, &pipeline->program->log, first);
    if (has_errors)
        fail(pipeline, SHEEN_LINK_ERROR);
    keep_log(pipeline, &text);
    keep_link_log(pipeline, &text);
    return !has_errors;
}

static void print_program(Pipeline *pipeline, Program *program)
{
    Buffer tree = new_buffer(pipeline);
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        if (program->stages[stage] && !program->stages[stage]->log.has_given_up)
            print_unit(&tree, program->stages[stage]);
    }
    uint32_t first = program->log.diagnostics.count;
    check_length(&tree, &program->log);
    report_program(pipeline, first, NULL);
    pipeline->result->texts[SHEEN_TEXT_LINKED_TREE] = result_text(&tree);
    lap(pipeline, "print");
}

bool link_units(Pipeline *pipeline)
{
    Unit **units = NEW_ARRAY(pipeline->arena, Unit *, pipeline->count);
    for (size_t i = 0; i < pipeline->count; i++)
        units[i] = pipeline->jobs[i].unit;
    LinkOptions options = plan_linking(pipeline->options);
    pipeline->program = link_program(pipeline->context, units, pipeline->count, &options);
    bool is_linked = report_program(pipeline, 0, NULL);
    lap(pipeline, "link");
    if (options.announce_stages)
        print_program(pipeline, pipeline->program);
    return is_linked;
}

void settle_program(Pipeline *pipeline, bool has_layout)
{
    Program *program = pipeline->program;
    uint32_t first = program->log.diagnostics.count;
    if (has_layout)
        settle_sizes(program);
    report_program(pipeline, first, NULL);
    for (Stage stage = STAGE_VERTEX; stage < STAGE_COUNT; stage++)
        if (program->stages[stage])
            apply_amendments(program->stages[stage]);
}

void assign_bindings(Pipeline *pipeline, bool only_locations)
{
    Program *program = pipeline->program;
    MapOptions options = {0};
    for (Stage stage = STAGE_VERTEX; stage < STAGE_COUNT; stage++) {
        if (program->stages[stage])
            plan_mapping(pipeline->arena, first_job_of(pipeline, stage)->options, stage, &options);
    }
    uint32_t first = program->log.diagnostics.count;
    map_program(program, only_locations ? &(MapOptions){.locations = options.locations} : &options);
    report_program(pipeline, first, "INTERNAL ERROR: ");
    pipeline->is_mapped = true;
}

_Static_assert((int)SHEEN_ACTIVE_OUTPUTS == REFLECTED_OUTPUT &&
                   SHEEN_ACTIVE_OUTPUTS + 1 == REFLECTED_KIND_COUNT,
               "the public lists are the reflector's");

static void keep_reflection(Pipeline *pipeline, const Reflection *reflection)
{
    sheen_result *result = pipeline->result;
    for (int kind = 0; kind < REFLECTED_KIND_COUNT; kind++) {
        result->active[kind].count = 0;
        FOR_EACH (const Reflected, item, reflection->lists[kind])
            VECTOR_PUSH(pipeline->arena, result->active[kind],
                        (sheen_active){item->name, item->offset, item->gl_type, item->size, item->index,
                                       item->binding, item->location, item->stages, item->member_count,
                                       item->array_stride, item->top_level_array_stride,
                                       item->top_level_array_size});
    }
    memcpy(result->local_size, reflection->local_size, sizeof result->local_size);
    memcpy(result->tile_shading_rate, reflection->tile_shading_rate, sizeof result->tile_shading_rate);
    Buffer text = new_buffer(pipeline);
    print_reflection(&text, reflection);
    result->texts[SHEEN_TEXT_REFLECTION] = result_text(&text);
}

void reflect_active(Pipeline *pipeline)
{
    ReflectOptions options = plan_reflection(pipeline->options);
    uint32_t first = pipeline->program->log.diagnostics.count;
    keep_reflection(pipeline, reflect_program(pipeline->program, &options));
    report_program(pipeline, first, NULL);
}
