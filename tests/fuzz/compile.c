/* Fuzzes a whole compile and link: first as a validator that prints all it knows, then to SPIR-V, often
 * optimized. */
#include "tests/fuzz/target.h"

#include <stdlib.h>

static void validate(sheen_options *options, const sheen_source *source)
{
    /* The same text again is a second unit, of this stage or of another. */
    sheen_source sources[] = {*source, *source};
    if (source->length & 2)
        sources[1].stage = source->stage == SHEEN_STAGE_FRAGMENT ? SHEEN_STAGE_VERTEX : SHEEN_STAGE_FRAGMENT;
    sheen_set(options, SHEEN_GOAL, SHEEN_GOAL_LINK);
    sheen_set(options, SHEEN_CLIENT, SHEEN_CLIENT_NONE);
    sheen_set(options, SHEEN_PRINT_TREES, true);
    sheen_result_destroy(sheen_compile(options, sources, 1 + (source->length & 1)));
}

static void generate(sheen_options *options, const sheen_source *source)
{
    size_t choice = source->length;
    sheen_set(options, SHEEN_GOAL, SHEEN_GOAL_SPIRV);
    sheen_set(options, SHEEN_CLIENT, choice % 7 ? SHEEN_CLIENT_VULKAN : SHEEN_CLIENT_OPENGL);
    sheen_set(options, SHEEN_VULKAN_VERSION, choice % 3 ? 13 : 10);
    sheen_set(options, SHEEN_RELAXED_VULKAN, choice % 5 == 0);
    sheen_set(options, SHEEN_DEBUG_INFORMATION, choice % 4 == 0);
    sheen_set(options, SHEEN_STRICT, choice % 11 == 0);
    sheen_set(options, SHEEN_OPTIMIZATION, (int)(choice / 8 % 3));
    sheen_set(options, SHEEN_AUTO_BINDINGS, true);
    sheen_set(options, SHEEN_AUTO_LOCATIONS, true);
    sheen_set(options, SHEEN_REFLECT_JSON, true);
    sheen_set(options, SHEEN_PRINT_TREES, false);
    sheen_result *result = sheen_compile(options, source, 1);
    for (size_t i = 0; sheen_result_diagnostic(result, i); i++)
        if (strcmp(sheen_result_diagnostic(result, i)->name, "optimizer-fault") == 0)
            abort();
    const sheen_module *module = sheen_result_module(result, 0);
    if (module)
        sheen_result_destroy(sheen_list_spirv(module->words, module->word_count));
    sheen_result_destroy(result);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    sheen_source source = fuzzed_source(bytes, length);
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_set(options, SHEEN_ALL_ERRORS, true);
    sheen_set(options, SHEEN_MESSAGE_FORMAT, length & 4 ? SHEEN_MESSAGES_RICH : SHEEN_MESSAGES_DIALECT);
    sheen_set(options, SHEEN_ALL_WARNINGS, true);
    sheen_set(options, SHEEN_REFLECT, true);
    sheen_set_include_callback(options, include_tail, &source);
    validate(options, &source);
    generate(options, &source);
    sheen_options_destroy(options);
    return 0;
}
