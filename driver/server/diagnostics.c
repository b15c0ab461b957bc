/* From the compiler's diagnostics to the protocol's. */
#include "driver/server/diagnostics.h"

enum {
    SEVERITY_ERROR = 1,
    SEVERITY_WARNING = 2,
    TAG_UNNECESSARY = 1,
    TAG_DEPRECATED = 2,
    MOST_FINDINGS = 1000
};

static const sheen_diagnostic *note_at(const sheen_result *result, size_t position)
{
    const sheen_diagnostic *note = sheen_result_diagnostic(result, position);
    return note && note->severity == SHEEN_NOTE ? note : NULL;
}

static bool is_elsewhere(const sheen_diagnostic *note, const sheen_diagnostic *about)
{
    return note->span.file && (!about->span.file || !text_is(note->span.file, about->span.file) ||
                               note->span.start < about->span.start || note->span.start > about->span.end);
}

static void begin_diagnostic(Server *server, Json *json, File *file, const sheen_diagnostic *diagnostic,
                             const char *text)
{
    json_begin_object(json, NULL);
    add_range(server, json, "range", file, diagnostic->span);
    json_integer(json, "severity", diagnostic->severity == SHEEN_ERROR ? SEVERITY_ERROR : SEVERITY_WARNING);
    json_string(json, "code", diagnostic->name);
    json_string(json, "source", "sheen");
    json_string(json, "message", text);
}

static void add_related(Server *server, Json *json, const sheen_diagnostic *note)
{
    json_begin_object(json, NULL);
    add_location(server, json, "location", note->span);
    json_string(json, "message", note->text);
    json_end_object(json);
}

static void add_tags(Json *json, const char *name)
{
    int tag = text_is(name, "unused-variable") || text_is(name, "unreachable-code") ? TAG_UNNECESSARY
              : text_is(name, "deprecated")                                         ? TAG_DEPRECATED
                                                                                    : 0;
    if (!tag)
        return;
    json_begin_array(json, "tags");
    json_integer(json, NULL, tag);
    json_end_array(json);
}

/* A note about the same place is advice, and so a part of the message. */
static const char *text_with_advice(Server *server, const sheen_result *result, size_t position,
                                    const char *variant)
{
    const sheen_diagnostic *diagnostic = sheen_result_diagnostic(result, position), *note;
    Buffer text = {.arena = &server->arena};
    buffer_add(&text, diagnostic->text);
    while ((note = note_at(result, ++position)))
        if (!is_elsewhere(note, diagnostic) && !text_is(note->name, "included-from"))
            buffer_format(&text, "\n%s", note->text);
    if (variant)
        buffer_format(&text, "\n%s", message_format(&server->arena, NOTE_IN_VARIANT, variant));
    return buffer_text(&text);
}

void add_diagnostic(Server *server, Json *json, const sheen_result *result, size_t position,
                    const char *variant)
{
    const sheen_diagnostic *diagnostic = sheen_result_diagnostic(result, position), *note;
    begin_diagnostic(server, json, file_named(server, diagnostic->span.file), diagnostic,
                     text_with_advice(server, result, position, variant));
    add_tags(json, diagnostic->name);
    json_begin_array(json, "relatedInformation");
    while ((note = note_at(result, ++position)))
        if (is_elsewhere(note, diagnostic))
            add_related(server, json, note);
    json_end_array(json);
    json_end_object(json);
}

/* Findings. */

void mark_unpublished(Check *check, File *file)
{
    FOR_EACH (File *const, known, check->unpublished)
        if (*known == file)
            return;
    VECTOR_PUSH(&check->arena, check->unpublished, file);
}

/* Null if the check has that finding already. Otherwise the caller writes it, and ends it with end_finding().
 */
static Json *begin_finding(Server *server, Check *check, File *file, size_t offset, const char *text)
{
    const char *key = arena_format(&server->arena, "%s:%zu:%s", file->path, offset, text);
    if (check->findings.count == MOST_FINDINGS || !name_table_add(&check->arena, &check->keys, key))
        return NULL;
    VECTOR_PUSH(&check->arena, check->findings,
                (Finding){file, arena_copy_text(&check->arena, key, strlen(key))});
    mark_unpublished(check, file);
    Json json = {COPY(&server->arena, Buffer, &(Buffer){.arena = &check->arena}), .is_compact = true};
    return COPY(&server->arena, Json, &json);
}

static void end_finding(Check *check, Json *json)
{
    VECTOR_LAST(check->findings).json = buffer_text(json->out);
}

/* For what has no place of its own in the document. `cause` is null, or in an included file. */
static void add_stand_in(Server *server, File *document, const sheen_diagnostic *shown,
                         const sheen_diagnostic *cause)
{
    Check *check = document->document->check;
    Json *json = begin_finding(server, check, document, shown->span.start, cause ? "" : shown->text);
    if (!json)
        return;
    begin_diagnostic(server, json, document, shown, shown->text);
    json_begin_array(json, "relatedInformation");
    if (cause)
        add_related(server, json, cause);
    json_end_array(json);
    json_end_object(json);
    end_finding(check, json);
}

static sheen_span first_line(File *file)
{
    return (sheen_span){file->path, 0, line_end(file, 0)};
}

void add_warning_at_top(Server *server, File *document, const char *name, const char *text)
{
    add_stand_in(server, document,
                 &(sheen_diagnostic){SHEEN_WARNING, name, text, .span = first_line(document)}, NULL);
}

/* Whoever includes a header may have declared these, and turned on its extensions. */
static bool may_depend_on_includer(const sheen_diagnostic *diagnostic)
{
    static const char names[][24] = {
        "undeclared-identifier", "no-matching-overload", "extension-not-requested", "no-extension-requested",
        "no-default-precision",  "wrong-stage",          "error-directive"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_is(diagnostic->name, names[i]))
            return true;
    return strstr(diagnostic->text, "is not a type");
}

/* The #include of the document that leads to a diagnostic; or null. */
static const sheen_diagnostic *include_leading_to(const sheen_result *result, size_t position,
                                                  const File *document)
{
    const sheen_diagnostic *note;
    while ((note = note_at(result, ++position)))
        if (text_is(note->name, "included-from") && is_in_file(note->span, document))
            break;
    return note;
}

static void harvest_one(Server *server, Harvest harvest, const sheen_result *result, size_t position)
{
    const sheen_diagnostic *diagnostic = sheen_result_diagnostic(result, position);
    File *document = harvest.document, *file = file_named(server, diagnostic->span.file);
    sheen_diagnostic shown = *diagnostic;
    if (!file) {
        shown.span = first_line(document);
        shown.text = text_with_advice(server, result, position, harvest.variant);
        if (harvest.is_shader)
            add_stand_in(server, document, &shown, NULL);
        return;
    }
    const sheen_diagnostic *include =
        file == document ? NULL : include_leading_to(result, position, document);
    if (file != document && !include && !(harvest.is_shader && harvest.is_alone))
        return;
    Check *check = document->document->check;
    Json *json = begin_finding(server, check, file, diagnostic->span.start, diagnostic->text);
    if (json) {
        add_diagnostic(server, json, result, position, harvest.variant);
        end_finding(check, json);
    }
    if (!include || diagnostic->severity != SHEEN_ERROR)
        return;
    size_t line = position_of(server, document, include->span.start).line;
    shown.span = (sheen_span){document->path, line_start(document, line), line_end(document, line)};
    shown.text =
        message_format(&server->arena, NOTE_IN_INCLUDED_FILE, path_file_name(file->path), diagnostic->text);
    add_stand_in(server, document, &shown, diagnostic);
}

void harvest_diagnostics(Server *server, Harvest harvest, const sheen_result *result)
{
    const sheen_diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = sheen_result_diagnostic(result, i)); i++)
        if (diagnostic->severity >= (harvest.variant ? SHEEN_ERROR : SHEEN_WARNING) &&
            (!harvest.only_name || text_is(diagnostic->name, harvest.only_name)) &&
            !(harvest.is_fragment && may_depend_on_includer(diagnostic)))
            harvest_one(server, harvest, result, i);
}

/* A file shows what all documents have found in it, but for those whose checks are out of date. */
static void publish_file(Server *server, File *file)
{
    Json json = begin_message(server, "textDocument/publishDiagnostics", false);
    json_string(&json, "uri", uri_of(server, file));
    if (file->document && file->document->check)
        json_integer(&json, "version", file->document->version);
    json_begin_array(&json, "diagnostics");
    NameTable keys = {0};
    FOR_EACH (File *const, open, server->open_files) {
        const Check *check = (*open)->document->check;
        for (uint32_t i = 0; check && !check->is_due && i < check->findings.count; i++) {
            const Finding *finding = &check->findings.items[i];
            if (finding->file != file || !finding->json ||
                !name_table_add(&server->arena, &keys, finding->key))
                continue;
            json_begin_value(&json, NULL);
            buffer_add(json.out, finding->json);
        }
    }
    json_end_array(&json);
    send_message(server, &json);
}

void publish_diagnostics(Server *server, Files files)
{
    FOR_EACH (File *const, file, files)
        publish_file(server, *file);
}
