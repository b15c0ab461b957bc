/* The C functions of glslang_c_interface.h, over sheen.h.
 *
 * That interface parses, links and generates in separate calls, where sheen does all in one. So a
 * shader keeps its text and options, and each step compiles from those. Linking also generates the
 * modules, which are made again only if debug information is then asked for. */
#include "driver/compatible/bridge.h"
#include "driver/compatible/glslang_interface.h"
#include "driver/host/spirv_tools.h"
#include "driver/text.h"
#include "support/messages/program.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct Shader {
    Keeper keeper;
    sheen_options *options;
    sheen_stage stage;
    const char *text;         /* what is parsed: the preprocessed code, once there is any */
    const char *preprocessed; /* null if memory ran out */
    const char *log;
    sheen_result *result;
    const ShaderInput *input; /* while it is being read */
    Header *header;           /* the last found, which sheen may still be reading */
} Shader;

enum { MOST_SHADERS = 256, STAGE_COUNT = SHEEN_STAGE_MESH + 1 };

typedef struct Program {
    Keeper keeper;
    Shader *shaders[MOST_SHADERS];
    size_t shader_count;
    bool is_overfull;
    const char *source_files[STAGE_COUNT];
    int messages;
    sheen_result *linked, *regenerated;

    /* The stage last generated. */
    const GenerationOptions *generation;
    sheen_stage stage;
    sheen_module module;
    const char *module_log;
} Program;

SHEEN_API void glslang_get_version(Version *version)
{
    *version = (Version){16, 6, 0, ""};
}

/* The interface has no object for the compiler, only these two calls. Between the first and the last, its
 * compilations share a workspace. */
static struct {
    atomic_flag lock;
    int client_count;
    _Atomic(sheen_workspace *) workspace;
} process = {ATOMIC_FLAG_INIT};

static void count_client(int change)
{
    while (atomic_flag_test_and_set(&process.lock))
        continue;
    process.client_count = MAXIMUM(process.client_count + change, 0);
    if (process.client_count == 0)
        sheen_workspace_destroy(atomic_exchange(&process.workspace, NULL));
    else if (!process.workspace)
        process.workspace = sheen_workspace_create();
    atomic_flag_clear(&process.lock);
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

SHEEN_API const Resources *glslang_default_resource(void)
{
    /* The rows fill one array and then the other, so there can be no inner braces. */
#pragma GCC diagnostic ignored "-Wmissing-braces"
    static const Resources defaults = {
#define LIMIT(enumerator, name, value, ...) value,
#include "runtime-limits/limits.def"
#undef LIMIT
    };
    return &defaults;
}

/* Shaders. */

static void set_bits(sheen_options *options, const SettingBit *bits, size_t count, int mask)
{
    for (size_t i = 0; i < count; i++) {
        if (mask >> bits[i].bit & 1)
            sheen_set(options, bits[i].setting, true);
    }
}

static void release_header(Shader *shader)
{
    if (shader->header && shader->input->free_header)
        shader->input->free_header(shader->input->user, shader->header);
    shader->header = NULL;
}

static bool try_finder(Shader *shader, HeaderFinder *find, sheen_include *request)
{
    release_header(shader);
    if (find)
        shader->header = find(shader->input->user, request->requested, request->includer, request->depth);
    const Header *header = shader->header;
    request->name = header ? header->name : NULL;
    request->text = header ? header->text : NULL;
    request->length = header ? header->length : 0;
    return request->name && request->name[0];
}

static bool include(void *state, sheen_include *request)
{
    Shader *shader = state;
    return (!request->is_system && try_finder(shader, shader->input->find_local_header, request)) ||
           try_finder(shader, shader->input->find_system_header, request);
}

static sheen_profile profile_of(int bits)
{
    if (bits == PROFILE_BIT_ES)
        return SHEEN_PROFILE_ES;
    if (bits == PROFILE_BIT_CORE)
        return SHEEN_PROFILE_CORE;
    return bits == PROFILE_BIT_COMPATIBILITY ? SHEEN_PROFILE_COMPATIBILITY : SHEEN_PROFILE_NONE;
}

static void read_input(sheen_options *options, const ShaderInput *input)
{
    const Resources *resources = input->resources;
    sheen_set(options, SHEEN_DEFAULT_VERSION, input->default_version);
    sheen_set(options, SHEEN_DEFAULT_PROFILE, (int)profile_of(input->default_profile));
    sheen_set(options, SHEEN_FORCE_VERSION, input->forces_default_version);
    sheen_set(options, SHEEN_FORWARD_COMPATIBLE, input->is_forward_compatible);
    set_bits(options, message_bits, COUNT_OF(message_bits), input->messages);
    for (size_t i = 0; resources && i < NUMBER_LIMIT_COUNT; i++)
        sheen_set_limit(options, sheen_limit_name(i), resources->numbers[i]);
    for (size_t i = 0; resources && i < SWITCH_LIMIT_COUNT; i++)
        sheen_set_limit(options, sheen_limit_name(NUMBER_LIMIT_COUNT + i), resources->switches[i]);
}

SHEEN_API void glslang_shader_delete(Shader *shader)
{
    if (shader) {
        sheen_result_destroy(shader->result);
        sheen_options_destroy(shader->options);
        arena_release(&shader->keeper.arena);
    }
    free(shader);
}

SHEEN_API Shader *glslang_shader_create(const ShaderInput *input)
{
    Shader *shader =
        input && input->code && sheen_stage_suffix(input->stage) ? calloc(1, sizeof *shader) : NULL;
    if (!shader)
        return NULL;
    sheen_options *options = shader->options = sheen_options_create(SHEEN_DIALECT_GLSLANG);
    sheen_set(options, SHEEN_CLIENT, (int)input->client);
    if (input->client == SHEEN_CLIENT_VULKAN)
        sheen_set(options, SHEEN_VULKAN_VERSION, unpack_vulkan_version(input->client_version));
    sheen_set(options, SHEEN_SPIRV_VERSION, unpack_spirv_version(input->target_language_version));
    sheen_set(options, SHEEN_NUMBERED_SOURCES, true);
    shader->stage = input->stage;
    shader->preprocessed = shader->log = "";
    shader->text = keeper_copy(&shader->keeper, input->code, strlen(input->code));
    if (shader->text)
        return shader;
    glslang_shader_delete(shader);
    return NULL;
}

static sheen_source source_of(const Shader *shader, const char *name, const sheen_options *options)
{
    /* Text that could not be kept makes the source invalid. */
    return (sheen_source){shader->stage, name, shader->text, shader->text ? strlen(shader->text) : 1,
                          options};
}

static void extend_log(void *state)
{
    Shader *shader = state;
    const char *more = sheen_result_text(shader->result, SHEEN_TEXT_LOG, 0, NULL);
    shader->log = arena_format(&shader->keeper.arena, "%s%s", shader->log, more);
}

static bool compile_shader(Shader *shader, const ShaderInput *input, sheen_goal goal)
{
    if (input->language == LANGUAGE_HLSL) {
        shader->log = message_text(ERROR_HLSL_UNSUPPORTED);
        return false;
    }
    read_input(shader->options, input);
    sheen_set(shader->options, SHEEN_GOAL, (int)goal);
    sheen_set_include_callback(shader->options, include, shader);
    sheen_source source = source_of(shader, NULL, NULL);
    shader->input = input;
    sheen_result_destroy(shader->result);
    shader->result = sheen_compile_in(process.workspace, shader->options, &source, 1);
    release_header(shader);
    sheen_set_include_callback(shader->options, NULL, NULL);
    if (!shader->result || !keeper_try(&shader->keeper, extend_log, shader))
        shader->log = message_text(ERROR_PROGRAM_OUT_OF_MEMORY);
    return sheen_result_status(shader->result) == SHEEN_OK;
}

SHEEN_API void glslang_shader_set_preprocessed_code(Shader *shader, const char *code)
{
    shader->text = shader->preprocessed = keeper_copy(&shader->keeper, code, strlen(code));
}

SHEEN_API const char *glslang_shader_get_preprocessed_code(const Shader *shader)
{
    return shader->preprocessed ? shader->preprocessed : "";
}

SHEEN_API int glslang_shader_preprocess(Shader *shader, const ShaderInput *input)
{
    if (!compile_shader(shader, input, SHEEN_GOAL_PREPROCESS))
        return false;
    glslang_shader_set_preprocessed_code(shader,
                                         sheen_result_text(shader->result, SHEEN_TEXT_PREPROCESSED, 0, NULL));
    return shader->text != NULL;
}

SHEEN_API int glslang_shader_parse(Shader *shader, const ShaderInput *input)
{
    return compile_shader(shader, input, SHEEN_GOAL_CHECK);
}

SHEEN_API const char *glslang_shader_get_info_log(const Shader *shader)
{
    return shader->log;
}

SHEEN_API const char *glslang_shader_get_info_debug_log(const Shader *shader)
{
    return sheen_result_text(shader->result, SHEEN_TEXT_SOURCE_TREE, 0, NULL);
}

SHEEN_API void glslang_shader_set_preamble(Shader *shader, const char *text)
{
    sheen_add_preamble(shader->options, text ? text : "");
}

SHEEN_API void glslang_shader_set_source_entry_point(Shader *shader, const char *name)
{
    sheen_set_text(shader->options, SHEEN_SOURCE_ENTRY_POINT, name);
}

SHEEN_API void glslang_shader_set_entry_point(Shader *shader, const char *name)
{
    sheen_set_text(shader->options, SHEEN_ENTRY_POINT, name);
}

SHEEN_API void glslang_shader_set_invert_y(Shader *shader, bool invert)
{
    sheen_set(shader->options, SHEEN_INVERT_Y, invert);
}

SHEEN_API void glslang_shader_shift_binding(Shader *shader, sheen_resource resource, unsigned base)
{
    sheen_shift_bindings(shader->options, SHEEN_STAGE_NONE, resource, -1, (int)base);
}

SHEEN_API void glslang_shader_shift_binding_for_set(Shader *shader, sheen_resource resource, unsigned base,
                                                    unsigned set)
{
    sheen_shift_bindings(shader->options, SHEEN_STAGE_NONE, resource, (int)set, (int)base);
}

SHEEN_API void glslang_shader_set_options(Shader *shader, int mask)
{
    set_bits(shader->options, shader_option_bits, COUNT_OF(shader_option_bits), mask);
}

SHEEN_API void glslang_shader_set_glsl_version(Shader *shader, int version)
{
    sheen_set(shader->options, SHEEN_OVERRIDE_VERSION, version);
}

SHEEN_API void glslang_shader_set_default_uniform_block_set_and_binding(Shader *shader, unsigned set,
                                                                        unsigned binding)
{
    sheen_set(shader->options, SHEEN_DEFAULT_BLOCK_SET, (int)set);
    sheen_set(shader->options, SHEEN_DEFAULT_BLOCK_BINDING, (int)binding);
}

SHEEN_API void glslang_shader_set_default_uniform_block_name(Shader *shader, const char *name)
{
    sheen_set_text(shader->options, SHEEN_DEFAULT_BLOCK_NAME, name);
}

/* One word is a set for all resources; otherwise the words are names, sets and bindings. */
SHEEN_API void glslang_shader_set_resource_set_binding(Shader *shader, const char *const *words,
                                                       unsigned count)
{
    int set = 0, binding = 0;
    if (count == 1 && text_to_int(words[0], &set))
        sheen_place_resource(shader->options, SHEEN_STAGE_NONE, NULL, set, -1);
    for (unsigned i = 0; i + 3 <= count; i += 3) {
        if (text_to_int(words[i + 1], &set) && text_to_int(words[i + 2], &binding))
            sheen_place_resource(shader->options, SHEEN_STAGE_NONE, words[i], set, binding);
    }
}

/* Programs. */

SHEEN_API Program *glslang_program_create(void)
{
    return calloc(1, sizeof(Program));
}

SHEEN_API void glslang_program_delete(Program *program)
{
    if (program) {
        sheen_result_destroy(program->linked);
        sheen_result_destroy(program->regenerated);
        arena_release(&program->keeper.arena);
    }
    free(program);
}

SHEEN_API void glslang_program_add_shader(Program *program, Shader *shader)
{
    if (program->shader_count < MOST_SHADERS)
        program->shaders[program->shader_count++] = shader;
    else
        program->is_overfull = true;
}

static sheen_optimization optimization_of(const GenerationOptions *generation)
{
    if (generation->optimizer_is_off || !(generation->optimize_speed || generation->optimize_size))
        return SHEEN_OPTIMIZE_NOTHING;
    return generation->optimize_size ? SHEEN_OPTIMIZE_SIZE : SHEEN_OPTIMIZE_SPEED;
}

static void set_generation(sheen_options *options, const GenerationOptions *generation)
{
    sheen_set(options, SHEEN_DEBUG_LINES, generation->debug_lines);
    sheen_set(options, SHEEN_STRIP_DEBUG, generation->strip_debug);
    sheen_set(options, SHEEN_DEBUG_INFORMATION, generation->debug_information);
    sheen_set(options, SHEEN_DEBUG_SOURCE, generation->debug_source);
    sheen_set(options, SHEEN_NO_LINK, generation->compile_only);
    sheen_set(options, SHEEN_OPTIMIZATION, (int)optimization_of(generation));
    if (generation->debug_information) {
        sheen_set_text(options, SHEEN_COMPILER_NAME, generation->compiler);
        sheen_set_text(options, SHEEN_COMMAND_LINE, generation->command_line);
        sheen_set_text(options, SHEEN_WORKING_DIRECTORY, generation->working_directory);
    }
}

/* The program's options are its first shader's, with the messages that linking asked for. */
static sheen_result *compile_program(const Program *program, const GenerationOptions *generation)
{
    sheen_source sources[MOST_SHADERS];
    if (program->shader_count == 0 || program->is_overfull)
        return sheen_compile(NULL, NULL, 0);
    for (size_t i = 0; i < program->shader_count; i++) {
        Shader *shader = program->shaders[i];
        set_generation(shader->options, generation);
        sources[i] = source_of(shader, program->source_files[shader->stage], shader->options);
    }
    sheen_options *options = sheen_options_clone(program->shaders[0]->options);
    set_bits(options, message_bits, COUNT_OF(message_bits), program->messages);
    bool has_client = sheen_get(options, SHEEN_CLIENT) != SHEEN_CLIENT_NONE;
    sheen_set(options, SHEEN_GOAL, has_client ? SHEEN_GOAL_SPIRV : SHEEN_GOAL_LINK);
    sheen_result *result = sheen_compile_in(process.workspace, options, sources, program->shader_count);
    sheen_options_destroy(options);
    return result;
}

SHEEN_API int glslang_program_link(Program *program, int messages)
{
    program->messages = messages;
    program->module = (sheen_module){SHEEN_STAGE_NONE};
    sheen_result_destroy(program->linked);
    program->linked = compile_program(program, &(GenerationOptions){0});
    return sheen_result_status(program->linked) == SHEEN_OK;
}

SHEEN_API const char *glslang_program_get_info_log(const Program *program)
{
    if (program->is_overfull)
        return message_text(ERROR_TOO_MANY_SHADERS);
    return sheen_result_text(program->linked, SHEEN_TEXT_LINK_LOG, 0, NULL);
}

SHEEN_API const char *glslang_program_get_info_debug_log(const Program *program)
{
    return sheen_result_text(program->linked, SHEEN_TEXT_LINKED_TREE, 0, NULL);
}

/* Debug information holds the text that was compiled, so no other is needed. */
SHEEN_API void glslang_program_add_source_text(Program *program, sheen_stage stage, const char *text,
                                               size_t length)
{
    (void)program, (void)stage, (void)text, (void)length;
}

SHEEN_API void glslang_program_set_source_file(Program *program, sheen_stage stage, const char *file)
{
    if (sheen_stage_suffix(stage))
        program->source_files[stage] = keeper_copy(&program->keeper, file, strlen(file));
}

/* Linking has already assigned what the shaders' options ask for. Mappers and resolvers have no state. */

SHEEN_API int glslang_program_map_io(Program *program)
{
    return sheen_result_status(program->linked) == SHEEN_OK;
}

SHEEN_API int glslang_program_map_io_with_resolver_and_mapper(Program *program, void *resolver, void *mapper)
{
    (void)resolver, (void)mapper;
    return glslang_program_map_io(program);
}

SHEEN_API void *glslang_glsl_mapper_create(void)
{
    return malloc(1);
}

SHEEN_API void glslang_glsl_mapper_delete(void *mapper)
{
    free(mapper);
}

SHEEN_API void *glslang_glsl_resolver_create(Program *program, sheen_stage stage)
{
    (void)program, (void)stage;
    return malloc(1);
}

SHEEN_API void glslang_glsl_resolver_delete(void *resolver)
{
    free(resolver);
}

/* Modules. */

/* The interface has no status here: a failure shows as messages and no words. */
static void validate(Program *program)
{
    ToolResult result =
        spirv_tools_validate(&program->keeper.arena, program->shaders[0]->options, &program->module);
    if (result.status != TOOL_SUCCEEDED) {
        program->module = (sheen_module){program->stage};
        program->module_log = result.complaint;
    }
}

static void generate(void *state)
{
    Program *program = state;
    const GenerationOptions *generation = program->generation;
    const sheen_result *result = program->linked;
    if (!result || generation->debug_lines || generation->strip_debug || generation->debug_information ||
        generation->compile_only || optimization_of(generation)) {
        sheen_result_destroy(program->regenerated);
        result = program->regenerated = compile_program(program, generation);
    }
    const sheen_module *module = NULL;
    for (size_t i = 0; (module = sheen_result_module(result, i)); i++) {
        if (module->stage == program->stage) {
            program->module = *module;
            program->module_log = sheen_result_text(result, SHEEN_TEXT_MODULE_LOG, i, NULL);
            if (generation->validate)
                validate(program);
            return;
        }
    }
    program->module_log = sheen_result_text(result, SHEEN_TEXT_LOG, 0, NULL);
}

SHEEN_API void glslang_program_SPIRV_generate_with_options(Program *program, sheen_stage stage,
                                                           const GenerationOptions *generation)
{
    static const GenerationOptions plain = {.optimizer_is_off = true};
    program->generation = generation ? generation : &plain;
    program->stage = stage;
    program->module = (sheen_module){stage};
    program->module_log = NULL;
    if (!keeper_try(&program->keeper, generate, program)) {
        program->module = (sheen_module){stage};
        program->module_log = message_text(ERROR_PROGRAM_OUT_OF_MEMORY);
    }
}

SHEEN_API void glslang_program_SPIRV_generate(Program *program, sheen_stage stage)
{
    glslang_program_SPIRV_generate_with_options(program, stage, NULL);
}

SHEEN_API size_t glslang_program_SPIRV_get_size(const Program *program)
{
    return program->module.word_count;
}

SHEEN_API const uint32_t *glslang_program_SPIRV_get_ptr(const Program *program)
{
    return program->module.words;
}

SHEEN_API void glslang_program_SPIRV_get(const Program *program, uint32_t *words)
{
    if (program->module.words)
        memcpy(words, program->module.words, program->module.word_count * sizeof *words);
}

SHEEN_API const char *glslang_program_SPIRV_get_messages(const Program *program)
{
    return program->module_log && program->module_log[0] ? program->module_log : NULL;
}
