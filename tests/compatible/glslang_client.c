/* Takes the steps of glslang.txt through glslang_c_interface.h. */
#include "tests/compatible/scenarios.h"

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHADERS = 300, LIMIT_BYTES = offsetof(glslang_resource_t, limits) + sizeof(glslang_limits_t) };

static glslang_input_t input;
static glslang_resource_t resources;
static glslang_spv_options_t options;
static glslang_shader_t *shaders[MOST_SHADERS], *shader;
static int shader_count;
static glslang_program_t *program;

static glsl_include_result_t *find_header(const char *kind, const char *name, const char *includer,
                                          size_t depth)
{
    printf("%s %s from '%s' at %zu\n", kind, name, includer, depth);
    enum { LONGEST_PATH = 64 };
    glsl_include_result_t *result = malloc(sizeof *result + LONGEST_PATH);
    char *path = (char *)(result + 1);
    snprintf(path, LONGEST_PATH, "%s%s", depth > 1 ? "folder/" : "", name);
    const char *text = file_text(path);
    *result = text ? (glsl_include_result_t){path, text, strlen(text)}
                   : (glsl_include_result_t){"", "not here", strlen("not here")};
    return result;
}

static glsl_include_result_t *find_local(void *user, const char *name, const char *includer, size_t depth)
{
    (void)user;
    return find_header("local", name, includer, depth);
}

static glsl_include_result_t *find_system(void *user, const char *name, const char *includer, size_t depth)
{
    (void)user;
    return find_header("system", name, includer, depth);
}

static glsl_include_result_t *find_nothing(void *user, const char *name, const char *includer, size_t depth)
{
    fprintf(user, "no %s from '%s' at %zu\n", name, includer, depth);
    return NULL;
}

static int free_header(void *user, glsl_include_result_t *header)
{
    fprintf(user, "free '%s'\n", header->header_name);
    free(header);
    return 0;
}

static void begin(void)
{
    resources = *glslang_default_resource();
    options = (glslang_spv_options_t){.disable_optimizer = true};
    input = (glslang_input_t){
        .language = GLSLANG_SOURCE_GLSL,
        .client = GLSLANG_CLIENT_VULKAN,
        .client_version = GLSLANG_TARGET_VULKAN_1_1,
        .target_language = GLSLANG_TARGET_SPV,
        .target_language_version = GLSLANG_TARGET_SPV_1_3,
        .default_version = 100,
        .default_profile = GLSLANG_NO_PROFILE,
        .resource = &resources,
        .callbacks_ctx = stdout,
    };
    program = glslang_program_create();
}

static void end(void)
{
    glslang_program_delete(program);
    while (shader_count)
        glslang_shader_delete(shaders[--shader_count]);
}

static void create(glslang_stage_t stage, const char *code)
{
    input.stage = stage;
    input.code = code;
    shader = glslang_shader_create(&input);
    if (shader)
        shaders[shader_count++] = shader;
    else
        puts("no shader");
}

static void show_shader(const char *step, int result)
{
    printf("%s: %d\n%s%s", step, result, glslang_shader_get_info_log(shader),
           glslang_shader_get_info_debug_log(shader));
}

static void show_program(const char *step, int result)
{
    printf("%s: %d\n%s%s", step, result, glslang_program_get_info_log(program),
           glslang_program_get_info_debug_log(program));
}

static void add_units(int count)
{
    static char texts[MOST_SHADERS][64];
    for (int i = 0; i < count; i++) {
        snprintf(texts[i], sizeof texts[i], "#version 450\nvoid function%d() {}\n", i);
        create(input.stage, texts[i]);
        if (glslang_shader_preprocess(shader, &input) && glslang_shader_parse(shader, &input))
            glslang_program_add_shader(program, shader);
    }
}

static void map_with_mapper(glslang_stage_t stage)
{
    glslang_mapper_t *mapper = glslang_glsl_mapper_create();
    glslang_resolver_t *resolver = glslang_glsl_resolver_create(program, stage);
    show_program("map", glslang_program_map_io_with_resolver_and_mapper(program, resolver, mapper));
    glslang_glsl_resolver_delete(resolver);
    glslang_glsl_mapper_delete(mapper);
}

static void show_module(void)
{
    const char *messages = glslang_program_SPIRV_get_messages(program);
    size_t size = glslang_program_SPIRV_get_size(program);
    unsigned *copy = calloc(size + 1, sizeof *copy);
    glslang_program_SPIRV_get(program, copy);
    printf("messages: %s\ncopied: %d\n", messages ? messages : "none",
           !size || memcmp(copy, glslang_program_SPIRV_get_ptr(program), size * sizeof *copy) == 0);
    print_words(copy, size);
    free(copy);
}

/* Optimized modules are not the same bytes. */
static void show_shrinking(glslang_stage_t stage)
{
    glslang_program_SPIRV_generate(program, stage);
    size_t plain = glslang_program_SPIRV_get_size(program);
    glslang_program_SPIRV_generate_with_options(program, stage, &options);
    size_t size = glslang_program_SPIRV_get_size(program);
    printf("smaller: %d\n", size && size < plain);
}

static void show_limits(const glslang_resource_t *limits)
{
    for (size_t i = 0; i < LIMIT_BYTES; i++)
        printf("%x%c", ((const unsigned char *)limits)[i], i + 1 < LIMIT_BYTES ? ' ' : '\n');
}

#define STEPS "tests/compatible/glslang_steps.def"
#include "tests/compatible/steps.h"

int main(int count, char **arguments)
{
    glslang_initialize_process();
    run_scenarios(arguments[count - 1], steps);
    glslang_finalize_process();
    return 0;
}
