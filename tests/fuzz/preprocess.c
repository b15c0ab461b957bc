/* Fuzzes the preprocessor, in both dialects. */
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    sheen_source source = fuzzed_source(bytes, length);
    sheen_options *options = sheen_options_create(length & 1 ? SHEEN_DIALECT_GLSLC : SHEEN_DIALECT_GLSLANG);
    sheen_set(options, SHEEN_GOAL, SHEEN_GOAL_PREPROCESS);
    sheen_set(options, SHEEN_CLIENT, SHEEN_CLIENT_NONE);
    sheen_set(options, SHEEN_RELAXED_ERRORS, (length & 2) != 0);
    sheen_set_include_callback(options, include_tail, &source);
    sheen_result_destroy(sheen_compile(options, &source, 1));
    sheen_options_destroy(options);
    return 0;
}
