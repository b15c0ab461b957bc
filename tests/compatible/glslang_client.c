/* A user of glslang_c_interface.h, making the calls that FFmpeg makes. */
#include "tests/compatible/client.h"

#include <glslang/Include/glslang_c_interface.h>
#include <stddef.h>

const glslang_resource_t *glslang_default_resource(void);

static glsl_include_result_t *find_header(void *user, const char *name, const char *includer, size_t depth)
{
    static glsl_include_result_t found = {"lib/header.h", HEADER, sizeof HEADER - 1};
    fprintf(user, "find %s from '%s' at %zu\n", name, includer, depth);
    return &found;
}

static int free_header(void *user, glsl_include_result_t *header)
{
    return fprintf(user, "free %s\n", header->header_name);
}

static void generate(glslang_program_t *program, glslang_stage_t stage, glslang_spv_options_t *options)
{
    printf("map: %d\n", glslang_program_map_io(program));
    if (options)
        glslang_program_SPIRV_generate_with_options(program, stage, options);
    else
        glslang_program_SPIRV_generate(program, stage);
    const char *messages = glslang_program_SPIRV_get_messages(program);
    printf("%s", messages ? messages : "");
    size_t size = glslang_program_SPIRV_get_size(program);
    if (options && options->optimize_size) { /* which does not give the same bytes */
        glslang_program_SPIRV_generate(program, stage);
        printf("optimizing shrinks it: %d\n", size && size < glslang_program_SPIRV_get_size(program));
    } else {
        print_words(glslang_program_SPIRV_get_ptr(program), size);
    }
}

static void show(const char *title, glslang_stage_t stage, const char *code, glslang_messages_t messages,
                 glslang_spv_options_t *options)
{
    glslang_resource_t resources = *glslang_default_resource();
    resources.max_draw_buffers = 5;
    glslang_input_t input = {
        .language = GLSLANG_SOURCE_GLSL,
        .stage = stage,
        .client = GLSLANG_CLIENT_VULKAN,
        .client_version = GLSLANG_TARGET_VULKAN_1_3,
        .target_language = GLSLANG_TARGET_SPV,
        .target_language_version = GLSLANG_TARGET_SPV_1_6,
        .code = code,
        .default_version = 460,
        .default_profile = GLSLANG_NO_PROFILE,
        .messages = messages,
        .resource = &resources,
        .callbacks = {find_header, find_header, free_header},
        .callbacks_ctx = stdout,
    };
    printf("== %s\n", title);
    glslang_shader_t *shader = glslang_shader_create(&input);
    glslang_shader_set_preamble(shader, "#define GAIN 2.0\n");
    glslang_shader_set_options(shader, GLSLANG_SHADER_AUTO_MAP_BINDINGS | GLSLANG_SHADER_AUTO_MAP_LOCATIONS);
    glslang_shader_shift_binding(shader, GLSLANG_RESOURCE_TYPE_SSBO, 2);
    printf("preprocess: %d\n", glslang_shader_preprocess(shader, &input));
    printf("%s", glslang_shader_get_preprocessed_code(shader));
    int parsed = glslang_shader_parse(shader, &input);
    printf("parse: %d\n%s%s", parsed, glslang_shader_get_info_log(shader),
           glslang_shader_get_info_debug_log(shader));

    glslang_program_t *program = glslang_program_create();
    glslang_program_add_shader(program, shader);
    int linked =
        parsed && glslang_program_link(program, GLSLANG_MSG_SPV_RULES_BIT | GLSLANG_MSG_VULKAN_RULES_BIT);
    printf("link: %d\n%s", linked, glslang_program_get_info_log(program));
    if (linked)
        generate(program, stage, options);
    glslang_program_delete(program);
    glslang_shader_delete(shader);
}

int main(void)
{
    glslang_version_t version;
    glslang_get_version(&version);
    printf("%d %d.%d.%d\n", glslang_initialize_process(), version.major, version.minor, version.patch);
    const glslang_resource_t *defaults = glslang_default_resource();
    print_words(defaults, offsetof(glslang_resource_t, limits) / 4 + 2);

    glslang_messages_t usual = GLSLANG_MSG_DEFAULT_BIT;
    glslang_spv_options_t stripped = {.strip_debug_info = true, .disable_optimizer = true, .validate = true};
    glslang_spv_options_t small = {.optimize_size = true};
    show("plain", GLSLANG_STAGE_COMPUTE, COMPUTE, usual, NULL);
    show("stripped", GLSLANG_STAGE_COMPUTE, COMPUTE, usual, &stripped);
    show("small", GLSLANG_STAGE_COMPUTE, COMPUTE, usual, &small);
    show("included", GLSLANG_STAGE_FRAGMENT, INCLUDER, usual, NULL);
    show("broken", GLSLANG_STAGE_VERTEX, BROKEN, GLSLANG_MSG_CASCADING_ERRORS_BIT, NULL);
    show("without main", GLSLANG_STAGE_VERTEX, WITHOUT_MAIN, usual, NULL);
    show("without a version", GLSLANG_STAGE_VERTEX, "void main() {}", usual, NULL);
    glslang_finalize_process();
    return 0;
}
