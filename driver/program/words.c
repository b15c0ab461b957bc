/* Splits text into arguments, much as a shell does. */
#include "driver/program/words.h"

#include "driver/host/system.h"
#include "support/messages/program.h"

enum { MOST_ARGUMENT_FILES = 1000, DEEPEST_ARGUMENT_FILE = 32 };

static const char BLANKS[] = " \t\r";

static size_t continuation_length(const char *text)
{
    if (text_starts_with(text, "\\\n"))
        return 2;
    return text_starts_with(text, "\\\r\n") ? 3 : 0;
}

static const char *read_word(Command *command, const char *path, const char **text)
{
    const char *at = *text + strcspn(*text, " \t\r\n\\\"'");
    Buffer word = {.arena = &command->arena};
    buffer_add_bytes(&word, *text, (size_t)(at - *text));
    char quote = '\0';
    for (; *at && (quote || (*at != '\n' && !strchr(BLANKS, *at) && !continuation_length(at))); at++) {
        if (*at == '\\' && quote != '\'' && at[1] && strchr("\"' ", at[1]))
            buffer_add_character(&word, *++at);
        else if (*at == quote)
            quote = '\0';
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        else
            buffer_add_character(&word, *at);
    }
    if (quote)
        command_fail(command, ERROR_UNCLOSED_QUOTE, path);
    *text = at;
    return buffer_text(&word);
}

void read_line_of_words(Command *command, const char *path, const char **text, Words *words)
{
    const char *at = *text;
    while (*at && *at != '\n') {
        if (strchr(BLANKS, *at)) {
            at++;
        } else if (continuation_length(at)) {
            at += continuation_length(at);
        } else if (*at == '#') {
            at += strcspn(at, "\n");
        } else {
            const char *word = read_word(command, path, &at);
            VECTOR_PUSH(&command->arena, *words, word);
        }
    }
    *text = *at ? at + 1 : at;
}

const char *text_of_words(Buffer *contents)
{
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    const char *text = buffer_text(contents);
    return text_starts_with(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
}

typedef struct Expansion {
    Command *command;
    Words words;
    int files_read;
} Expansion;

static void expand(Expansion *expansion, Words arguments, int depth)
{
    Command *command = expansion->command;
    for (uint32_t i = 0; i < arguments.count; i++) {
        const char *argument = arguments.items[i];
        Buffer contents = {.arena = &command->arena};
        if (argument[0] != '@' || !system_read_file(argument + 1, &contents)) {
            VECTOR_PUSH(&command->arena, expansion->words, argument);
            continue;
        }
        if (depth == DEEPEST_ARGUMENT_FILE || ++expansion->files_read > MOST_ARGUMENT_FILES)
            command_fail(command, ERROR_ARGUMENT_FILES_TOO_DEEP, argument);
        Words inner = {0};
        for (const char *text = text_of_words(&contents); *text;)
            read_line_of_words(command, argument + 1, &text, &inner);
        expand(expansion, inner, depth + 1);
    }
}

Words expand_argument_files(Command *command, Words arguments)
{
    Expansion expansion = {.command = command};
    expand(&expansion, arguments, 0);
    return expansion.words;
}
