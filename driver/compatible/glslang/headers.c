#include "driver/compatible/glslang/headers.h"

static bool is_found(const sheen_include *request)
{
    return request->name && request->name[0];
}

/* A header is held until the preprocessor has left it. */
static void release_from(Headers *headers, size_t depth)
{
    while (headers->open.count >= depth)
        headers->includer.release(headers->includer.user, VECTOR_POP(headers->open));
}

static void ask_includer(Headers *headers, sheen_include *request)
{
    const Includer *includer = &headers->includer;
    release_from(headers, request->depth);
    VECTOR_RESERVE(&headers->keeper->arena, headers->open, 1);
    Header header = {0};
    if (!request->is_system)
        header = includer->find(includer->user, false, request->requested, request->includer, request->depth);
    if (!header.name || !header.name[0]) {
        includer->release(includer->user, header.handle);
        header = includer->find(includer->user, true, request->requested, request->includer, request->depth);
    }
    headers->open.items[headers->open.count++] = header.handle;
    request->name = header.name;
    request->text = header.text;
    request->length = header.text ? header.length : 0;
}

typedef struct Question {
    Headers *headers;
    sheen_include *request;
} Question;

static void answer(void *state)
{
    Headers *headers = ((Question *)state)->headers;
    sheen_include *request = ((Question *)state)->request;
    if (headers->includer.find)
        ask_includer(headers, request);
    else
        include_search_find(&headers->disk, request);
    Arena *arena = &headers->keeper->arena;
    sheen_include kept = {.length = request->length};
    kept.name = request->name ? arena_copy_text(arena, request->name, strlen(request->name)) : NULL;
    kept.text = request->text ? arena_copy_text(arena, request->text, request->length) : NULL;
    VECTOR_PUSH(arena, headers->answers, kept);
}

static bool include(void *state, sheen_include *request)
{
    Headers *headers = state;
    return keeper_try(headers->keeper, answer, &(Question){headers, request}) && is_found(request);
}

void headers_begin(Headers *headers, Keeper *keeper, Includer includer, sheen_options *options)
{
    *headers = (Headers){keeper, includer, {.arena = &keeper->arena}};
    sheen_set_include_callback(options, include, headers);
}

void headers_end(Headers *headers)
{
    release_from(headers, 1);
}

static bool include_again(void *state, sheen_include *request)
{
    Headers *headers = state;
    if (headers->repeated == headers->answers.count)
        return false;
    const sheen_include *kept = &headers->answers.items[headers->repeated++];
    request->name = kept->name;
    request->text = kept->text;
    request->length = kept->length;
    return is_found(request);
}

void headers_repeat(Headers *headers, sheen_options *options)
{
    headers->repeated = 0;
    sheen_set_include_callback(options, include_again, headers);
}
