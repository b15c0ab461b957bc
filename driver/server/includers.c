/* The graph of includes. */
#include "driver/server/builds.h"
#include "driver/server/survey.h"

static Links *links_of(Survey *survey, File *file)
{
    void **slot = map_slot(&survey->graph_arena, &survey->links, file);
    if (!*slot) {
        *slot = NEW(&survey->graph_arena, Links);
        VECTOR_PUSH(&survey->graph_arena, survey->files, file);
    }
    return *slot;
}

static void link_files(Survey *survey, File *includer, File *header)
{
    Links *of_header = header ? links_of(survey, header) : NULL, *of_includer = links_of(survey, includer);
    if (!header || (of_header->includers.count && VECTOR_LAST(of_header->includers) == includer))
        return;
    VECTOR_PUSH(&survey->graph_arena, of_header->includers, includer);
    VECTOR_PUSH(&survey->graph_arena, of_includer->includes, header);
}

/* Each variant may find another file of the name, so all that any could find are linked. */
static void link_include(Server *server, File *includer, const char *requested, Words folders)
{
    Arena *arena = &server->arena;
    const char *beside = path_parent(arena, includer->path);
    File *header = beside ? find_file(server, path_in(arena, beside, requested)) : NULL;
    link_files(server->survey, includer, header);
    for (uint32_t i = 0; i < folders.count; i++) {
        File *other = find_file(server, path_in(arena, folders.items[i], requested));
        link_files(server->survey, includer, other);
        header = header ? header : other;
    }
    if (!header)
        link_files(server->survey, includer, find_in_workspace(server, requested, includer->path));
}

static void add_new_word(Arena *arena, Words *words, const char *word)
{
    FOR_EACH (const char *, known, *words)
        if (text_is(*known, word))
            return;
    VECTOR_PUSH(arena, *words, word);
}

/* A header is followed once, with the folders of the first shader that reaches it. */
static void add_shader(Server *server, File *shader)
{
    Survey *survey = server->survey;
    if (!shader || map_find(&survey->links, shader))
        return;
    uint32_t first = survey->files.count;
    links_of(survey, shader);
    Words folders = {0}, named = {0};
    Recipes recipes = recipes_of(server, shader);
    FOR_EACH (const Recipe *, recipe, recipes) {
        FOR_EACH (const char *, folder, (*recipe)->folders)
            add_new_word(&server->arena, &folders, *folder);
        FOR_EACH (const char *, name, (*recipe)->named)
            add_new_word(&server->arena, &named, path_in(&server->arena, (*recipe)->folder, *name));
    }
    FOR_EACH (const char *, path, named)
        link_files(survey, shader, find_file(server, *path));
    for (uint32_t i = first; i < survey->files.count; i++) {
        File *file = survey->files.items[i];
        outline_file(server, file);
        FOR_EACH (const char *, include, file->contents.includes)
            link_include(server, file, *include + 1, folders);
    }
}

Files all_files(Server *server)
{
    load_databases(server);
    Survey *survey = server->survey;
    if (survey->has_graph)
        return survey->files;
    Words commanded = commanded_paths(server);
    arena_release(&survey->graph_arena);
    survey->files = (Files){0};
    survey->links = (Map){0};
    FOR_EACH (const char *, path, commanded)
        add_shader(server, find_file(server, *path));
    FOR_EACH (const char *, path, survey->shaders)
        add_shader(server, find_file(server, *path));
    FOR_EACH (File *const, file, server->open_files)
        add_shader(server, *file);
    survey->has_graph = true;
    return survey->files;
}

bool is_included(Server *server, const File *file)
{
    all_files(server);
    const Links *links = map_find(&server->survey->links, file);
    return links && links->includers.count;
}

Files follow_links(Server *server, File *file, bool towards_includers)
{
    all_files(server);
    Files reached = {0};
    Map seen = {0};
    VECTOR_PUSH(&server->arena, reached, file);
    *map_slot(&server->arena, &seen, file) = file;
    for (uint32_t i = 0; i < reached.count; i++) {
        const Links *links = map_find(&server->survey->links, reached.items[i]);
        Files next = !links ? (Files){0} : towards_includers ? links->includers : links->includes;
        FOR_EACH (File *const, other, next) {
            if (map_find(&seen, *other))
                continue;
            *map_slot(&server->arena, &seen, *other) = *other;
            VECTOR_PUSH(&server->arena, reached, *other);
        }
    }
    return reached;
}
