#include "driver/program/formats.h"

#include "driver/host/paths.h"
#include "support/messages/program.h"

/* make takes % for a pattern only in a target, and | for a separator only after it. */
static bool needs_backslash(const Command *command, bool is_target, char character)
{
    if (command->rules_are_for_cmake)
        return character == ' ' || character == '#';
    return strchr(" \t#:;*", character) || character == (is_target ? '%' : '|') ||
           (command->dialect == SHEEN_DIALECT_GLSLANG && strchr("[]", character));
}

/* glslc escapes nothing, which breaks its rules. Those with plain names stay as it writes them. */
static void add_make_name(Command *command, Buffer *output, const char *name, bool is_target)
{
    if (strpbrk(name, "\r\n"))
        command_fail(command, ERROR_DEPENDENCY_NAME);
    if (path_has_drive(name)) { /* make and Ninja know it from the colon of a rule */
        buffer_add_bytes(output, name, strlen("c:"));
        name += strlen("c:");
    }
    for (; *name; name++) {
        /* Backslashes are themselves, unless what follows them would be escaped. */
        bool is_doubled = *name == '\\' && needs_backslash(command, is_target, name[strspn(name, "\\")]);
        if (*name == '$')
            buffer_add_character(output, '$');
        else if (*name == ';' && !command->rules_are_for_cmake) /* make looks for it twice */
            buffer_add(output, "\\\\\\");
        else if (is_doubled || needs_backslash(command, is_target, *name))
            buffer_add_character(output, '\\');
        buffer_add_character(output, *name);
    }
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

void format_dependencies(Command *command, Buffer *output, const char *target, Words sources)
{
    Words names = {0};
    FOR_EACH (const char *, source, sources)
        VECTOR_PUSH(&command->arena, names, *source);
    const char *included = NULL;
    for (size_t i = 0; (included = sheen_result_include(command->result, i)); i++)
        VECTOR_PUSH(&command->arena, names, included);
    if (names.count > sources.count)
        sort_items(&command->arena, names.items + sources.count, names.count - sources.count,
                   sizeof *names.items, compare_names);

    add_make_name(command, output, target, true);
    buffer_add_character(output, ':');
    FOR_EACH (const char *, name, names) {
        buffer_add_character(output, ' ');
        add_make_name(command, output, *name, false);
    }
    buffer_add_character(output, '\n');
}

void format_empty_rules(Command *command, Buffer *output)
{
    const char *included = NULL;
    for (size_t i = 0; (included = sheen_result_include(command->result, i)); i++) {
        add_make_name(command, output, included, true);
        buffer_add(output, ":\n");
    }
}

void format_limits(Command *command, const char *end)
{
    const char *name = NULL;
    for (size_t i = 0; (name = sheen_limit_name(i)) && !(end && text_is(name, end)); i++) {
        int value = 0;
        sheen_get_limit(command->options, name, &value);
        buffer_format(&command->output, "%s %d\n", name, value);
    }
}
