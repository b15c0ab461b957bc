#include "driver/server/files.h"

#include "driver/host/system.h"

static const Name *name_of(Server *server, const char *path)
{
    return name_table_intern(&server->lasting, &server->paths, path, strlen(path));
}

File *file_named(Server *server, const char *path)
{
    return path ? map_find(&server->files_by_path, name_of(server, path)) : NULL;
}

static File *add_file(Server *server, const char *path)
{
    const Name *name = name_of(server, path);
    void **slot = map_slot(&server->lasting, &server->files_by_path, name);
    return *slot = *slot ? *slot : COPY(&server->lasting, File, &(File){name->text});
}

void forget_text(File *file)
{
    arena_release(&file->contents.arena);
    file->contents = (Contents){0};
    file->stamp = (Stamp){0};
    file->stamped_in = 0;
}

/* Editors leave a byte order mark out of the text, and so of its positions. */
static void read_from_disk(Server *server, File *file)
{
    static const char MARK[] = "\xEF\xBB\xBF";
    Stamp stamp = path_stamp(file->path);
    if (memcmp(&stamp, &file->stamp, sizeof stamp) != 0) {
        forget_text(file);
        file->contents.arena = (Arena){.out_of_memory = &server->leave};
        Buffer text = {.arena = &file->contents.arena};
        if (stamp.number && stamp.size < INT32_MAX / 2 && system_read_file(file->path, &text)) {
            size_t skipped = text_starts_with(buffer_text(&text), MARK) ? strlen(MARK) : 0;
            file->contents.text = text.bytes + skipped;
            file->contents.length = text.length - skipped;
        }
        file->stamp = stamp;
    }
    file->stamped_in = server->turn;
}

/* A link to a file is a file of its own, since what it includes is sought beside the link. */
static const char *one_path(Server *server, const char *path)
{
    const char *folder = path_parent(&server->arena, path);
    if (!folder)
        return path;
    const char *name = path + strlen(folder);
    return path_in(&server->arena, path_of_folder(&server->arena, folder), name + strspn(name, "/\\"));
}

/* Only paths that exist are kept, so that typing an #include takes no memory. */
File *find_file(Server *server, const char *path)
{
    path = one_path(server, path);
    bool is_open = false;
    FOR_EACH (File *const, open, server->open_files)
        is_open |= text_is((*open)->path, path);
    if (!is_open && !(path_is_absolute(path) && path_is_file(path)))
        return NULL;
    File *file = add_file(server, path);
    if (!file->document && file->stamped_in != server->turn)
        read_from_disk(server, file);
    return file->contents.text ? file : NULL;
}

File *file_with_path(Server *server, const char *path)
{
    return add_file(server, one_path(server, path));
}

File *file_at(Server *server, const char *pointer, bool may_be_new)
{
    const char *uri = text_at(server, server->parameters, pointer, NULL),
               *path = uri_to_path(&server->arena, uri);
    path = path ? path : uri;
    File *file = may_be_new ? file_with_path(server, path) : find_file(server, path);
    if (!file)
        fail_request(server, CODE_INVALID_PARAMETERS, ERROR_UNKNOWN_DOCUMENT, uri);
    return file;
}

void replace_text(Server *server, File *file, size_t start, size_t end, const char *text, size_t length)
{
    const Contents *old = &file->contents;
    Contents made = {.arena.out_of_memory = &server->leave, .length = old->length - (end - start) + length};
    char *bytes = arena_allocate_raw(&made.arena, made.length + 1);
    const char *kept = old->text ? old->text : "";
    memcpy(bytes, kept, start);
    memcpy(bytes + start, text, length);
    memcpy(bytes + start + length, kept + end, old->length - end + 1);
    made.text = bytes;
    forget_text(file);
    file->contents = made;
}

void outline_file(Server *server, File *file)
{
    Contents *contents = &file->contents;
    if (contents->is_outlined || !contents->text)
        return;
    sheen_result *outline = hold_result(server, sheen_outline(contents->text, contents->length));
    const sheen_region *region;
    for (size_t i = 0; (region = sheen_result_region(outline, i)); i++) {
        const char *text = contents->text + region->span.start;
        size_t length = region->span.end - region->span.start;
        if (region->kind == SHEEN_REGION_INCLUDE && length > 2)
            VECTOR_PUSH(&contents->arena, contents->includes,
                        arena_copy_text(&contents->arena, text, length - 1));
        if (region->kind != SHEEN_REGION_WORD || length != strlen("version") ||
            !text_starts_with(text, "version"))
            continue;
        while (text > contents->text && (text[-1] == ' ' || text[-1] == '\t'))
            text--;
        contents->has_version |= text > contents->text && text[-1] == '#';
    }
    drop_result(server, outline);
    contents->is_outlined = true;
}

/* A file in a folder that the client reaches through a link is named through that link. */
const char *uri_of(Server *server, const File *file)
{
    if (file->document)
        return file->document->uri;
    if (!path_is_absolute(file->path))
        return file->path;
    FOR_EACH (const Root, root, server->roots)
        if (text_starts_with(file->path, root->path) && file->path[strlen(root->path)] == '/')
            return path_to_uri(&server->arena,
                               path_in(&server->arena, root->given, file->path + strlen(root->path) + 1));
    return path_to_uri(&server->arena, file->path);
}
