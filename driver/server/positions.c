/* Between offsets and the protocol's positions. A line ends at LF, CRLF or CR. */
#include "driver/server/files.h"

static void find_lines(Contents *contents)
{
    if (contents->line_starts.count)
        return;
    const char *text = contents->text;
    VECTOR_PUSH(&contents->arena, contents->line_starts, 0);
    for (uint32_t i = 0; i < contents->length; i++)
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n'))
            VECTOR_PUSH(&contents->arena, contents->line_starts, i + 1);
}

size_t line_start(File *file, size_t line)
{
    Contents *contents = &file->contents;
    find_lines(contents);
    return line < contents->line_starts.count ? contents->line_starts.items[line] : contents->length;
}

size_t line_end(File *file, size_t line)
{
    size_t start = line_start(file, line), end = line_start(file, line + 1);
    while (end > start && (file->contents.text[end - 1] == '\n' || file->contents.text[end - 1] == '\r'))
        end--;
    return end;
}

/* What a byte adds to a position's character. In UTF-16, a character of four bytes is a pair. */
static size_t width_of(Encoding encoding, char byte)
{
    if (encoding == ENCODING_UTF8)
        return 1;
    return is_continuation_byte(byte) ? 0 : encoding == ENCODING_UTF16 && (unsigned char)byte >= 0xf0 ? 2 : 1;
}

/* It counts from the latest position where that is nearer, so that a very long line takes linear time. */
Position position_of(const Server *server, File *file, size_t offset)
{
    Contents *contents = &file->contents;
    find_lines(contents);
    offset = MINIMUM(offset, contents->length);
    size_t line = 0;
    for (size_t high = contents->line_starts.count; high - line > 1;) {
        size_t middle = line + (high - line) / 2;
        *(contents->line_starts.items[middle] <= offset ? &line : &high) = middle;
    }
    size_t at = line_start(file, line), character = 0, recent = contents->recent_offset;
    if (recent >= at && recent <= line_end(file, line) && recent <= offset + (offset - at)) {
        at = recent;
        character = contents->recent_character;
    }
    for (; at < offset; at++)
        character += width_of(server->encoding, contents->text[at]);
    while (at > offset)
        character -= width_of(server->encoding, contents->text[--at]);
    contents->recent_offset = offset;
    contents->recent_character = character;
    return (Position){line, character};
}

static size_t count_at(Server *server, Value *root, const char *pointer, const char *member)
{
    pointer = arena_format(&server->arena, "%s/%s", pointer, member);
    int64_t count = integer_at(server, root, pointer);
    if (count < 0)
        fail_request(server, CODE_INVALID_PARAMETERS, ERROR_BAD_PARAMETER, pointer, "uinteger");
    return (size_t)MINIMUM(count, INT32_MAX);
}

size_t offset_at(Server *server, File *file, Value *root, const char *pointer)
{
    size_t line = count_at(server, root, pointer, "line"),
           character = count_at(server, root, pointer, "character");
    size_t at = line_start(file, line), end = line_end(file, line);
    for (size_t width; at < end && (width = width_of(server->encoding, file->contents.text[at])) <= character;
         at++)
        character -= width;
    return at;
}

sheen_span span_at(Server *server, File *file, Value *root, const char *pointer)
{
    size_t start = offset_at(server, file, root, arena_format(&server->arena, "%s/start", pointer));
    size_t end = offset_at(server, file, root, arena_format(&server->arena, "%s/end", pointer));
    return (sheen_span){file->path, MINIMUM(start, end), MAXIMUM(start, end)};
}

sheen_span word_at(const File *file, size_t offset)
{
    sheen_span word = {file->path, offset, offset};
    while (word.start > 0 && is_word_character(file->contents.text[word.start - 1]))
        word.start--;
    while (is_word_character(file->contents.text[word.end]))
        word.end++;
    return word;
}

/* Writing. */

void add_position(const Server *server, Json *json, const char *key, File *file, size_t offset)
{
    Position position = position_of(server, file, offset);
    json_begin_object(json, key);
    json_integer(json, "line", (int64_t)position.line);
    json_integer(json, "character", (int64_t)position.character);
    json_end_object(json);
}

void add_range(const Server *server, Json *json, const char *key, File *file, sheen_span span)
{
    json_begin_object(json, key);
    add_position(server, json, "start", file, span.start);
    add_position(server, json, "end", file, span.end);
    json_end_object(json);
}

void add_location(Server *server, Json *json, const char *key, sheen_span span)
{
    File *file = file_named(server, span.file);
    if (!file)
        return;
    json_begin_object(json, key);
    json_string(json, "uri", uri_of(server, file));
    add_range(server, json, "range", file, span);
    json_end_object(json);
}

void add_edit(Server *server, Json *json, const char *key, sheen_span span, const char *text)
{
    json_begin_object(json, key);
    add_range(server, json, "range", file_named(server, span.file), span);
    json_string(json, "newText", text);
    json_end_object(json);
}
