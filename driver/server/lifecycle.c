/* The beginning and the end of a session, and the folders of its workspace. */
#include "driver/server/diagnostics.h"
#include "driver/server/survey.h"

#include <json-c/json_object.h>

static const char encoding_names[][7] = {
    [ENCODING_UTF16] = "utf-16", [ENCODING_UTF8] = "utf-8", [ENCODING_UTF32] = "utf-32"};

static const char *lasting_copy(Server *server, const char *text)
{
    return arena_copy_text(&server->lasting, text, strlen(text));
}

static void add_root(Server *server, const char *path)
{
    if (!path || !path_is_absolute(path))
        return;
    char *given = arena_copy_text(&server->lasting, path, strlen(path));
    if (path_parent(&server->arena, given) && given[strlen(given) - 1] == '/')
        given[strlen(given) - 1] = '\0';
    VECTOR_PUSH(&server->lasting, server->roots,
                (Root){lasting_copy(server, path_of_folder(&server->arena, given)), given});
}

static const char *folder_at(Server *server, const char *list, size_t position)
{
    return uri_to_path(&server->arena,
                       text_at(server, item_at(server->parameters, list, position), "/uri", NULL));
}

static void add_roots(Server *server, const char *list)
{
    for (size_t i = 0; item_at(server->parameters, list, i); i++)
        add_root(server, folder_at(server, list, i));
}

void change_folders(Server *server)
{
    for (size_t i = 0; item_at(server->parameters, "/event/removed", i); i++) {
        const char *path = folder_at(server, "/event/removed", i);
        for (uint32_t k = server->roots.count; path && k-- > 0;)
            if (text_is(server->roots.items[k].path, path_of_folder(&server->arena, path)))
                server->roots.items[k] = VECTOR_POP(server->roots);
    }
    add_roots(server, "/event/added");
    notice_files(server);
}

static void add_characters(Json *json, const char *key, const char *characters)
{
    json_begin_array(json, key);
    for (; *characters; characters++)
        json_string(json, NULL, (char[]){*characters, '\0'});
    json_end_array(json);
}

static void add_constant(Json *json, const char *key, const char *value)
{
    json_begin_value(json, key);
    buffer_add(json->out, value);
}

static void add_capabilities(Server *server, Json *json)
{
    static const char plain[][26] = {
        "hoverProvider",           "definitionProvider",        "declarationProvider",
        "referencesProvider",      "documentHighlightProvider", "documentSymbolProvider",
        "workspaceSymbolProvider", "foldingRangeProvider",      "inlayHintProvider",
        "codeActionProvider"};
    for (size_t i = 0; i < COUNT_OF(plain); i++)
        json_boolean(json, plain[i], true);
    bool can_format = find_program(&server->arena, "clang-format");
    json_boolean(json, "documentFormattingProvider", can_format);
    json_boolean(json, "documentRangeFormattingProvider", can_format);
    json_string(json, "positionEncoding", encoding_names[server->encoding]);
    add_constant(json, "textDocumentSync", "{\"openClose\":true,\"change\":2,\"save\":true}");
    add_constant(json, "renameProvider",
                 client_can(server, "/textDocument/rename/prepareSupport", NULL)
                     ? "{\"prepareProvider\":true}"
                     : "true");
    add_constant(json, "workspace",
                 "{\"workspaceFolders\":{\"supported\":true,\"changeNotifications\":true}}");
    json_begin_object(json, "completionProvider");
    add_characters(json, "triggerCharacters", ".#\"</");
    json_end_object(json);
    json_begin_object(json, "signatureHelpProvider");
    add_characters(json, "triggerCharacters", "(,");
    add_characters(json, "retriggerCharacters", ")");
    json_end_object(json);
    json_begin_object(json, "semanticTokensProvider");
    add_token_legend(json);
    json_boolean(json, "full", true);
    json_boolean(json, "range", true);
    json_end_object(json);
    json_begin_object(json, "executeCommandProvider");
    add_command_names(json);
    json_end_object(json);
}

/* The client lists its encodings from the one that it likes best. */
static Encoding choose_encoding(const Server *server)
{
    Value *name;
    for (size_t i = 0; (name = item_at(server->capabilities, "/general/positionEncodings", i)); i++)
        for (Encoding encoding = ENCODING_UTF16; encoding <= ENCODING_UTF32; encoding++)
            if (text_is(json_object_get_string(name), encoding_names[encoding]))
                return encoding;
    return ENCODING_UTF16;
}

void initialize(Server *server)
{
    Value *parameters = server->parameters;
    if (!json_object_is_type(parameters, json_type_object))
        fail_request(server, CODE_INVALID_PARAMETERS, ERROR_BAD_PARAMETER, "params", "object");
    add_roots(server, "/workspaceFolders");
    if (!server->roots.count && value_at(parameters, "/rootUri"))
        add_root(server, uri_to_path(&server->arena, text_at(server, parameters, "/rootUri", NULL)));
    if (!server->roots.count && value_at(parameters, "/rootPath"))
        add_root(server, text_at(server, parameters, "/rootPath", NULL));
    server->capabilities = json_object_get(value_at(parameters, "/capabilities"));
    server->encoding = choose_encoding(server);
    server->phase = PHASE_RUNNING;

    Json *json = &server->json;
    json_begin_object(json, NULL);
    json_begin_object(json, "capabilities");
    add_capabilities(server, json);
    json_end_object(json);
    add_constant(json, "serverInfo", "{\"name\":\"sheen-lsp\",\"version\":\"" SHEEN_VERSION "\"}");
    json_end_object(json);
}

/* Any file may be included. Without this, a change on disk still shows at the next edit. */
void watch_files(Server *server)
{
    if (!client_can(server, "/workspace/didChangeWatchedFiles/dynamicRegistration", NULL))
        return;
    Json json = begin_message(server, "client/registerCapability", true);
    add_constant(&json, "registrations",
                 "[{\"id\":\"files\",\"method\":\"workspace/didChangeWatchedFiles\","
                 "\"registerOptions\":{\"watchers\":[{\"globPattern\":\"**/*\"}]}}]");
    send_message(server, &json);
}

void shut_down(Server *server)
{
    server->phase = PHASE_SHUT_DOWN;
    server->open_files.count = 0;
    reply_null(server);
}

void exit_server(Server *server)
{
    server->has_exited = true;
}
