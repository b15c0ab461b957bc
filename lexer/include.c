/* #include (GL_GOOGLE_include_directive, GL_ARB_shading_language_include). The caller finds the files. */
#include "lexer/preprocessor.h"

/* Whether `path` ends with a folder that ".." leaves. If so, shortens it by that folder. */
static bool leave_folder(Buffer *path)
{
    size_t start = path->length ? path->length - 1 : 0;
    while (start && path->bytes[start - 1] != '/')
        start--;
    size_t length = path->length - start;
    if (length <= 1 || (length == 3 && memcmp(path->bytes + start, "../", 3) == 0))
        return false;
    path->length = start;
    return true;
}

/* A path without its "." and ".." steps, so that #pragma once knows a header by any route. */
static const char *canonical_path(Lexer *lexer, const char *path)
{
    Buffer result = {.arena = lexer->arena};
    for (const char *step = path; *step;) {
        size_t length = strcspn(step, "/\\");
        bool stays = (length == 0 && step != path) || (length == 1 && *step == '.');
        bool goes_up = length == 2 && memcmp(step, "..", 2) == 0;
        if (!stays && !(goes_up && leave_folder(&result))) {
            buffer_add_bytes(&result, step, length);
            buffer_add_character(&result, '/');
        }
        step += length + (step[length] != '\0');
    }
    return buffer_text(&result);
}

Header *header_at(Lexer *lexer, const char *path)
{
    void **slot =
        map_slot(lexer->arena, &lexer->headers, intern(lexer->unit->context, canonical_path(lexer, path)));
    if (!*slot)
        *slot = NEW(lexer->arena, Header);
    return *slot;
}

/* -E and debug information show even a header that its guard empties. */
static bool adds_nothing(Lexer *lexer, const Header *header)
{
    bool is_shown = lexer->printer || lexer->unit->options->debug != DEBUG_NONE;
    return header->once || (header->guard && macro_named(lexer, header->guard) && !is_shown);
}

static bool is_within_limits(Lexer *lexer)
{
    if (lexer->file->include_depth == MOST_NESTED_INCLUDES)
        EXCEED_CAPACITY(lexer, MOST_NESTED_INCLUDES);
    else if (++lexer->include_count > MOST_INCLUDES)
        EXCEED_CAPACITY(lexer, MOST_INCLUDES);
    else if (lexer->included_bytes > MOST_INCLUDED_BYTES)
        EXCEED_CAPACITY(lexer, MOST_INCLUDED_BYTES);
    return !lexer->is_abandoned;
}

/* Imitates HEADER_AS_LINES, but not for people, who wrote no #line. */
void check_header_line(Lexer *lexer, Location location)
{
    if (!lexer->unit->log.explains || has_feature(lexer->unit, FEATURE_INCLUDE))
        check_feature(lexer->unit, location, FEATURE_NAMED_LINE, NULL);
}

static void enter_header(Lexer *lexer, Location location, Location resume, Included found)
{
    Header *header = header_at(lexer, found.path);
    if (adds_nothing(lexer, header))
        return;
    check_header_line(lexer, location);
    Position first = {.file = found.path, .line = 1};
    if (lexer->printer)
        print_line_directive(lexer, source_position(&lexer->unit->context->sources, location).line, first,
                             true);
    lexer->included_bytes += found.length;
    File *file = open_file(lexer, found.text, found.length, first);
    file->header = header;
    file->include_depth = file->outer->include_depth + 1;
    file->resume = resume;
    file->source->included_from = location;
}

static Included find_header(Lexer *lexer, const Token *name)
{
    const Input *input = &lexer->input;
    const File *file = lexer->file;
    if (!input->include)
        return (Included){0};
    const char *includer = file == lexer->preamble ? input->path : file->source->path;
    return input->include(input->include_state, name->name->text, name->kind == PP_FILE_NAME, includer,
                          file->include_depth + 1);
}

static void read_header_name(Lexer *lexer, Token *token)
{
    lexer->scan.keeps_backslashes = true;
    if (is_cut_short(lexer))
        read_token(lexer, token);
    else
        scan_header_name(&lexer->scanner, token);
    lexer->scan.keeps_backslashes = false;
}

void include_directive(Lexer *lexer, Token *token)
{
    Location location = token->location;
    check_feature(lexer->unit, location, FEATURE_INCLUDE, NULL);
    read_header_name(lexer, token);
    if (token->kind != PP_STRING && token->kind != PP_FILE_NAME) {
        REPORT(lexer, location, ERROR_INCLUDE_WITHOUT_NAME);
        return;
    }
    Token name = *token;
    read_token(lexer, token);
    if (token->kind != PP_NEWLINE) {
        REPORT(lexer, token->location, ERROR_TOKENS_AFTER_HEADER, name.name->text);
        return;
    }
    if (!is_within_limits(lexer))
        return;
    Included found = find_header(lexer, &name);
    if (found.path && UNLIKELY(lexer->unit->index))
        index_header(lexer, &name, found.path);
    if (found.path)
        enter_header(lexer, location, lexer->scan.location, found);
    else if (found.text)
        REPORT(lexer, location, ERROR_HEADER_REFUSED, found.text, name.name->text);
    else
        REPORT(lexer, location, ERROR_HEADER_NOT_FOUND, name.name->text);
}
