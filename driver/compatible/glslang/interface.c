/* The C functions of glslang_c_interface.h. */
#include "driver/compatible/glslang/interface.h"

#include "driver/compatible/bridge.h"
#include "driver/targets.h"

#include <stdlib.h>

SHEEN_API void glslang_get_version(Version *version)
{
    *version = (Version){REFERENCE_MAJOR, REFERENCE_MINOR, REFERENCE_PATCH, ""};
}

SHEEN_API int glslang_initialize_process(void)
{
    count_client(1);
    return true;
}

SHEEN_API void glslang_finalize_process(void)
{
    count_client(-1);
}

/* Shaders. What is parsed is the preprocessed code, and the environment is the one at creation. */

typedef struct ShaderHandle {
    Shader *shader;
    Environment environment;
    const char *preamble;
    char *preprocessed; /* or null */
} ShaderHandle;

SHEEN_API ShaderHandle *glslang_shader_create(const Input *input)
{
    enum { SEMANTICS_VERSION = 100 };
    if (!input || !input->code || !sheen_stage_suffix(input->stage))
        return NULL;
    ShaderHandle *handle = calloc(1, sizeof *handle);
    if (!handle || !(handle->shader = shader_create(input->stage))) {
        free(handle);
        return NULL;
    }
    handle->environment = (Environment){input->language == LANGUAGE_HLSL,
                                        input->client,
                                        input->client,
                                        SEMANTICS_VERSION,
                                        input->client_version,
                                        input->target_language ? input->target_language_version : 0};
    return handle;
}

SHEEN_API void glslang_shader_delete(ShaderHandle *handle)
{
    if (handle) {
        shader_destroy(handle->shader);
        free(handle->preprocessed);
    }
    free(handle);
}

SHEEN_API void glslang_shader_set_preprocessed_code(ShaderHandle *handle, const char *code)
{
    size_t size = strlen(code) + 1;
    char *copy = malloc(size), *old = handle->preprocessed;
    handle->preprocessed = copy ? memcpy(copy, code, size) : NULL;
    free(old);
}

SHEEN_API const char *glslang_shader_get_preprocessed_code(const ShaderHandle *handle)
{
    return handle->preprocessed ? handle->preprocessed : "";
}

static Header find_header(void *user, bool is_system, const char *requested, const char *includer,
                          size_t depth)
{
    const Input *input = user;
    HeaderFinder *find = !input ? NULL : is_system ? input->find_system_header : input->find_local_header;
    IncludeResult *found = find ? find(input->user, requested, includer, depth) : NULL;
    return found ? (Header){found->name, found->text, found->length, found} : (Header){0};
}

static void release_header(void *user, void *handle)
{
    const Input *input = user;
    if (handle && input->free_header)
        input->free_header(input->user, handle);
}

/* It finds no header. */
static Reading reading_of(const ShaderHandle *handle, const Input *input, const char *const *code)
{
    return (Reading){.strings = code,
                     .count = 1,
                     .preamble = handle->preamble,
                     .environment = handle->environment,
                     .resources = input->resources,
                     .default_version = input->default_version,
                     .is_forward_compatible = input->is_forward_compatible,
                     .messages = input->messages,
                     .includer = {find_header, release_header}};
}

SHEEN_API int glslang_shader_preprocess(ShaderHandle *handle, const Input *input)
{
    Reading reading = reading_of(handle, input, &input->code);
    reading.default_profile = input->default_profile;
    reading.forces_version = input->forces_default_version;
    reading.includer.user = (void *)input;
    if (!input->find_local_header && !input->find_system_header)
        reading.includer.find = NULL;
    const char *code = shader_preprocess(handle->shader, &reading);
    if (code)
        glslang_shader_set_preprocessed_code(handle, code);
    return code && handle->preprocessed;
}

SHEEN_API int glslang_shader_parse(ShaderHandle *handle, const Input *input)
{
    const char *code = glslang_shader_get_preprocessed_code(handle);
    Reading reading = reading_of(handle, input, &code);
    return shader_parse(handle->shader, &reading);
}

SHEEN_API const char *glslang_shader_get_info_log(const ShaderHandle *handle)
{
    return shader_log(handle->shader);
}

SHEEN_API const char *glslang_shader_get_info_debug_log(const ShaderHandle *handle)
{
    return shader_tree(handle->shader);
}

SHEEN_API void glslang_shader_set_preamble(ShaderHandle *handle, const char *text)
{
    handle->preamble = text;
}

SHEEN_API void glslang_shader_set_source_entry_point(ShaderHandle *handle, const char *name)
{
    shader_set_text(handle->shader, SHEEN_SOURCE_ENTRY_POINT, name);
}

SHEEN_API void glslang_shader_set_entry_point(ShaderHandle *handle, const char *name)
{
    shader_set_text(handle->shader, SHEEN_ENTRY_POINT, name);
}

SHEEN_API void glslang_shader_set_invert_y(ShaderHandle *handle, bool invert)
{
    shader_set(handle->shader, SHEEN_INVERT_Y, invert);
}

SHEEN_API void glslang_shader_shift_binding(ShaderHandle *handle, sheen_resource resource, unsigned base)
{
    shader_shift(handle->shader, resource, -1, (int)base);
}

SHEEN_API void glslang_shader_shift_binding_for_set(ShaderHandle *handle, sheen_resource resource,
                                                    unsigned base, unsigned set)
{
    shader_shift(handle->shader, resource, (int)set, (int)base);
}

SHEEN_API void glslang_shader_set_options(ShaderHandle *handle, unsigned mask)
{
    static const sheen_setting settings[] = {SHEEN_AUTO_BINDINGS, SHEEN_AUTO_LOCATIONS, SHEEN_RELAXED_VULKAN,
                                             SHEEN_BINDINGS_PER_RESOURCE_TYPE};
    for (size_t bit = 0; bit < COUNT_OF(settings); bit++)
        if (mask >> bit & 1)
            shader_set(handle->shader, settings[bit], true);
}

SHEEN_API void glslang_shader_set_glsl_version(ShaderHandle *handle, int version)
{
    shader_set(handle->shader, SHEEN_OVERRIDE_VERSION, version);
}

SHEEN_API void glslang_shader_set_default_uniform_block_set_and_binding(ShaderHandle *handle, unsigned set,
                                                                        unsigned binding)
{
    shader_set(handle->shader, SHEEN_DEFAULT_BLOCK_SET, (int)set);
    shader_set(handle->shader, SHEEN_DEFAULT_BLOCK_BINDING, (int)binding);
}

SHEEN_API void glslang_shader_set_default_uniform_block_name(ShaderHandle *handle, const char *name)
{
    shader_set_text(handle->shader, SHEEN_DEFAULT_BLOCK_NAME, name);
}

SHEEN_API void glslang_shader_set_resource_set_binding(ShaderHandle *handle, const char *const *words,
                                                       unsigned count)
{
    shader_place_resources(handle->shader, words, count);
}

/* Programs. */

typedef struct ProgramHandle {
    Program *program;
    Generated module;
} ProgramHandle;

SHEEN_API ProgramHandle *glslang_program_create(void)
{
    ProgramHandle *handle = calloc(1, sizeof *handle);
    if (handle && (handle->program = program_create()))
        return handle;
    free(handle);
    return NULL;
}

SHEEN_API void glslang_program_delete(ProgramHandle *handle)
{
    if (handle)
        program_destroy(handle->program);
    free(handle);
}

SHEEN_API void glslang_program_add_shader(ProgramHandle *handle, ShaderHandle *shader)
{
    program_add(handle->program, shader->shader);
}

SHEEN_API int glslang_program_link(ProgramHandle *handle, unsigned messages)
{
    return program_link(handle->program, messages);
}

SHEEN_API const char *glslang_program_get_info_log(const ProgramHandle *handle)
{
    return program_log(handle->program);
}

SHEEN_API const char *glslang_program_get_info_debug_log(const ProgramHandle *handle)
{
    return program_tree(handle->program);
}

SHEEN_API void glslang_program_add_source_text(ProgramHandle *handle, sheen_stage stage, const char *text,
                                               size_t length)
{
    Shader *shader = program_shader(handle->program, stage);
    if (shader)
        shader_add_source_text(shader, text, length);
}

SHEEN_API void glslang_program_set_source_file(ProgramHandle *handle, sheen_stage stage, const char *file)
{
    Shader *shader = program_shader(handle->program, stage);
    if (shader)
        shader_set_text(shader, SHEEN_DEBUG_FILE, file);
}

SHEEN_API int glslang_program_map_io(ProgramHandle *handle)
{
    return program_map(handle->program);
}

/* Mapping always keeps the stages in agreement, as this mapper asks. So neither object has any state. */

SHEEN_API int glslang_program_map_io_with_resolver_and_mapper(ProgramHandle *handle, void *resolver,
                                                              void *mapper)
{
    (void)resolver, (void)mapper;
    return program_map(handle->program);
}

SHEEN_API void *glslang_glsl_mapper_create(void)
{
    return malloc(1);
}

SHEEN_API void glslang_glsl_mapper_delete(void *mapper)
{
    free(mapper);
}

SHEEN_API void *glslang_glsl_resolver_create(ProgramHandle *handle, sheen_stage stage)
{
    (void)handle, (void)stage;
    return malloc(1);
}

SHEEN_API void glslang_glsl_resolver_delete(void *resolver)
{
    free(resolver);
}

/* Modules. */

SHEEN_API void glslang_program_SPIRV_generate_with_options(ProgramHandle *handle, sheen_stage stage,
                                                           const Generation *generation)
{
    handle->module = program_generate(handle->program, stage, generation);
}

SHEEN_API void glslang_program_SPIRV_generate(ProgramHandle *handle, sheen_stage stage)
{
    glslang_program_SPIRV_generate_with_options(handle, stage, NULL);
}

SHEEN_API size_t glslang_program_SPIRV_get_size(const ProgramHandle *handle)
{
    return handle->module.word_count;
}

SHEEN_API const uint32_t *glslang_program_SPIRV_get_ptr(const ProgramHandle *handle)
{
    return handle->module.words;
}

SHEEN_API void glslang_program_SPIRV_get(const ProgramHandle *handle, uint32_t *words)
{
    if (handle->module.words)
        memcpy(words, handle->module.words, handle->module.word_count * sizeof *words);
}

SHEEN_API const char *glslang_program_SPIRV_get_messages(const ProgramHandle *handle)
{
    const char *messages = handle->module.messages;
    return messages && *messages ? messages : NULL;
}
