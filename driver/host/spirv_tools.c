/* The command lines of SPIRV-Tools' programs. Each reads standard input and writes standard output. */
#include "driver/host/spirv_tools.h"

#include "driver/host/system.h"
#include "driver/targets.h"
#include "driver/text.h"
#include "support/messages/program.h"

enum { MOST_ARGUMENTS = 12, HEADER_WORDS = 5, VERSION_WORD = 1, MAGIC_NUMBER = 0x07230203 };

typedef struct ToolCommand {
    const char *arguments[MOST_ARGUMENTS];
    size_t count;
    bool (*is_whole)(const Buffer *output); /* null if it writes none */
    const char *target;                     /* null if it takes none */
} ToolCommand;

static void add(ToolCommand *command, const char *argument)
{
    command->arguments[command->count++] = argument;
}

static void add_target(ToolCommand *command, const char *target)
{
    add(command, "--target-env");
    add(command, command->target = target);
}

/* What a tool wrote. Its exit status does not show that a write failed. */

static uint32_t word_at(const Buffer *output, size_t index)
{
    uint32_t word = 0;
    memcpy(&word, output->bytes + index * sizeof word, sizeof word);
    return word;
}

static bool is_module(const Buffer *output)
{
    size_t count = output->length / sizeof(uint32_t), at = HEADER_WORDS;
    if (output->length % sizeof(uint32_t) || count < HEADER_WORDS || word_at(output, 0) != MAGIC_NUMBER)
        return false;
    while (at < count && word_at(output, at) >> 16)
        at += word_at(output, at) >> 16;
    return at == count;
}

static bool is_module_with_instructions(const Buffer *output)
{
    return output->length > HEADER_WORDS * sizeof(uint32_t) && is_module(output);
}

static bool is_lines(const Buffer *output)
{
    return output->length > 0 && output->bytes[output->length - 1] == '\n';
}

/* Why it failed. */

/* These say that the tool does not know the target, a flag, or something that sheen wrote. */
static bool shows_age(const char *complaint, bool knows_input)
{
    static const char of_flags[][40] = {"Unrecognized target env", "Invalid value passed to --target-env",
                                        "Unknown flag", "nrecognized option"};
    static const char of_modules[][40] = {"Invalid capability operand", "Invalid opcode",
                                          "Invalid SPIR-V binary version",
                                          "Invalid extended instruction import"};
    bool shows = false;
    for (size_t i = 0; i < COUNT_OF(of_flags); i++)
        shows |= strstr(complaint, of_flags[i]) != NULL;
    for (size_t i = 0; i < COUNT_OF(of_modules) && knows_input; i++)
        shows |= strstr(complaint, of_modules[i]) != NULL;
    return shows;
}

static const char *first_line(Buffer *text)
{
    return arena_copy_text(text->arena, buffer_text(text), strcspn(buffer_text(text), ",\r\n"));
}

static const char *describe_age(const ToolCommand *command, Buffer *errors)
{
    Buffer version = {.arena = errors->arena};
    system_run((const char *[]){command->arguments[0], "--version", NULL}, "", 0, &version, &version);
    return message_format(errors->arena, ERROR_TOOL_TOO_OLD, command->arguments[0], first_line(&version),
                          command->target ? command->target : "this module", first_line(errors));
}

/* Null if it did its work, or said what is wrong with its input. */
static const char *describe_failure(const ToolCommand *command, Ending ending, const Buffer *output,
                                    Buffer *errors)
{
    Arena *arena = errors->arena;
    const char *name = command->arguments[0];
    switch (ending.kind) {
    case ENDING_NOT_STARTED:
        return message_format(arena, ERROR_SPIRV_TOOLS_MISSING, name, strerror(ending.number));
    case ENDING_UNKNOWN: return message_format(arena, ERROR_TOOL_NOT_HEARD, name, strerror(ending.number));
    case ENDING_KILLED: return message_format(arena, ERROR_TOOL_KILLED, name, ending.number);
    case ENDING_EXITED: break;
    }
    if (ending.number == 0)
        return command->is_whole && !command->is_whole(output)
                   ? message_format(arena, ERROR_TOOL_OUTPUT, name)
                   : NULL;
    if (errors->length == 0)
        return message_format(arena, ERROR_TOOL_STATUS, name, ending.number);
    return shows_age(buffer_text(errors), !text_is(name, "spirv-as")) ? describe_age(command, errors) : NULL;
}

static ToolResult run(Arena *arena, ToolCommand *command, const void *input, size_t length)
{
    Buffer output = {.arena = arena}, errors = {.arena = arena};
    add(command, "-");
    Ending ending = system_run(command->arguments, input, length, &output, &errors);
    const char *failure = describe_failure(command, ending, &output, &errors);
    if (failure)
        return (ToolResult){TOOL_FAILED, {.arena = arena}, failure};
    return (ToolResult){ending.number == 0 ? TOOL_SUCCEEDED : TOOL_REFUSED, output, buffer_text(&errors)};
}

static ToolResult run_on_module(Arena *arena, ToolCommand *command, const sheen_module *module)
{
    return run(arena, command, module->words, module->word_count * sizeof(uint32_t));
}

/* The SPIR-V version is a module's, such as 14, or 0 where there is none yet. */
static const char *environment(Arena *arena, const sheen_options *options, int spirv_version)
{
    int vulkan = sheen_get(options, SHEEN_VULKAN_VERSION);
    bool is_opengl = sheen_get(options, SHEEN_CLIENT) == SHEEN_CLIENT_OPENGL;
    if (!is_opengl && vulkan == 11 && spirv_version == 14)
        return "vulkan1.1spv1.4";
    if (spirv_version > (is_opengl ? 10 : highest_spirv_of_vulkan(vulkan)))
        return arena_format(arena, "spv1.%d", spirv_version - 10);
    return is_opengl ? "opengl4.5" : arena_format(arena, "vulkan1.%d", vulkan - 10);
}

static const char *environment_of(Arena *arena, const sheen_options *options, const sheen_module *module)
{
    uint32_t version = module->word_count >= HEADER_WORDS ? module->words[VERSION_WORD] : 0;
    return environment(arena, options, 10 + (int)(version >> 8 & 0xff));
}

ToolResult spirv_tools_optimize(Arena *arena, const sheen_options *options, sheen_optimization aim,
                                bool strips_names, const sheen_module *module)
{
    /* The module does not say which block layouts its device allows, so allow them all. */
    ToolCommand command = {{"spirv-opt", "--skip-block-layout", "-o", "-"},
                           4,
                           is_module_with_instructions,
                           environment_of(arena, options, module)};
    add(&command, arena_format(arena, "--target-env=%s", command.target));
    if (sheen_get(options, SHEEN_PRESERVE_BINDINGS))
        add(&command, "--preserve-bindings");
    if (sheen_get(options, SHEEN_MAX_ID_BOUND))
        add(&command, arena_format(arena, "--max-id-bound=%d", sheen_get(options, SHEEN_MAX_ID_BOUND)));
    if (strips_names)
        add(&command, "--strip-debug");
    add(&command, aim == SHEEN_OPTIMIZE_SIZE ? "-Os" : "-O");
    return run_on_module(arena, &command, module);
}

ToolResult spirv_tools_validate(Arena *arena, const sheen_options *options, const sheen_module *module)
{
    ToolCommand command = {{"spirv-val", "--scalar-block-layout", "--workgroup-scalar-block-layout"}, 3};
    add_target(&command, environment_of(arena, options, module));
    return run_on_module(arena, &command, module);
}

ToolResult spirv_tools_disassemble(Arena *arena, const sheen_module *module)
{
    ToolCommand command = {{"spirv-dis"}, 1, is_lines};
    return run_on_module(arena, &command, module);
}

ToolResult spirv_tools_assemble(Arena *arena, const sheen_options *options, const char *text, size_t length)
{
    ToolCommand command = {{"spirv-as", "-o", "-"}, 3, is_module};
    add_target(&command, environment(arena, options, sheen_get(options, SHEEN_SPIRV_VERSION)));
    return run(arena, &command, text, length);
}
