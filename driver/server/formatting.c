/* Formatting is clang-format's work. It takes GLSL as C, in the style of the nearest .clang-format. */
#include "driver/host/system.h"
#include "driver/server/files.h"

#include <json-c/json_object.h>

/* With no such file, the editor's settings count. */
static const char *style_for(Server *server, const File *file)
{
    Arena *arena = &server->arena;
    for (const char *folder = file->path; (folder = path_parent(arena, folder));)
        if (path_is_file(path_in(arena, folder, ".clang-format")) ||
            path_is_file(path_in(arena, folder, "_clang-format")))
            return "--style=file";
    Value *size = value_at(server->parameters, "/options/tabSize"),
          *spaces = value_at(server->parameters, "/options/insertSpaces");
    int width = json_object_get_int(size) > 0 ? json_object_get_int(size) : 4;
    return arena_format(
        arena, "--style={BasedOnStyle: LLVM, IndentWidth: %d, TabWidth: %d, UseTab: %s, ColumnLimit: 120}",
        width, width, !spaces || json_object_get_boolean(spaces) ? "Never" : "ForIndentation");
}

/* One edit, of what lies between the first difference and the last. It splits no character and no CRLF. */
static void add_difference(Server *server, const File *file, Buffer *formatted)
{
    const char *old = file->contents.text, *new = buffer_text(formatted);
    size_t start = 0, old_end = file->contents.length, new_end = formatted->length;
    while (start < MINIMUM(old_end, new_end) && old[start] == new[start])
        start++;
    if (start == old_end && start == new_end)
        return;
    while (start > 0 && old[start - 1] != '\n')
        start--;
    while (MINIMUM(old_end, new_end) > start && old[old_end - 1] == new[new_end - 1])
        old_end--, new_end--;
    while (old_end < file->contents.length && (old_end == 0 || old[old_end - 1] != '\n'))
        old_end++, new_end++;
    add_edit(server, &server->json, NULL, (sheen_span){file->path, start, old_end},
             arena_copy_text(&server->arena, new + start, new_end - start));
}

void format_document(Server *server)
{
    Arena *arena = &server->arena;
    File *file = file_at(server, "/textDocument/uri", false);
    const char *program = find_program(arena, "clang-format"), *folder = path_parent(arena, file->path);
    if (!program)
        fail_request(server, CODE_REQUEST_FAILED, ERROR_NO_FORMATTER);
    /* The order of includes is part of a shader's meaning. */
    const char *arguments[7] = {
        program, "--sort-includes=false", style_for(server, file),
        arena_format(arena, "--assume-filename=%s", path_in(arena, folder ? folder : ".", "shader.c"))};
    if (value_at(server->parameters, "/range")) {
        sheen_span span = span_at(server, file, server->parameters, "/range");
        size_t start = MINIMUM(span.start, MAXIMUM(file->contents.length, 1) - 1);
        arguments[4] = arena_format(arena, "--offset=%zu", start);
        arguments[5] = arena_format(arena, "--length=%zu", span.end - start);
    }
    Buffer output = {.arena = arena}, errors = {.arena = arena};
    Ending ending = system_run(arguments, file->contents.text, file->contents.length, &output, &errors);
    if (ending.kind != ENDING_EXITED || ending.number != 0 ||
        (!output.length && strspn(file->contents.text, " \t\r\n") < file->contents.length) ||
        strlen(buffer_text(&output)) != output.length)
        fail_request(server, CODE_REQUEST_FAILED, ERROR_FORMATTER_FAILED, buffer_text(&errors));
    json_begin_array(&server->json, NULL);
    add_difference(server, file, &output);
    json_end_array(&server->json);
}
