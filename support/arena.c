/* Small allocations share chunks. A large one has a block of its own, so that it can grow in place. */
#include "support/arena.h"

#include <stdlib.h>

struct ArenaBlock {
    ArenaBlock *next;
    ArenaBlock **link; /* what points to this block */
};

enum { FIRST_CHUNK_SIZE = 32 * 1024, LAST_CHUNK_SIZE = 512 * 1024 };

_Static_assert(sizeof(ArenaBlock) % ARENA_ALIGNMENT == 0, "a block's contents must be aligned");

void arena_fail(Arena *arena)
{
    longjmp(*arena->out_of_memory, 1);
}

/* Makes or resizes a block, and returns its contents. */
static void *resize_block(Arena *arena, ArenaBlock *old, size_t size)
{
    ArenaBlock *block = size > PTRDIFF_MAX / 2 ? NULL : realloc(old, sizeof(ArenaBlock) + size);
    if (!block)
        arena_fail(arena);
    if (!old)
        *block = (ArenaBlock){.next = arena->blocks, .link = &arena->blocks};
    *block->link = block;
    if (block->next)
        block->next->link = &block->next;
    return block + 1;
}

NO_INLINE void *arena_allocate_slowly(Arena *arena, size_t size)
{
    if (size >= ARENA_LARGE_SIZE)
        return resize_block(arena, NULL, size);
    size_t chunk_size =
        arena->chunk_size ? MINIMUM(2 * arena->chunk_size, LAST_CHUNK_SIZE) : FIRST_CHUNK_SIZE;
    char *chunk = resize_block(arena, NULL, chunk_size);
    size_t padded = (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    arena->chunk = chunk;
    arena->chunk_size = chunk_size;
    arena->next = chunk + padded;
    arena->remaining = chunk_size - padded;
    return chunk;
}

void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size)
{
    if (old_size >= ARENA_LARGE_SIZE)
        return resize_block(arena, (ArenaBlock *)memory - 1, new_size);
    void *grown = arena_allocate_raw(arena, new_size);
    return old_size ? memcpy(grown, memory, old_size) : grown;
}

static void free_block(ArenaBlock *block)
{
    *block->link = block->next;
    if (block->next)
        block->next->link = block->link;
    free(block);
}

void arena_discard(void *memory, size_t size)
{
    if (size >= ARENA_LARGE_SIZE)
        free_block((ArenaBlock *)memory - 1);
}

void arena_rewind(Arena *arena)
{
    for (ArenaBlock *block = arena->blocks, *next; block; block = next) {
        next = block->next;
        if ((char *)(block + 1) != arena->chunk)
            free_block(block);
    }
#ifdef SHEEN_CHECKED
    if (arena->chunk)
        memset(arena->chunk, 0xA5, arena->chunk_size - arena->remaining); /* so that a late use shows */
#endif
    arena->next = arena->chunk;
    arena->remaining = arena->chunk_size;
}

char *arena_copy_text(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_allocate_raw(arena, length + 1);
    if (length)
        memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

void arena_release(Arena *arena)
{
    for (ArenaBlock *block = arena->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    *arena = (Arena){.out_of_memory = arena->out_of_memory};
}
