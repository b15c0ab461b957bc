/* Small helpers for text that the library and the programs share. */
#ifndef SHEEN_DRIVER_TEXT_H
#define SHEEN_DRIVER_TEXT_H

#include "sheen.h"
#include "support/buffer.h"
#include "support/message.h"

char *message_format(Arena *arena, const char *message, ...) PRINTF_LIKE(2, 3);
char *message_format_list(Arena *arena, const char *message, va_list arguments) PRINTF_LIKE(2, 0);

/* The stable name of a row: that of ERROR_UNDECLARED_IDENTIFIER is "undeclared-identifier". */
char *message_name(Arena *arena, const char *message);

static inline const char *severity_word(sheen_severity severity)
{
    return severity == SHEEN_ERROR ? "error" : severity == SHEEN_WARNING ? "warning" : "note";
}

static inline char lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

static inline bool is_letter(char character)
{
    return lower_case(character) >= 'a' && lower_case(character) <= 'z';
}

static inline bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline bool is_word_character(char character)
{
    return character == '_' || is_digit(character) || is_letter(character);
}

/* In UTF-8, a byte that is not the first of its character. */
static inline bool is_continuation_byte(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static inline bool text_is(const char *text, const char *other)
{
    return strcmp(text, other) == 0;
}

static inline bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_is_in_any_case(const char *text, const char *other);

/* Whether `length` bytes, which need no terminator, hold `word`. */
bool text_contains(const char *text, size_t length, const char *word);

/* Reads a whole text as a decimal or hexadecimal number that fits an int. */
bool text_to_int(const char *text, int *number);

/* What follows the last folder separator. */
const char *path_file_name(const char *path);

/* What follows the last dot of the file's name; empty if there is none. */
const char *path_suffix(const char *path);

#endif
