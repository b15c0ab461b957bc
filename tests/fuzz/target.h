/* What the libFuzzer targets share. An input is a shader as it would be saved, so the files of
 * test-shaders/ are seeds; the stage and the options come from its text and its length. */
#ifndef SHEEN_TESTS_FUZZ_TARGET_H
#define SHEEN_TESTS_FUZZ_TARGET_H

#include "sheen.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* Every include is the second half of the input, so that includes can recurse. */
static inline bool include_tail(void *user, sheen_include *include)
{
    const sheen_source *source = user;
    for (size_t at = source->length / 2; at + 1 < source->length; at++) {
        if (source->text[at] == '\n') {
            include->name = include->requested;
            include->text = source->text + at + 1;
            include->length = source->length - at - 1;
            return true;
        }
    }
    return false;
}

/* A seed ends with a line such as `//frag`, which names its stage. */
static inline sheen_source fuzzed_source(const uint8_t *bytes, size_t length)
{
    sheen_source source = {SHEEN_STAGE_FRAGMENT, "fuzzed", (const char *)bytes, length, NULL};
    for (sheen_stage stage = SHEEN_STAGE_VERTEX; sheen_stage_suffix(stage); stage++) {
        size_t size = strlen(sheen_stage_suffix(stage));
        if (length >= size && memcmp(bytes + length - size, sheen_stage_suffix(stage), size) == 0)
            source.stage = stage;
    }
    return source;
}

#endif
