/* Fuzzes the index and the queries for editors, at a place that the input's length chooses. */
#include "tests/fuzz/target.h"

#include <stdlib.h>

static void check_span(sheen_span span, size_t length)
{
    if (span.start > span.end || span.end > length)
        abort();
}

/* Returns the place of one of the uses. */
static size_t check_index(const sheen_source *source)
{
    sheen_result *result = sheen_compile(source->options, source, 1);
    size_t count = 0, offset = 0;
    for (const sheen_use *use; (use = sheen_result_use(result, count)); count++) {
        check_span(use->span, source->length);
        check_span(use->declaration->whole, source->length);
        if (!sheen_result_use_at(result, use->span.file, use->span.start, 0))
            abort();
    }
    for (size_t i = 0; sheen_result_diagnostic(result, i); i++)
        if (sheen_result_diagnostic(result, i)->fix)
            check_span(sheen_result_diagnostic(result, i)->fix->span, source->length);
    if (count)
        offset = sheen_result_use(result, source->length % count)->span.start;
    sheen_result_destroy(result);
    return offset;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    sheen_source source = fuzzed_source(bytes, length);
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_set(options, SHEEN_GOAL, SHEEN_GOAL_CHECK);
    sheen_set(options, SHEEN_CLIENT, length % 3 ? SHEEN_CLIENT_VULKAN : SHEEN_CLIENT_NONE);
    sheen_set(options, SHEEN_RELAXED_VULKAN, length % 5 == 0);
    sheen_set(options, SHEEN_INDEX, true);
    sheen_set_include_callback(options, include_tail, &source);
    source.options = options;
    size_t offset = check_index(&source);
    sheen_result_destroy(sheen_outline(source.text, length));
    sheen_result_destroy(
        sheen_complete(&source, source.name, length & 1 ? offset : length * 7919 % (length / 2 * 2 + 1)));
    sheen_result_destroy(sheen_find_references(&source, 1, source.name, offset));
    sheen_result_destroy(sheen_rename(&source, 1, source.name, offset, "x"));
    sheen_options_destroy(options);
    return 0;
}
