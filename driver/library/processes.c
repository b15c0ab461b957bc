/* Each reference records its options in a fixed order of its own, whatever the command line's. */
#include "driver/library/processes.h"

#include "driver/library/plan.h"
#include "driver/process_names.h"

typedef enum StepKind {
    STEP_SWITCH,
    STEP_SHIFTS,
    STEP_PREAMBLE,
    STEP_RESOURCES,
    STEP_TARGET,
    STEP_SOURCE_NAME
} StepKind;

typedef struct Step {
    uint8_t kind;
    uint8_t key; /* the setting, or the kind of resource */
} Step;

#define SWITCH(setting)              \
    {                                \
        STEP_SWITCH, SHEEN_##setting \
    }
#define SHIFTS(resource)                       \
    {                                          \
        STEP_SHIFTS, SHEEN_RESOURCE_##resource \
    }

/* clang-format off */
static const Step glslang_steps[] = {
    {STEP_PREAMBLE}, SHIFTS(SAMPLER), SHIFTS(TEXTURE), SHIFTS(IMAGE), SHIFTS(UNIFORM_BUFFER),
    SHIFTS(STORAGE_BUFFER), SHIFTS(UNORDERED_ACCESS_VIEW), SHIFTS(COMBINED_SAMPLER),
    SHIFTS(ACCELERATION_STRUCTURE), SWITCH(NO_STORAGE_FORMAT), {STEP_RESOURCES}, SWITCH(AUTO_BINDINGS),
    SWITCH(AUTO_LOCATIONS), SWITCH(HLSL_IO_MAPPING), SWITCH(INVERT_Y), SWITCH(HLSL_POSITION_W),
    SWITCH(BINDINGS_PER_RESOURCE_TYPE), SWITCH(DISCARD_IS_TERMINATE), {STEP_TARGET}, SWITCH(RELAXED_ERRORS),
    SWITCH(SUPPRESS_WARNINGS), SWITCH(KEEP_UNCALLED), SWITCH(RELAX_BINDING_LIMITS), {STEP_SOURCE_NAME},
    SWITCH(HLSL_OFFSETS),
};

static const Step glslc_steps[] = {
    SWITCH(AUTO_BINDINGS), SWITCH(AUTO_LOCATIONS), SHIFTS(IMAGE), SHIFTS(SAMPLER), SHIFTS(TEXTURE),
    SHIFTS(UNIFORM_BUFFER), SHIFTS(STORAGE_BUFFER), SHIFTS(UNORDERED_ACCESS_VIEW), SWITCH(HLSL_IO_MAPPING),
    {STEP_RESOURCES}, SWITCH(INVERT_Y), {STEP_TARGET}, SWITCH(HLSL_OFFSETS),
};
/* clang-format on */

typedef struct Lister {
    Arena *arena;
    const sheen_options *options;
    sheen_stage stage;
    Processes processes;
} Lister;

PRINTF_LIKE(2, 3) static void add(Lister *lister, const char *format, ...)
{
    Buffer text = {.arena = lister->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    const char *process = buffer_text(&text);
    VECTOR_PUSH(lister->arena, lister->processes, process);
}

static void add_preamble(Lister *lister)
{
    static const char prefixes[][16] = {[ENTRY_DEFINE] = "define-macro ",
                                        [ENTRY_UNDEFINE] = "undef-macro ",
                                        [ENTRY_PREAMBLE] = "preamble-text"};
    for (const Entry *entry = lister->options->first_entry; entry; entry = entry->next) {
        if (entry->facts.kind <= ENTRY_PREAMBLE)
            add(lister, "%s%.*s", prefixes[entry->facts.kind], (int)strcspn(entry->text, "\n"), entry->text);
    }
}

static void add_shifts(Lister *lister, int resource)
{
    const char *process = process_of_shift((sheen_resource)resource);
    const Entry *first = lister->options->first_entry;
    int base = 0;
    for (const Entry *entry = first; entry; entry = entry->next) {
        const EntryFacts *shift = &entry->facts;
        if (entry_applies(entry, ENTRY_SHIFT, lister->stage) && shift->key == resource && shift->set == UNSET)
            base = shift->value;
    }
    if (base)
        add(lister, "%s %d", process, base);
    for (const Entry *entry = first; entry; entry = entry->next) {
        const EntryFacts *shift = &entry->facts;
        if (entry_applies(entry, ENTRY_SHIFT, lister->stage) && shift->key == resource &&
            shift->set != UNSET && shift->value)
            add(lister, "%s %d %d", process, shift->value, shift->set);
    }
}

static void add_resources(Lister *lister)
{
    Buffer places = {.arena = lister->arena};
    for (const Entry *entry = lister->options->first_entry; entry; entry = entry->next) {
        if (!entry_applies(entry, ENTRY_RESOURCE, lister->stage))
            continue;
        if (entry->text[0])
            buffer_format(&places, " %s %d %d", entry->text, entry->facts.set, entry->facts.value);
        else
            buffer_format(&places, " %d", entry->facts.set);
    }
    if (places.length)
        add(lister, "resource-set-binding%s", buffer_text(&places));
}

static void add_lines(Lister *lister, const char *lines)
{
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        add(lister, "%.*s", (int)length, lines);
        lines += length + (lines[length] != '\0');
    }
}

static void add_target(Lister *lister)
{
    Buffer lines = {.arena = lister->arena};
    add_target_processes(&lines, lister->options, 10 + ((int)plan_target(lister->options).spirv >> 8 & 0xff));
    add_lines(lister, buffer_text(&lines));
}

static void take_step(Lister *lister, Step step)
{
    const char *source_name = lister->options->texts[SHEEN_SOURCE_ENTRY_POINT];
    switch ((StepKind)step.kind) {
    case STEP_SWITCH:
        if (lister->options->settings[step.key])
            add(lister, "%s", process_of_switch((sheen_setting)step.key));
        break;
    case STEP_SHIFTS: add_shifts(lister, step.key); break;
    case STEP_PREAMBLE: add_preamble(lister); break;
    case STEP_RESOURCES: add_resources(lister); break;
    case STEP_TARGET: add_target(lister); break;
    case STEP_SOURCE_NAME:
        if (source_name)
            add(lister, "source-entrypoint %s", source_name);
        break;
    }
}

Processes list_processes(Arena *arena, const sheen_options *options, sheen_stage stage)
{
    Lister lister = {arena, options, stage};
    if (options->texts[SHEEN_DEBUG_PROCESSES]) {
        add_lines(&lister, options->texts[SHEEN_DEBUG_PROCESSES]);
        return lister.processes;
    }
    bool is_glslc = options->dialect == SHEEN_DIALECT_GLSLC;
    const char *entry_point = options->texts[SHEEN_ENTRY_POINT];
    if (entry_point || is_glslc)
        add(&lister, "entry-point %s", entry_point ? entry_point : "main");
    for (size_t i = 0; i < (is_glslc ? COUNT_OF(glslc_steps) : COUNT_OF(glslang_steps)); i++)
        take_step(&lister, is_glslc ? glslc_steps[i] : glslang_steps[i]);
    if (!options->texts[SHEEN_SOURCE_ENTRY_POINT])
        add(&lister, "entry-point main");
    return lister.processes;
}
