/* Reading a shader: its strings and environment become a source and options. */
#include "driver/compatible/glslang/shader.h"

#include "driver/host/system.h"
#include "driver/process_names.h"
#include "support/messages/program.h"

#include <stdlib.h>

Shader *shader_create(sheen_stage stage)
{
    Shader *shader = calloc(1, sizeof *shader);
    if (!shader)
        return NULL;
    shader->given = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    shader->source.stage = stage;
    shader->log = shader->tree = shader->processes = shader->source_text =
        (Buffer){.arena = &shader->keeper.arena};
    return shader;
}

void shader_destroy(Shader *shader)
{
    if (!shader)
        return;
    program_destroy(shader->alone);
    sheen_result_destroy(shader->result);
    sheen_options_destroy(shader->options);
    sheen_options_destroy(shader->given);
    arena_release(&shader->keeper.arena);
    free(shader);
}

/* The bits of the messages give an environment, and what was set takes the place of each part of it. */
static void apply_environment(sheen_options *options, Environment given, unsigned messages)
{
    enum { USUAL_SEMANTICS = 100 };
    bool has_vulkan_rules = messages & MESSAGE_VULKAN_RULES, has_spirv_rules = messages & MESSAGE_SPIRV_RULES;
    int semantics[] = {0, has_vulkan_rules ? USUAL_SEMANTICS : 0,
                       has_spirv_rules && !has_vulkan_rules ? USUAL_SEMANTICS : 0};
    if ((unsigned)given.dialect < COUNT_OF(semantics))
        semantics[given.dialect] = MAXIMUM(given.dialect_version, 0);
    sheen_set(options, SHEEN_VULKAN_SEMANTICS, semantics[SHEEN_CLIENT_VULKAN]);
    sheen_set(options, SHEEN_OPENGL_SEMANTICS, semantics[SHEEN_CLIENT_OPENGL]);

    sheen_client client = has_spirv_rules || given.spirv_version ? SHEEN_CLIENT_OPENGL : SHEEN_CLIENT_NONE;
    sheen_set(options, SHEEN_CLIENT,
              has_vulkan_rules || given.client == SHEEN_CLIENT_VULKAN ? SHEEN_CLIENT_VULKAN : (int)client);
    if (given.client == SHEEN_CLIENT_VULKAN)
        sheen_set(options, SHEEN_VULKAN_VERSION, unpack_vulkan_version(given.client_version));
    sheen_set(options, SHEEN_SPIRV_VERSION, unpack_spirv_version(given.spirv_version));
}

static sheen_profile profile_of(unsigned bit)
{
    enum { CORE = 2, COMPATIBILITY = 4, ES = 8 };
    if (bit == ES)
        return SHEEN_PROFILE_ES;
    return bit == CORE            ? SHEEN_PROFILE_CORE
           : bit == COMPATIBILITY ? SHEEN_PROFILE_COMPATIBILITY
                                  : SHEEN_PROFILE_NONE;
}

static void apply_reading(sheen_options *options, const Reading *reading)
{
    apply_environment(options, reading->environment, reading->messages);
    apply_messages(options, reading->messages, false);
    apply_resources(options, reading->resources);
    sheen_set(options, SHEEN_DEFAULT_VERSION, reading->default_version);
    sheen_set(options, SHEEN_DEFAULT_PROFILE, (int)profile_of(reading->default_profile));
    sheen_set(options, SHEEN_FORCE_VERSION, reading->forces_version);
    sheen_set(options, SHEEN_FORWARD_COMPATIBLE, reading->is_forward_compatible);
    if (reading->preamble && *reading->preamble)
        sheen_add_preamble(options, reading->preamble);
}

/* A copy, since the shader may be read again when it is linked. */
static void join_strings(Shader *shader, const Reading *reading)
{
    Arena *arena = &shader->keeper.arena;
    Buffer text = {.arena = arena};
    shader->source.name = NULL;
    for (int i = 0; i < reading->count; i++) {
        const char *string = reading->strings[i], *name = reading->names ? reading->names[i] : NULL;
        if (i > 0)
            sheen_split_source(shader->options, text.length, name);
        else if (name)
            shader->source.name = arena_copy_text(arena, name, strlen(name));
        bool is_measured = reading->lengths && reading->lengths[i] >= 0;
        buffer_add_bytes(&text, string, is_measured ? (size_t)reading->lengths[i] : strlen(string));
    }
    shader->source.text = text.bytes;
    shader->source.length = text.length;
}

static void record_reading(Shader *shader, const Reading *reading)
{
    static const sheen_setting switches[] = {SHEEN_RELAXED_ERRORS, SHEEN_SUPPRESS_WARNINGS,
                                             SHEEN_KEEP_UNCALLED, SHEEN_RELAX_BINDING_LIMITS};
    const sheen_options *options = shader->options;
    Buffer *processes = &shader->processes;
    add_target_processes(processes, options, sheen_get(options, SHEEN_SPIRV_VERSION));
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if (sheen_get(options, switches[i]))
            buffer_format(processes, "%s\n", process_of_switch(switches[i]));
    const char *source_name = sheen_get_text(options, SHEEN_SOURCE_ENTRY_POINT);
    if (source_name)
        buffer_format(processes, "source-entrypoint %s\n", source_name);
    if (sheen_get(options, SHEEN_HLSL_OFFSETS))
        buffer_format(processes, "%s\n", process_of_switch(SHEEN_HLSL_OFFSETS));
    buffer_add(processes, source_name ? "" : "entry-point main\n");
    buffer_text(processes);
    if (reading->messages & MESSAGE_DEBUG) {
        shader_add_source_text(shader, shader->source.text, shader->source.length);
        shader_set_text(shader, SHEEN_DEBUG_FILE, shader->source.name);
    }
}

typedef struct Task {
    Shader *shader;
    const Reading *reading;
} Task;

static void prepare(void *state)
{
    Shader *shader = ((Task *)state)->shader;
    const Reading *reading = ((Task *)state)->reading;
    apply_reading(shader->options, reading);
    if (sheen_get(shader->options, SHEEN_ABSOLUTE_PATHS))
        sheen_set_text(shader->options, SHEEN_WORKING_DIRECTORY,
                       system_working_directory(&shader->keeper.arena));
    join_strings(shader, reading);
    record_reading(shader, reading);
}

static void keep_text(Shader *shader, Buffer *kept, sheen_text kind)
{
    size_t length = 0;
    const char *text = sheen_result_text(shader->result, kind, 0, &length);
    keeper_add(&shader->keeper, kept, text, length);
}

static bool read_shader(Shader *shader, const Reading *reading, sheen_goal goal)
{
    if (reading->environment.is_hlsl || reading->messages & MESSAGE_HLSL) {
        keeper_format(&shader->keeper, &shader->log, "ERROR: %s\n", message_text(ERROR_HLSL_UNSUPPORTED));
        return false;
    }
    program_destroy(shader->alone);
    sheen_result_destroy(shader->result);
    sheen_options_destroy(shader->options);
    shader->alone = NULL;
    shader->result = NULL;
    shader->is_parsed = false;
    shader->options = sheen_options_clone(shader->given);
    sheen_set(shader->options, SHEEN_GOAL, (int)goal);
    if (goal == SHEEN_GOAL_PREPROCESS)
        sheen_set_text(shader->options, SHEEN_SOURCE_ENTRY_POINT, NULL);
    if (reading->count <= 0 || !keeper_try(&shader->keeper, prepare, &(Task){shader, reading}))
        return reading->count <= 0;

    headers_begin(&shader->headers, &shader->keeper, reading->includer, shader->options);
    shader->result = sheen_compile_in(process_workspace(), shader->options, &shader->source, 1);
    headers_end(&shader->headers);
    shader->is_parsed = goal == SHEEN_GOAL_CHECK;
    keep_text(shader, &shader->log, SHEEN_TEXT_LOG);
    keep_text(shader, &shader->tree, SHEEN_TEXT_SOURCE_TREE);
    sheen_status status = sheen_result_status(shader->result);
    shader->keeper.has_run_out |= status == SHEEN_OUT_OF_MEMORY;
    if (status == SHEEN_INVALID_ARGUMENT)
        keeper_format(&shader->keeper, &shader->log, "ERROR: %s\n", message_text(ERROR_SETTING_OUT_OF_RANGE));
    return status == SHEEN_OK && !shader->keeper.has_run_out;
}

const char *shader_preprocess(Shader *shader, const Reading *reading)
{
    bool is_read = read_shader(shader, reading, SHEEN_GOAL_PREPROCESS);
    /* The preprocessed text may be what is parsed, and it names the headers but includes none. */
    FOR_EACH (const sheen_include, header, shader->headers.answers)
        if (is_read && header->name && header->name[0])
            sheen_describe_file(shader->given, header->name, header->text ? header->text : "");
    return is_read ? sheen_result_text(shader->result, SHEEN_TEXT_PREPROCESSED, 0, NULL) : NULL;
}

bool shader_parse(Shader *shader, const Reading *reading)
{
    return read_shader(shader, reading, SHEEN_GOAL_CHECK);
}

const char *shader_log(const Shader *shader)
{
    return shader->keeper.has_run_out ? message_text(ERROR_PROGRAM_OUT_OF_MEMORY) : kept_text(&shader->log);
}

const char *shader_tree(const Shader *shader)
{
    return kept_text(&shader->tree);
}
