/* Syntax errors, in the words that Bison gives the reference. */
#include "grammar/parser.h"
#include "support/messages/statements.h"

#include "token_names.inc"

enum { MOST_EXPECTED = 4 };

/* The reference has a token for each keyword of these classes, and so never lists them. */
static bool is_keyword_class(int token)
{
    return token == TOKEN_TYPE_KEYWORD || token == TOKEN_EXTENSION_QUALIFIER;
}

static const char *list_expected(Arena *arena, const int *expected, int count)
{
    Buffer text = {.arena = arena};
    for (int i = 0, listed = 0; i < count; i++) {
        /* Where a type's name may be declared again, it is an identifier like any other. */
        if (expected[i] == TOKEN_TYPE_NAME)
            continue;
        if (is_keyword_class(expected[i]) || listed == MOST_EXPECTED)
            return "";
        buffer_format(&text, "%s %s", listed++ ? " or" : ", expecting", token_names[expected[i]]);
    }
    return buffer_text(&text);
}

void report_syntax_error(Sema *sema, const Parser *parser, int unexpected, const int *expected, int count)
{
    if (lexer_is_at_end(parser->lexer) && sema->unit->log.error_count) {
        report(sema, *sema->reading_at, ERROR_COMPILATION_TERMINATED);
        return;
    }
    report(sema, *sema->reading_at, ERROR_SYNTAX,
           is_keyword_class(unexpected) ? lexer_keyword_token_name(parser->lexer) : token_names[unexpected],
           list_expected(sema->arena, expected, count));
}

void glsl_error(const Location *location, Sema *sema, Parser *parser, const char *message)
{
    (void)location, (void)parser;
    report(sema, *sema->reading_at, ERROR_NESTED_TOO_DEEPLY, message);
}
