/* Small helpers for text that the library and the programs share. */
#include "driver/text.h"

#include <limits.h>
#include <stdlib.h>

char *message_format_list(Arena *arena, const char *message, va_list arguments)
{
    Buffer text = {.arena = arena};
    buffer_format_list(&text, message_text(message), arguments);
    return buffer_text(&text);
}

char *message_format(Arena *arena, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    char *text = message_format_list(arena, message, arguments);
    va_end(arguments);
    return text;
}

char *message_name(Arena *arena, const char *message)
{
    const char *start = strchr(message, '_') + 1;
    char *name = arena_copy_text(arena, start, strspn(start, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"));
    for (char *at = name; *at; at++)
        *at = *at == '_' ? '-' : lower_case(*at);
    return name;
}

bool text_is_in_any_case(const char *text, const char *other)
{
    while (*text && lower_case(*text) == lower_case(*other))
        text++, other++;
    return !*text && !*other;
}

bool text_contains(const char *text, size_t length, const char *word)
{
    size_t word_length = strlen(word);
    while (length >= word_length) {
        const char *start = memchr(text, word[0], length - word_length + 1);
        if (!start)
            return false;
        if (memcmp(start, word, word_length) == 0)
            return true;
        length -= (size_t)(start + 1 - text);
        text = start + 1;
    }
    return false;
}

bool text_to_int(const char *text, int *number)
{
    char *end = NULL;
    long long value = strtoll(text, &end, text_starts_with(text, "0x") ? 16 : 10);
    if (end == text || *end || value < INT_MIN || value > INT_MAX)
        return false;
    *number = (int)value;
    return true;
}

const char *path_file_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\')
        name--;
    return name;
}

const char *path_suffix(const char *path)
{
    const char *dot = strrchr(path_file_name(path), '.');
    return dot ? dot + 1 : "";
}
