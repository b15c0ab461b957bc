/* The base protocol: lines of a header, an empty line, and as many bytes as Content-Length says. */
#include "driver/host/system.h"
#include "driver/server/server.h"

#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_HEADER_LINE = 1 << 16, LONGEST_MESSAGE = 1 << 30 };

/* Waits until `count` bytes are there to be taken. */
static bool await_bytes(Server *server, size_t count)
{
    Buffer *input = &server->input;
    if (input->length - server->taken >= count)
        return true;
    if (server->taken)
        memmove(input->bytes, input->bytes + server->taken, input->length -= server->taken);
    server->taken = 0;
    while (input->length < count)
        if (!system_read_some_input(input))
            return false;
    return true;
}

/* In lower case and without its end. Only the last part of a very long one is kept. Null at the end. */
static const char *read_line(Server *server, Buffer *line)
{
    for (line->length = 0; await_bytes(server, 1);) {
        char character = server->input.bytes[server->taken++];
        if (character == '\n')
            return buffer_text(line);
        if (line->length == LONGEST_HEADER_LINE)
            memmove(line->bytes, line->bytes + LONGEST_HEADER_LINE / 2, line->length /= 2);
        if (character != '\r')
            buffer_add_character(line, character ? lower_case(character) : '?');
    }
    return NULL;
}

/* The field is sought anywhere in a line, since a message whose length was wrong leaves its rest before it.
 */
bool read_message(Server *server, const char **text, size_t *length)
{
    static const char FIELD[] = "content-length:";
    long long stated = -1;
    Buffer room = {.arena = &server->arena};
    const char *line;
    for (bool has_begun = false; (line = read_line(server, &room)) && (*line || !has_begun);
         has_begun |= *line != 0) {
        const char *field = strstr(line, FIELD);
        char *end = NULL;
        stated = field ? strtoll(field + strlen(FIELD), &end, 10) : stated;
        if (field && (end == field + strlen(FIELD) || end[strspn(end, " \t")]))
            stated = -1;
    }
    if (line && (stated < 0 || stated > LONGEST_MESSAGE))
        fail_request(server, CODE_PARSE_ERROR, ERROR_NO_CONTENT_LENGTH);
    if (!line || !await_bytes(server, (size_t)stated))
        return false;
    *text = server->input.bytes + server->taken;
    *length = (size_t)stated;
    server->taken += *length;
    return true;
}

bool has_message_waiting(const Server *server)
{
    return server->taken < server->input.length || system_has_input();
}

void send_text(Server *server, const char *text, size_t length)
{
    char header[48];
    int header_length =
        snprintf(header, sizeof header, "Content-Length: %llu\r\n\r\n", (unsigned long long)length);
    server->has_exited |= !system_write_stream(STREAM_OUTPUT, header, (size_t)header_length) ||
                          !system_write_stream(STREAM_OUTPUT, text, length);
}

Json begin_message(Server *server, const char *method, bool is_request)
{
    Json json = {COPY(&server->arena, Buffer, &(Buffer){.arena = &server->arena}), .is_compact = true};
    json_begin_object(&json, NULL);
    json_string(&json, "jsonrpc", "2.0");
    if (is_request)
        json_integer(&json, "id", ++server->request_count);
    json_string(&json, "method", method);
    json_begin_object(&json, "params");
    return json;
}

void send_message(Server *server, Json *json)
{
    json_end_object(json);
    json_end_object(json);
    send_text(server, json->out->bytes, json->out->length);
}

void show_warning(Server *server, const char *message, ...)
{
    enum { TYPE_WARNING = 2 };
    Json json = begin_message(server, "window/showMessage", false);
    va_list arguments;
    va_start(arguments, message);
    json_integer(&json, "type", TYPE_WARNING);
    json_string(&json, "message", message_format_list(&server->arena, message, arguments));
    va_end(arguments);
    send_message(server, &json);
}
