/* Writing a log in the format asked for. The dialects' are here, and sheen's own in excerpts.c.
 *
 *     glslang   ERROR: tint.frag:5: 'x' : undeclared identifier
 *     glslc     tint.frag:5: error: 'x' : undeclared identifier */
#include "driver/library/log_text.h"

#include "driver/library/excerpts.h"
#include "driver/text.h"
#include "support/messages/library.h"

enum { MOST_INCLUDERS_NOTED = 16 };

_Static_assert((int)SHEEN_NOTE == SEVERITY_NOTE && (int)SHEEN_ERROR == SEVERITY_ERROR,
               "the public severities are the log's");

static bool is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

static void add_place(const LogWriter *writer, Position position)
{
    const int *set = writer->options->settings;
    const char *directory = writer->options->texts[SHEEN_WORKING_DIRECTORY];
    if (set[SHEEN_ABSOLUTE_PATHS] && directory && !(position.file && is_absolute(position.file)))
        buffer_format(writer->text, "%s/", directory);
    if (position.file)
        buffer_add(writer->text, position.file);
    else if (position.string < 0 && writer->options->dialect == SHEEN_DIALECT_GLSLC)
        buffer_add(writer->text, "<command line>");
    else
        buffer_add_signed(writer->text, position.string);
    buffer_format(writer->text, ":%d", position.line);
    if (set[SHEEN_ERROR_COLUMNS])
        buffer_format(writer->text, ":%d", position.column);
    buffer_add(writer->text, ": ");
}

static void add_as_glslang(const LogWriter *writer, const sheen_diagnostic *diagnostic, const Position *place)
{
    if (diagnostic->severity == SHEEN_ERROR)
        buffer_add(writer->text, writer->error_label ? writer->error_label : "ERROR: ");
    else if (diagnostic->severity == SHEEN_WARNING)
        buffer_add(writer->text, text_is(diagnostic->name, "version-forced") ? "Warning, " : "WARNING: ");
    if (place)
        add_place(writer, *place);
    buffer_add(writer->text, diagnostic->text);
    buffer_add_character(writer->text, '\n');
}

/* glslc takes glslang's text line by line: it trims the first, and gives the others a file's name. */
static void add_as_glslc(const LogWriter *writer, const sheen_diagnostic *diagnostic, const Position *place)
{
    const char *file = writer->file ? writer->file : "";
    const char *text = diagnostic->text;
    if (diagnostic->severity != SHEEN_NOTE) {
        size_t length = strcspn(text, "\n"), trimmed = length;
        while (trimmed > 0 && text[trimmed - 1] == ' ')
            trimmed--;
        if (place)
            add_place(writer, *place);
        else
            buffer_format(writer->text, "%s: ", file);
        const char *label = diagnostic->severity == SHEEN_ERROR ? "error" : "warning";
        buffer_format(writer->text, "%s: %.*s\n", label, (int)trimmed, text);
        text += length;
    }
    while (*(text += strspn(text, "\n"))) {
        size_t length = strcspn(text, "\n");
        buffer_format(writer->text, "%s: %.*s\n", file, (int)length, text);
        text += length;
    }
}

static void keep(const LogWriter *writer, const Finding *finding)
{
    VECTOR_PUSH(&writer->result->context.arena, writer->result->diagnostics, finding->data);
}

static void write_as_dialect(const LogWriter *writer, const Diagnostic *logged, const Finding *finding)
{
    Position position = source_position(&writer->result->context.sources, logged->location);
    const Position *place = logged->location == NO_LOCATION ? NULL : &position;
    if (writer->options->dialect == SHEEN_DIALECT_GLSLC)
        add_as_glslc(writer, &finding->data, place);
    else
        add_as_glslang(writer, &finding->data, place);
}

static void write_finding(const LogWriter *writer, const Finding *finding, bool with_excerpt)
{
    const int *set = writer->options->settings;
    bool is_rich = set[SHEEN_MESSAGE_FORMAT] == SHEEN_MESSAGES_RICH, in_colour = is_rich && set[SHEEN_COLOUR];
    keep(writer, finding);
    add_headline(writer->text, finding, in_colour);
    if (is_rich && with_excerpt)
        add_excerpt(writer->text, finding, in_colour);
}

/* A note with no place of its own is about its diagnostic's, which needs no second excerpt. */
static void write_note(const LogWriter *writer, const Diagnostic *about, Note note, bool with_excerpt)
{
    Location location = note.location == NO_LOCATION ? about->location : note.location;
    Diagnostic logged = {SEVERITY_NOTE, location, note.message, note.text};
    Finding finding = make_finding(&writer->result->context, &logged, writer->file, true);
    write_finding(writer, &finding, with_excerpt && location != about->location);
}

static void write_explained(const LogWriter *writer, const Diagnostic *logged, const Finding *finding)
{
    write_finding(writer, finding, true);
    FOR_EACH (const Note, note, logged->notes)
        write_note(writer, logged, *note, true);
    const Source *source = finding->source;
    for (int depth = 0; source && source->included_from != NO_LOCATION && depth < MOST_INCLUDERS_NOTED;
         depth++) {
        Note note = {source->included_from, NOTE_INCLUDED_FROM, message_text(NOTE_INCLUDED_FROM)};
        write_note(writer, logged, note, false);
        source = source_at(&writer->result->context.sources, source->included_from);
    }
}

static bool is_disabled(const sheen_options *options, const char *name)
{
    for (const Entry *entry = options->first_entry; entry; entry = entry->next) {
        if (entry->facts.kind == ENTRY_DISABLED_WARNING && text_is(entry->text, name))
            return true;
    }
    return false;
}

/* A note in the log itself is a heading of the reference's, and no diagnostic. */
static bool write_diagnostic(const LogWriter *writer, const Diagnostic *logged)
{
    const sheen_options *options = writer->options;
    Finding finding = make_finding(&writer->result->context, logged, writer->file, explains_errors(options));
    if (logged->severity == SEVERITY_WARNING && is_disabled(options, finding.data.name))
        return false;
    if (logged->severity == SEVERITY_WARNING && options->settings[SHEEN_WARNINGS_AS_ERRORS])
        finding.data.severity = SHEEN_ERROR;

    if (!explains_errors(options))
        write_as_dialect(writer, logged, &finding);
    if (logged->severity != SEVERITY_NOTE && explains_errors(options))
        write_explained(writer, logged, &finding);
    else if (logged->severity != SEVERITY_NOTE)
        keep(writer, &finding);
    return finding.data.severity == SHEEN_ERROR;
}

bool write_log(const LogWriter *writer, const Log *log, uint32_t first)
{
    bool has_errors = false;
    for (uint32_t i = first; i < log->diagnostics.count; i++) {
        const Diagnostic *logged = &log->diagnostics.items[i];
        bool repeats =
            i > first && logged->location == logged[-1].location && text_is(logged->text, logged[-1].text);
        if (!repeats || !explains_errors(writer->options))
            has_errors |= write_diagnostic(writer, logged);
    }
    return has_errors;
}

void write_error_count(const LogWriter *writer, const Log *log)
{
    if (log->error_count > 0 && !explains_errors(writer->options) &&
        writer->options->dialect == SHEEN_DIALECT_GLSLANG)
        buffer_add(writer->text,
                   message_format(writer->text->arena, NOTE_ERROR_COUNT, (unsigned)log->error_count));
}
