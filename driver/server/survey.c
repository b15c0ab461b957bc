#include "driver/server/survey.h"

#include "driver/server/builds.h"

/* A workspace may be a whole home folder. */
enum { MOST_ENTRIES = 200000, DEEPEST_FOLDER = 32, DEPTH_BESIDE_FILE = 2 };

static bool is_one_of(const char *word, const char *words)
{
    size_t length = strlen(word);
    for (; length && *words; words += strcspn(words, " ") + 1)
        if (strncmp(words, word, length) == 0 && words[length] == ' ')
            return true;
    return false;
}

FileKind kind_of_file(const char *path)
{
    const char *name = path_file_name(path), *suffix = path_suffix(path);
    if (text_is(name, "compile_commands.json") || text_is(suffix, "sheen_commands"))
        return FILE_COMMANDS;
    if (text_is(name, FLAGS_FILE_NAME))
        return FILE_FLAGS;
    if (stage_with_suffix(suffix) != SHEEN_STAGE_NONE || text_is_in_any_case(suffix, "glsl") ||
        text_is_in_any_case(suffix, "essl"))
        return FILE_SHADER;
    return is_one_of(suffix, "h hh hpp inc inl glsli glslh glslinc conf ") ? FILE_HEADER : FILE_OTHER;
}

static const Name *name_of(Survey *survey, const char *text)
{
    return name_table_intern(&survey->arena, &survey->names, text, strlen(text));
}

static void add_file(Survey *survey, const char *folder, const char *name, bool only_commands)
{
    FileKind kind = kind_of_file(name);
    if (kind == FILE_OTHER || kind == FILE_FLAGS || (only_commands && kind != FILE_COMMANDS))
        return;
    const Name *path = name_of(survey, path_in(&survey->arena, folder, name));
    if (map_find(&survey->seen, path))
        return;
    *map_slot(&survey->arena, &survey->seen, path) = survey;
    if (kind != FILE_HEADER)
        VECTOR_PUSH(&survey->arena, *(kind == FILE_SHADER ? &survey->shaders : &survey->databases),
                    path->text);
    void **slot = map_slot(&survey->arena, &survey->by_name, name_of(survey, name));
    Words *paths = *slot = *slot ? *slot : NEW(&survey->arena, Words);
    VECTOR_PUSH(&survey->arena, *paths, path->text);
}

/* Links to folders are not followed, since they may lead in circles. */
static void add_folder(Server *server, const char *folder, int depth, bool only_commands)
{
    Survey *survey = server->survey;
    FolderEntries entries = list_folder(&server->arena, folder);
    survey->entry_count += entries.count;
    FOR_EACH (const FolderEntry, entry, entries)
        if (!entry->is_folder)
            add_file(survey, folder, entry->name, only_commands);
    FOR_EACH (const FolderEntry, entry, entries)
        if (entry->is_folder && !entry->is_link && depth > 0 && survey->entry_count < MOST_ENTRIES &&
            !text_is(entry->name, "node_modules"))
            add_folder(server, path_in(&server->arena, folder, entry->name), depth - 1, only_commands);
}

static bool is_in_workspace(const Server *server, const char *path)
{
    FOR_EACH (const Root, root, server->roots)
        if (text_starts_with(path, root->path) && path[strlen(root->path)] == '/')
            return true;
    return false;
}

/* Commands may also be kept above the workspace, as clangd finds them. */
static void add_surroundings(Server *server, const char *path)
{
    Arena *arena = &server->arena;
    const char *own_folder = path_parent(arena, path);
    if (own_folder && !is_in_workspace(server, path))
        add_folder(server, own_folder, path_parent(arena, own_folder) ? DEPTH_BESIDE_FILE : 0, false);
    for (const char *folder = own_folder; folder; folder = path_parent(arena, folder)) {
        const Name *name = name_of(server->survey, folder);
        if (map_find(&server->survey->seen, name))
            return;
        *map_slot(&server->survey->arena, &server->survey->seen, name) = server;
        const char *places[] = {folder, path_in(arena, folder, "build")};
        for (size_t i = 0; i < COUNT_OF(places); i++)
            if (path_is_file(path_in(arena, places[i], "compile_commands.json")))
                add_file(server->survey, places[i], "compile_commands.json", true);
    }
}

const Survey *survey_of(Server *server)
{
    if (!server->survey)
        server->survey = NEW(&server->lasting, Survey);
    Survey *survey = server->survey;
    if (survey->is_made)
        return survey;
    arena_release(&survey->arena);
    arena_release(&survey->graph_arena);
    *survey = (Survey){.arena.out_of_memory = &server->leave, .graph_arena.out_of_memory = &server->leave};
    FOR_EACH (const char *, folder, server->build_folders)
        add_folder(server, *folder, DEEPEST_FOLDER, true);
    FOR_EACH (File *const, file, server->open_files)
        add_surroundings(server, (*file)->path);
    FOR_EACH (const Root, root, server->roots)
        add_folder(server, root->path, DEEPEST_FOLDER, false);
    survey->is_made = true;
    return survey;
}

void forget_includers(Server *server)
{
    if (server->survey)
        server->survey->has_graph = false;
}

void forget_survey(Server *server)
{
    if (server->survey)
        server->survey->is_made = false;
}

static size_t shared_length(const char *a, const char *b)
{
    size_t length = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++)
        length = a[i] == '/' ? i : length;
    return length;
}

static bool is_nearer(const char *path, const char *other, const char *includer)
{
    size_t shared = shared_length(path, includer), other_shared = other ? shared_length(other, includer) : 0;
    return !other || shared > other_shared || (shared == other_shared && strlen(path) < strlen(other));
}

File *find_in_workspace(Server *server, const char *requested, const char *includer)
{
    survey_of(server);
    Survey *survey = server->survey;
    while (text_starts_with(requested, "../") || text_starts_with(requested, "./") || *requested == '/')
        requested = strchr(requested, '/') + 1;
    const char *ending = arena_format(&server->arena, "/%s", requested), *nearest = NULL;
    /* Its folders are tried for a name of any suffix. */
    for (const char *folder = path_parent(&server->arena, includer);
         folder && is_in_workspace(server, path_in(&server->arena, folder, "-"));
         folder = path_parent(&server->arena, folder)) {
        File *file = find_file(server, path_in(&server->arena, folder, requested));
        if (file)
            return file;
    }
    const Words *paths = kind_of_file(requested) == FILE_OTHER
                             ? NULL
                             : map_find(&survey->by_name, name_of(survey, path_file_name(requested)));
    for (uint32_t i = 0; paths && i < paths->count; i++) {
        const char *path = paths->items[i];
        if (strlen(path) >= strlen(ending) && text_is(path + strlen(path) - strlen(ending), ending) &&
            is_nearer(path, nearest, includer))
            nearest = path;
    }
    return nearest ? find_file(server, nearest) : NULL;
}
