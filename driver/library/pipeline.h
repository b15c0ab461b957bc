/* The state of one call of sheen_compile(), and its steps. */
#ifndef SHEEN_DRIVER_LIBRARY_PIPELINE_H
#define SHEEN_DRIVER_LIBRARY_PIPELINE_H

#include "driver/library/log_text.h"
#include "driver/library/plan.h"
#include "support/capacity.h"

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

/* What the optimizer left of a stage's variables: see SpirvModule and Optimized. */
typedef struct Survivors {
    const uint32_t *variable_ids, *new_ids;
    uint32_t used_bound;
} Survivors;

typedef struct Pipeline {
    const sheen_options *options;
    const sheen_source *sources;
    size_t count;
    Program *program; /* once it is linked */
    bool is_mapped;
    uint32_t failure_count;

    sheen_result *result;
    Context *context;
    Arena *arena;
    Job *jobs;
    Map included; /* from an interned name to its last text, an Included */
    Survivors survivors[STAGE_COUNT];
    Buffer log, link_log;
    Buffer times;
    clock_t lap_start;
} Pipeline;

static inline bool is_set(const sheen_options *options, sheen_setting setting)
{
    return options->settings[setting] != 0;
}

static inline Buffer new_buffer(const Pipeline *pipeline)
{
    return (Buffer){.arena = pipeline->arena};
}

/* The first failure gives the status. */
static inline void fail(Pipeline *pipeline, sheen_status status)
{
    pipeline->failure_count++;
    if (pipeline->result->status == SHEEN_OK)
        pipeline->result->status = status;
}

/* Keeps a part of the log, and adds it to the whole. */
static inline ResultText keep_log(Pipeline *pipeline, Buffer *part)
{
    buffer_add_bytes(&pipeline->log, part->bytes, part->length);
    return result_text(part);
}

static inline void keep_link_log(Pipeline *pipeline, Buffer *part)
{
    buffer_add_bytes(&pipeline->link_log, part->bytes, part->length);
}

/* Empties a text that was too long to be finished, and says so in the log. */
static inline void check_length(Buffer *text, Log *log)
{
    if (!is_overlong(text))
        return;
    arena_discard(text->bytes, text->capacity);
    *text = (Buffer){.arena = text->arena};
    report_capacity(log, NO_LOCATION, MOST_PRINTED_BYTES);
}

/* Ends a phase, for --time-passes. A null name only starts the clock. */
void lap(Pipeline *pipeline, const char *phase);

/* sources.c. stage_of() gives SHEEN_STAGE_NONE after a failure. */
void preprocess_source(Job *job);
sheen_stage stage_of(Job *job);
void parse_source(Job *job, sheen_stage stage);

/* program.c. A stage has the options of its first source. link_units() gives false if it finds errors. */
bool link_units(Pipeline *pipeline);
void settle_program(Pipeline *pipeline, bool has_layout);
void assign_bindings(Pipeline *pipeline, bool only_locations);
void reflect_active(Pipeline *pipeline);
const Job *first_job_of(const Pipeline *pipeline, Stage stage);

/* modules.c. Without a program, each source makes a module. SHEEN_STAGE_NONE asks for every stage. */
void generate_modules(Pipeline *pipeline, sheen_stage wanted);
void fail_late(Pipeline *pipeline, Buffer *text, sheen_status status);

/* resources.c */
void reflect_resources(Pipeline *pipeline);

/* compile.c. Makes the result's texts current. */
void publish_logs(Pipeline *pipeline);

#endif
