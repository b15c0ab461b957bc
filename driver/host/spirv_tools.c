/* The command lines of SPIRV-Tools' programs. Each reads standard input and writes standard output. */
#include "driver/host/spirv_tools.h"

#include "driver/host/system.h"
#include "driver/targets.h"
#include "driver/text.h"
#include "support/messages/program.h"

#include <errno.h>

enum { MOST_ARGUMENTS = 12, HEADER_WORDS = 5, VERSION_WORD = 1 };

typedef struct ToolCommand {
    const char *arguments[MOST_ARGUMENTS];
    size_t count;
} ToolCommand;

static void add(ToolCommand *command, const char *argument)
{
    command->arguments[command->count++] = argument;
}

static ToolResult run(Arena *arena, ToolCommand *command, const void *input, size_t length)
{
    ToolResult result = {.output.arena = arena};
    Buffer errors = {.arena = arena};
    add(command, "-");
    int status = system_run(command->arguments, input, length, &result.output, &errors);
    if (status < 0) {
        result.status = TOOL_MISSING;
        result.complaint =
            message_format(arena, ERROR_SPIRV_TOOLS_MISSING, command->arguments[0], strerror(errno));
    } else {
        result.status = status == 0 ? TOOL_SUCCEEDED : TOOL_REFUSED;
        result.complaint = buffer_text(&errors);
    }
    return result;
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

ToolResult spirv_tools_optimize(Arena *arena, const sheen_options *options, const Optimizer *optimizer,
                                const sheen_module *module)
{
    /* The module does not say which block layouts its device allows, so allow them all. */
    ToolCommand command = {{"spirv-opt", "--skip-block-layout", "-o", "-"}, 4};
    add(&command, arena_format(arena, "--target-env=%s", environment_of(arena, options, module)));
    if (optimizer->preserve_bindings)
        add(&command, "--preserve-bindings");
    if (optimizer->most_ids)
        add(&command, arena_format(arena, "--max-id-bound=%u", (unsigned)optimizer->most_ids));
    if (optimizer->strip_names)
        add(&command, "--strip-debug");
    add(&command, optimizer->aim == OPTIMIZE_FOR_SIZE ? "-Os" : "-O");
    return run_on_module(arena, &command, module);
}

ToolResult spirv_tools_validate(Arena *arena, const sheen_options *options, const sheen_module *module)
{
    ToolCommand command = {{"spirv-val", "--scalar-block-layout", "--workgroup-scalar-block-layout"}, 3};
    add(&command, "--target-env");
    add(&command, environment_of(arena, options, module));
    return run_on_module(arena, &command, module);
}

ToolResult spirv_tools_disassemble(Arena *arena, const sheen_module *module)
{
    ToolCommand command = {{"spirv-dis"}, 1};
    return run_on_module(arena, &command, module);
}

ToolResult spirv_tools_assemble(Arena *arena, const sheen_options *options, const char *text, size_t length)
{
    ToolCommand command = {{"spirv-as", "-o", "-", "--target-env"}, 4};
    add(&command, environment(arena, options, sheen_get(options, SHEEN_SPIRV_VERSION)));
    return run(arena, &command, text, length);
}
