/* The include search. "name" is sought beside the file that includes it, then (glslang only) beside
 * each outer includer, then in the -I folders; <name> only in those. The paths are put together
 * just as the references do, because they show in messages, depfiles and debug information. */
#include "driver/host/include_search.h"

#include "driver/host/paths.h"
#include "driver/host/system.h"
#include "driver/text.h"
#include "support/messages/program.h"

/* Guarded headers are asked for again and again, so each path is tried only once. */
static bool open_path(IncludeSearch *search, sheen_include *include)
{
    if (search->open)
        return search->open(search->user, buffer_text(&search->path), include);
    Arena *arena = search->arena;
    const Name *path = name_table_intern(arena, &search->paths, search->path.bytes, search->path.length);
    Buffer *file = map_find(&search->files, path);
    if (!file) {
        file = COPY(arena, Buffer, &(Buffer){.arena = arena});
        if (!system_read_file(path->text, file))
            file->arena = NULL;
        *map_slot(arena, &search->files, path) = file;
    }
    if (!file->arena)
        return false;
    include->name = path->text;
    include->text = file->bytes;
    include->length = file->length;
    return true;
}

static bool open_in_folder(IncludeSearch *search, const char *folder, size_t length, sheen_include *include)
{
    bool is_glslang = !search->is_glslc;
    Buffer *path = &search->path;
    path->length = 0;
    if (!path_has_drive(include->requested)) {
        buffer_add_bytes(path, folder, length);
        if (is_glslang || (length > 0 && !is_path_separator(folder[length - 1])))
            buffer_add_character(path, '/');
    }
    buffer_add(path, include->requested);
    for (size_t i = 0; is_glslang && i < path->length; i++) {
        if (path->bytes[i] == '\\')
            path->bytes[i] = '/';
    }
    return open_path(search, include);
}

static bool open_beside(IncludeSearch *search, const char *includer, sheen_include *include)
{
    size_t length = (size_t)(path_file_name(includer) - includer);
    if (search->is_glslc)
        return open_in_folder(search, includer, length, include);
    return length ? open_in_folder(search, includer, length - 1, include)
                  : open_in_folder(search, ".", 1, include);
}

bool include_search_find(IncludeSearch *search, sheen_include *include)
{
    bool is_glslc = search->is_glslc;
    search->path.arena = search->arena;
    search->includers.count = (uint32_t)MINIMUM(search->includers.count, include->depth - 1);
    VECTOR_PUSH(search->arena, search->includers,
                arena_copy_text(search->arena, include->includer, strlen(include->includer)));

    FOR_EACH (const char *, name, search->named) {
        if (include->depth == 1 && text_is(*name, include->requested) &&
            open_in_folder(search, "", 0, include))
            return true;
    }
    uint32_t outermost = is_glslc ? search->includers.count - 1 : 0;
    for (uint32_t i = search->includers.count; !include->is_system && i > outermost; i--) {
        if (open_beside(search, search->includers.items[i - 1], include))
            return true;
    }
    FOR_EACH (const char *, folder, search->folders) {
        if (open_in_folder(search, *folder, strlen(*folder), include))
            return true;
    }
    if (is_glslc) {
        include->text = message_text(ERROR_GLSLC_INCLUDE);
        include->length = strlen(include->text);
    }
    return false;
}
