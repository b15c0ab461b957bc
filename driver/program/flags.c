/* Matching arguments against a table of flags, and laying the table out as help. */
#include "driver/program/flags.h"

#include "support/messages/program.h"

enum { HELP_COLUMN = 30, HELP_WIDTH = 100 };

/* How much of the argument one spelling matches, or 0. */
static size_t match_spelling(const FlagTable *table, const Flag *flag, const char *spelling,
                             const char *argument)
{
    bool is_long = spelling[1] == '-';
    size_t length = 0;
    for (; spelling[length] && spelling[length] != ' '; length++) {
        if (spelling[length] == '*')
            return length;
        char typed = argument[length];
        if (spelling[length] != (is_long && table->ignores_case ? lower_case(typed) : typed))
            return 0;
    }
    bool has_operand = is_long && flag->operand && argument[length] == '=';
    return !argument[length] || has_operand ? length : 0;
}

static const char *next_spelling(const char *spelling)
{
    const char *space = strchr(spelling, ' ');
    return space ? space + 1 : NULL;
}

bool flag_match(FlagReader *reader, const FlagTable *table, const char *argument)
{
    size_t longest = 0;
    bool is_joined = false;
    for (const Flag *flag = table->rows; flag < table->rows + table->count && argument[longest]; flag++) {
        for (const char *spelling = flag->spellings; spelling; spelling = next_spelling(spelling)) {
            size_t length = match_spelling(table, flag, spelling, argument);
            if (length > longest) {
                longest = length;
                is_joined = spelling[length] == '*';
                reader->flag = flag;
            }
        }
    }
    if (!longest)
        return false;
    reader->argument = argument;
    reader->name = arena_copy_text(&reader->command->arena, argument, longest);
    reader->attached = argument[longest] ? argument + longest + !is_joined : NULL;
    return true;
}

const char *flag_peek(const FlagReader *reader)
{
    const Words *arguments = &reader->command->arguments;
    if (reader->attached)
        return reader->attached;
    return reader->next < arguments->count ? arguments->items[reader->next] : NULL;
}

const char *flag_operand(FlagReader *reader)
{
    const char *operand = flag_peek(reader);
    if (reader->attached)
        reader->attached = NULL;
    else if (operand)
        reader->next++;
    return operand;
}

int target_version(const char *target, const char *prefix, int last_minor)
{
    if (!text_starts_with(target, prefix) || !text_starts_with(target + strlen(prefix), "1."))
        return 0;
    const char *minor = target + strlen(prefix) + 2;
    return minor[0] >= '0' && minor[0] <= '0' + last_minor && !minor[1] ? 10 + minor[0] - '0' : 0;
}

void take_nothing(FlagReader *reader)
{
    (void)reader;
}

void take_setting(FlagReader *reader)
{
    sheen_set(reader->command->options, (sheen_setting)reader->flag->key, reader->flag->value);
}

void take_switch(FlagReader *reader)
{
    *(bool *)flag_field(reader) = true;
}

void take_number(FlagReader *reader)
{
    *(int *)flag_field(reader) = reader->flag->value;
}

/* Help. */

/* Appends the words of a text from HELP_COLUMN on, given the columns already used. */
static void add_wrapped(Buffer *output, size_t column, const char *text)
{
    for (bool first = true; *text; first = false) {
        size_t length = strcspn(text, " ");
        if (first ? column + 2 > HELP_COLUMN : column + 1 + length > HELP_WIDTH) {
            buffer_add_character(output, '\n');
            column = 0;
        }
        size_t gap = column < HELP_COLUMN ? HELP_COLUMN - column : 1;
        buffer_add_spaces(output, gap);
        buffer_add_bytes(output, text, length);
        column += gap + length;
        text += length + (text[length] == ' ');
    }
    buffer_add_character(output, '\n');
}

static void describe_flag(const Flag *flag, Buffer *output)
{
    size_t line_start = output->length;
    for (const char *spelling = flag->spellings; spelling; spelling = next_spelling(spelling)) {
        size_t length = strcspn(spelling, " *");
        bool is_joined = spelling[length] == '*', is_last = !next_spelling(spelling);
        if (output->length - line_start + length + 3 > HELP_WIDTH) {
            buffer_add_character(output, '\n');
            line_start = output->length;
        }
        buffer_format(output, "%s%.*s", output->length == line_start ? "  " : " ", (int)length, spelling);
        if (flag->operand && (is_joined || is_last))
            buffer_format(output, "%s%s", is_joined || flag->operand[1] == '=' ? "" : " ", flag->operand);
        if (!is_last)
            buffer_add_character(output, ',');
    }
    add_wrapped(output, output->length - line_start, flag->help);
}

void flags_describe(const FlagTable *table, Buffer *output)
{
    for (const Flag *flag = table->rows; flag < table->rows + table->count; flag++) {
        if (!flag->spellings)
            buffer_format(output, "\n%s:\n", flag->help);
        else if (flag->help)
            describe_flag(flag, output);
    }
}

void take_optimizer(FlagReader *reader)
{
    const char *name = flag_operand(reader);
    if (!name || !(text_is(name, "sheen") || text_is(name, "spirv-opt")))
        command_fail(reader->command, ERROR_OPTION_EXPECTS, "--optimizer", "sheen or spirv-opt");
    reader->command->uses_spirv_opt = text_is(name, "spirv-opt");
}

const char *expected_operand(FlagReader *reader)
{
    const char *operand = flag_operand(reader);
    if (!operand)
        command_fail(reader->command, ERROR_OPTION_EXPECTS, reader->name, reader->flag->operand);
    return operand;
}
