/* Carries out a glslc command line: each file on its own, and a count of the messages at the end. */
#include "driver/program/glslc.h"

#include "driver/host/system.h"
#include "driver/program/batch.h"
#include "driver/program/formats.h"
#include "driver/program/includes.h"
#include "support/messages/program.h"

#include <errno.h>

typedef struct Counts {
    size_t warnings, errors;
} Counts;

static bool only_preprocesses(const GlslcRequest *request)
{
    return request->preprocesses || request->only_dependencies;
}

static bool links(const GlslcRequest *request)
{
    return !request->compiles_each && !request->disassembles && !only_preprocesses(request);
}

static void check_combinations(Command *command, const GlslcRequest *request)
{
    static const char format_names[][28] = {[FORMAT_BINARY] = "binary",
                                            [FORMAT_C] = "C-style initializer list",
                                            [FORMAT_NUMBERS] = "list of hex numbers"};
    bool has_several = request->inputs.count > 1;
    bool names_rule = request->dependency_file || request->dependency_target;
    if (request->only_dependencies && request->also_dependencies)
        command_fail(command, ERROR_GLSLC_BOTH_DEPENDENCY_MODES);
    FOR_EACH (const GlslcInput, input, request->inputs)
        if (command->line && text_is(input->path, "-"))
            command_fail(command, ERROR_NESTED_BATCH);
    if (command->own.batch_file)
        command_fail(command, ERROR_NESTED_BATCH);
    if (command->own.reflection_file && (has_several || only_preprocesses(request)))
        command_fail(command, ERROR_GLSLC_REFLECTION);
    if (request->inputs.count == 0)
        command_fail(command, ERROR_GLSLC_NO_INPUT);
    if (has_several && links(request))
        command_fail(command, ERROR_GLSLC_LINKING);
    if (has_several && request->output_file)
        command_fail(command, ERROR_GLSLC_ONE_OUTPUT);
    if (has_several && names_rule)
        command_fail(command, ERROR_GLSLC_ONE_DEPENDENCY_INPUT);
    if (names_rule && !request->only_dependencies && !request->also_dependencies)
        command_fail(command, ERROR_GLSLC_NO_DEPENDENCY_MODE);
    if (request->format != FORMAT_UNSTATED && (only_preprocesses(request) || request->disassembles))
        command_fail(command, ERROR_GLSLC_FORMAT_NEEDS_BINARY, format_names[request->format]);
}

bool glslc_read_input(Command *command, const char *path, Buffer *contents)
{
    if (text_is(path, "-") && !command->folder ? system_read_input(contents)
                                               : command_read(command, path, contents))
        return true;
    command_error(command, ERROR_GLSLC_OPEN_INPUT, path, strerror(errno));
    return false;
}

/* Names of outputs. */

/* What -c would call the output: a stage's suffix stays, and any other goes. */
static const char *own_output_name(Command *command, const GlslcRequest *request, const char *path)
{
    if (request->output_file && !only_preprocesses(request))
        return request->output_file;
    const char *name = path_file_name(path), *suffix = path_suffix(path);
    size_t length = strlen(name);
    if (*suffix && sheen_stage_with_suffix(suffix) == SHEEN_STAGE_NONE)
        length -= strlen(suffix) + 1;
    bool is_assembly = request->disassembles && !only_preprocesses(request);
    return arena_format(&command->arena, "%.*s.%s", (int)length, name, is_assembly ? "spvasm" : "spv");
}

static const char *output_name(Command *command, const GlslcRequest *request, const char *path)
{
    if (request->output_file)
        return request->output_file;
    if (only_preprocesses(request))
        return "-";
    return links(request) ? "a.spv" : own_output_name(command, request, path);
}

static void list_outputs(Command *command, const GlslcRequest *request)
{
    FOR_EACH (const GlslcInput, input, request->inputs)
        VECTOR_PUSH(&command->arena, command->outputs, output_name(command, request, input->path));
    if (request->also_dependencies && request->dependency_file)
        VECTOR_PUSH(&command->arena, command->outputs, request->dependency_file);
    if (command->own.reflection_file)
        VECTOR_PUSH(&command->arena, command->outputs, command->own.reflection_file);
}

static bool write_file(Command *command, const char *path, const Buffer *contents)
{
    if (command_write(command, path, contents))
        return true;
    command_error(command, ERROR_GLSLC_OPEN_OUTPUT, path, strerror(errno));
    return false;
}

/* Products. */

static void add_rule(Command *command, const GlslcRequest *request, const sheen_source *source,
                     const char *path, Buffer *rule)
{
    const char *name = source->name;
    const char *target = own_output_name(command, request, path);
    if (request->dependency_target)
        target = request->quotes_target ? request->dependency_target : "";
    if (request->dependency_target && !request->quotes_target)
        buffer_add(rule, request->dependency_target); /* as in gcc, it is make's syntax already */
    format_dependencies(command, rule, target, (Words){&name, 1});
    if (request->adds_empty_rules)
        format_empty_rules(command, rule);
}

static bool write_rule(Command *command, const GlslcRequest *request, const sheen_source *source,
                       const char *path)
{
    Buffer rule = {.arena = &command->arena};
    add_rule(command, request, source, path, &rule);
    const char *file = request->dependency_file;
    if (!file)
        file = arena_format(&command->arena, "%s.d", own_output_name(command, request, path));
    return write_file(command, file, &rule);
}

static bool tool_succeeded(Command *command, const ToolResult *result)
{
    if (result->status == TOOL_FAILED)
        command_fail(command, ERROR_TOOL, result->complaint);
    if (result->status == TOOL_REFUSED)
        command->status = EXIT_USAGE;
    return result->status == TOOL_SUCCEEDED;
}

static bool run_spirv_opt(Command *command, const GlslcRequest *request, sheen_module *module)
{
    if (!command->uses_spirv_opt || !request->optimization)
        return true;
    ToolResult result = spirv_tools_optimize(&command->arena, command->options, request->optimization,
                                             !sheen_get(command->options, SHEEN_DEBUG_LINES), module);
    if (!tool_succeeded(command, &result)) {
        command_print(&command->errors, ERROR_GLSLC_OPTIMIZER, result.complaint);
        return false;
    }
    *module = tool_result_module(&result, module->stage);
    return true;
}

static bool add_module(Command *command, const GlslcRequest *request, const sheen_module *module,
                       Buffer *product)
{
    if (request->disassembles) {
        ToolResult result = spirv_tools_disassemble(&command->arena, module);
        *product = result.output;
        buffer_add(&command->errors, result.status == TOOL_REFUSED ? result.complaint : "");
        return tool_succeeded(command, &result);
    }
    if (request->format == FORMAT_C || request->format == FORMAT_NUMBERS)
        format_numbers(product, module, request->format == FORMAT_C);
    else
        *product = format_binary(module);
    return true;
}

static bool add_product(Command *command, const GlslcRequest *request, const sheen_source *source,
                        const char *path, Buffer *product)
{
    if (request->only_dependencies) {
        add_rule(command, request, source, path, product);
        return true;
    }
    if (request->preprocesses) {
        command_add_text(command, product, SHEEN_TEXT_PREPROCESSED, 0);
        return true;
    }
    sheen_module module = *sheen_result_module(command->result, 0);
    return run_spirv_opt(command, request, &module) && add_module(command, request, &module, product);
}

/* One file. */

static void report_unknown_stage(Command *command, const char *path)
{
    if (text_is_in_any_case(path_suffix(path), "glsl"))
        command_error(command, ERROR_GLSLC_STAGE_OF_GLSL, path);
    else if (text_is(path, "-"))
        command_error(command, ERROR_GLSLC_STAGE_OF_STDIN);
    else
        command_error(command, ERROR_GLSLC_FILE_FORMAT, path);
}

/* As glslc does, this writes the make rule even for a shader with errors. */
static bool translate(Command *command, const GlslcRequest *request, const GlslcInput *input,
                      const sheen_source *source, Counts *counts)
{
    sheen_set(command->options, SHEEN_STAGE_PRAGMA, input->stage == SHEEN_STAGE_NONE);
    sheen_set_text(command->options, SHEEN_ENTRY_POINT, input->entry_point);
    sheen_status status = command_compile(command, source, 1);
    bool has_messages = *sheen_result_text(command->result, SHEEN_TEXT_LOG, 0, NULL);
    if (has_messages && status == SHEEN_UNKNOWN_STAGE && command->report_format != REPORT_NONE)
        command_error(command, ERROR_TOOL, sheen_result_text(command->result, SHEEN_TEXT_LOG, 0, NULL));
    command_report(command);
    counts->warnings += sheen_result_count(command->result, SHEEN_WARNING);
    counts->errors += sheen_result_count(command->result, SHEEN_ERROR);
    if (status == SHEEN_UNKNOWN_STAGE && !has_messages)
        report_unknown_stage(command, input->path);
    if (status != SHEEN_OK)
        command->status = EXIT_USAGE;
    if (request->also_dependencies && status != SHEEN_UNKNOWN_STAGE &&
        !write_rule(command, request, source, input->path))
        return false;
    return status == SHEEN_OK;
}

static bool assemble(Command *command, const GlslcRequest *request, const Buffer *text, Buffer *product)
{
    ToolResult result = spirv_tools_assemble(&command->arena, command->options, text->bytes, text->length);
    if (!tool_succeeded(command, &result)) {
        buffer_add(&command->errors, result.complaint);
        return false;
    }
    sheen_module module = tool_result_module(&result, SHEEN_STAGE_NONE);
    return add_module(command, request, &module, product);
}

static void process(Command *command, const GlslcRequest *request, const GlslcInput *input, Counts *counts)
{
    const char *path = input->path;
    Buffer text = {.arena = &command->arena}, product = {.arena = &command->arena};
    if (input->is_hlsl) {
        command_error(command, ERROR_HLSL_UNSUPPORTED);
        return;
    }
    if (!glslc_read_input(command, path, &text))
        return;

    sheen_source source = {input->stage, text_is(path, "-") ? "<stdin>" : path, text.bytes, text.length};
    if (source.stage == SHEEN_STAGE_NONE)
        source.stage = sheen_stage_with_suffix(path_suffix(path));
    bool succeeded = false;
    if (source.stage == SHEEN_STAGE_NONE && text_is_in_any_case(path_suffix(path), "spvasm"))
        succeeded = !request->disassembles && !only_preprocesses(request) &&
                    assemble(command, request, &text, &product);
    else
        succeeded = translate(command, request, input, &source, counts) &&
                    add_product(command, request, &source, path, &product);
    if (succeeded && write_file(command, output_name(command, request, path), &product) &&
        command->own.reflection_file) {
        Buffer json = {.arena = &command->arena};
        command_add_text(command, &json, SHEEN_TEXT_REFLECTION_JSON, 0);
        write_file(command, command->own.reflection_file, &json);
    }
}

static void print_counts(Buffer *stream, Counts counts)
{
    if (counts.warnings)
        buffer_format(stream, "%zu warning%s", counts.warnings, counts.warnings > 1 ? "s" : "");
    if (counts.warnings && counts.errors)
        buffer_add(stream, " and ");
    if (counts.errors)
        buffer_format(stream, "%zu error%s", counts.errors, counts.errors > 1 ? "s" : "");
    if (counts.warnings || counts.errors)
        buffer_add(stream, " generated.\n");
}

void glslc_run(Command *command)
{
    GlslcRequest request = {0};
    glslc_read_flags(command, &request);
    if (command->own.batch_file && !command->line) {
        batch_run(command);
        return;
    }
    check_combinations(command, &request);
    if (!command->uses_spirv_opt)
        sheen_set(command->options, SHEEN_OPTIMIZATION, (int)request.optimization);
    if (command->status != EXIT_OK)
        return;

    list_outputs(command, &request);
    if (command->line && command->line->only_plans)
        return;
    command_check_outputs(command); /* files of one name in different folders would share theirs */
    if (sheen_get(command->options, SHEEN_MESSAGE_FORMAT) && system_is_terminal(STREAM_ERROR))
        sheen_set(command->options, SHEEN_COLOUR, system_wants_colour());
    if (only_preprocesses(&request))
        sheen_set(command->options, SHEEN_GOAL, SHEEN_GOAL_PREPROCESS);
    includes_install(command, request.include_folders, request.first_includes);
    Counts counts = {0};
    FOR_EACH (GlslcInput, input, request.inputs)
        process(command, &request, input, &counts);
    if (!sheen_get(command->options, SHEEN_MESSAGE_FORMAT))
        print_counts(&command->errors, counts);
}
