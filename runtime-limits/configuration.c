/* Reads and writes resource limits in the .conf format. */
#include "runtime-limits/configuration.h"

#include "support/messages/limits.h"

#include <limits.h>

typedef struct Reader {
    const char *next;
    const char *end;
    int line;
    const char *pairs_end; /* up to here, # starts no comment */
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

static bool is_at(const Reader *reader, const char *text)
{
    size_t length = strlen(text);
    return (size_t)(reader->end - reader->next) >= length && memcmp(reader->next, text, length) == 0;
}

static void skip_spaces(Reader *reader)
{
    for (; reader->next < reader->end && is_space(*reader->next); reader->next++)
        reader->line += *reader->next == '\n' || (*reader->next == '\r' && !is_at(reader, "\r\n"));
}

static void skip_comment(Reader *reader)
{
    while (reader->next < reader->end && *reader->next != '\n' && *reader->next != '\r')
        reader->next++;
    skip_spaces(reader);
}

/* Reads up to white space or `last`, and then past white space. */
static Word read_word(Reader *reader, char last)
{
    Word word = {.text = reader->next, .line = reader->line};
    for (; reader->next < reader->end && !is_space(*reader->next) && *reader->next != last &&
           word.length < INT_MAX;
         reader->next++)
        word.length++;
    skip_spaces(reader);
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

/* Files from before there were comments switch a limit off by a # before its name, and may have its
 * number on the next line, or more limits after it. So what reads as names and numbers is no comment. */
static bool is_at_comment(Reader *reader)
{
    if (!is_at(reader, "#") || reader->next < reader->pairs_end)
        return false;
    Reader ahead = *reader;
    for (int last_line = ahead.line, unused; ahead.next < ahead.end && ahead.line == last_line;) {
        read_word(&ahead, ' ');
        last_line = ahead.line;
        if (!parse_number(read_word(&ahead, ' '), &unused))
            return true;
    }
    reader->pairs_end = ahead.next;
    return false;
}

static bool spells(Word word, const char *name)
{
    enum { CASE_BIT = 'a' - 'A' };
    int i = 0;
    while (i < word.length && name[i] &&
           (word.text[i] == name[i] || (name[i] != '_' && (word.text[i] ^ CASE_BIT) == name[i])))
        i++;
    return i == word.length && !name[i];
}

static bool read_limit(Reader *reader, Limits *limits, const char *path, Log *log)
{
    bool may_be_remark = reader->next < reader->pairs_end;
    Word name = read_word(reader, ' ');
    while (is_at(reader, "#"))
        skip_comment(reader);
    Word value = read_word(reader, '#');
    int number = 0;
    if (!parse_number(value, &number)) {
        Word culprit = value.length && value.line == name.line ? value : name;
        log_report(log, NO_LOCATION, ERROR_BAD_LIMIT_VALUE, path, name.line, culprit.length, culprit.text);
        return false;
    }
    Limit limit = 0;
    while (limit < LIMIT_COUNT && !spells(name, limit_name(limit)))
        limit++;
    if (limit < LIMIT_COUNT)
        limits->value[limit] = number;
    else if (!may_be_remark)
        log_report(log, NO_LOCATION, WARNING_UNKNOWN_LIMIT, path, name.line, name.length, name.text);
    return true;
}

bool limits_read(Limits *limits, const char *text, size_t length, const char *path, Log *log)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    Reader reader = {.next = text, .end = text + length, .line = 1, .pairs_end = text};
    if (is_at(&reader, "\xFF\xFE") || is_at(&reader, "\xFE\xFF")) {
        log_report(log, NO_LOCATION, ERROR_LIMITS_IN_UTF16, path);
        return false;
    }
    if (is_at(&reader, byte_order_mark))
        reader.next += strlen(byte_order_mark);

    Limits result = *limits;
    for (skip_spaces(&reader); reader.next < reader.end;) {
        if (is_at_comment(&reader))
            skip_comment(&reader);
        else if (!read_limit(&reader, &result, path, log))
            return false;
    }
    *limits = result;
    return true;
}

void limits_write(const Limits *limits, Limit end, Buffer *output)
{
    for (Limit limit = 0; limit < end; limit++)
        buffer_format(output, "%s %d\n", limit_name(limit), limits->value[limit]);
}
