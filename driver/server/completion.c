/* Completion and signature help. */
#include "driver/server/builds.h"
#include "driver/server/kinds.h"
#include "driver/server/survey.h"

enum { ITEM_FOLDER = 19 };

typedef struct Completion {
    File *file;
    Setup setup;
    const sheen_completion *found; /* or null */
} Completion;

static Completion complete_at_position(Server *server)
{
    File *file = file_at(server, "/textDocument/uri", false);
    size_t offset = offset_at(server, file, server->parameters, "/position");
    Setup setup = analyze_at(server, file, offset).setup;
    return (Completion){
        file, setup,
        sheen_result_completion(hold_result(server, sheen_complete(&setup.source, file->path, offset)))};
}

/* A shader's own names come before the language's, and the innermost first. */
static void add_item(Server *server, const sheen_declaration *offer, bool knows_kinds)
{
    Json *json = &server->json;
    json_begin_object(json, NULL);
    json_string(json, "label", offer->name);
    json_integer(json, "kind", kind_rows[offer->kind].completion[!knows_kinds]);
    if (!text_is(offer->text, offer->name))
        json_string(json, "detail",
                    arena_copy_text(&server->arena, offer->text, strcspn(offer->text, "{\n")));
    if (*offer->comment)
        json_string(json, "documentation", offer->comment);
    bool is_local = offer->parent && offer->parent->kind == SHEEN_KIND_FUNCTION;
    json_string(json, "sortText",
                arena_format(&server->arena, "%d%s", offer->is_builtin ? 2 : !is_local, offer->name));
    json_end_object(json);
}

static void add_paths(Server *server, const Completion *completion, bool knows_kinds)
{
    Arena *arena = &server->arena;
    sheen_span word = completion->found->word;
    const char *typed =
        arena_copy_text(arena, completion->file->contents.text + word.start, word.end - word.start);
    size_t folder_length = (size_t)(path_file_name(typed) - typed);
    word.start += folder_length;
    Words folders = {0};
    const char *beside = path_parent(arena, completion->file->path);
    if (beside && (completion->found->include_mark == '"' || completion->setup.is_guessed))
        VECTOR_PUSH(arena, folders, beside);
    FOR_EACH (const char *, folder, completion->setup.folders)
        VECTOR_PUSH(arena, folders, *folder);
    for (uint32_t i = 0; i < server->roots.count && completion->setup.is_guessed; i++)
        VECTOR_PUSH(arena, folders, server->roots.items[i].path);
    NameTable seen = {0};
    FOR_EACH (const char *, folder, folders) {
        FolderEntries entries =
            list_folder(arena, path_in(arena, *folder, arena_copy_text(arena, typed, folder_length)));
        FOR_EACH (const FolderEntry, entry, entries) {
            const char *label = arena_format(arena, "%s%s", entry->name, entry->is_folder ? "/" : "");
            FileKind kind = kind_of_file(entry->name);
            if (!(entry->is_folder || kind == FILE_SHADER || kind == FILE_HEADER) ||
                !name_table_add(arena, &seen, label))
                continue;
            json_begin_object(&server->json, NULL);
            json_string(&server->json, "label", label);
            json_integer(&server->json, "kind",
                         entry->is_folder && knows_kinds ? ITEM_FOLDER
                                                         : kind_rows[SHEEN_KIND_FILE].completion[0]);
            add_edit(server, &server->json, "textEdit", word, label);
            json_end_object(&server->json);
        }
    }
}

/* Three of the characters that ask for completion do so only in an #include. */
static bool is_unwanted(Server *server, const sheen_completion *found)
{
    if (!value_at(server->parameters, "/context/triggerCharacter") || found->include_mark)
        return false;
    const char *trigger = text_at(server, server->parameters, "/context/triggerCharacter", NULL);
    return *trigger && strchr("\"</", *trigger);
}

void complete(Server *server)
{
    Completion completion = complete_at_position(server);
    const sheen_completion *found = completion.found;
    bool knows_kinds = client_can(server, "/textDocument/completion/completionItemKind/valueSet", NULL);
    Json *json = &server->json;
    json_begin_object(json, NULL);
    json_begin_array(json, "items");
    bool has_swizzles = false;
    for (size_t i = 0; found && !is_unwanted(server, found) && i < found->offer_count; i++) {
        add_item(server, found->offers[i], knows_kinds);
        has_swizzles |= found->offers[i]->kind == SHEEN_KIND_MEMBER && text_is(found->offers[i]->name, "x");
    }
    if (found && found->include_mark)
        add_paths(server, &completion, knows_kinds);
    json_end_array(json);
    /* Each letter of a swizzle brings new ones. */
    json_boolean(json, "isIncomplete", has_swizzles);
    json_end_object(json);
}

static void add_signature(Server *server, const sheen_declaration *signature)
{
    Json *json = &server->json;
    bool takes_offsets = client_can(
        server, "/textDocument/signatureHelp/signatureInformation/parameterInformation/labelOffsetSupport",
        NULL);
    json_begin_object(json, NULL);
    json_string(json, "label", signature->text);
    if (*signature->comment)
        json_string(json, "documentation", signature->comment);
    json_begin_array(json, "parameters");
    for (const sheen_span *span = signature->parameters;
         span && span < signature->parameters + signature->parameter_count; span++) {
        json_begin_object(json, NULL);
        json_begin_value(json, "label");
        if (takes_offsets)
            buffer_format(json->out, "[%zu,%zu]", span->start, span->end);
        else
            add_json_string(json->out, signature->text + span->start, span->end - span->start);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

void help_with_signature(Server *server)
{
    const sheen_completion *found = complete_at_position(server).found;
    if (!found || !found->signature_count) {
        reply_null(server);
        return;
    }
    Json *json = &server->json;
    json_begin_object(json, NULL);
    json_begin_array(json, "signatures");
    for (size_t i = 0; i < found->signature_count; i++)
        add_signature(server, found->signatures[i]);
    json_end_array(json);
    json_integer(json, "activeSignature", (int64_t)found->best_signature);
    json_integer(json, "activeParameter", (int64_t)found->argument);
    json_end_object(json);
}
