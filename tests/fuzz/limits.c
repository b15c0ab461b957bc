/* Fuzzes the reader of .conf files, and the built-ins whose sizes come from it. */
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static const char SHADER[] = "#version 450 compatibility\n"
                                 "layout(location = 1) out vec4 colour;\n"
                                 "void main() { colour = gl_TexCoord[1] + gl_LightSource[1].ambient *\n"
                                 "    gl_ClipDistance[1] * gl_MaxComputeWorkGroupSize.x; }\n";
    sheen_source source = {SHEEN_STAGE_FRAGMENT, NULL, SHADER, sizeof SHADER - 1, NULL};
    sheen_options *options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_set(options, SHEEN_GOAL, SHEEN_GOAL_LINK);
    sheen_set(options, SHEEN_CLIENT, SHEEN_CLIENT_NONE);
    sheen_read_limits(options, "fuzzed.conf", (const char *)bytes, length);
    sheen_result_destroy(sheen_compile(options, &source, 1));
    sheen_options_destroy(options);
    return 0;
}
