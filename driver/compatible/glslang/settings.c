/* A shader's setters. The reference records most of them as it is told, for OpModuleProcessed. */
#include "driver/compatible/glslang/shader.h"
#include "driver/process_names.h"
#include "driver/text.h"

/* A setting made after a reading still counts for the steps that follow. */
#define FOR_BOTH_OPTIONS(options, shader)                   \
    for (sheen_options *options = (shader)->given; options; \
         options = options == (shader)->given ? (shader)->options : NULL)

void shader_add_process(Shader *shader, const char *process)
{
    keeper_format(&shader->keeper, &shader->processes, "%s\n", process);
}

void shader_set(Shader *shader, sheen_setting setting, int value)
{
    FOR_BOTH_OPTIONS (options, shader)
        sheen_set(options, setting, value);
    if (value && process_of_switch(setting))
        shader_add_process(shader, process_of_switch(setting));
}

void shader_set_text(Shader *shader, sheen_text_setting setting, const char *text)
{
    FOR_BOTH_OPTIONS (options, shader)
        sheen_set_text(options, setting, text);
    if (setting == SHEEN_ENTRY_POINT && text)
        keeper_format(&shader->keeper, &shader->processes, "entry-point %s\n", text);
}

void shader_shift(Shader *shader, sheen_resource resource, int set, int base)
{
    if (set >= 0 && !base)
        return;
    FOR_BOTH_OPTIONS (options, shader)
        sheen_shift_bindings(options, SHEEN_STAGE_NONE, resource, set, base);
    const char *process = process_of_shift(resource);
    if (process && base)
        keeper_format(&shader->keeper, &shader->processes, set < 0 ? "%s %d\n" : "%s %d %d\n", process, base,
                      set);
}

/* One word is a set for all resources. Names, sets and bindings do nothing to GLSL. */
void shader_place_resources(Shader *shader, const char *const *words, size_t count)
{
    int set = 0;
    if (count == 1 && text_to_int(words[0], &set))
        FOR_BOTH_OPTIONS (options, shader)
            sheen_place_resource(options, SHEEN_STAGE_NONE, NULL, set, -1);
    for (size_t i = 0; i < count; i++)
        keeper_format(&shader->keeper, &shader->processes, "%s %s%s", i ? "" : "resource-set-binding",
                      words[i], i + 1 < count ? "" : "\n");
}

void shader_place_uniform(Shader *shader, const char *name, int location)
{
    FOR_BOTH_OPTIONS (options, shader)
        sheen_place_uniform(options, name, location);
}

void shader_set_block_storage(Shader *shader, const char *name, sheen_storage storage)
{
    FOR_BOTH_OPTIONS (options, shader)
        sheen_set_block_storage(options, name, storage);
}

void shader_add_source_text(Shader *shader, const char *text, size_t length)
{
    keeper_add(&shader->keeper, &shader->source_text, text, length);
}

void apply_messages(sheen_options *options, unsigned messages, bool is_linking)
{
    enum { READING = 1, LINKING = 2 };
    static const struct {
        uint8_t bit, setting, when;
    } rows[] = {
        {0, SHEEN_RELAXED_ERRORS, READING},          {1, SHEEN_SUPPRESS_WARNINGS, READING},
        {2, SHEEN_PRINT_TREES, READING | LINKING},   {7, SHEEN_ALL_ERRORS, READING},
        {8, SHEEN_KEEP_UNCALLED, READING | LINKING}, {9, SHEEN_HLSL_OFFSETS, READING},
        {14, SHEEN_PRINT_BUILTINS, READING},         {15, SHEEN_ENHANCED_MESSAGES, READING},
        {16, SHEEN_ABSOLUTE_PATHS, READING},         {17, SHEEN_ERROR_COLUMNS, READING},
        {18, SHEEN_LINK_TIME_OPTIMIZATION, LINKING}, {19, SHEEN_VALIDATE_IO, LINKING},
        {20, SHEEN_RELAX_BINDING_LIMITS, READING},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].when & (is_linking ? LINKING : READING))
            sheen_set(options, (sheen_setting)rows[i].setting, messages >> rows[i].bit & 1);
}
