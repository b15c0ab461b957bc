/* Reads and writes resource limits in the .conf format. */
#include "runtime-limits/configuration.h"

#include "support/messages/limits.h"

#include <limits.h>

typedef struct Reader {
    const char *next;
    const char *end;
    int line;
} Reader;

typedef struct Word {
    const char *text;
    int length; /* 0 at the end of the file */
    int line;
} Word;

static bool is_space(char character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static Word read_word(Reader *reader)
{
    for (; reader->next < reader->end && is_space(*reader->next); reader->next++)
        reader->line += *reader->next == '\n';
    Word word = {.text = reader->next, .line = reader->line};
    for (; reader->next < reader->end && !is_space(*reader->next) && word.length < INT_MAX; reader->next++)
        word.length++;
    return word;
}

static bool parse_number(Word word, int *number)
{
    int first_digit = word.length > 0 && word.text[0] == '-';
    int64_t magnitude = 0;
    for (int i = first_digit; i < word.length; i++) {
        magnitude = magnitude * 10 + (word.text[i] - '0');
        if (word.text[i] < '0' || word.text[i] > '9' || magnitude > INT_MAX)
            return false;
    }
    *number = (int)(first_digit ? -magnitude : magnitude);
    return word.length > first_digit;
}

bool limits_read(Limits *limits, const char *text, size_t length, const char *path, Log *log)
{
    static const char byte_order_mark[3] = {'\xEF', '\xBB', '\xBF'};
    Reader reader = {.next = text, .end = text + length, .line = 1};
    if (length >= sizeof byte_order_mark && memcmp(text, byte_order_mark, sizeof byte_order_mark) == 0)
        reader.next += sizeof byte_order_mark;

    Limits result = *limits;
    for (Word name = read_word(&reader); name.length; name = read_word(&reader)) {
        Word value = read_word(&reader);
        int number = 0;
        if (!parse_number(value, &number)) {
            Word culprit = value.length && value.line == name.line ? value : name;
            log_report(log, NO_LOCATION, ERROR_BAD_LIMIT_VALUE, path, name.line, culprit.length,
                       culprit.text);
            return false;
        }
        Limit limit = limit_named(name.text, (size_t)name.length);
        if (limit == LIMIT_COUNT)
            log_report(log, NO_LOCATION, WARNING_UNKNOWN_LIMIT, path, name.line, name.length, name.text);
        else
            result.value[limit] = number;
    }
    *limits = result;
    return true;
}

void limits_write(const Limits *limits, Limit end, Buffer *output)
{
    for (Limit limit = 0; limit < end; limit++)
        buffer_format(output, "%s %d\n", limit_name(limit), limits->value[limit]);
}
