/* Resource limits, as resource_limits_c.h and ResourceLimits.h have them. */
#include "driver/compatible/glslang/compiler.h"

#include <stdio.h>
#include <string.h>

const Resources *glslang_default_resource(void)
{
    /* The rows fill one array and then the other, so there can be no inner braces. */
#pragma GCC diagnostic ignored "-Wmissing-braces"
    static const Resources defaults = {
#define LIMIT(enumerator, name, value, ...) value,
#include "runtime-limits/limits.def"
#undef LIMIT
    };
    return &defaults;
}

const char *glslang_default_resource_string(void)
{
    return
#define LIMIT(enumerator, name, value, ...) name " " #value "\n"
#include "runtime-limits/limits.def"
#undef LIMIT
        ;
}

/* It is the caller's to fill in and to use; nothing here reads it. */
Resources *glslang_resource(void)
{
    static Resources shared;
    return &shared;
}

static int value_at(const Resources *resources, size_t index)
{
    return index < NUMBER_LIMIT_COUNT ? resources->numbers[index]
                                      : resources->switches[index - NUMBER_LIMIT_COUNT];
}

/* The options must have the default limits, which spares looking up the names of most. */
void apply_resources(sheen_options *options, const Resources *resources)
{
    for (size_t i = 0; resources && i < NUMBER_LIMIT_COUNT + SWITCH_LIMIT_COUNT; i++)
        if (value_at(resources, i) != value_at(glslang_default_resource(), i))
            sheen_set_limit(options, sheen_limit_name(i), value_at(resources, i));
}

/* The interface has no other way to complain than to print. */
void glslang_decode_resource_limits(Resources *resources, const char *text)
{
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    apply_resources(options, resources);
    const char *complaints = sheen_read_limits(options, "limits", text, strlen(text));
    (void)fputs(complaints, stdout);
    bool is_read = sheen_get(options, SHEEN_GOAL) == SHEEN_GOAL_SPIRV; /* unless memory ran out */
    for (size_t i = 0; is_read && i < NUMBER_LIMIT_COUNT + SWITCH_LIMIT_COUNT; i++) {
        int value = 0;
        sheen_get_limit(options, sheen_limit_name(i), &value);
        if (i < NUMBER_LIMIT_COUNT)
            resources->numbers[i] = value;
        else
            resources->switches[i - NUMBER_LIMIT_COUNT] = value != 0;
    }
    sheen_options_destroy(options);
}
