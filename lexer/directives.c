/* Finding directives, and the simple ones: #error, #pragma and #line (section 3.3). */
#include "lexer/preprocessor.h"

#include "support/messages/lexer.h"

/* #error and #pragma. */

static void error_directive(Lexer *lexer, Token *token)
{
    Buffer text = {.arena = lexer->arena};
    read_token(lexer, token);
    Location location = token->location;
    for (; !token_ends_line(token); read_token(lexer, token)) {
        buffer_add_printed_token(&text, token);
        buffer_add_character(&text, ' ');
    }
    REPORT(lexer, location, ERROR_ERROR_DIRECTIVE, buffer_text(&text));
}

/* Imitates PRAGMA_OPERATORS. */
static const char *pragma_word(Lexer *lexer, const Token *token)
{
    if (token_has_name(token))
        return token->name->text;
    return arena_copy_text(lexer->arena, token->text,
                           token_is_number(token) || token->length == 1 ? token->length : 0);
}

static void pragma_directive(Lexer *lexer, Token *token)
{
    Location location = token->location;
    VECTOR(const char *) words = {0};
    Buffer text = {.arena = lexer->arena};
    Token last = {PP_END};
    for (read_token(lexer, token); !token_ends_line(token); last = *token, read_token(lexer, token)) {
        VECTOR_PUSH(lexer->arena, words, pragma_word(lexer, token));
        /* The reference puts no space between any two, which can make another pragma of them. */
        if (tokens_would_join(&last, token) && (token->flags & AFTER_SPACE || !token_is_number(&last)))
            buffer_add_character(&text, ' ');
        if (token->kind == PP_STRING)
            buffer_add_spelled_token(&text, token);
        else
            buffer_add_token(&text, token);
    }
    print_directive(lexer, location, "#pragma %s", buffer_text(&text));
    if (words.count && strcmp(words.items[0], "once") == 0) {
        if (lexer->file->header)
            lexer->file->header->once = true;
    } else if (words.count && lexer->hooks.pragma) {
        lexer->hooks.pragma(lexer->hooks.state, location, words.items, words.count);
    }
}

/* #line. */

/* Reads the source string's number, or its name, into `next`. */
static bool read_line_source(Lexer *lexer, Token *token, Location directive, Position *next)
{
    if (token->kind == PP_STRING) {
        check_feature(lexer->unit, directive, FEATURE_NAMED_LINE, NULL);
        next->file = token->name->text;
        read_token(lexer, token);
        return true;
    }
    int32_t string;
    if (!evaluate_expression(lexer, token, &string))
        return false;
    next->file = NULL;
    next->string = string;
    return true;
}

/* Imitates LINE_RENUMBERS_ITSELF. */
static void renumber_own_line(Lexer *lexer, const Token *token, Position next)
{
    SourceMap *sources = &lexer->unit->context->sources;
    Location location = location_of(lexer, token);
    Position here = source_position(sources, location);
    here.line = (int)((unsigned)next.line - 1);
    if (location - (Location)here.column >= lexer->file->source->start)
        source_renumber(sources, location - (Location)here.column, here);
}

static void line_directive(Lexer *lexer, Token *token)
{
    SourceMap *sources = &lexer->unit->context->sources;
    Location location = token->location;
    read_token(lexer, token);
    if (token->kind == PP_NEWLINE) {
        REPORT(lexer, token->location, ERROR_LINE_WITHOUT_NUMBER);
        return;
    }
    Position here = source_position(sources, location);
    Position next = here;
    int32_t line;
    size_t messages_before = lexer->unit->log.diagnostics.count;
    lexer->scan.keeps_backslashes = true;
    bool has_line = evaluate_expression(lexer, token, &line);
    lexer->scan.keeps_backslashes = false;
    if (!has_line) {
        expect_line_end(lexer, token, "#line");
        return;
    }
    next.line = (int)((unsigned)line + !numbers_next_line(&lexer->unit->language));
    bool names_source = token->kind != PP_NEWLINE;
    if (!names_source || read_line_source(lexer, token, location, &next))
        print_line_directive(lexer, here.line, next, names_source);
    if (!token_ends_line(token) && lexer->unit->log.diagnostics.count == messages_before)
        renumber_own_line(lexer, token, next);
    expect_line_end(lexer, token, "#line");
    if (token->kind == PP_NEWLINE)
        source_renumber(sources, character_at(lexer->scan.location) - 1, next);
}

/* Any directive. */

static void unknown_directive(Lexer *lexer, Token *token)
{
    REPORT(lexer, token->location, ERROR_UNKNOWN_DIRECTIVE, token->name->text);
}

typedef void Directive(Lexer *lexer, Token *token);

static const struct {
    char name[16];
    Directive *carry_out;
} directives[] = {
    {"define", define_directive},   {"endif", endif_directive},   {"if", if_directive},
    {"ifdef", ifdef_directive},     {"ifndef", ifndef_directive}, {"else", else_directive},
    {"elif", elif_directive},       {"undef", undef_directive},   {"extension", extension_directive},
    {"include", include_directive}, {"line", line_directive},     {"version", version_directive},
    {"pragma", pragma_directive},   {"error", error_directive},
};

const char *directive_name(size_t position)
{
    return position < COUNT_OF(directives) ? directives[position].name : NULL;
}

static Directive *directive_named(const Name *name)
{
    for (size_t i = 0; i < COUNT_OF(directives); i++)
        if (directives[i].name[0] == name->text[0] && name_is(name, directives[i].name))
            return directives[i].carry_out;
    return unknown_directive;
}

/* From the # to the end of the line. */
static void carry_out_directive(Lexer *lexer, Token *token)
{
    uint8_t starts_file = token->flags & STARTS_FILE;
    lexer->scan.in_directive = true;
    lexer->hash = token->location;
    read_token(lexer, token);
    token->flags |= starts_file;
    Directive *directive = token->kind == TOKEN_IDENTIFIER ? directive_named(token->name) : NULL;
    if (directive)
        directive(lexer, token);
    else if (token->kind != PP_NEWLINE)
        REPORT(lexer, token->location, ERROR_BAD_DIRECTIVE);
    skip_line(lexer, token);
    if (directive == version_directive)
        lexer->unit->after_version = character_at(lexer->scan.location);
    lexer->scan.in_directive = false;
}

/* A string is dropped where no extension gives it a use. */
static bool check_string(Lexer *lexer, const Token *token)
{
    if (!lexer->scan.only_preprocessing)
        check_feature(lexer->unit, location_of(lexer, token), FEATURE_STRING_LITERAL, NULL);
    return has_feature(lexer->unit, FEATURE_STRING_LITERAL);
}

NO_INLINE bool pass_special_token(Lexer *lexer, Token *token)
{
    switch (token->kind) {
    case PP_HASH:
        if (!(token->flags & STARTS_LINE)) {
            REPORT(lexer, token->location, ERROR_MISPLACED_DIRECTIVE);
            if (!lexer->explainer) {
                token->kind = PP_END;
                return true;
            }
        }
        carry_out_directive(lexer, token);
        return token->kind == PP_END && pass_special_token(lexer, token);
    case PP_END:
        if (lexer->if_depth) {
            REPORT(lexer, lexer->scan.location, ERROR_MISSING_ENDIF);
            NOTE(lexer, lexer->conditionals[lexer->if_depth].location, NOTE_OPEN_CONDITIONAL);
        }
        return true;
    case PP_STRING: return check_string(lexer, token);
    case PP_STRAY:
        if (*token->text == '\'')
            REPORT(lexer, location_of(lexer, token), ERROR_CHARACTER_LITERAL);
        return *token->text != '\'';
    case PP_NEWLINE: return false;
    default: return true;
    }
}
