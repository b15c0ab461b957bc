/* Diagnostics as sheen's own JSON, and as SARIF 2.1.0. */
#include "driver/program/reports.h"

#include "driver/host/paths.h"
#include "driver/host/system.h"
#include "driver/text.h"
#include "support/json.h"

static const char JSON_OPENING[] = "{\"diagnostics\": [";
static const char SARIF_OPENING[] =
    "{\"version\": \"2.1.0\", \"runs\": [{\n"
    "\"tool\": {\"driver\": {\"name\": \"sheen\", \"version\": \"" SHEEN_VERSION "\"}},\n"
    "\"columnKind\": \"unicodeCodePoints\",\n"
    "\"results\": [";

static void write_text(const char *text)
{
    system_write_stream(STREAM_ERROR, text, strlen(text));
}

void report_write(Report *report, ReportFormat format, const Buffer *items)
{
    if (report->format == REPORT_NONE && format != REPORT_NONE) {
        report->format = format;
        write_text(format == REPORT_JSON ? JSON_OPENING : SARIF_OPENING);
    }
    if (items->length == 0)
        return;
    /* Each item begins with a comma, which the first must lose. */
    size_t skipped = report->has_items ? 0 : 1;
    system_write_stream(STREAM_ERROR, items->bytes + skipped, items->length - skipped);
    report->has_items = true;
}

void report_close(const Report *report)
{
    if (report->format != REPORT_NONE)
        write_text(report->format == REPORT_JSON ? "\n]}\n" : "\n]}]}\n");
}

/* sheen's own. */

static void add_point(Json *json, const char *key, int line, int column)
{
    json_begin_object(json, key);
    json_integer(json, "line", line);
    json_integer(json, "column", column);
    json_end_object(json);
}

static void add_fields(Json *json, const sheen_diagnostic *diagnostic)
{
    json_string(json, "severity", severity_word(diagnostic->severity));
    json_string(json, "name", diagnostic->name);
    json_string(json, "message", diagnostic->text);
    if (diagnostic->file)
        json_string(json, "file", diagnostic->file);
    if (diagnostic->column == 0)
        return;
    json_integer(json, "line", diagnostic->line);
    json_integer(json, "column", diagnostic->column);
    add_point(json, "start", diagnostic->start_line, diagnostic->start_column);
    add_point(json, "end", diagnostic->end_line, diagnostic->end_column);
}

/* SARIF. */

static void add_uri(Json *json, const char *path)
{
    json_begin_object(json, "artifactLocation");
    json_string(json, "uri", path_to_uri(json->out->arena, path));
    json_end_object(json);
}

/* SARIF 3.11.5: a single brace would begin a placeholder. */
static void add_message(Json *json, const sheen_diagnostic *diagnostic)
{
    Buffer text = {.arena = json->out->arena};
    for (const char *at = diagnostic->text; *at; at++) {
        if (*at == '{' || *at == '}')
            buffer_add_character(&text, *at);
        buffer_add_character(&text, *at);
    }
    json_begin_object(json, "message");
    json_string(json, "text", buffer_text(&text));
    json_end_object(json);
}

static void add_physical_location(Json *json, const sheen_diagnostic *diagnostic)
{
    if (!diagnostic->file)
        return;
    json_begin_object(json, "physicalLocation");
    add_uri(json, diagnostic->file);
    /* #line can make numbers that SARIF does not allow. */
    if (diagnostic->start_line > 0 && diagnostic->end_line >= diagnostic->start_line) {
        json_begin_object(json, "region");
        json_integer(json, "startLine", diagnostic->start_line);
        json_integer(json, "startColumn", diagnostic->start_column);
        json_integer(json, "endLine", diagnostic->end_line);
        json_integer(json, "endColumn", diagnostic->end_column);
        json_end_object(json);
    }
    json_end_object(json);
}

static void add_sarif_fields(Json *json, const sheen_diagnostic *diagnostic)
{
    json_string(json, "ruleId", diagnostic->name);
    json_string(json, "level", severity_word(diagnostic->severity));
    add_message(json, diagnostic);
    json_begin_array(json, "locations");
    if (diagnostic->file) {
        json_begin_object(json, NULL);
        add_physical_location(json, diagnostic);
        json_end_object(json);
    }
    json_end_array(json);
}

/* Both. */

/* Opens an item, and in it the array of its notes. */
static Json begin_item(Buffer *items, ReportFormat format, const sheen_diagnostic *diagnostic)
{
    Json json = {.out = items, .depth = 1, .has_value = true};
    json_begin_object(&json, NULL);
    (format == REPORT_JSON ? add_fields : add_sarif_fields)(&json, diagnostic);
    json_begin_array(&json, format == REPORT_JSON ? "notes" : "relatedLocations");
    return json;
}

static void add_note(Json *json, ReportFormat format, const sheen_diagnostic *note, size_t number)
{
    json_begin_object(json, NULL);
    if (format == REPORT_JSON) {
        add_fields(json, note);
    } else {
        json_integer(json, "id", (int64_t)number);
        add_physical_location(json, note);
        add_message(json, note);
    }
    json_end_object(json);
}

static void end_item(Json *json)
{
    json_end_array(json);
    json_end_object(json);
}

void report_diagnostic(Buffer *items, ReportFormat format, const sheen_diagnostic *diagnostic)
{
    Json json = begin_item(items, format, diagnostic);
    end_item(&json);
}

void report_result(Buffer *items, ReportFormat format, const sheen_result *result)
{
    size_t next = 0;
    for (const sheen_diagnostic *diagnostic = sheen_result_diagnostic(result, next); diagnostic;) {
        size_t first = next;
        Json json = begin_item(items, format, diagnostic);
        while ((diagnostic = sheen_result_diagnostic(result, ++next)) && diagnostic->severity == SHEEN_NOTE)
            add_note(&json, format, diagnostic, next - first);
        end_item(&json);
    }
}
