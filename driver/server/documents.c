/* Keeping up with the editor's buffers, and with the disk. */
#include "driver/server/diagnostics.h"
#include "driver/server/survey.h"

#include <stdlib.h>

void notice_files(Server *server)
{
    forget_survey(server);
    FOR_EACH (File *const, file, server->open_files)
        mark_for_check(server, *file);
}

/* A build writes many files that are no concern of the server's. */
void notice_watched_files(Server *server)
{
    bool matters = false;
    for (size_t i = 0; i < length_at(server, server->parameters, "/changes"); i++) {
        const char *uri = text_at(server, item_at(server->parameters, "/changes", i), "/uri", NULL);
        const char *path = uri_to_path(&server->arena, uri);
        matters |= path && (kind_of_file(path) != FILE_OTHER || !*path_suffix(path));
    }
    if (matters)
        notice_files(server);
}

void open_document(Server *server)
{
    size_t length = 0;
    const char *text = text_at(server, server->parameters, "/textDocument/text", &length);
    const char *uri = text_at(server, server->parameters, "/textDocument/uri", NULL);
    int64_t version = integer_at(server, server->parameters, "/textDocument/version");
    File *file = file_at(server, "/textDocument/uri", true);
    replace_text(server, file, 0, file->contents.length, text, length);
    if (!file->document) {
        VECTOR_RESERVE(&server->lasting, server->open_files, 1);
        file->document = calloc(1, sizeof(Document) + strlen(uri) + 1);
        if (!file->document)
            arena_fail(&server->arena);
        memcpy(file->document->uri, uri, strlen(uri));
        VECTOR_PUSH(&server->lasting, server->open_files, file);
    }
    file->document->version = version;
    server->latest_edit = file;
    forget_survey(server);
    mark_readers_for_check(server, file);
}

static File *open_file_at(Server *server)
{
    File *file = file_at(server, "/textDocument/uri", false);
    if (!file->document)
        fail_request(server, CODE_INVALID_PARAMETERS, ERROR_DOCUMENT_NOT_OPEN, file->path);
    return file;
}

void change_document(Server *server)
{
    File *file = open_file_at(server);
    file->document->version = integer_at(server, server->parameters, "/textDocument/version");
    /* A file's own edits cannot change which others include it. */
    if (file != server->latest_edit)
        forget_includers(server);
    server->latest_edit = file;
    mark_readers_for_check(server, file);
    for (size_t i = 0; i < length_at(server, server->parameters, "/contentChanges"); i++) {
        Value *change = item_at(server->parameters, "/contentChanges", i);
        sheen_span span = value_at(change, "/range") ? span_at(server, file, change, "/range")
                                                     : (sheen_span){.end = file->contents.length};
        size_t length = 0;
        const char *text = text_at(server, change, "/text", &length);
        replace_text(server, file, span.start, span.end, text, length);
    }
}

void close_document(Server *server)
{
    File *file = open_file_at(server);
    mark_readers_for_check(server, file);
    uint32_t kept = 0;
    FOR_EACH (File *const, open, server->open_files)
        if (*open != file)
            server->open_files.items[kept++] = *open;
    server->open_files.count = kept;
    withdraw_check(server, file);
    free(file->document);
    file->document = NULL;
    forget_text(file);
    forget_survey(server);
}
