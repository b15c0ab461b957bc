/* Hover, definition, declaration and highlights: what the name at a position stands for. */
#include "driver/server/builds.h"

typedef struct Subject {
    File *file;
    const sheen_result *result;
    sheen_span span;
    const char *expansion;
    VECTOR(const sheen_declaration *) declarations;
} Subject;

static bool is_in_comment(Server *server, const File *file, size_t offset)
{
    const sheen_result *outline =
        hold_result(server, sheen_outline(file->contents.text, file->contents.length));
    const sheen_region *region;
    for (size_t i = 0; (region = sheen_result_region(outline, i)); i++)
        if (region->kind == SHEEN_REGION_WORD && region->span.start <= offset && offset <= region->span.end)
            return false;
    return true;
}

/* For a word that no compile reads, as in an argument that its macro drops: the innermost declarations of
 * that spelling. */
static void guess_declarations(Server *server, Subject *subject)
{
    const char *text = subject->file->contents.text;
    size_t start = subject->span.start, length = subject->span.end - start;
    if (!length || is_in_comment(server, subject->file, start))
        return;
    bool follows_dot = start > 0 && text[start - 1] == '.';
    const sheen_declaration *declaration;
    for (size_t i = 0; (declaration = sheen_result_declaration(subject->result, i)); i++) {
        sheen_span scope = declaration->scope;
        bool is_visible =
            !scope.file || (is_in_file(scope, subject->file) && scope.start <= start && start < scope.end);
        if (strlen(declaration->name) != length || memcmp(declaration->name, text + start, length) != 0 ||
            !is_visible || (follows_dot && declaration->kind != SHEEN_KIND_MEMBER))
            continue;
        subject->declarations.count = scope.file && !follows_dot ? 0 : subject->declarations.count;
        VECTOR_PUSH(&server->arena, subject->declarations, declaration);
    }
}

static Subject find_subject(Server *server, bool tries_variants)
{
    File *file = file_at(server, "/textDocument/uri", false);
    size_t offset = offset_at(server, file, server->parameters, "/position");
    Subject subject = {
        file, (tries_variants ? analyze_at(server, file, offset) : analyze(server, file, true)).result,
        word_at(file, offset)};
    const sheen_use *use;
    for (size_t i = 0; (use = sheen_result_use_at(subject.result, file->path, offset, i)); i++) {
        subject.span = use->span;
        subject.expansion = subject.expansion ? subject.expansion : use->expansion;
        VECTOR_PUSH(&server->arena, subject.declarations, use->declaration);
    }
    return subject;
}

/* A layout qualifier may be spelled like a variable. */
static bool is_in_layout(const File *file, size_t offset)
{
    const char *text = file->contents.text;
    while (offset > 0 && !strchr("();{}", text[offset - 1]))
        offset--;
    if (offset == 0 || text[--offset] != '(')
        return false;
    while (offset > 0 && text[offset - 1] == ' ')
        offset--;
    sheen_span before = word_at(file, offset);
    return before.end - before.start == strlen("layout") && text_starts_with(text + before.start, "layout");
}

static Subject find_or_guess_subject(Server *server)
{
    Subject subject = find_subject(server, true);
    if (!subject.declarations.count && !is_in_layout(subject.file, subject.span.start))
        guess_declarations(server, &subject);
    return subject;
}

/* Hover. */

static void add_code(Buffer *out, const char *code, bool is_markdown)
{
    buffer_format(out, is_markdown ? "%s```glsl\n%s\n```" : "%s%s", out->length ? "\n\n" : "", code);
}

/* CommonMark, section 2.4: a backslash makes any punctuation plain. These are all that could mean something.
 */
static void add_prose(Buffer *out, const char *text, bool is_markdown)
{
    buffer_add(out, *text && out->length ? "\n\n" : "");
    for (; *text; text++) {
        if (is_markdown && strchr("\\`*_[]<>#&~|$=+", *text))
            buffer_add_character(out, '\\');
        buffer_add(out, is_markdown && *text == '\n' ? "  " : "");
        buffer_add_character(out, *text);
    }
}

void hover(Server *server)
{
    enum { MOST_SHOWN = 4 };
    Subject subject = find_or_guess_subject(server);
    if (!subject.declarations.count) {
        reply_null(server);
        return;
    }
    bool is_markdown = client_can(server, "/textDocument/hover/contentFormat", "markdown");
    Buffer text = {.arena = &server->arena};
    for (uint32_t i = 0; i < MINIMUM(subject.declarations.count, MOST_SHOWN); i++) {
        const sheen_declaration *declaration = subject.declarations.items[i];
        add_code(&text,
                 arena_format(&server->arena, "%s%s%s", declaration->text, *declaration->value ? " = " : "",
                              declaration->value),
                 is_markdown && declaration->kind != SHEEN_KIND_FILE);
        add_prose(&text, declaration->layout, is_markdown);
        add_prose(&text, declaration->comment, is_markdown);
    }
    if (subject.expansion) {
        add_prose(&text, "Expands to:", is_markdown);
        add_code(&text, subject.expansion, is_markdown);
    }
    Json *json = &server->json;
    json_begin_object(json, NULL);
    json_begin_object(json, "contents");
    json_string(json, "kind",
                is_markdown && subject.declarations.items[0]->kind != SHEEN_KIND_FILE ? "markdown"
                                                                                      : "plaintext");
    json_string(json, "value", buffer_text(&text));
    json_end_object(json);
    add_range(server, json, "range", subject.file, subject.span);
    json_end_object(json);
}

/* Going somewhere. */

void go_to_definition(Server *server)
{
    Subject subject = find_or_guess_subject(server);
    json_begin_array(&server->json, NULL);
    sheen_span last = {0};
    FOR_EACH (const sheen_declaration *, declaration, subject.declarations) {
        sheen_span place = (*declaration)->place;
        if (place.file != last.file || place.start != last.start)
            add_location(server, &server->json, NULL, last = place);
    }
    json_end_array(&server->json);
}

static bool is_about(const Subject *subject, const sheen_use *use)
{
    FOR_EACH (const sheen_declaration *, declaration, subject->declarations)
        if (*declaration == use->declaration)
            return true;
    return false;
}

/* The prototypes, if there are any. */
void go_to_declaration(Server *server)
{
    Subject subject = find_or_guess_subject(server);
    json_begin_array(&server->json, NULL);
    const sheen_use *use;
    for (size_t i = 0; (use = sheen_result_use(subject.result, i)); i++)
        if (use->declares && is_about(&subject, use) &&
            (use->span.start != use->declaration->place.start ||
             use->span.file != use->declaration->place.file))
            add_location(server, &server->json, NULL, use->span);
    for (uint32_t i = 0; i < subject.declarations.count && !server->json.has_value; i++)
        add_location(server, &server->json, NULL, subject.declarations.items[i]->place);
    json_end_array(&server->json);
}

void highlight(Server *server)
{
    enum { KIND_TEXT = 1, KIND_READ, KIND_WRITE };
    Subject subject = find_subject(server, false);
    Json *json = &server->json;
    json_begin_array(json, NULL);
    const sheen_use *use, *last = NULL;
    for (size_t i = 0; (use = sheen_result_use(subject.result, i)); i++) {
        if (!is_about(&subject, use) || !is_in_file(use->span, subject.file) ||
            (last && last->span.start == use->span.start))
            continue;
        last = use;
        json_begin_object(json, NULL);
        add_range(server, json, "range", subject.file, use->span);
        json_integer(json, "kind", use->writes ? KIND_WRITE : use->declares ? KIND_TEXT : KIND_READ);
        json_end_object(json);
    }
    json_end_array(json);
}
