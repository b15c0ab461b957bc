/* Writing JSON (RFC 8259). */
#include "support/json.h"

/* Deeper levels are not indented further, so the text stays linear in its contents. */
enum { DEEPEST_INDENTATION = 40 };

/* The length of the well-formed UTF-8 sequence of several bytes at `text`, or 0 (RFC 3629, section 4). */
static size_t sequence_length(const unsigned char *text, size_t available)
{
    unsigned lead = text[0];
    size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc2 || lead > 0xf4 || length > available)
        return 0;
    unsigned lowest = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    unsigned highest = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    if (text[1] < lowest || text[1] > highest)
        return 0;
    for (size_t i = 2; i < length; i++)
        if ((text[i] & 0xc0) != 0x80)
            return 0;
    return length;
}

void add_json_string(Buffer *out, const char *text, size_t length)
{
    const unsigned char *bytes = (const unsigned char *)text;
    buffer_add_character(out, '"');
    for (size_t i = 0; i < length; i++) {
        size_t sequence = bytes[i] < 0x80 ? 1 : sequence_length(bytes + i, length - i);
        if (!sequence) {
            buffer_add(out, "\\ufffd");
        } else if (text[i] == '"' || text[i] == '\\' || text[i] == '\n') {
            buffer_format(out, "\\%c", text[i] == '\n' ? 'n' : text[i]);
        } else if (bytes[i] < ' ') {
            buffer_format(out, "\\u%04x", bytes[i]);
        } else {
            buffer_add_bytes(out, text + i, sequence);
            i += sequence - 1;
        }
    }
    buffer_add_character(out, '"');
}

static void begin_line(Json *json)
{
    if (json->is_compact)
        return;
    buffer_add_character(json->out, '\n');
    buffer_add_spaces(json->out, 2 * (size_t)MINIMUM(json->depth, DEEPEST_INDENTATION));
}

void json_begin_value(Json *json, const char *key)
{
    if (json->has_value)
        buffer_add_character(json->out, ',');
    if (json->depth)
        begin_line(json);
    if (key) {
        add_json_string(json->out, key, strlen(key));
        buffer_add(json->out, json->is_compact ? ":" : ": ");
    }
    json->has_value = true;
}

static void open_bracket(Json *json, const char *key, char bracket)
{
    json_begin_value(json, key);
    buffer_add_character(json->out, bracket);
    json->depth++;
    json->has_value = false;
}

static void close_bracket(Json *json, char bracket)
{
    json->depth--;
    if (json->has_value)
        begin_line(json);
    buffer_add_character(json->out, bracket);
    json->has_value = json->depth > 0;
    if (!json->depth && !json->is_compact)
        buffer_add_character(json->out, '\n');
}

void json_begin_object(Json *json, const char *key)
{
    open_bracket(json, key, '{');
}

void json_end_object(Json *json)
{
    close_bracket(json, '}');
}

void json_begin_array(Json *json, const char *key)
{
    open_bracket(json, key, '[');
}

void json_end_array(Json *json)
{
    close_bracket(json, ']');
}

void json_string(Json *json, const char *key, const char *text)
{
    json_begin_value(json, key);
    add_json_string(json->out, text, strlen(text));
}

void json_integer(Json *json, const char *key, int64_t number)
{
    json_begin_value(json, key);
    buffer_add_signed(json->out, number);
}

void json_boolean(Json *json, const char *key, bool value)
{
    json_begin_value(json, key);
    buffer_add(json->out, value ? "true" : "false");
}
