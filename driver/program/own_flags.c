#include "driver/program/own_flags.h"

#include "support/messages/program.h"

void take_diagnostics(FlagReader *reader)
{
    static const struct {
        char name[8];
        sheen_message_format messages;
        ReportFormat report;
    } formats[] = {{"glslang", SHEEN_MESSAGES_DIALECT},
                   {"glslc", SHEEN_MESSAGES_DIALECT},
                   {"rich", SHEEN_MESSAGES_RICH},
                   {"gcc", SHEEN_MESSAGES_GCC},
                   {"json", SHEEN_MESSAGES_GCC, REPORT_JSON},
                   {"sarif", SHEEN_MESSAGES_GCC, REPORT_SARIF}};
    const char *name = expected_operand(reader);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (!text_is(name, formats[i].name))
            continue;
        if (!reader->command->own.has_batch_report) {
            sheen_set(reader->command->options, SHEEN_MESSAGE_FORMAT, (int)formats[i].messages);
            reader->command->report_format = formats[i].report;
        }
        reader->command->own.has_message_format = true;
        return;
    }
    command_fail(reader->command, ERROR_OPTION_EXPECTS, reader->name, "glslang, rich, gcc, json or sarif");
}

void take_reflection_json(FlagReader *reader)
{
    reader->command->own.reflection_file = reader->attached ? reader->attached : "-";
    sheen_set(reader->command->options, SHEEN_REFLECT_JSON, true);
}

void take_batch(FlagReader *reader)
{
    reader->command->own.batch_file = expected_operand(reader);
}

void take_threads(FlagReader *reader)
{
    int threads = 0;
    if (!text_to_int(expected_operand(reader), &threads) || threads < 1)
        command_fail(reader->command, ERROR_OPTION_EXPECTS, reader->name, reader->flag->operand);
    reader->command->own.threads = (unsigned)threads;
}

void take_disabled_warning(FlagReader *reader)
{
    if (!reader->attached)
        command_fail(reader->command, ERROR_OPTION_EXPECTS, reader->name, reader->flag->operand);
    sheen_disable_warning(reader->command->options, reader->attached);
}

void take_given_constant(FlagReader *reader)
{
    const char *operand = expected_operand(reader), *value = strchr(operand, '=');
    int id = -1, number = 0;
    if (!value ||
        !text_to_int(arena_copy_text(&reader->command->arena, operand, (size_t)(value - operand)), &id) ||
        id < 0 || !text_to_int(value + 1, &number))
        command_fail(reader->command, ERROR_OPTION_EXPECTS, reader->name, reader->flag->operand);
    sheen_specialize(reader->command->options, id, number);
}

void take_entry_points(FlagReader *reader)
{
    sheen_set_text(reader->command->options, SHEEN_ENTRY_POINTS, expected_operand(reader));
}

void begin_own_flags(FlagReader reader, const FlagTable *table)
{
    Command *command = reader.command;
    command->own.has_batch_report = command->report_format != REPORT_NONE;
    if (command->own.has_batch_report)
        sheen_set(command->options, SHEEN_MESSAGE_FORMAT, SHEEN_MESSAGES_GCC);
    while (reader.next < command->arguments.count) {
        const char *argument = command->arguments.items[reader.next++];
        if (text_starts_with(argument, "--di") && flag_match(&reader, table, argument) &&
            reader.flag->take == take_diagnostics)
            take_diagnostics(&reader);
    }
}

void share_with_batch(FlagReader *reader, uint32_t first)
{
    Command *command = reader->command;
    const char **arguments = command->arguments.items;
    if (arguments[first] == reader->argument &&
        (reader->flag->take == take_batch || reader->flag->take == take_threads))
        return;
    for (uint32_t i = first; i < reader->next; i++)
        VECTOR_PUSH(&command->arena, command->own.batch_arguments, arguments[i]);
}
