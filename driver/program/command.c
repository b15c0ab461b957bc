/* The life of a command: running it, its errors, and writing what it printed. */
#include "driver/program/command.h"

#include "driver/host/system.h"
#include "driver/program/glslang.h"
#include "driver/program/glslc.h"
#include "driver/program/words.h"
#include "support/messages/program.h"

#include <errno.h>
#include <stdio.h>

enum { JUMP_OUT_OF_MEMORY = 1, JUMP_EXIT };

void command_run(Command *command)
{
    command->arena = (Arena){.out_of_memory = &command->leave};
    command->output = command->errors = command->report_items = (Buffer){.arena = &command->arena};
    command->options = sheen_options_create(command->dialect);
    switch (setjmp(command->leave)) {
    case 0:
        command->arguments = expand_argument_files(command, command->arguments);
        if (command->dialect == SHEEN_DIALECT_GLSLC)
            glslc_run(command);
        else
            glslang_run(command);
        break;
    case JUMP_OUT_OF_MEMORY: command->out_of_memory = true; break;
    default: break;
    }
    sheen_result_destroy(command->listing);
    sheen_result_destroy(command->result);
    sheen_options_destroy(command->options);
}

/* Prints at once and allocates nothing, since the command is over. */
static void report_last(Command *command, const char *message, const char *operand)
{
    fprintf(stderr, "%s: ", command->program);
    fprintf(stderr, message_text(message), operand);
    fputc('\n', stderr);
    command->status = EXIT_USAGE;
}

int command_finish(Command *command)
{
    report_write(command->report, command->report_format, &command->report_items);
    system_write_stream(STREAM_ERROR, command->errors.bytes, command->errors.length);
    if (!system_write_stream(STREAM_OUTPUT, command->output.bytes, command->output.length))
        report_last(command, ERROR_STANDARD_OUTPUT, strerror(errno));
    if (command->out_of_memory)
        report_last(command, ERROR_PROGRAM_OUT_OF_MEMORY, "");
    arena_release(&command->arena);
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

PRINTF_LIKE(2, 0) static void report_error(Command *command, const char *message, va_list arguments)
{
    const char *text = message_format_list(&command->arena, message, arguments);
    sheen_diagnostic diagnostic = {SHEEN_ERROR, message_name(&command->arena, message), text};
    if (command->report_format != REPORT_NONE)
        report_diagnostic(&command->report_items, command->report_format, &diagnostic);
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
    report_error(command, message, arguments);
    va_end(arguments);
}

void command_fail(Command *command, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    report_error(command, message, arguments);
    va_end(arguments);
    command_exit(command, EXIT_USAGE);
}

sheen_status command_compile(Command *command, const sheen_source *sources, size_t count)
{
    sheen_result_destroy(command->result);
    command->result = sheen_compile(command->options, sources, count);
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

bool command_write(Command *command, const char *path, const Buffer *contents)
{
    if (!text_is(path, "-"))
        return system_write_file(&command->arena, path, contents->bytes, contents->length);
    buffer_add_bytes(&command->output, contents->bytes, contents->length);
    return true;
}
