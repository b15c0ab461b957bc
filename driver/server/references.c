/* References and renaming, through every variant of every shader that may be concerned. */
#include "driver/server/builds.h"
#include "driver/server/survey.h"
#include "support/messages/editor.h"

#include <json-c/json_object.h>

typedef struct Search {
    File *file;
    size_t offset;
    VECTOR(sheen_source) shaders;
} Search;

/* Shaders are connected through the files that they share, if those hold the word. */
static Files concerned_shaders(Server *server, File *start, const char *word)
{
    Files holders = {0}, shaders = {0};
    Map seen = {0}, is_listed = {0};
    VECTOR_PUSH(&server->arena, holders, start);
    *map_slot(&server->arena, &seen, start) = start;
    for (uint32_t i = 0; i < holders.count; i++) {
        Files includers = follow_links(server, holders.items[i], true);
        FOR_EACH (File *const, shader, includers) {
            if (map_find(&is_listed, *shader) || !is_shader(server, *shader))
                continue;
            *map_slot(&server->arena, &is_listed, *shader) = *shader;
            VECTOR_PUSH(&server->arena, shaders, *shader);
            Files included = follow_links(server, *shader, false);
            FOR_EACH (File *const, file, included) {
                if (!map_find(&seen, *file) &&
                    text_contains((*file)->contents.text, (*file)->contents.length, word))
                    VECTOR_PUSH(&server->arena, holders, *file);
                *map_slot(&server->arena, &seen, *file) = *file;
            }
        }
    }
    if (!shaders.count)
        VECTOR_PUSH(&server->arena, shaders, start);
    return shaders;
}

static void add_builds(Server *server, Search *search, Builds builds)
{
    FOR_EACH (const Build, build, builds) {
        Setup setup = set_up(server, *build);
        drop_result(server, setup.checked);
        VECTOR_PUSH(&server->arena, search->shaders, setup.source);
    }
}

/* A local name is in its own file, unless a macro has it too. Then all that read this file are enough. */
static bool is_local(Server *server, File *file, size_t offset)
{
    sheen_result *result = analyze_at(server, file, offset).result;
    const sheen_use *use = sheen_result_use_at(result, file->path, offset, 0), *other;
    bool is_confined = use && is_in_file(use->declaration->scope, file);
    for (size_t i = 0; is_confined && (other = sheen_result_use(result, i)); i++)
        is_confined = other->declaration != use->declaration || is_in_file(other->span, file);
    return is_confined;
}

static Search begin_search(Server *server)
{
    File *file = file_at(server, "/textDocument/uri", false);
    Search search = {file, offset_at(server, file, server->parameters, "/position")};
    sheen_span word = word_at(file, search.offset);
    if (word.start == word.end)
        return search;
    forget_survey(server);
    Builds builds = {0};
    Files shaders = is_local(server, file, search.offset)
                        ? follow_links(server, file, true)
                        : concerned_shaders(server, file,
                                            arena_copy_text(&server->arena, file->contents.text + word.start,
                                                            word.end - word.start));
    FOR_EACH (File *const, shader, shaders)
        if (shaders.count == 1 || is_shader(server, *shader))
            add_own_builds(server, *shader, &builds);
    add_builds(server, &search, builds);
    return search;
}

void find_references(Server *server)
{
    Search search = begin_search(server);
    const sheen_result *result =
        hold_result(server, sheen_find_references(search.shaders.items, search.shaders.count,
                                                  search.file->path, search.offset));
    Value *wish = value_at(server->parameters, "/context/includeDeclaration");
    bool with_declarations = !wish || json_object_get_boolean(wish);
    json_begin_array(&server->json, NULL);
    const sheen_use *use;
    for (size_t i = 0; (use = sheen_result_use(result, i)); i++)
        if (with_declarations || !use->declares)
            add_location(server, &server->json, NULL, use->span);
    json_end_array(&server->json);
}

/* Only what one compile shows. The rename itself may still be refused. */
void prepare_rename(Server *server)
{
    File *file = file_at(server, "/textDocument/uri", false);
    size_t offset = offset_at(server, file, server->parameters, "/position");
    const sheen_use *use =
        sheen_result_use_at(analyze_at(server, file, offset).result, file->path, offset, 0);
    if (use && use->declaration->is_builtin)
        fail_request(server, CODE_REQUEST_FAILED, ERROR_RENAME_BUILTIN, use->declaration->name);
    if (use && use->declaration->kind != SHEEN_KIND_FILE)
        add_range(server, &server->json, NULL, file, use->span);
    else
        reply_null(server);
}

static _Noreturn void refuse(Server *server, const sheen_diagnostic *reason)
{
    File *file = file_named(server, reason->span.file);
    const char *place = file ? arena_format(&server->arena, "%s:%zu: ", path_file_name(file->path),
                                            position_of(server, file, reason->span.start).line + 1)
                             : "";
    fail_request(server, CODE_REQUEST_FAILED, ERROR_CANNOT_RENAME, place, reason->text);
}

void rename_symbol(Server *server)
{
    const char *name = text_at(server, server->parameters, "/newName", NULL);
    Search search = begin_search(server);
    const sheen_result *result = hold_result(server, sheen_rename(search.shaders.items, search.shaders.count,
                                                                  search.file->path, search.offset, name));
    if (sheen_result_diagnostic(result, 0))
        refuse(server, sheen_result_diagnostic(result, 0));
    Json *json = &server->json;
    json_begin_object(json, NULL);
    json_begin_object(json, "changes");
    const sheen_use *use = sheen_result_use(result, 0);
    for (size_t i = 0; use;) {
        File *file = file_named(server, use->span.file);
        json_begin_array(json, uri_of(server, file));
        for (; use && is_in_file(use->span, file); use = sheen_result_use(result, ++i))
            add_edit(server, json, NULL, use->span, name);
        json_end_array(json);
    }
    json_end_object(json);
    json_end_object(json);
}
