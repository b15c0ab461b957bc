/* What an editor draws over a text: folds, semantic tokens and inlay hints. */
#include "driver/server/builds.h"
#include "driver/server/kinds.h"

/* Folds. */

/* The line of a closing brace or directive stays in view. */
static void add_fold(Server *server, File *file, const sheen_region *region)
{
    bool is_comment = region->kind == SHEEN_REGION_COMMENT;
    size_t first = position_of(server, file, region->span.start).line,
           last = position_of(server, file, region->span.end).line;
    const char *line = file->contents.text + line_start(file, first);
    first += is_comment && line + strspn(line, " \t") != file->contents.text + region->span.start &&
             file->contents.text[region->span.start + 1] == '/'; /* that one is the code's own */
    if (last <= first + !is_comment)
        return;
    Json *json = &server->json;
    json_begin_object(json, NULL);
    json_integer(json, "startLine", (int64_t)first);
    json_integer(json, "endLine", (int64_t)last - !is_comment);
    if (region->kind != SHEEN_REGION_BRACES)
        json_string(json, "kind", is_comment ? "comment" : "region");
    json_end_object(json);
}

void list_folds(Server *server)
{
    File *file = file_at(server, "/textDocument/uri", false);
    const sheen_result *outline =
        hold_result(server, sheen_outline(file->contents.text, file->contents.length));
    json_begin_array(&server->json, NULL);
    const sheen_region *region;
    for (size_t i = 0; (region = sheen_result_region(outline, i)); i++)
        if (region->kind <= SHEEN_REGION_COMMENT)
            add_fold(server, file, region);
    json_end_array(&server->json);
}

/* Semantic tokens. */

static const char token_types[][10] = {"variable", "parameter", "property", "function",
                                       "struct",   "interface", "macro",    "comment"};
static const char token_modifiers[][16] = {"declaration", "readonly", "defaultLibrary", "modification"};

void add_token_legend(Json *json)
{
    json_begin_object(json, "legend");
    json_begin_array(json, "tokenTypes");
    for (size_t i = 0; i < COUNT_OF(token_types); i++)
        json_string(json, NULL, token_types[i]);
    json_end_array(json);
    json_begin_array(json, "tokenModifiers");
    for (size_t i = 0; i < COUNT_OF(token_modifiers); i++)
        json_string(json, NULL, token_modifiers[i]);
    json_end_array(json);
    json_end_object(json);
}

typedef struct TokenWriter {
    Server *server;
    File *file;
    sheen_span wanted;
    Position last; /* each token is placed from the one before */
    size_t reached;
} TokenWriter;

static void add_token(TokenWriter *writer, sheen_span span, const char *type, unsigned modifiers)
{
    size_t number = 0;
    while (number < COUNT_OF(token_types) && !text_is(token_types[number], type))
        number++;
    if (number == COUNT_OF(token_types) || span.start < writer->reached || span.start == span.end ||
        span.end <= writer->wanted.start || span.start >= writer->wanted.end)
        return;
    Position start = position_of(writer->server, writer->file, span.start),
             end = position_of(writer->server, writer->file, span.end);
    size_t values[] = {start.line - writer->last.line,
                       start.character - (start.line == writer->last.line ? writer->last.character : 0),
                       end.character - start.character, number, modifiers};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        json_integer(&writer->server->json, NULL, (int64_t)values[i]);
    writer->last = start;
    writer->reached = span.end;
}

/* Inactive lines are shown as comments. Returns the position of the first region that is left. */
static size_t add_regions_before(TokenWriter *writer, const sheen_result *result, size_t position,
                                 size_t offset)
{
    File *file = writer->file;
    for (const sheen_region *region; (region = sheen_result_region(result, position)); position++) {
        if (!is_in_file(region->span, file) || wants_inactive_regions(writer->server))
            continue;
        if (region->span.start > offset)
            break;
        for (size_t line = position_of(writer->server, file, region->span.start).line;
             line_start(file, line) < region->span.end; line++)
            add_token(
                writer,
                (sheen_span){NULL, line_start(file, line), MINIMUM(line_end(file, line), region->span.end)},
                "comment", 0);
    }
    return position;
}

static sheen_span wanted_span(Server *server, File *file)
{
    return value_at(server->parameters, "/range") ? span_at(server, file, server->parameters, "/range")
                                                  : (sheen_span){.end = file->contents.length};
}

void list_tokens(Server *server)
{
    File *file = file_at(server, "/textDocument/uri", false);
    TokenWriter writer = {server, file, wanted_span(server, file)};
    const sheen_result *result = analyze(server, file, true).result;
    json_begin_object(&server->json, NULL);
    json_begin_array(&server->json, "data");
    size_t region = 0;
    const sheen_use *use;
    for (size_t i = 0; (use = sheen_result_use(result, i)); i++) {
        if (!is_in_file(use->span, file))
            continue;
        const sheen_declaration *declaration = use->declaration;
        region = add_regions_before(&writer, result, region, use->span.start);
        add_token(&writer, use->span, kind_rows[declaration->kind].token,
                  use->declares | declaration->is_readonly << 1 | declaration->is_builtin << 2 |
                      (use->writes && !use->declares) << 3);
    }
    add_regions_before(&writer, result, region, SIZE_MAX);
    json_end_array(&server->json);
    json_end_object(&server->json);
}

/* Inlay hints. */

void list_hints(Server *server)
{
    enum { KIND_PARAMETER = 2 };
    File *file = file_at(server, "/textDocument/uri", false);
    sheen_span wanted = wanted_span(server, file);
    const sheen_result *result = analyze(server, file, true).result;
    Json *json = &server->json;
    NameTable seen = {0}; /* a file may be included twice */
    json_begin_array(json, NULL);
    const sheen_hint *hint;
    for (size_t i = 0; (hint = sheen_result_hint(result, i)); i++) {
        if (!is_in_file(hint->span, file) || hint->span.start < wanted.start || hint->span.start > wanted.end)
            continue;
        const char *key = arena_format(&server->arena, "%zu %s", hint->span.start, hint->text);
        if (!name_table_add(&server->arena, &seen, key))
            continue;
        json_begin_object(json, NULL);
        add_position(server, json, "position", file, hint->span.start);
        json_string(json, "label",
                    arena_format(&server->arena, "%s%s", hint->text, hint->is_parameter ? ":" : ""));
        if (hint->is_parameter)
            json_integer(json, "kind", KIND_PARAMETER);
        json_boolean(json, hint->is_parameter ? "paddingRight" : "paddingLeft", true);
        json_end_object(json);
    }
    json_end_array(json);
}
