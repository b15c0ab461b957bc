/* Conditional groups: #if, #ifdef, #ifndef, #elif, #else and #endif (section 3.3). */
#include "lexer/preprocessor.h"

static void set_depth(Lexer *lexer, uint32_t depth)
{
    lexer->if_depth = depth;
    lexer->scan.number_flags = depth ? 0 : OUTSIDE_IF;
}

/* Too deep a conditional ends the input, which leaves `token` at PP_END. */
static bool open_conditional(Lexer *lexer, Token *token, const char *directive)
{
    if (lexer->if_depth > MOST_NESTED_IFS) {
        REPORT(lexer, token->location, ERROR_IFS_TOO_DEEP, directive);
        token->kind = PP_END;
        return false;
    }
    set_depth(lexer, lexer->if_depth + 1);
    lexer->conditionals[lexer->if_depth] = (Conditional){.location = token->location};
    return true;
}

/* A header's guard is an #ifndef that begins it, has no other group, and whose #endif ends it. */
static bool is_in_guard(const Lexer *lexer)
{
    return lexer->file->guard && lexer->file->guard_depth == lexer->if_depth;
}

static void close_conditional(Lexer *lexer, Token *token)
{
    bool closes_guard = is_in_guard(lexer);
    read_token(lexer, token);
    expect_line_end(lexer, token, "#endif");
    if (closes_guard) {
        lexer->scanner.next_flags |= AFTER_GUARD;
        lexer->file->guard_depth = 0;
    }
    if (lexer->if_depth)
        set_depth(lexer, lexer->if_depth - 1);
}

/* For #elif and #else. */
static void begin_later_group(Lexer *lexer, const Token *token)
{
    if (is_in_guard(lexer))
        lexer->file->guard = NULL;
    if (lexer->conditionals[lexer->if_depth].has_else)
        REPORT(lexer, token->location, ERROR_AFTER_ELSE, token->name->text, token->name->text);
}

static void begin_else(Lexer *lexer, Token *token)
{
    begin_later_group(lexer, token);
    lexer->conditionals[lexer->if_depth].has_else = true;
    read_token(lexer, token);
    expect_line_end(lexer, token, "#else");
}

/* A condition in error counts as true. */
static bool read_condition(Lexer *lexer, Token *token)
{
    int32_t value;
    read_token(lexer, token);
    bool is_valid = evaluate_expression(lexer, token, &value);
    expect_line_end(lexer, token, "#if");
    return value || !is_valid;
}

static bool opens_conditional(const Name *name)
{
    return name_is(name, "if") || name_is(name, "ifdef") || name_is(name, "ifndef");
}

static bool ends_a_group(const Name *name)
{
    return name_is(name, "elif") || name_is(name, "else") || name_is(name, "endif");
}

/* After `##`. With a space between them, as in "## if in doubt", the line is prose. */
static bool is_mistyped_directive(Lexer *lexer, const Token *token)
{
    const Name *name = token->name;
    if (token->kind != TOKEN_IDENTIFIER || token->flags & AFTER_SPACE ||
        !(opens_conditional(name) || ends_a_group(name)))
        return false;
    REPORT_QUIRK(lexer, token->location, QUIRK_DOUBLED_HASH, name->text);
    return true;
}

/* Skips to the name of the next directive. False at the end of the input. */
static bool find_directive(Lexer *lexer, Token *token)
{
    for (;;) {
        lexer->scan.in_directive = false;
        if (is_cut_short(lexer))
            *token = (Token){.kind = PP_END};
        else
            scan_to_directive(&lexer->scanner, token);
        lexer->scan.in_directive = true;
        if (token->kind != PP_HASH) {
            if (!close_file(lexer, token))
                return false;
            continue;
        }
        lexer->hash = token->location;
        read_token(lexer, token);
        if (token->kind == TOKEN_IDENTIFIER)
            return true;
        if (token->kind == PP_HASH) {
            read_token(lexer, token);
            if (is_mistyped_directive(lexer, token))
                return true;
        }
    }
}

/* Skips to the conditional's #endif or, if it `wants_group`, to a group that is taken. */
static void skip_groups(Lexer *lexer, Token *token, bool wants_group)
{
    uint32_t depth = lexer->if_depth;
    Location group = lexer->scan.location;
    while (token->kind != PP_END && find_directive(lexer, token)) {
        bool is_own = lexer->if_depth == depth, ends_group = is_own && ends_a_group(token->name);
        if (UNLIKELY(lexer->unit->index) && ends_group)
            index_skipped_text(lexer, group, lexer->hash);
        if (opens_conditional(token->name)) {
            open_conditional(lexer, token, "#if/#ifdef/#ifndef");
        } else if (name_is(token->name, "endif")) {
            close_conditional(lexer, token);
            if (is_own)
                return;
        } else if (name_is(token->name, "else")) {
            begin_else(lexer, token);
            if (is_own && wants_group)
                return;
        } else if (name_is(token->name, "elif")) {
            begin_later_group(lexer, token);
            if (is_own && wants_group && read_condition(lexer, token))
                return;
        }
        group = ends_group ? lexer->scan.location : group;
    }
}

void if_directive(Lexer *lexer, Token *token)
{
    if (open_conditional(lexer, token, "#if") && !read_condition(lexer, token))
        skip_groups(lexer, token, true);
}

static void test_definition(Lexer *lexer, Token *token, const char *directive, bool wanted)
{
    bool may_be_guard = !wanted && token->flags & STARTS_FILE && lexer->file->include_depth;
    if (!open_conditional(lexer, token, "#ifdef"))
        return;
    read_token(lexer, token);
    if (token->kind != TOKEN_IDENTIFIER) {
        REPORT(lexer, token->location, ERROR_MACRO_NAME_MISSING, directive);
        return;
    }
    Name *name = token->name;
    if (UNLIKELY(lexer->unit->index))
        index_macro_test(lexer, token);
    if (may_be_guard) {
        lexer->file->guard = name;
        lexer->file->guard_depth = lexer->if_depth;
    }
    read_token(lexer, token);
    if (token->kind != PP_NEWLINE)
        REPORT(lexer, token->location, ERROR_TOKENS_AFTER_IFDEF);
    skip_line(lexer, token);
    if ((macro_named(lexer, name) != NULL) != wanted)
        skip_groups(lexer, token, true);
}

void ifdef_directive(Lexer *lexer, Token *token)
{
    test_definition(lexer, token, "#ifdef", true);
}

void ifndef_directive(Lexer *lexer, Token *token)
{
    test_definition(lexer, token, "#ifndef", false);
}

static void check_has_if(Lexer *lexer, const Token *token)
{
    if (lexer->if_depth)
        return;
    lexer->conditionals[0].has_else = false;
    REPORT(lexer, token->location, ERROR_WITHOUT_IF, token->name->text);
}

/* The next three are met at the end of a group that was taken. */

void elif_directive(Lexer *lexer, Token *token)
{
    check_has_if(lexer, token);
    begin_later_group(lexer, token);
    skip_groups(lexer, token, false);
}

void else_directive(Lexer *lexer, Token *token)
{
    check_has_if(lexer, token);
    begin_else(lexer, token);
    skip_groups(lexer, token, false);
}

void endif_directive(Lexer *lexer, Token *token)
{
    check_has_if(lexer, token);
    close_conditional(lexer, token);
}
