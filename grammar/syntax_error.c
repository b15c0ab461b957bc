/* Syntax errors: in the words that Bison gives the reference, or in those that people type. */
#include "grammar/parser.h"
#include "support/capacity.h"
#include "support/messages/statements.h"

#include "token_names.inc"

enum { MOST_EXPECTED = 4 };

typedef struct Expected {
    const int *tokens;
    int count;
} Expected;

static bool expects(Expected expected, int token)
{
    for (int i = 0; i < expected.count; i++)
        if (expected.tokens[i] == token)
            return true;
    return false;
}

/* Imitates KEYWORD_TOKENS. */
static bool is_keyword_class(int token)
{
    return token == TOKEN_TYPE_KEYWORD || token == TOKEN_EXTENSION_QUALIFIER;
}

static const char *as_typed(Arena *arena, int token)
{
    if (token_spellings[token][0])
        return arena_format(arena, "'%s'", token_spellings[token]);
    switch (token) {
    case TOKEN_IDENTIFIER: return "a name";
    case TOKEN_STRING_LITERAL: return "a string";
    case TOKEN_BOOLCONSTANT: return "a Boolean";
    default: return "a number";
    }
}

/* "A or B"; empty if there are too many to list. */
static const char *list_expected(Arena *arena, Expected expected, bool is_for_people)
{
    Buffer text = {.arena = arena};
    for (int i = 0, listed = 0; i < expected.count; i++) {
        int token = expected.tokens[i];
        /* Where a type's name may be declared again, it is an identifier like any other. */
        if (token == TOKEN_TYPE_NAME)
            continue;
        if (is_keyword_class(token) || listed == MOST_EXPECTED)
            return "";
        buffer_format(&text, "%s%s", listed++ ? " or " : "",
                      is_for_people ? as_typed(arena, token) : token_names[token]);
    }
    return buffer_text(&text);
}

static void report_as_reference(Sema *sema, const Parser *parser, int unexpected, Expected expected)
{
    /* Imitates LIST_ENDS_FIRST. */
    bool ends_list = expects(expected, TOKEN_IF) && expects(expected, TOKEN_RIGHT_BRACE) &&
                     VECTOR_LAST(parser->lists).has_own_scope;
    const char *list =
        ends_list ? token_names[TOKEN_RIGHT_BRACE] : list_expected(sema->arena, expected, false);
    report(sema, *sema->reading_at, ERROR_SYNTAX,
           is_keyword_class(unexpected) ? lexer_keyword_token_name(parser->lexer) : token_names[unexpected],
           *list ? ", expecting " : "", list);
}

/* The token that would have closed the phrase, or TOKEN_YYEOF. */
static int missing_closer(const Parser *parser, Expected expected)
{
    static const int closers[] = {TOKEN_SEMICOLON, TOKEN_RIGHT_PAREN, TOKEN_RIGHT_BRACKET};
    /* A prototype without its semicolon has been taken for the start of a definition. */
    if (parser->sema.function && parser->lists.count == 1)
        return TOKEN_SEMICOLON;
    for (size_t i = 0; i < COUNT_OF(closers) && expected.count <= MOST_EXPECTED; i++)
        if (expects(expected, closers[i]))
            return closers[i];
    return parser->latest.number == TOKEN_YYEOF && expects(expected, TOKEN_RIGHT_BRACE) ? TOKEN_RIGHT_BRACE
                                                                                        : TOKEN_YYEOF;
}

static const char *describe_expected(Arena *arena, Expected expected)
{
    const char *list = list_expected(arena, expected, true);
    return *list                                  ? list
           : expects(expected, TOKEN_IF)          ? "a statement"
           : expects(expected, TOKEN_INTCONSTANT) ? "an expression"
           : expects(expected, TOKEN_PRECISION)   ? "a declaration"
                                                  : "a type";
}

bool latest_begins_line(const Parser *parser)
{
    const SourceMap *sources = &parser->sema.context->sources;
    return source_position(sources, parser->latest.first).line !=
           source_position(sources, parser->previous.last).line;
}

static void report_left_out(Sema *sema, Location location, int closer)
{
    reword(sema, NOTE_EXPECTED, as_typed(sema->arena, closer));
    log_insertion(&sema->unit->log, location, token_spellings[closer]);
}

static void report_for_people(Sema *sema, Parser *parser, Expected expected)
{
    const SeenToken *found = &parser->latest;
    int closer = missing_closer(parser, expected);
    bool ends_phrase = found->number == TOKEN_SEMICOLON || found->number == TOKEN_LEFT_BRACE ||
                       found->number == TOKEN_RIGHT_BRACE || found->number == TOKEN_YYEOF;
    /* What was left out belongs just after the token before, which may be lines away. */
    bool is_left_out = closer && (ends_phrase || latest_begins_line(parser));
    parser->lacks_terminator = is_left_out && closer == TOKEN_SEMICOLON && found->number != TOKEN_LEFT_BRACE;

    Location location = is_left_out ? parser->previous.last + 1 : found->first;
    report(sema, location, ERROR_SYNTAX, "", "", "");
    log_range(&sema->unit->log, location, location);
    const char *wanted = closer ? as_typed(sema->arena, closer) : describe_expected(sema->arena, expected);
    if (found->number == TOKEN_IDENTIFIER && expects(expected, TOKEN_TYPE_KEYWORD))
        log_reword(&sema->unit->log, NOTE_UNKNOWN_TYPE, found->spelling->text);
    else if (is_left_out)
        report_left_out(sema, location, closer);
    else if (found->number == TOKEN_YYEOF)
        log_reword(&sema->unit->log, NOTE_ENDS_TOO_SOON);
    else
        log_reword(&sema->unit->log, NOTE_EXPECTED_BEFORE, wanted,
                   found->spelling ? arena_format(sema->arena, "'%s'", found->spelling->text)
                                   : as_typed(sema->arena, found->number));
}

void report_syntax_error(Sema *sema, Parser *parser, int unexpected, const int *expected, int count)
{
    const Log *log = &sema->unit->log;
    parser->has_stopped = !log->explains || parser->latest.number == TOKEN_YYEOF;
    if (!log->explains && log->error_count && lexer_is_at_end(parser->lexer))
        report(sema, *sema->reading_at, ERROR_COMPILATION_TERMINATED);
    else if (!log->explains)
        report_as_reference(sema, parser, unexpected, (Expected){expected, count});
    else if (unexpected != TOKEN_YYEOF || !log->error_count || lexer_is_at_end(parser->lexer))
        report_for_people(sema, parser, (Expected){expected, count});
}

/* Syntax errors have their own reporter, so Bison calls this only when its stack is full. */
void glsl_error(const Location *location, Sema *sema, Parser *parser, const char *message)
{
    (void)location, (void)parser, (void)message;
    sema->unit->log.is_news = NULL;
    report_capacity(&sema->unit->log, *sema->reading_at, MOST_OPEN_PHRASES);
}
