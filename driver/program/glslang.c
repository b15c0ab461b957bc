/* Carries out a glslang command line. The reference has two ways of working, which print
 * differently: checking each file alone, and treating the files as one program. */
#include "driver/program/glslang.h"

#include "driver/host/system.h"
#include "driver/program/batch.h"
#include "driver/program/formats.h"
#include "driver/program/includes.h"
#include "driver/targets.h"
#include "support/messages/program.h"

#include <errno.h>

/* Builds parse the first line. */
#define GLSLANG_VERSION TEXT_OF(REFERENCE_GENERATOR) ":" REFERENCE_VERSION
static const char VERSIONS[] =
    "Glslang Version: " GLSLANG_VERSION "\n"
    "ESSL Version: " REFERENCE_ESSL_VERSION "\n"
    "GLSL Version: " REFERENCE_GLSL_VERSION "\n"
    "SPIR-V Version " REFERENCE_SPIRV_VERSION "\n"
    "GLSL.std.450 Version 100, Revision 1\n"
    "Khronos Tool ID " TEXT_OF(REFERENCE_TOOL) "\n"
                                               "SPIR-V Generator Version " TEXT_OF(
                                                   REFERENCE_GENERATOR) "\n"
                                                                        "GL_KHR_vulkan_glsl version 100\n"
                                                                        "ARB_GL_gl_spirv version 100\n"
                                                                        "sheen version " SHEEN_VERSION "\n";

typedef VECTOR(sheen_source) Sources;

static bool is_set(const Command *command, sheen_setting setting)
{
    return sheen_get(command->options, setting) != 0;
}

static bool generates_spirv(const Command *command)
{
    return sheen_get(command->options, SHEEN_CLIENT) != SHEEN_CLIENT_NONE;
}

/* With a format of sheen's own, messages go to standard error, all else to standard output, and
 * neither has the reference's lines in between. */
static bool prints_plainly(const Command *command)
{
    return is_set(command, SHEEN_TREE_FORMAT) || is_set(command, SHEEN_MESSAGE_FORMAT) ||
           is_set(command, SHEEN_TRACE_PARSE) || is_set(command, SHEEN_PRINT_TOKENS);
}

/* The reference prints some messages on standard output, where they must not spoil a product. */
static Buffer *remarks(Command *command, const GlslangRequest *request)
{
    bool has_product = request->preprocesses || prints_plainly(command);
    FOR_EACH (const char *, path, command->outputs)
        has_product |= text_is(*path, "-");
    return has_product ? &command->errors : &command->output;
}

/* Under its own name, sheen shows the rich format to a person. */
static void choose_message_format(Command *command, const GlslangRequest *request)
{
    const char *name = path_file_name(command->program);
    bool is_sheen = text_is(name, "sheen") || text_starts_with(name, "sheen.");
    bool may_choose = is_sheen && !command->own.has_message_format &&
                      !is_set(command, SHEEN_ENHANCED_MESSAGES) && !is_set(command, SHEEN_ERROR_COLUMNS);
    if (!(may_choose || is_set(command, SHEEN_MESSAGE_FORMAT)) || !system_is_terminal(STREAM_ERROR))
        return;
    if (may_choose && (request->links || request->preprocesses || system_is_terminal(STREAM_OUTPUT)))
        sheen_set(command->options, SHEEN_MESSAGE_FORMAT, SHEEN_MESSAGES_RICH);
    sheen_set(command->options, SHEEN_COLOUR, system_wants_colour());
}

static void check_combinations(Command *command, const GlslangRequest *request)
{
    bool reflects = is_set(command, SHEEN_REFLECT);
    if (command->line && (command->own.batch_file || request->reads_stdin))
        command_fail(command, ERROR_NESTED_BATCH);
    if (request->reads_stdin && !request->stage)
        command_fail(command, ERROR_STDIN_NEEDS_STAGE);
    if (request->preprocesses && request->links)
        command_fail(command, ERROR_PREPROCESS_AND_LINK);
    if (request->preprocesses && reflects)
        command_fail(command, ERROR_PREPROCESS_AND_REFLECT);
    if (!request->links && reflects)
        command_fail(command, ERROR_NEEDS_LINKING, "reflection");
    if (!request->links && is_set(command, SHEEN_LINK_TIME_OPTIMIZATION))
        command_fail(command, ERROR_NEEDS_LINKING, "link time optimization");
    if (!request->links && is_set(command, SHEEN_VALIDATE_IO))
        command_fail(command, ERROR_NEEDS_LINKING, "cross stage IO validation");
    if (request->output_file && !generates_spirv(command))
        command_fail(command, ERROR_OUTPUT_NEEDS_BINARY);
    if (command->own.reflection_file && is_set(command, SHEEN_NO_LINK))
        command_fail(command, ERROR_NEEDS_LINKING, "reflection");
    if (is_set(command, SHEEN_NO_LINK) &&
        (is_set(command, SHEEN_ONE_MODULE) || sheen_get_text(command->options, SHEEN_ENTRY_POINTS)))
        command_fail(command, ERROR_NEEDS_LINKING, "several entry points");
    if (request->flattens_arrays)
        command_fail(command, ERROR_FLATTENING_NEEDS_HLSL);
    if (is_set(command, SHEEN_SPIRV_VERSION) && !generates_spirv(command))
        command_fail(command, ERROR_SPIRV_NEEDS_CLIENT);
}

/* Input. */

/* A null path is standard input. */
static Buffer read_input(Command *command, const char *path)
{
    Buffer contents = {.arena = &command->arena};
    if (!(path ? command_read(command, path, &contents) : system_read_input(&contents)))
        command_fail(command, ERROR_OPEN_INPUT, path ? path : "stdin", strerror(errno));
    return contents;
}

sheen_stage glslang_find_stage(Command *command, const GlslangRequest *request, const char *path)
{
    if (text_is_in_any_case(path_suffix(path), "glsl"))
        path = arena_copy_text(&command->arena, path, strlen(path) - strlen(".glsl"));
    return sheen_stage_with_suffix(request->stage ? request->stage : path_suffix(path));
}

static sheen_stage stage_of(Command *command, const GlslangRequest *request, const char *path)
{
    if (text_is_in_any_case(path_suffix(path), "hlsl"))
        command_fail(command, ERROR_HLSL_UNSUPPORTED);
    sheen_stage stage = glslang_find_stage(command, request, path);
    if (stage == SHEEN_STAGE_NONE && request->stage)
        command_fail(command, ERROR_UNKNOWN_STAGE_NAME, request->stage);
    if (stage == SHEEN_STAGE_NONE)
        command_fail(command, ERROR_UNKNOWN_STAGE_SUFFIX, path);
    return stage;
}

static void add_source(Command *command, const GlslangRequest *request, const char *path, Sources *sources)
{
    const char *name = path ? path : "stdin";
    sheen_stage stage = stage_of(command, request, name);
    Buffer text = read_input(command, path);
    VECTOR_PUSH(&command->arena, *sources, (sheen_source){stage, name, text.bytes, text.length});
}

/* In a program, the reference lets standard input take the place of the files. */
static Sources read_sources(Command *command, const GlslangRequest *request, bool is_program)
{
    Sources sources = {0};
    for (uint32_t i = 0; i < request->inputs.count && !(request->reads_stdin && is_program); i++)
        add_source(command, request, request->inputs.items[i], &sources);
    if (request->reads_stdin)
        add_source(command, request, NULL, &sources);
    return sources;
}

void glslang_read_limits(Command *command, const GlslangRequest *request, const char *path)
{
    Buffer text = read_input(command, path);
    const char *complaints = sheen_read_limits(command->options, path, text.bytes, text.length);
    if (!text_starts_with(complaints, "Error")) {
        command_tell(command, remarks(command, request), WARNING_LIMITS_FILE, complaints);
        return;
    }
    command_tell(command, remarks(command, request), ERROR_LIMITS_FILE, complaints);
    command_exit(command, EXIT_USAGE);
}

static void describe_surroundings(Command *command)
{
    if (!is_set(command, SHEEN_DEBUG_INFORMATION) && !is_set(command, SHEEN_ABSOLUTE_PATHS))
        return;
    Buffer line = {.arena = &command->arena};
    FOR_EACH (const char *, argument, command->arguments)
        buffer_format(&line, "%s%s", line.length ? " " : "", *argument);
    sheen_set_text(command->options, SHEEN_COMMAND_LINE, buffer_text(&line));
    sheen_set_text(command->options, SHEEN_WORKING_DIRECTORY, system_working_directory(&command->arena));
}

/* Output. */

static const char *module_path(Command *command, const GlslangRequest *request, sheen_stage stage)
{
    return request->output_file ? request->output_file
                                : arena_format(&command->arena, "%s.spv", sheen_stage_suffix(stage));
}

/* A program has a module for each stage; without linking, each file has one. */
static void list_outputs(Command *command, const GlslangRequest *request)
{
    if (!request->links || request->preprocesses)
        return;
    bool is_one = is_set(command, SHEEN_ONE_MODULE);
    uint32_t count = request->reads_stdin ? 1 : request->inputs.count, stages = 0;
    for (uint32_t i = 0; i < count && generates_spirv(command); i++) {
        sheen_stage stage =
            glslang_find_stage(command, request, request->reads_stdin ? "" : request->inputs.items[i]);
        if (stage == SHEEN_STAGE_NONE || (stages >> stage & 1 && !is_set(command, SHEEN_NO_LINK)))
            continue;
        stages |= 1U << stage;
        if (!is_one)
            VECTOR_PUSH(&command->arena, command->outputs, module_path(command, request, stage));
    }
    sheen_stage first = 0;
    while (is_one && stages && !(stages >> first & 1))
        first++;
    if (is_one && stages)
        VECTOR_PUSH(&command->arena, command->outputs, module_path(command, request, first));
    if (request->dependency_file)
        VECTOR_PUSH(&command->arena, command->outputs, request->dependency_file);
    if (command->own.reflection_file)
        VECTOR_PUSH(&command->arena, command->outputs, command->own.reflection_file);
}

static void add_paragraph(Command *command, Buffer *stream, sheen_text text, size_t index)
{
    if (command_add_text(command, stream, text, index))
        buffer_add_character(stream, '\n');
}

static void write_file(Command *command, const char *path, const Buffer *contents)
{
    if (command_write(command, path, contents))
        return;
    if (prints_plainly(command) ||
        (errno != ENOENT && errno != EACCES && errno != EISDIR && errno != ENOTDIR))
        command_fail(command, ERROR_WRITE_OUTPUT, path, strerror(errno));
    command_print(&command->output, ERROR_OPEN_OUTPUT, path);
    command_exit(command, EXIT_USAGE);
}

/* Ends the command unless the tool succeeded, where the reference goes on without its work. */
static ToolResult checked(Command *command, const char *tool, ToolResult result)
{
    if (result.status == TOOL_FAILED)
        command_fail(command, ERROR_TOOL, result.complaint);
    if (result.status == TOOL_REFUSED) {
        command_tell(command, &command->errors, ERROR_TOOL_REFUSED, tool, result.complaint);
        command_exit(command, EXIT_COMPILE_ERROR);
    }
    command_tell(command, &command->errors, WARNING_TOOL, result.complaint);
    return result;
}

static sheen_optimization aim_of(const GlslangRequest *request)
{
    return optimization_of(request->optimizer_is_off, request->optimizes_size, request->optimizes_speed);
}

static sheen_module run_spirv_opt(Command *command, const GlslangRequest *request, const sheen_module *module)
{
    sheen_optimization aim = aim_of(request);
    if (!command->uses_spirv_opt || !aim)
        return *module;
    ToolResult result = checked(command, "spirv-opt",
                                spirv_tools_optimize(&command->arena, command->options, aim, false, module));
    return tool_result_module(&result, module->stage);
}

static void validate(Command *command, const GlslangRequest *request, const sheen_module *module)
{
    ToolResult result = spirv_tools_validate(&command->arena, command->options, module);
    if (result.status == TOOL_REFUSED) {
        command_tell(command, remarks(command, request), ERROR_VALIDATION, result.complaint);
        command_exit(command, EXIT_COMPILE_ERROR);
    }
    checked(command, "spirv-val", result);
}

static void disassemble(Command *command, const sheen_module *module)
{
    ToolResult result = checked(command, "spirv-dis", spirv_tools_disassemble(&command->arena, module));
    buffer_add_bytes(&command->output, result.output.bytes, result.output.length);
}

static void list(Command *command, const sheen_module *module)
{
    sheen_result_destroy(command->listing);
    command->listing = sheen_list_spirv(module->words, module->word_count);
    if (sheen_result_status(command->listing) == SHEEN_OUT_OF_MEMORY)
        arena_fail(&command->arena);
    size_t length = 0;
    const char *text = sheen_result_text(command->listing, SHEEN_TEXT_LISTING, 0, &length);
    buffer_add_bytes(&command->output, text, length);
}

static sheen_module finish_module(Command *command, const GlslangRequest *request, size_t index)
{
    sheen_module module = run_spirv_opt(command, request, sheen_result_module(command->result, index));
    if (request->disassembles)
        disassemble(command, &module);
    if (!prints_plainly(command)) /* which has shown the whole log */
        command_add_text(command, remarks(command, request), SHEEN_TEXT_MODULE_LOG, index);
    if (request->validates)
        validate(command, request, &module);
    return module;
}

static void write_module(Command *command, const GlslangRequest *request, const sheen_module *module)
{
    Buffer contents = {.arena = &command->arena};
    if (request->is_hexadecimal)
        format_hexadecimal(&contents, module, request->variable);
    else
        contents = format_binary(module);
    write_file(command, module_path(command, request, module->stage), &contents);
    if (request->lists && !request->disassembles)
        list(command, module);
}

/* No file is written until all have been made. */
static void write_products(Command *command, const GlslangRequest *request, Sources sources)
{
    command_check_outputs(command);
    Words names = {0};
    FOR_EACH (sheen_source, source, sources)
        VECTOR_PUSH(&command->arena, names, source->name);
    VECTOR(sheen_module) modules = {0};
    Buffer rules = {.arena = &command->arena};
    for (size_t i = 0; sheen_result_module(command->result, i); i++) {
        VECTOR_PUSH(&command->arena, modules, finish_module(command, request, i));
        if (request->dependency_file)
            format_dependencies(command, &rules, module_path(command, request, modules.items[i].stage),
                                names);
    }
    FOR_EACH (sheen_module, module, modules)
        write_module(command, request, module);
    if (request->dependency_file)
        write_file(command, request->dependency_file, &rules);
    if (command->own.reflection_file) {
        Buffer json = {.arena = &command->arena};
        command_add_text(command, &json, SHEEN_TEXT_REFLECTION_JSON, 0);
        write_file(command, command->own.reflection_file, &json);
    }
}

/* The two ways of working. */

static void print_times(Command *command)
{
    command_tell(command, &command->errors, NOTE_PASS_TIMES,
                 sheen_result_text(command->result, SHEEN_TEXT_TIMES, 0, NULL));
}

static void print_plainly(Command *command, const GlslangRequest *request, size_t source_count)
{
    if (!request->is_silent)
        command_report(command);
    for (size_t i = 0; i < source_count; i++) {
        command_add_text(command, &command->output, SHEEN_TEXT_PREPROCESSED, i);
        command_add_text(command, &command->output, SHEEN_TEXT_TRACE, i);
        command_add_text(command, &command->output, SHEEN_TEXT_SOURCE_TREE, i);
    }
    command_add_text(command, &command->output, SHEEN_TEXT_LINKED_TREE, 0);
}

static void print_check(Command *command, const GlslangRequest *request, const char *name,
                        bool is_one_of_many)
{
    Buffer report = {.arena = &command->arena};
    if (!request->is_silent) {
        command_add_text(command, &report, SHEEN_TEXT_SOURCE_LOG, 0);
        command_add_text(command, &report, SHEEN_TEXT_SOURCE_TREE, 0);
    }
    if (report.length > 0 || is_one_of_many)
        buffer_format(&command->output, "%s\n", name);
    buffer_add_bytes(&command->output, report.bytes, report.length);
    buffer_add(&command->output, report.length > 0 ? "\n" : "");
}

static void check_each(Command *command, const GlslangRequest *request)
{
    if (request->has_preamble)
        command_fail(command, ERROR_PREAMBLE_NEEDS_LINKING);
    if (is_set(command, SHEEN_DEBUG_LINES) || is_set(command, SHEEN_DEBUG_INFORMATION))
        command_fail(command, ERROR_DEBUG_NEEDS_LINKING);
    sheen_set(command->options, SHEEN_GOAL, SHEEN_GOAL_CHECK);
    sheen_set(command->options, SHEEN_NUMBERED_SOURCES, !prints_plainly(command));
    /* The reference heeds these only in a program. */
    sheen_set(command->options, SHEEN_NO_LINK, false);
    sheen_set_text(command->options, SHEEN_ENTRY_POINT, NULL);
    sheen_set_text(command->options, SHEEN_SOURCE_ENTRY_POINT, NULL);

    Sources sources = read_sources(command, request, false);
    FOR_EACH (sheen_source, source, sources) {
        if (command_compile(command, source, 1) != SHEEN_OK)
            command->status = EXIT_COMPILE_ERROR;
        if (prints_plainly(command))
            print_plainly(command, request, 1);
        else
            print_check(command, request, source->name, sources.count > 1);
        print_times(command);
    }
}

static void print_program_logs(Command *command, const GlslangRequest *request, Sources sources)
{
    for (size_t i = 0; i < sources.count; i++) {
        if (!request->is_quiet && !request->preprocesses)
            buffer_format(&command->errors, "%s\n", sources.items[i].name);
        add_paragraph(command, &command->output, SHEEN_TEXT_PREPROCESSED, i);
        add_paragraph(command, &command->errors, SHEEN_TEXT_SOURCE_LOG, i);
        add_paragraph(command, &command->errors, SHEEN_TEXT_SOURCE_TREE, i);
    }
    add_paragraph(command, &command->errors, SHEEN_TEXT_LINK_LOG, 0);
    add_paragraph(command, &command->errors, SHEEN_TEXT_LINKED_TREE, 0);
}

static void compile_program(Command *command, const GlslangRequest *request)
{
    sheen_goal goal = generates_spirv(command) ? SHEEN_GOAL_SPIRV : SHEEN_GOAL_LINK;
    sheen_set(command->options, SHEEN_GOAL, (int)(request->preprocesses ? SHEEN_GOAL_PREPROCESS : goal));
    if (sheen_get_text(command->options, SHEEN_SOURCE_ENTRY_POINT) &&
        !sheen_get_text(command->options, SHEEN_ENTRY_POINT))
        command_tell(command, remarks(command, request), WARNING_SOURCE_ENTRY_POINT_ALONE);

    Sources sources = read_sources(command, request, true);
    sheen_status status = command_compile(command, sources.items, sources.count);
    if (prints_plainly(command))
        print_plainly(command, request, sources.count);
    else if (!request->is_silent || request->preprocesses)
        print_program_logs(command, request, sources);
    print_times(command);
    command_add_text(command, &command->output, SHEEN_TEXT_REFLECTION, 0);
    if (status == SHEEN_OK) {
        write_products(command, request, sources);
        return;
    }
    if (goal == SHEEN_GOAL_SPIRV && !prints_plainly(command))
        command_print(&command->output, ERROR_NO_SPIRV);
    command->status = status == SHEEN_LINK_ERROR ? EXIT_LINK_ERROR : EXIT_COMPILE_ERROR;
}

void glslang_run(Command *command)
{
    GlslangRequest request = {0};
    glslang_read_flags(command, &request);
    if (command->own.batch_file && !command->line) {
        batch_run(command);
        return;
    }
    check_combinations(command, &request);
    if (!command->uses_spirv_opt)
        sheen_set(command->options, SHEEN_OPTIMIZATION, (int)aim_of(&request));
    request.preprocesses |= is_set(command, SHEEN_PRINT_TOKENS);
    list_outputs(command, &request);
    if (command->line && command->line->only_plans)
        return;

    if (request.shows_limits) {
        format_limits(command, NULL);
    } else if (request.shows_bare_version) {
        buffer_add(&command->output, GLSLANG_VERSION "\n");
    } else if (request.shows_version) {
        buffer_add(&command->output, VERSIONS);
    }
    if (request.inputs.count == 0 && !request.reads_stdin) {
        if (command->output.length == 0)
            glslang_exit_with_help(command);
        return;
    }

    FOR_EACH (const char *, path, request.limits_files)
        glslang_read_limits(command, &request, *path);
    includes_install(command, request.include_folders, (Words){0});
    describe_surroundings(command);
    choose_message_format(command, &request);
    if (request.links || request.preprocesses)
        compile_program(command, &request);
    else
        check_each(command, &request);
}
