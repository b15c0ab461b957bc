/* The memory of one compilation. Little is freed singly, and no allocation returns null:
 * running out of memory jumps to `out_of_memory`, which the library's entry points set. */
#ifndef SHEEN_SUPPORT_ARENA_H
#define SHEEN_SUPPORT_ARENA_H

#include "support/compiler.h"

#include <setjmp.h>
#include <string.h>

typedef struct ArenaBlock ArenaBlock;

/* Memory that arenas use before they ask the C library. It is given back whole, or not at all. */
typedef struct Reserve {
    char *next;
    size_t remaining;
    size_t wanted; /* all that they have asked of it, whether it had that or not */
} Reserve;

/* All zeros is an empty arena. */
typedef struct Arena {
    char *next; /* the unused part of the current chunk */
    size_t remaining;
    char *chunk;
    size_t chunk_size;
    ArenaBlock *blocks; /* from the C library */
    Reserve *reserve;   /* or null */
    jmp_buf *out_of_memory;
} Arena;

enum { ARENA_ALIGNMENT = 8, ARENA_LARGE_SIZE = 8192 };

void *arena_allocate_slowly(Arena *arena, size_t size);

/* Memory with undefined contents. */
static inline void *arena_allocate_raw(Arena *arena, size_t size)
{
    size_t padded = (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    if (UNLIKELY(size >= ARENA_LARGE_SIZE || padded >= arena->remaining))
        return arena_allocate_slowly(arena, size);
    void *memory = arena->next;
    arena->next += padded;
    arena->remaining -= padded;
    return memory;
}

/* Memory filled with zeros. */
static inline void *arena_allocate(Arena *arena, size_t size)
{
    return memset(arena_allocate_raw(arena, size), 0, size);
}

static inline void *arena_copy(Arena *arena, const void *source, size_t size)
{
    void *copy = arena_allocate_raw(arena, size);
    return size ? memcpy(copy, source, size) : copy;
}

/* Enlarges an allocation of exactly `old_size` bytes (or null), which may move and is then gone. */
void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size);

/* Ends the use of an allocation of exactly `size` bytes. Only a large one is given back. */
void arena_discard(void *memory, size_t size);

/* A terminated copy of `length` bytes. */
char *arena_copy_text(Arena *arena, const char *text, size_t length);

_Noreturn void arena_fail(Arena *arena);

/* Frees everything, and leaves the arena empty and usable. */
void arena_release(Arena *arena);

/* Ends the use of all that was allocated, but keeps the current chunk for what comes next. */
void arena_rewind(Arena *arena);

#define NEW(arena, Type) ((Type *)arena_allocate(arena, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_allocate(arena, sizeof(Type) * (size_t)(count)))
#define COPY(arena, Type, source) ((Type *)arena_copy(arena, source, sizeof(Type)))

#endif
