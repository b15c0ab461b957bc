/* The formats of messages.
 *
 *     glslang   ERROR: tint.frag:5: 'x' : undeclared identifier
 *     glslc     tint.frag:5: error: 'x' : undeclared identifier */
#include "driver/library/log_text.h"

#include "driver/text.h"
#include "support/messages/library.h"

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
        buffer_add(writer->text, "WARNING: ");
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

static bool write_diagnostic(const LogWriter *writer, const Diagnostic *logged)
{
    Context *context = &writer->result->context;
    Position position = source_position(&context->sources, logged->location);
    sheen_diagnostic diagnostic = {
        .severity = (sheen_severity)logged->severity,
        .name = arena_copy_text(&context->arena, logged->message, strcspn(logged->message, ":")),
        .text = logged->text,
        .file = position.file ? position.file : writer->file,
        .line = position.line,
        .column = position.column,
    };
    if (diagnostic.severity == SHEEN_WARNING && writer->options->settings[SHEEN_WARNINGS_AS_ERRORS])
        diagnostic.severity = SHEEN_ERROR;
    VECTOR_PUSH(&context->arena, writer->result->diagnostics, diagnostic);

    const Position *place = logged->location == NO_LOCATION ? NULL : &position;
    if (writer->options->dialect == SHEEN_DIALECT_GLSLC)
        add_as_glslc(writer, &diagnostic, place);
    else
        add_as_glslang(writer, &diagnostic, place);
    return diagnostic.severity == SHEEN_ERROR;
}

bool write_log(const LogWriter *writer, const Log *log, uint32_t first)
{
    bool has_errors = false;
    for (uint32_t i = first; i < log->diagnostics.count; i++)
        has_errors |= write_diagnostic(writer, &log->diagnostics.items[i]);
    return has_errors;
}

void write_error_count(const LogWriter *writer, const Log *log)
{
    if (log->error_count > 0 && writer->options->dialect == SHEEN_DIALECT_GLSLANG)
        buffer_add(writer->text,
                   message_format(writer->text->arena, NOTE_ERROR_COUNT, (unsigned)log->error_count));
}
