/* Small allocations share chunks. A large one has a block of its own, so that it can grow in place. */
#include "support/arena.h"

#include <stdlib.h>

struct ArenaBlock {
    ArenaBlock *next;
    ArenaBlock **link; /* what points to this block; null if it is part of a reserve */
};

enum { FIRST_CHUNK_SIZE = 32 * 1024, LAST_CHUNK_SIZE = 512 * 1024 };

_Static_assert(sizeof(ArenaBlock) % ARENA_ALIGNMENT == 0, "a block's contents must be aligned");

void arena_fail(Arena *arena)
{
    longjmp(*arena->out_of_memory, 1);
}

/* Makes or resizes a block of the C library, and returns its contents. */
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

static size_t aligned(size_t size)
{
    return (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
}

/* Null if there is no reserve with room. */
static void *reserve_block(Reserve *reserve, size_t size)
{
    if (!reserve || size > PTRDIFF_MAX / 2)
        return NULL;
    size = sizeof(ArenaBlock) + aligned(size);
    reserve->wanted += size;
    if (size > reserve->remaining)
        return NULL;
    ArenaBlock *block = (ArenaBlock *)reserve->next;
    *block = (ArenaBlock){0};
    reserve->next += size;
    reserve->remaining -= size;
    return block + 1;
}

static void *new_block(Arena *arena, size_t size)
{
    void *contents = reserve_block(arena->reserve, size);
    return contents ? contents : resize_block(arena, NULL, size);
}

NO_INLINE void *arena_allocate_slowly(Arena *arena, size_t size)
{
    if (size >= ARENA_LARGE_SIZE)
        return new_block(arena, size);
    size_t chunk_size =
        arena->chunk_size ? MINIMUM(2 * arena->chunk_size, LAST_CHUNK_SIZE) : FIRST_CHUNK_SIZE;
    char *chunk = new_block(arena, chunk_size);
    size_t padded = aligned(size);
    arena->chunk = chunk;
    arena->chunk_size = chunk_size;
    arena->next = chunk + padded;
    arena->remaining = chunk_size - padded;
    return chunk;
}

static bool is_own_block(const void *memory, size_t size)
{
    return size >= ARENA_LARGE_SIZE && ((const ArenaBlock *)memory - 1)->link;
}

void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size)
{
    ASSERT(new_size >= old_size);
    if (is_own_block(memory, old_size)) {
        if (arena->reserve)
            arena->reserve->wanted += sizeof(ArenaBlock) + aligned(new_size);
        return resize_block(arena, (ArenaBlock *)memory - 1, new_size);
    }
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
    if (is_own_block(memory, size))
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
    *arena = (Arena){.reserve = arena->reserve, .out_of_memory = arena->out_of_memory};
}
