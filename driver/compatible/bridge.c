#include "driver/compatible/bridge.h"

bool keeper_try(Keeper *keeper, void (*work)(void *state), void *state)
{
    jmp_buf out_of_memory;
    jmp_buf *outer = keeper->arena.out_of_memory;
    keeper->arena.out_of_memory = &out_of_memory;
    if (setjmp(out_of_memory)) {
        keeper->arena.out_of_memory = outer;
        keeper->has_run_out = true;
        return false;
    }
    work(state);
    keeper->arena.out_of_memory = outer;
    return true;
}

typedef struct Addition {
    Buffer *buffer;
    const char *text;
    size_t length;
    va_list *arguments; /* if the text is a format */
} Addition;

static void add(void *state)
{
    const Addition *addition = state;
    if (addition->arguments)
        buffer_format_list(addition->buffer, addition->text, *addition->arguments);
    else
        buffer_add_bytes(addition->buffer, addition->text, addition->length);
    buffer_text(addition->buffer);
}

void keeper_add(Keeper *keeper, Buffer *buffer, const char *text, size_t length)
{
    if (length && !keeper_try(keeper, add, &(Addition){buffer, text, length}))
        buffer->length = 0;
}

void keeper_format(Keeper *keeper, Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!keeper_try(keeper, add, &(Addition){buffer, format, 0, &arguments}))
        buffer->length = 0;
    va_end(arguments);
}
