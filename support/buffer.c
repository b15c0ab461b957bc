/* Growing and formatting text. A buffer that has any room keeps a byte spare for the terminator. */
#include "support/buffer.h"

#include <stdio.h>

NO_INLINE void buffer_grow(Buffer *buffer, size_t extra)
{
    if (extra > PTRDIFF_MAX / 2)
        arena_fail(buffer->arena);
    size_t capacity = MAXIMUM(2 * buffer->capacity, buffer->length + extra + 48);
    buffer->bytes = arena_grow(buffer->arena, buffer->bytes, buffer->capacity, capacity);
    buffer->capacity = capacity;
}

void buffer_add_unsigned(Buffer *buffer, uint64_t number)
{
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    buffer_add_bytes(buffer, digits + first, sizeof digits - first);
}

void buffer_add_signed(Buffer *buffer, int64_t number)
{
    if (number < 0)
        buffer_add_character(buffer, '-');
    buffer_add_unsigned(buffer, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

void buffer_format_list(Buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char *end = buffer_extend(buffer, 0);
    size_t room = buffer->capacity - buffer->length;
    int length = vsnprintf(end, room, format, arguments);
    if (length > 0) {
        end = buffer_extend(buffer, (size_t)length);
        if ((size_t)length >= room)
            (void)vsnprintf(end, (size_t)length + 1, format, again);
    }
    va_end(again);
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(buffer, format, arguments);
    va_end(arguments);
}

char *buffer_text(Buffer *buffer)
{
    *buffer_extend(buffer, 0) = '\0';
    return buffer->bytes;
}

char *arena_format(Arena *arena, const char *format, ...)
{
    Buffer buffer = {.arena = arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&buffer, format, arguments);
    va_end(arguments);
    return buffer_text(&buffer);
}
