/* What a program needs of its shaders. */
#ifndef SHEEN_DRIVER_COMPATIBLE_GLSLANG_SHADER_H
#define SHEEN_DRIVER_COMPATIBLE_GLSLANG_SHADER_H

#include "driver/compatible/glslang/headers.h"

/* The bits of EShMessages that are no setting. */
enum {
    MESSAGE_SPIRV_RULES = 1 << 3,
    MESSAGE_VULKAN_RULES = 1 << 4,
    MESSAGE_HLSL = 1 << 6,
    MESSAGE_KEEP_UNCALLED = 1 << 8,
    MESSAGE_DEBUG = 1 << 10
};

struct Shader {
    Keeper keeper;
    sheen_options *given;   /* by the setters */
    sheen_options *options; /* those, and what the latest reading added */
    sheen_source source;    /* as it was read */
    Headers headers;
    sheen_result *result; /* of the latest reading, until a program takes it */
    bool is_parsed;
    Buffer log, tree;
    Buffer processes, source_text; /* for debug information */
    Program *alone;                /* for shader_generate() */
};

/* Sets the settings that the bits of EShMessages stand for when a shader is read, or else when it is linked.
 */
void apply_messages(sheen_options *options, unsigned messages, bool is_linking);

#endif
