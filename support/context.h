/* All the mutable state that the units of one program share. Everything else is constant,
 * so any number of contexts can be in use on as many threads. */
#ifndef SHEEN_SUPPORT_CONTEXT_H
#define SHEEN_SUPPORT_CONTEXT_H

#include "support/log.h"
#include "support/map.h"
#include "support/name.h"

typedef struct Context {
    Arena arena;
    Arena scratch; /* for what the front end needs only within one external declaration */
    NameTable names;
    SourceMap sources;
    uint32_t variable_count; /* numbers variables across units, for the passes' side tables */
    uint32_t function_count, member_count;
    uint32_t last_signature;
} Context;

/* A context must not move once begun.  */
static inline void context_begin(Context *context, Reserve *reserve, jmp_buf *out_of_memory)
{
    Arena empty = {.reserve = reserve, .out_of_memory = out_of_memory};
    *context = (Context){empty, empty, .sources.arena = &context->arena};
}

static inline void context_end(Context *context)
{
    arena_release(&context->arena);
    arena_release(&context->scratch);
}

static inline Name *intern_bytes(Context *context, const char *text, size_t length)
{
    return name_table_intern(&context->arena, &context->names, text, length);
}

/* The same, where NAME_PADDING bytes after the text may be read. */
static inline Name *intern_padded(Context *context, const char *text, size_t length)
{
    return name_table_intern_padded(&context->arena, &context->names, text, length);
}

static inline Name *intern(Context *context, const char *text)
{
    return intern_bytes(context, text, strlen(text));
}

/* Numbers the mangled names of functions from 1, for the passes' side tables. */
static inline uint32_t signature_named(Context *context, Name *mangled_name)
{
    if (!mangled_name->signature)
        mangled_name->signature = ++context->last_signature;
    return mangled_name->signature;
}

#endif
