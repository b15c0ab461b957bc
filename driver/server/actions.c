/* Quick fixes, and the server's commands. */
#include "driver/server/diagnostics.h"

#include <json-c/json_object.h>

/* Commands. The first argument of each is a document's URI. */

static void reply_with_text(Server *server, const sheen_result *result, sheen_text which)
{
    size_t length = 0;
    const char *text = sheen_result_text(result, which, 0, &length);
    add_json_string(&server->reply, text, length);
}

static sheen_result *compile_for(Server *server, Setup setup, sheen_goal goal)
{
    sheen_set(setup.options, SHEEN_GOAL, (int)goal);
    sheen_set(setup.options, SHEEN_STRICT, false);
    sheen_set(setup.options, SHEEN_ALL_WARNINGS, false);
    sheen_result *result = compile(server, &setup);
    if (sheen_result_status(result) != SHEEN_OK)
        fail_request(server, CODE_REQUEST_FAILED, ERROR_AS_GIVEN,
                     sheen_result_text(result, SHEEN_TEXT_LOG, 0, NULL));
    return result;
}

/* A shader that is not for SPIR-V is given the locations and bindings that it would need. */
static void show_spirv(Server *server, File *file)
{
    Setup setup = analyze(server, file, false).setup;
    if (sheen_get(setup.options, SHEEN_CLIENT) == SHEEN_CLIENT_NONE) {
        sheen_set(setup.options, SHEEN_CLIENT, SHEEN_CLIENT_OPENGL);
        sheen_set(setup.options, SHEEN_AUTO_LOCATIONS, true);
        sheen_set(setup.options, SHEEN_AUTO_BINDINGS, true);
    }
    const sheen_module *module = sheen_result_module(compile_for(server, setup, SHEEN_GOAL_SPIRV), 0);
    reply_with_text(server, hold_result(server, sheen_list_spirv(module->words, module->word_count)),
                    SHEEN_TEXT_LISTING);
}

static void show_preprocessed(Server *server, File *file)
{
    reply_with_text(server, compile_for(server, analyze(server, file, false).setup, SHEEN_GOAL_PREPROCESS),
                    SHEEN_TEXT_PREPROCESSED);
}

static void list_variants(Server *server, File *file)
{
    Builds builds = builds_of(server, file);
    json_begin_array(&server->json, NULL);
    FOR_EACH (const Build, build, builds)
        json_string(&server->json, NULL, build_label(server, *build, NULL));
    json_end_array(&server->json);
}

/* These two requests have no parameters. */
static void ask_to_refresh(Server *server, const char *feature)
{
    if (!client_can(server, arena_format(&server->arena, "/workspace/%s/refreshSupport", feature), NULL))
        return;
    const char *text =
        arena_format(&server->arena, "{\"jsonrpc\":\"2.0\",\"id\":%d,\"method\":\"workspace/%s/refresh\"}",
                     ++server->request_count, feature);
    send_text(server, text, strlen(text));
}

/* By its number in that list, or by a position that it must compile. */
static void use_variant(Server *server, File *file)
{
    int64_t variant = -1;
    if (json_object_is_type(item_at(server->parameters, "/arguments", 1), json_type_object)) {
        size_t offset = offset_at(server, file, server->parameters, "/arguments/1");
        Analysis analysis = analyze_at(server, file, offset);
        variant = inactive_region_at(analysis.result, file, offset) ? variant : (int64_t)analysis.variant;
    } else {
        variant = integer_at(server, server->parameters, "/arguments/1");
    }
    if (!file->document || variant < 0 || variant >= builds_of(server, file).count)
        fail_request(server, CODE_REQUEST_FAILED, ERROR_NO_SUCH_VARIANT);
    file->document->variant = (uint32_t)variant;
    mark_for_check(server, file);
    check_next_edit(server);
    ask_to_refresh(server, "semanticTokens");
    ask_to_refresh(server, "inlayHint");
    reply_null(server);
}

static const struct {
    char name[24];
    void (*run)(Server *server, File *file);
} commands[] = {{"sheen.showSpirv", show_spirv},
                {"sheen.showPreprocessed", show_preprocessed},
                {"sheen.listVariants", list_variants},
                {"sheen.useVariant", use_variant}};

void add_command_names(Json *json)
{
    json_begin_array(json, "commands");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        json_string(json, NULL, commands[i].name);
    json_end_array(json);
}

void execute_command(Server *server)
{
    const char *name = text_at(server, server->parameters, "/command", NULL);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (text_is(name, commands[i].name)) {
            commands[i].run(server, file_at(server, "/arguments/0", false));
            return;
        }
    fail_request(server, CODE_INVALID_PARAMETERS, ERROR_UNKNOWN_COMMAND, name);
}

/* Code actions. */

static void add_fix(Server *server, const sheen_result *result, size_t position)
{
    const sheen_fix *fix = sheen_result_diagnostic(result, position)->fix;
    Json *json = &server->json;
    json_begin_object(json, NULL);
    json_string(json, "title", fix->title);
    json_string(json, "kind", "quickfix");
    json_boolean(json, "isPreferred", true);
    json_begin_array(json, "diagnostics");
    add_diagnostic(server, json, result, position, NULL);
    json_end_array(json);
    json_begin_object(json, "edit");
    json_begin_object(json, "changes");
    json_begin_array(json, uri_of(server, file_named(server, fix->span.file)));
    add_edit(server, json, NULL, fix->span, fix->text);
    json_end_array(json);
    json_end_object(json);
    json_end_object(json);
    json_end_object(json);
}

static void add_change_of_variant(Server *server, File *file, size_t offset)
{
    Json *json = &server->json;
    json_begin_object(json, NULL);
    json_string(json, "title", message_text(NOTE_USE_VARIANT));
    json_string(json, "command", "sheen.useVariant");
    json_begin_array(json, "arguments");
    json_string(json, NULL, uri_of(server, file));
    add_position(server, json, NULL, file, offset);
    json_end_array(json);
    json_end_object(json);
}

static bool wants_fixes(Server *server)
{
    Value *kind;
    size_t count = 0;
    for (; (kind = item_at(server->parameters, "/context/only", count)); count++)
        if (text_is(json_object_get_string(kind), "quickfix") || !*json_object_get_string(kind))
            return true;
    return !count;
}

/* For all the lines of the range, since a cursor is seldom just on the mistake. */
void list_actions(Server *server)
{
    File *file = file_at(server, "/textDocument/uri", false);
    sheen_span range = span_at(server, file, server->parameters, "/range");
    size_t start = line_start(file, position_of(server, file, range.start).line);
    size_t end = line_end(file, position_of(server, file, range.end).line);
    const sheen_result *result = analyze(server, file, true).result;
    json_begin_array(&server->json, NULL);
    NameTable seen = {0};
    const sheen_diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = sheen_result_diagnostic(result, i)) && wants_fixes(server); i++) {
        if (!diagnostic->fix || !diagnostic->fix->span.file || !is_in_file(diagnostic->span, file) ||
            diagnostic->span.start > end || diagnostic->span.end < start)
            continue;
        const char *key =
            arena_format(&server->arena, "%zu %s", diagnostic->fix->span.start, diagnostic->fix->text);
        if (name_table_add(&server->arena, &seen, key))
            add_fix(server, result, i);
    }
    if (!value_at(server->parameters, "/context/only") && inactive_region_at(result, file, range.start) &&
        builds_of(server, file).count > 1)
        add_change_of_variant(server, file, range.start);
    json_end_array(&server->json);
}
