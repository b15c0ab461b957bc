/* Splits text into arguments, much as a shell does. */
#include "driver/program/words.h"

#include "support/messages/program.h"

enum { MOST_ARGUMENT_FILES = 1000, DEEPEST_ARGUMENT_FILE = 32 };

/* Takes the byte-order mark away, and ends every line with \n. */
WordReader word_reader(Command *command, const char *path, Buffer *contents)
{
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    char *text = buffer_text(contents), *end = text;
    if (strlen(text) != contents->length)
        command_fail(command, ERROR_NULL_IN_ARGUMENTS, path);
    const char *at = text_starts_with(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
    for (; *at; at++) {
        if (*at != '\r' || at[1] != '\n')
            *end++ = *at == '\r' ? '\n' : *at;
    }
    *end = '\0';
    return (WordReader){command, path, text, .line = 1};
}

static bool is_continuation(const char *text)
{
    return text[0] == '\\' && text[1] == '\n';
}

static bool ends_word(const WordReader *reader, const char *at, char quote)
{
    if (quote)
        return !*at || (*at == '\n' && !reader->quotes_span_lines);
    return strchr(" \t\n", *at) || is_continuation(at);
}

static const char *read_word(WordReader *reader)
{
    const char *at = reader->next + strcspn(reader->next, " \t\n\\\"'");
    Buffer word = {.arena = &reader->command->arena};
    buffer_add_bytes(&word, reader->next, (size_t)(at - reader->next));
    char quote = '\0';
    for (; !ends_word(reader, at, quote); at++) {
        if (is_continuation(at)) {
            at++;
        } else if (*at == '\\' && quote != '\'' && at[1] && strchr("\"' ", at[1])) {
            buffer_add_character(&word, *++at);
        } else if (quote ? *at == quote : *at == '"' || *at == '\'') {
            quote = quote ? '\0' : *at;
            reader->open_quote_line = quote ? reader->line : 0;
        } else {
            buffer_add_character(&word, *at);
        }
        reader->line += *at == '\n';
    }
    reader->next = at;
    return buffer_text(&word);
}

void read_line_of_words(WordReader *reader, Words *words)
{
    reader->open_quote_line = 0;
    while (*reader->next && *reader->next != '\n') {
        if (*reader->next == ' ' || *reader->next == '\t') {
            reader->next++;
        } else if (is_continuation(reader->next)) {
            reader->next += 2;
            reader->line++;
        } else if (*reader->next == '#') {
            reader->next += strcspn(reader->next, "\n");
        } else {
            const char *word = read_word(reader);
            VECTOR_PUSH(&reader->command->arena, *words, word);
        }
    }
    reader->next += *reader->next == '\n';
    reader->line++;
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
        if (argument[0] != '@' || !command_read(command, argument + 1, &contents)) {
            VECTOR_PUSH(&command->arena, expansion->words, argument);
            continue;
        }
        if (depth == DEEPEST_ARGUMENT_FILE || ++expansion->files_read > MOST_ARGUMENT_FILES)
            command_fail(command, ERROR_ARGUMENT_FILES_TOO_DEEP, argument);
        Words inner = {0};
        WordReader reader = word_reader(command, argument + 1, &contents);
        reader.quotes_span_lines = true;
        while (*reader.next)
            read_line_of_words(&reader, &inner);
        if (reader.open_quote_line)
            command_fail(command, ERROR_UNCLOSED_QUOTE, reader.path, reader.open_quote_line);
        expand(expansion, inner, depth + 1);
    }
}

Words expand_argument_files(Command *command, Words arguments)
{
    Expansion expansion = {.command = command};
    expand(&expansion, arguments, 0);
    return expansion.words;
}
