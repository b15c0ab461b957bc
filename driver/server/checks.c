/* When each document is checked, and as what. */
#include "driver/server/diagnostics.h"
#include "driver/server/survey.h"

#include <stdlib.h>
#include <time.h>

/* Further variants are checked before the first publishing while less than this has passed. */
enum { EARLY_MICROSECONDS = 2000 };

void mark_for_check(Server *server, File *file)
{
    Document *document = file->document;
    if (!document->check)
        document->check = calloc(1, sizeof(Check));
    if (!document->check)
        arena_fail(&server->arena);
    document->check->is_due = true;
    document->unbuilt = (sheen_span){0};
}

void mark_readers_for_check(Server *server, File *file)
{
    FOR_EACH (File *const, open, server->open_files) {
        const Check *check = (*open)->document->check;
        bool holds_flags = kind_of_file(file->path) >= FILE_COMMANDS;
        if (*open == file || !check || map_find(&check->read, file) || holds_flags)
            mark_for_check(server, *open);
    }
}

/* Empties a check, but for the files in which its findings have to be taken back. */
static void clear_check(Server *server, File *file)
{
    Check *check = file->document->check, old = *check;
    *check = (Check){.arena.out_of_memory = &server->leave};
    mark_unpublished(check, file);
    FOR_EACH (const Finding, finding, old.findings)
        mark_unpublished(check, finding->file);
    arena_release(&old.arena);
}

static void publish_changes(Server *server, Check *check)
{
    publish_diagnostics(server, check->unpublished);
    check->unpublished.count = 0;
}

void withdraw_check(Server *server, File *file)
{
    clear_check(server, file);
    Check *check = file->document->check;
    file->document->check = NULL;
    publish_changes(server, check);
    arena_release(&check->arena);
    free(check);
}

/* One build. */

static void note_reading(Server *server, Check *check, const char *path)
{
    File *file = file_named(server, path);
    *map_slot(&check->arena, &check->read, file) = file;
}

/* The stage before, by the habit of giving a program's shaders one name. */
static File *earlier_stage(Server *server, const Setup *setup)
{
    static const sheen_stage earlier[] = {SHEEN_STAGE_GEOMETRY, SHEEN_STAGE_TESS_EVALUATION, SHEEN_STAGE_MESH,
                                          SHEEN_STAGE_VERTEX};
    const char *path = setup->source.name, *suffix = strstr(path_file_name(path), ".frag");
    for (size_t i = 0; suffix && i < COUNT_OF(earlier); i++) {
        File *file =
            find_file(server, arena_format(&server->arena, "%.*s.%s%s", (int)(suffix - path), path,
                                           sheen_stage_suffix(earlier[i]), suffix + strlen(".frag")));
        if (file)
            return file;
    }
    return NULL;
}

static void link_sources(Server *server, Harvest harvest, const Setup *setup, const sheen_source *sources,
                         size_t count)
{
    for (size_t i = 0; i < count; i++)
        note_reading(server, harvest.document->document->check, sources[i].name);
    sheen_set(setup->options, SHEEN_GOAL, SHEEN_GOAL_LINK);
    sheen_result *result =
        hold_result(server, sheen_compile_in(server->workspace, setup->options, sources, count));
    harvest.is_alone = false;
    harvest_diagnostics(server, harvest, result);
    drop_result(server, result);
}

/* Shaders that only share a name are not known to be linked, so of those only one warning counts. */
static void check_program(Server *server, Harvest harvest, const Analysis *analysis)
{
    const Recipe *recipe = analysis->build.recipe;
    VECTOR(sheen_source) sources = {0};
    if (recipe && recipe->options && recipe->links && !recipe->is_glslc && recipe->inputs.count > 1) {
        FOR_EACH (const Input, input, recipe->inputs)
            if (find_file(server, input->path))
                VECTOR_PUSH(&server->arena, sources,
                            set_up(server, (Build){file_named(server, input->path), recipe}).source);
        if (sources.count == recipe->inputs.count && !sheen_get(analysis->setup.options, SHEEN_NO_LINK))
            link_sources(server, harvest, &analysis->setup, sources.items, sources.count);
        return;
    }
    File *earlier = harvest.variant ? NULL : earlier_stage(server, &analysis->setup);
    Builds builds = {0};
    if (!earlier)
        return;
    add_own_builds(server, earlier, &builds);
    harvest.only_name = "mismatched-input";
    link_sources(server, harvest, &analysis->setup,
                 (sheen_source[]){set_up(server, *builds.items).source, analysis->setup.source}, 2);
}

static void take_analysis(Server *server, File *file, const Analysis *analysis, const char *variant)
{
    Check *check = file->document->check;
    const char *path;
    note_reading(server, check, analysis->build.shader->path);
    for (size_t i = 0; (path = sheen_result_include(analysis->result, i)); i++)
        note_reading(server, check, path);
    Harvest harvest = {
        file, variant, NULL, analysis->build.shader == file, true, analysis->setup.is_fragment};
    if (analysis->build.recipe && analysis->build.recipe->fault)
        add_warning_at_top(server, file, message_name(&server->arena, WARNING_BAD_FLAGS),
                           analysis->build.recipe->fault);
    harvest_diagnostics(server, harvest, analysis->result);
    if (harvest.is_shader && sheen_result_status(analysis->result) == SHEEN_OK)
        check_program(server, harvest, analysis);
    drop_result(server, analysis->result);
}

static void check_variant(Server *server, File *file, Builds builds)
{
    Check *check = file->document->check;
    uint32_t variant = check->next_variant++, shown = file->document->variant;
    if (variant == shown || variant >= builds.count || shown >= builds.count)
        return;
    Analysis analysis = analyze_variant(server, builds, variant, false);
    take_analysis(server, file, &analysis, build_label(server, analysis.build, &builds.items[shown]));
}

/* As clangd does, for the clients that ask. Others get the regions as semantic tokens. */
static void publish_inactive_regions(Server *server, File *file)
{
    if (!wants_inactive_regions(server))
        return;
    sheen_result *result = analyze(server, file, true).result;
    Json json = begin_message(server, "textDocument/inactiveRegions", false);
    json_begin_object(&json, "textDocument");
    json_string(&json, "uri", uri_of(server, file));
    json_end_object(&json);
    json_begin_array(&json, "regions");
    const sheen_region *region;
    for (size_t i = 0; (region = sheen_result_region(result, i)); i++)
        if (is_in_file(region->span, file))
            add_range(server, &json, NULL, file,
                      (sheen_span){NULL, region->span.start,
                                   line_end(file, position_of(server, file, region->span.end - 1).line)});
    json_end_array(&json);
    send_message(server, &json);
    drop_result(server, result);
}

static void check_document(Server *server, File *file)
{
    clock_t start = clock();
    clear_check(server, file);
    Check *check = file->document->check;
    if (kind_of_file(file->path) < FILE_COMMANDS) {
        Analysis analysis = analyze(server, file, false);
        Builds builds = builds_of(server, file);
        check->variant_count = builds.count;
        take_analysis(server, file, &analysis, NULL);
        while (check->next_variant < builds.count &&
               (clock() - start) * (1e6 / CLOCKS_PER_SEC) < EARLY_MICROSECONDS)
            check_variant(server, file, builds);
    }
    publish_changes(server, check);
    publish_inactive_regions(server, file);
}

/* The one that is being edited comes first. */
static File *next_document(const Server *server, bool is_due)
{
    File *next = NULL;
    FOR_EACH (File *const, open, server->open_files) {
        const Check *check = (*open)->document->check;
        bool has_work = check && (is_due ? check->is_due : check->next_variant < check->variant_count);
        next = has_work && (!next || *open == server->latest_edit) ? *open : next;
    }
    return next;
}

bool check_next_edit(Server *server)
{
    File *file = next_document(server, true);
    if (file)
        check_document(server, file);
    return file;
}

bool check_next_variant(Server *server)
{
    File *file = next_document(server, false);
    if (!file)
        return false;
    check_variant(server, file, builds_of(server, file));
    publish_changes(server, file->document->check);
    return true;
}
