/* Preprocessed text keeps each line in its place and has no comments, so it can be read by lines. */
#include "driver/library/glslc_dialect.h"

#include "driver/text.h"
#include "support/messages/library.h"

#include <stdlib.h>

typedef struct Line {
    const char *text; /* from its first character that is not a space */
    const char *file;
    int number;
} Line;

static const char *after_line(const char *text)
{
    text += strcspn(text, "\n");
    return *text ? text + 1 : text;
}

static void advance(Arena *arena, Line *line)
{
    if (text_starts_with(line->text, "#line ")) {
        char *rest = NULL;
        line->number = (int)strtol(line->text + strlen("#line "), &rest, 10);
        if (text_starts_with(rest, " \""))
            line->file = arena_copy_text(arena, rest + 2, strcspn(rest + 2, "\"\n"));
    } else {
        line->number = (int)((unsigned)line->number + 1);
    }
    line->text = after_line(line->text);
    line->text += strspn(line->text, " ");
}

/* The stage that a line's pragma names, or null if it is another line. */
static const char *named_stage(Arena *arena, const Line *line)
{
    static const char PRAGMA[] = "#pragma shader_stage";
    if (!text_starts_with(line->text, PRAGMA))
        return NULL;
    const char *name = line->text + strlen(PRAGMA);
    name += strspn(name, " (");
    return arena_copy_text(arena, name, strcspn(name, " )\n"));
}

bool glslc_find_stage(const char *file, const char *preprocessed, sheen_stage *stage, Buffer *log)
{
    Arena *arena = log->arena;
    size_t clean_length = log->length;
    bool has_code = false;
    Line first = {0};
    const char *first_name = NULL;
    for (Line line = {preprocessed + strspn(preprocessed, " "), file, 1}; *line.text; advance(arena, &line)) {
        const char *name = named_stage(arena, &line);
        has_code |= !strchr("#\n", *line.text);
        if (name && first_name && !text_is(name, first_name)) {
            buffer_add(log, message_format(arena, ERROR_STAGE_PRAGMA_CONFLICT, line.file, line.number, name,
                                           first_name, first.file, first.number));
        } else if (name && !first_name) {
            first = line;
            first_name = name;
            *stage = sheen_stage_with_name(name);
            if (has_code)
                buffer_add(log, message_format(arena, ERROR_STAGE_PRAGMA_LATE, line.file, line.number));
            if (*stage == SHEEN_STAGE_NONE)
                buffer_add(log,
                           message_format(arena, ERROR_STAGE_PRAGMA_INVALID, line.file, line.number, name));
        }
    }
    return log->length == clean_length;
}

void glslc_drop_preamble(Buffer *preprocessed)
{
    const char *last_line = strstr(buffer_text(preprocessed), GLSLC_INCLUDE_DIRECTIVE);
    if (!last_line)
        return;
    size_t length = (size_t)(after_line(last_line) - preprocessed->bytes);
    preprocessed->length -= length;
    memmove(preprocessed->bytes, preprocessed->bytes + length, preprocessed->length);
}

/* Takes the #version line out of a text, all but its line break, and puts it and `after` at the top. */
static void raise_version(Buffer *preprocessed, const char *after)
{
    const char *text = buffer_text(preprocessed);
    const char *version = text;
    while (*version && !text_starts_with(version, "#version"))
        version = after_line(version);
    size_t length = strcspn(version, "\n");
    if (!*after && (length == 0 || text + strspn(text, "\n") == version))
        return;

    Buffer whole = {.arena = preprocessed->arena};
    if (length > 0)
        buffer_format(&whole, "%.*s\n", (int)length, version);
    buffer_add(&whole, after);
    buffer_add_bytes(&whole, text, (size_t)(version - text));
    buffer_add(&whole, version + length);
    *preprocessed = whole;
}

void put_version_first(Buffer *preprocessed)
{
    raise_version(preprocessed, "");
}

/* After -include, the text returns to the preamble's number, -1, and then has one blank line before its own.
 */
static void return_to_source(const char *file, Buffer *preprocessed)
{
    Buffer whole = {.arena = preprocessed->arena};
    for (const char *line = buffer_text(preprocessed), *end; *line; line = end) {
        end = after_line(line);
        if (text_starts_with(line, "#line ") && text_starts_with(end - strlen(" -1\n"), " -1\n"))
            buffer_format(&whole, "#line 0 \"%s\"\n", file);
        else
            buffer_add_bytes(&whole, line, (size_t)(end - line));
    }
    *preprocessed = whole;
}

void glslc_announce_includes(const char *file, Buffer *preprocessed)
{
    return_to_source(file, preprocessed);
    raise_version(preprocessed,
                  arena_format(preprocessed->arena, GLSLC_INCLUDE_DIRECTIVE "#line 1 \"%s\"\n", file));
}
