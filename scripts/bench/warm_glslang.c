/* glslang, for warm.c, on its shortest path: no separate run of the preprocessor, and no validation. */
#include "scripts/bench/warm.h"

#include <glslang/Include/glslang_c_interface.h>

const glslang_resource_t *glslang_default_resource(void);

void warm_begin(void)
{
    glslang_initialize_process();
}

size_t warm_compile(int stage, const char *text, size_t length)
{
    (void)length;
    glslang_input_t input = {
        .language = GLSLANG_SOURCE_GLSL,
        .stage = (glslang_stage_t)stage,
        .client = GLSLANG_CLIENT_VULKAN,
        .client_version = GLSLANG_TARGET_VULKAN_1_0,
        .target_language = GLSLANG_TARGET_SPV,
        .target_language_version = GLSLANG_TARGET_SPV_1_0,
        .code = text,
        .default_version = 100,
        .default_profile = GLSLANG_NO_PROFILE,
        .resource = glslang_default_resource(),
    };
    glslang_shader_t *shader = glslang_shader_create(&input);
    glslang_program_t *program = glslang_program_create();
    glslang_shader_set_preprocessed_code(shader, text);
    glslang_program_add_shader(program, shader);
    size_t words = 0;
    if (glslang_shader_parse(shader, &input) && glslang_program_link(program, GLSLANG_MSG_DEFAULT_BIT)) {
        glslang_spv_options_t options = {.disable_optimizer = true};
        glslang_program_SPIRV_generate_with_options(program, input.stage, &options);
        words = glslang_program_SPIRV_get_size(program);
    }
    glslang_program_delete(program);
    glslang_shader_delete(shader);
    return words;
}
