/* The life of a command: running it, its errors, and writing what it printed. */
#include "driver/program/command.h"

#include "driver/host/outputs.h"
#include "driver/host/paths.h"
#include "driver/host/system.h"
#include "driver/program/glslang.h"
#include "driver/program/glslc.h"
#include "driver/program/words.h"
#include "support/messages/program.h"
#include "support/name.h"

#include <errno.h>
#include <stdio.h>

enum { JUMP_OUT_OF_MEMORY = 1, JUMP_EXIT };

static void report_error(Command *command, const char *message, const char *text);

static void carry_out(Command *command)
{
    if (command->line && command->line->fault) {
        report_error(command, command->line->fault, command->line->fault_text);
        return;
    }
    command->arguments = expand_argument_files(command, command->arguments);
    if (command->dialect == SHEEN_DIALECT_GLSLC)
        glslc_run(command);
    else
        glslang_run(command);
}

void command_run(Command *command)
{
    command_do(command, carry_out);
}

void command_do(Command *command, void (*work)(Command *command))
{
    command->arena = (Arena){.out_of_memory = &command->leave};
    command->output = command->errors = command->report_items = (Buffer){.arena = &command->arena};
    command->options = sheen_options_create(command->dialect);
    switch (setjmp(command->leave)) {
    case 0: work(command); break;
    case JUMP_OUT_OF_MEMORY: command->out_of_memory = true; break;
    default: break;
    }
    sheen_result_destroy(command->listing);
    sheen_result_destroy(command->result);
    sheen_options_destroy(command->options);
}

static void add_item(Command *command, const char *message, const char *text)
{
    sheen_severity severity = message[0] == 'E'   ? SHEEN_ERROR
                              : message[0] == 'W' ? SHEEN_WARNING
                                                  : SHEEN_NOTE;
    sheen_diagnostic diagnostic = {severity, message_name(&command->arena, message), text};
    report_diagnostic(&command->report_items, command->report_format, &diagnostic);
}

/* Prints at once, since the command is over. Its memory is free again, which makes room for an item. */
static void report_last(Command *command, const char *message, const char *operand)
{
    char text[256];
    snprintf(text, sizeof text, message_text(message), operand);
    command->status = EXIT_USAGE;
    command->report_items = (Buffer){.arena = &command->arena};
    if (command->report_format == REPORT_NONE) {
        const char *parts[] = {command->program, ": ", text, "\n"};
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            system_write_stream(STREAM_ERROR, parts[i], strlen(parts[i]));
    } else if (setjmp(command->leave) == 0) {
        add_item(command, message, text);
        report_write(command->report, command->report_format, &command->report_items);
    }
    arena_release(&command->arena);
}

int command_finish(Command *command)
{
    report_write(command->report, command->report_format, &command->report_items);
    system_write_stream(STREAM_ERROR, command->errors.bytes, command->errors.length);
    bool is_written = system_write_stream(STREAM_OUTPUT, command->output.bytes, command->output.length);
    int error = errno;
    arena_release(&command->arena);
    if (!is_written)
        report_last(command, ERROR_STANDARD_OUTPUT, strerror(error));
    if (command->out_of_memory)
        report_last(command, ERROR_PROGRAM_OUT_OF_MEMORY, "");
    return command->status;
}

void command_exit(Command *command, int status)
{
    command->status = status;
    longjmp(command->leave, JUMP_EXIT);
}

void command_print(Buffer *stream, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    buffer_format_list(stream, message_text(message), arguments);
    va_end(arguments);
    buffer_add_character(stream, '\n');
}

void command_tell(Command *command, Buffer *stream, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    char *text = message_format_list(&command->arena, message, arguments);
    va_end(arguments);
    for (size_t end = strlen(text); end > 0 && text[end - 1] == '\n'; end--)
        text[end - 1] = '\0';
    if (*text && command->report_format != REPORT_NONE)
        add_item(command, message, text);
    else if (*text)
        buffer_format(stream, "%s\n", text);
}

static void report_error(Command *command, const char *message, const char *text)
{
    if (command->line && !command->line->fault)
        text = arena_format(&command->arena, "%s:%u: %s", command->line->file, command->line->number, text);
    if (command->report_format != REPORT_NONE)
        add_item(command, message, text);
    else if (command->dialect == SHEEN_DIALECT_GLSLC)
        command_print(&command->errors, ERROR_GLSLC, text);
    else
        command_print(&command->errors, ERROR_USAGE, command->program, text);
    command->status = EXIT_USAGE;
}

void command_error(Command *command, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    report_error(command, message, message_format_list(&command->arena, message, arguments));
    va_end(arguments);
}

void command_fail(Command *command, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    report_error(command, message, message_format_list(&command->arena, message, arguments));
    va_end(arguments);
    command_exit(command, EXIT_USAGE);
}

sheen_status command_compile(Command *command, const sheen_source *sources, size_t count)
{
    sheen_result_destroy(command->result);
    command->result = sheen_compile_in(command->workspace, command->options, sources, count);
    sheen_status status = sheen_result_status(command->result);
    if (status == SHEEN_OUT_OF_MEMORY || command->out_of_memory)
        arena_fail(&command->arena);
    if (status == SHEEN_INVALID_ARGUMENT)
        command_fail(command, ERROR_SETTING_OUT_OF_RANGE);
    return status;
}

bool command_add_text(Command *command, Buffer *stream, sheen_text text, size_t index)
{
    size_t length = 0;
    const char *bytes = sheen_result_text(command->result, text, index, &length);
    buffer_add_bytes(stream, bytes, length);
    return length > 0;
}

void command_report(Command *command)
{
    if (command->report_format != REPORT_NONE)
        report_result(&command->report_items, command->report_format, command->result);
    else
        command_add_text(command, &command->errors, SHEEN_TEXT_LOG, 0);
}

const char *command_output_identity(Command *command, const char *path)
{
    return text_is(path, "-") ? NULL : output_identity(&command->arena, path);
}

void command_check_outputs(Command *command)
{
    NameTable files = {0};
    for (uint32_t i = 0; i < command->outputs.count && command->outputs.count > 1; i++) {
        const char *path = command->outputs.items[i];
        const char *identity = command_output_identity(command, path);
        if (identity && !name_table_add(&command->arena, &files, identity))
            command_fail(command, ERROR_OUTPUT_TWICE, path);
    }
}

bool command_read(const Command *command, const char *path, Buffer *contents)
{
    if (!command->folder)
        return system_read_file(path, contents);
    path = path_in(contents->arena, command->folder, path);
    errno = ENOENT;
    return path_is_file(path) && system_read_file(path, contents);
}

bool command_write(Command *command, const char *path, const Buffer *contents)
{
    if (!text_is(path, "-"))
        return output_write(&command->arena, path, contents->bytes, contents->length);
    buffer_add_bytes(&command->output, contents->bytes, contents->length);
    return true;
}
