/* Text that grows in an arena. Start one with `Buffer buffer = {.arena = arena}`. */
#ifndef SHEEN_SUPPORT_BUFFER_H
#define SHEEN_SUPPORT_BUFFER_H

#include "support/arena.h"

#include <stdarg.h>

typedef struct Buffer {
    Arena *arena;
    char *bytes; /* not terminated: see buffer_text() */
    size_t length;
    size_t capacity;
} Buffer;

void buffer_grow(Buffer *buffer, size_t extra);

/* Appends `length` undefined bytes, for the caller to fill. */
static inline char *buffer_extend(Buffer *buffer, size_t length)
{
    if (UNLIKELY(buffer->capacity - buffer->length <= length))
        buffer_grow(buffer, length);
    buffer->length += length;
    return buffer->bytes + buffer->length - length;
}

static inline void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t length)
{
    if (length)
        memcpy(buffer_extend(buffer, length), bytes, length);
}

static inline void buffer_add(Buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

static inline void buffer_add_character(Buffer *buffer, char character)
{
    *buffer_extend(buffer, 1) = character;
}

static inline void buffer_add_spaces(Buffer *buffer, size_t count)
{
    memset(buffer_extend(buffer, count), ' ', count);
}

/* Trees and listings are mostly numbers, and a listing takes half as long again with printf(). */
void buffer_add_signed(Buffer *buffer, int64_t number);
void buffer_add_unsigned(Buffer *buffer, uint64_t number);

/* As printf(). Floating-point conversions would follow the locale, so do not use them here. */
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_format_list(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* The terminated text, valid until the buffer next grows. */
char *buffer_text(Buffer *buffer);

/* A new string, formatted as by buffer_format(). */
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
