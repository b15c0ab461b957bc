/* Linking shaders, and what follows. A lone shader's tree is taken further; several are read again, together.
 */
#include "support/messages/program.h"
#include "driver/compatible/glslang/shader.h"
#include "driver/host/spirv_tools.h"
#include "driver/targets.h"
#include "driver/text.h"

#include <stdio.h>
#include <stdlib.h>

struct Program {
    Keeper keeper;
    VECTOR(Shader *) shaders;
    sheen_result *result;
    bool is_linked, is_sound, is_reflected;
    const char *fault; /* which stands for the log */
    Buffer messages;   /* of the latest module */
};

Program *program_create(void)
{
    return calloc(1, sizeof(Program));
}

void program_destroy(Program *program)
{
    if (program) {
        sheen_result_destroy(program->result);
        arena_release(&program->keeper.arena);
    }
    free(program);
}

static void make_room(void *state)
{
    Program *program = state;
    VECTOR_RESERVE(&program->keeper.arena, program->shaders, 1);
}

void program_add(Program *program, Shader *shader)
{
    if (keeper_try(&program->keeper, make_room, program))
        program->shaders.items[program->shaders.count++] = shader;
}

Shader *program_shader(const Program *program, sheen_stage stage)
{
    FOR_EACH (Shader *, shader, program->shaders)
        if ((*shader)->source.stage == stage && (*shader)->is_parsed)
            return *shader;
    return NULL;
}

/* The program's are its first shader's. */
static sheen_options *options_of(const Program *program)
{
    return program->shaders.items[0]->options;
}

static void read_together(void *state)
{
    Program *program = state;
    sheen_source *sources = NEW_ARRAY(&program->keeper.arena, sheen_source, program->shaders.count);
    for (uint32_t i = 0; i < program->shaders.count; i++) {
        Shader *shader = program->shaders.items[i];
        headers_repeat(&shader->headers, shader->options);
        sources[i] = shader->source;
        sources[i].options = shader->options;
    }
    program->result =
        sheen_compile_in(process_workspace(), options_of(program), sources, program->shaders.count);
}

/* False if no shader has been parsed. */
static bool gather_trees(Program *program)
{
    uint32_t count = 0;
    FOR_EACH (Shader *, shader, program->shaders)
        if ((*shader)->is_parsed)
            program->shaders.items[count++] = *shader;
    program->shaders.count = count;
    if (count == 1 && program->shaders.items[0]->result) {
        program->result = program->shaders.items[0]->result;
        program->shaders.items[0]->result = NULL;
    } else if (count > 0) {
        keeper_try(&program->keeper, read_together, program);
    }
    return count > 0;
}

bool program_link(Program *program, unsigned messages)
{
    if (program->is_linked)
        return false;
    program->is_linked = true;
    if (!gather_trees(program))
        return !program->keeper.has_run_out;
    apply_messages(options_of(program), messages, true);
    program->is_sound = sheen_link(program->result) && !program->keeper.has_run_out;
    return program->is_sound;
}

bool program_map(Program *program)
{
    return program->is_sound && sheen_map(program->result);
}

bool program_refuse_mapper(Program *program)
{
    program->fault = message_text(ERROR_OWN_MAPPER);
    return false;
}

const sheen_result *program_reflect(Program *program, unsigned options)
{
    static const sheen_setting settings[] = {
        SHEEN_REFLECT_STRICT_ARRAY_SUFFIX, SHEEN_REFLECT_BASIC_ARRAY_SUFFIX,
        SHEEN_REFLECT_INTERMEDIATE_IO,     SHEEN_REFLECT_SEPARATE_BUFFERS,
        SHEEN_REFLECT_ALL_BLOCK_VARIABLES, SHEEN_REFLECT_UNWRAP_IO_BLOCKS,
        SHEEN_REFLECT_ALL_IO_VARIABLES,    SHEEN_REFLECT_SHARED_STD140_SSBO,
        SHEEN_REFLECT_SHARED_STD140_UBO};
    if (!program->is_sound || program->is_reflected)
        return NULL;
    program->is_reflected = true;
    for (size_t bit = 0; bit < COUNT_OF(settings); bit++)
        sheen_set(options_of(program), settings[bit], options >> bit & 1);
    return sheen_reflect(program->result) ? program->result : NULL;
}

const char *program_log(const Program *program)
{
    bool has_run_out =
        program->keeper.has_run_out || (program->is_linked && program->shaders.count &&
                                        sheen_result_status(program->result) == SHEEN_OUT_OF_MEMORY);
    if (has_run_out)
        return message_text(ERROR_PROGRAM_OUT_OF_MEMORY);
    return program->fault ? program->fault : sheen_result_text(program->result, SHEEN_TEXT_LINK_LOG, 0, NULL);
}

const char *program_tree(const Program *program)
{
    return sheen_result_text(program->result, SHEEN_TEXT_LINKED_TREE, 0, NULL);
}

/* Modules. */

typedef struct Task {
    Program *program;
    Shader *shader;
    const Generation *generation;
    const sheen_module *module;
    bool checks_version;
} Task;

static void apply_generation(Shader *shader, const Generation *generation)
{
    sheen_options *options = shader->options;
    sheen_set(options, SHEEN_DEBUG_LINES, generation->debug_lines);
    sheen_set(options, SHEEN_STRIP_DEBUG, generation->strip_debug);
    sheen_set(options, SHEEN_DEBUG_INFORMATION, generation->debug_information);
    sheen_set(options, SHEEN_DEBUG_SOURCE, generation->debug_source);
    sheen_set(options, SHEEN_OPTIMIZATION,
              (int)optimization_of(generation->optimizer_is_off, generation->optimize_size,
                                   generation->optimize_speed));
    if (!generation->debug_lines && !generation->debug_information)
        return;
    sheen_set_text(options, SHEEN_COMPILER_NAME, generation->compiler);
    sheen_set_text(options, SHEEN_COMMAND_LINE, generation->command_line);
    sheen_set_text(options, SHEEN_WORKING_DIRECTORY, generation->working_directory);
    sheen_set_text(options, SHEEN_DEBUG_TEXT, kept_text(&shader->source_text));
    sheen_set_text(options, SHEEN_DEBUG_PROCESSES, kept_text(&shader->processes));
    if (!sheen_get_text(options, SHEEN_DEBUG_FILE))
        sheen_set_text(options, SHEEN_DEBUG_FILE, "");
}

/* All that validation can find in a module of sheen's, and it needs no tool to find it. */
static bool check_version(const sheen_options *options, Buffer *messages)
{
    int spirv = sheen_get(options, SHEEN_SPIRV_VERSION), vulkan = sheen_get(options, SHEEN_VULKAN_VERSION);
    int highest = highest_spirv_of_vulkan(vulkan);
    if (spirv <= highest || (vulkan == 11 && spirv == 14)) /* by VK_KHR_spirv_1_4 */
        return true;
    bool is_vulkan = sheen_get(options, SHEEN_CLIENT) == SHEEN_CLIENT_VULKAN;
    const char *client = is_vulkan ? arena_format(messages->arena, "Vulkan 1.%d", vulkan - 10) : "OpenGL 4.5";
    const char *fault =
        message_format(messages->arena, ERROR_VERSION_FOR_CLIENT, spirv - 10, highest - 10, client);
    if (vulkan == 11)
        buffer_add(messages, message_text(NOTE_VALIDATOR_TARGET));
    buffer_add(messages, message_format(messages->arena, ERROR_VALIDATION, fault));
    return false;
}

/* As there, the words stay whatever the tools say. */
static void run_tools(const Task *task, Buffer *messages)
{
    Arena *arena = messages->arena;
    if (task->checks_version && check_version(task->shader->options, messages) &&
        task->generation->validate) {
        ToolResult result = spirv_tools_validate(arena, task->shader->options, task->module);
        if (result.status != TOOL_SUCCEEDED)
            buffer_format(messages,
                          result.status == TOOL_REFUSED ? message_text(ERROR_VALIDATION) : "warning: %s\n",
                          result.complaint);
    }
    if (task->generation->disassemble) {
        ToolResult result = spirv_tools_disassemble(arena, task->module);
        if (result.status == TOOL_SUCCEEDED)
            (void)fputs(buffer_text(&result.output), stdout);
        else
            buffer_format(messages, "warning: %s\n", result.complaint);
    }
}

static void generate(void *state)
{
    Task *task = state;
    Program *program = task->program;
    Buffer *messages = &program->messages;
    if (task->shader) {
        apply_generation(task->shader, task->generation);
        task->module = sheen_generate(program->result, task->shader->source.stage);
    }
    if (task->module) {
        buffer_add(messages, sheen_result_text(program->result, SHEEN_TEXT_MODULE_LOG, 0, NULL));
        run_tools(task, messages);
    } else {
        const char *log = sheen_result_text(program->result, SHEEN_TEXT_LOG, 0, NULL);
        bool is_faulty = program->result && sheen_result_status(program->result) != SHEEN_OK;
        buffer_format(messages, "error: %s", is_faulty ? log : message_text(ERROR_NOTHING_TO_GENERATE));
    }
    buffer_text(messages);
}

Generated program_generate(Program *program, sheen_stage stage, const Generation *generation)
{
    static const Generation usual = {.optimizer_is_off = true};
    Task task = {program, program->result ? program_shader(program, stage) : NULL,
                 generation ? generation : &usual, .checks_version = !generation || generation->validate};
    program->messages = (Buffer){.arena = &program->keeper.arena};
    if (!keeper_try(&program->keeper, generate, &task))
        return (Generated){.messages = message_text(ERROR_PROGRAM_OUT_OF_MEMORY)};
    const char *messages = kept_text(&program->messages);
    return task.module ? (Generated){task.module->words, task.module->word_count, messages}
                       : (Generated){.messages = messages};
}

Generated shader_generate(Shader *shader, const Generation *generation)
{
    if (!shader->alone) {
        shader->alone = program_create();
        if (!shader->alone)
            return (Generated){.messages = message_text(ERROR_PROGRAM_OUT_OF_MEMORY)};
        program_add(shader->alone, shader);
        if (sheen_get(shader->given, SHEEN_NO_LINK))
            gather_trees(shader->alone);
        else
            program_link(shader->alone, MESSAGE_KEEP_UNCALLED);
    }
    return program_generate(shader->alone, shader->source.stage, generation);
}
