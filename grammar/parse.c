/* Joins the lexer, the parser and the semantic actions, and tells the names of types from other names. */
#include "grammar/parse.h"

#include "grammar/parser.h"
#include "lexer/next.h"
#include "lexer/plain_numbers.h"
#include "lexer/quick_scan.h"
#include "semantic/nesting.h"
#include "semantic/scopes.h"

static inline bool is_type_name(Parser *parser, Name *name)
{
    NameContext context = parser->names;
    if (awaits_declared_name(context) || context & (AFTER_STRUCT | AFTER_DOT))
        return false;
    const Symbol *symbol = find_symbol(&parser->sema, name);
    return symbol && symbol->kind == SYMBOL_TYPE &&
           !(context & AFTER_BUFFER && symbol->variable->type->basic == BASIC_REFERENCE);
}

/* How a token changes the NameContext. Every token also ends AFTER_DOT. */
static const struct {
    NameContext ends, adds;
} effects[UINT8_MAX] = {
    [TOKEN_VOID] = {AFTER_TYPE, AFTER_TYPE},
    [TOKEN_TYPE_KEYWORD] = {AFTER_TYPE, AFTER_TYPE},
    [TOKEN_TYPE_NAME] = {AFTER_TYPE, AFTER_TYPE},
    [TOKEN_STRUCT] = {AFTER_STRUCT, AFTER_STRUCT},
    [TOKEN_BUFFER] = {AFTER_BUFFER, AFTER_BUFFER},
    [TOKEN_DOT] = {.adds = AFTER_DOT},
    [TOKEN_LEFT_BRACKET] = {.adds = IN_BRACKETS},
    [TOKEN_RIGHT_BRACKET] = {.adds = -IN_BRACKETS},
    [TOKEN_LEFT_BRACE] = {.ends = AFTER_STRUCT | AFTER_BUFFER},
    [TOKEN_COMMA] = {.ends = AFTER_TYPE},
    [TOKEN_EQUAL] = {.ends = AFTER_TYPE},
    [TOKEN_LEFT_PAREN] = {.ends = AFTER_TYPE},
    [TOKEN_RIGHT_PAREN] = {.ends = AFTER_TYPE},
    [TOKEN_SEMICOLON] = {.ends = UINT32_MAX},
};

static inline void note_token(Parser *parser, int token)
{
    parser->sema.token_count++;
    parser->names = (parser->names & ~(AFTER_DOT | effects[token].ends)) + effects[token].adds;
    if (token == TOKEN_SEMICOLON)
        note_end_of_statement(&parser->sema);
}

static const Name *spelling_of(int token, const TokenValue *value)
{
    if (token == TOKEN_TYPE_KEYWORD)
        return value->type.spelling;
    return token == TOKEN_IDENTIFIER || token == TOKEN_EXTENSION_QUALIFIER ? value->name : NULL;
}

/* The scanner may have gone on to the end of the line. */
static Location last_character_read(const Parser *parser)
{
    Location last = character_at(*parser->sema.reading_at);
    const Source *source = source_at(&parser->sema.context->sources, last);
    while (
        source && last > source->start &&
        (last >= source->start + source->length || (unsigned char)source->text[last - source->start] <= ' '))
        last--;
    return last;
}

static int read_and_remember(Parser *parser, TokenValue *value, Location *location)
{
    if (parser->history)
        history_await_token(parser);
    int token = lexer_next(parser->lexer, value, location);
    parser->previous = parser->latest;
    parser->latest =
        (SeenToken){token, character_at(*location), last_character_read(parser), spelling_of(token, value)};
    /* Messages should not speak of the hidden `int;` that ends every shader. */
    if (lexer_is_past_text(parser->lexer))
        parser->latest = (SeenToken){TOKEN_YYEOF, parser->previous.last, parser->previous.last};
    parser->resumptions = 0;
    if (parser->history)
        history_add_token(parser);
    return token;
}

static bool is_literal(int token)
{
    return token == TOKEN_STRING_LITERAL || (token >= TOKEN_FLOATCONSTANT && token < TOKEN_INLINE);
}

static inline TokenValue *next_value(Parser *parser)
{
    return &parser->values[parser->sema.token_count % COUNT_OF(parser->values)];
}

static inline void hand_over_literal(Parser *parser, GLSL_STYPE *value)
{
    value->TOKEN_STRING_LITERAL = &next_value(parser)->literal;
    note_token(parser, TOKEN_STRING_LITERAL);
}

static ALWAYS_INLINE int hand_to_parser(Parser *parser, int token, const TokenValue *read, GLSL_STYPE *value)
{
    if (is_literal(token)) {
        hand_over_literal(parser, value);
        return token;
    }
    if (token == TOKEN_TYPE_KEYWORD)
        value->TOKEN_TYPE_KEYWORD = &read->type;
    else
        value->TOKEN_IDENTIFIER = read->name;
    if (token == TOKEN_IDENTIFIER && is_type_name(parser, read->name))
        token = TOKEN_TYPE_NAME;
    note_token(parser, token);
    return token;
}

static NO_INLINE int read_with_care(GLSL_STYPE *value, Location *location, Parser *parser)
{
    if (parser->has_stopped || parser->sema.unit->log.has_given_up)
        return TOKEN_YYEOF;
    TokenValue *read = next_value(parser);
    int token = parser->is_watching ? read_and_remember(parser, read, location)
                                    : lexer_next(parser->lexer, read, location);
    return hand_to_parser(parser, token, read, value);
}

static NO_INLINE int finish_token(GLSL_STYPE *value, Location *location, Parser *parser, Token *token)
{
    TokenValue *read = next_value(parser);
    int number = convert_from(parser->lexer, token, read);
    *location = location_of(parser->lexer, token);
    return hand_to_parser(parser, number, read, value);
}

/* The rest are short cuts through that, for the tokens that are of no concern to the preprocessor. */

static ALWAYS_INLINE int finish_name(GLSL_STYPE *value, Location location, Parser *parser, Name *name)
{
    if (!name->meaning.keyword)
        return hand_to_parser(parser, TOKEN_IDENTIFIER, &(TokenValue){name}, value);
    TokenValue *read = next_value(parser);
    return hand_to_parser(parser, convert_name(parser->lexer, name, location, read), read, value);
}

static NO_INLINE int read_any_token(GLSL_STYPE *value, Location *location, Parser *parser)
{
    Token token;
    read_token_without_errors(parser->lexer, &token);
    *location = location_of(parser->lexer, &token);
    if (token.kind == TOKEN_IDENTIFIER && !macro_named(parser->lexer, token.name))
        return finish_name(value, *location, parser, token.name);
    if (!token_is_punctuation(&token))
        return finish_token(value, location, parser, &token);
    note_token(parser, token.kind);
    return token.kind;
}

static NO_INLINE int take_expanded_name(GLSL_STYPE *value, Location *location, Parser *parser, Name *name)
{
    Lexer *lexer = parser->lexer;
    if (macro_named(lexer, name))
        return read_any_token(value, location, parser);
    lexer->expansion->next++;
    *location = lexer->scan.location;
    return finish_name(value, *location, parser, name);
}

static NO_INLINE int take_expanded_number(GLSL_STYPE *value, Location *location, Parser *parser)
{
    Token token;
    read_from_expansion(parser->lexer->expansion, &token);
    int number = read_number(parser->lexer, &token, &next_value(parser)->literal);
    *location = parser->lexer->scan.location;
    hand_over_literal(parser, value);
    return number;
}

static NO_INLINE int take_expanded(GLSL_STYPE *value, Location *location, Parser *parser)
{
    Expansion *expansion = parser->lexer->expansion;
    if (!expansion || expansion->next == expansion->end)
        return read_any_token(value, location, parser);
    const Token *token = expansion->next;
    if (token->kind == TOKEN_IDENTIFIER)
        return take_expanded_name(value, location, parser, token->name);
    if (!token_is_punctuation(token))
        return token_is_number(token) ? take_expanded_number(value, location, parser)
                                      : read_any_token(value, location, parser);
    int kind = token->kind;
    expansion->next++;
    *location = parser->lexer->scan.location;
    note_token(parser, kind);
    return kind;
}

static NO_INLINE int take_name(GLSL_STYPE *value, Location *location, Parser *parser, const char *start,
                               const char *end)
{
    Name *name = intern_padded(parser->sema.context, start, (size_t)(end - start));
    if (UNLIKELY(macro_named(parser->lexer, name)))
        return read_any_token(value, location, parser);
    *location = pass_match(&parser->lexer->scanner, start, end, true);
    return finish_name(value, *location, parser, name);
}

static ALWAYS_INLINE int take_number(GLSL_STYPE *value, Location *location, Parser *parser, const char *start,
                                     const char *end, int number, bool is_open)
{
    if (UNLIKELY(!number))
        return read_any_token(value, location, parser);
    *location = pass_match(&parser->lexer->scanner, start, end, is_open);
    hand_over_literal(parser, value);
    return number;
}

static NO_INLINE int take_integer(GLSL_STYPE *value, Location *location, Parser *parser, const char *start,
                                  const char *end)
{
    int number = read_plain_integer(start, end, &next_value(parser)->literal);
    return take_number(value, location, parser, start, end, number, true);
}

static NO_INLINE int take_float(GLSL_STYPE *value, Location *location, Parser *parser, const char *start,
                                const char *end, bool is_open)
{
    int number = read_plain_float(parser->sema.language, start, end, &next_value(parser)->literal);
    return take_number(value, location, parser, start, end, number, is_open);
}

/* The kind is a constant, so each of the scanner's rules is left with one branch of this. */
static ALWAYS_INLINE int take(GLSL_STYPE *value, Location *location, Parser *parser, Match match, int kind,
                              bool is_open)
{
    if (kind == TOKEN_IDENTIFIER)
        return take_name(value, location, parser, match.start, match.end);
    if (kind == PP_INTEGER && is_open)
        return take_integer(value, location, parser, match.start, match.end);
    if (kind == PP_FLOAT)
        return take_float(value, location, parser, match.start, match.end, is_open);
    if (kind >= PP_INTEGER)
        return read_any_token(value, location, parser);
    *location = pass_match(&parser->lexer->scanner, match.start, match.end, is_open);
    note_token(parser, kind);
    return kind;
}

#define TAKE_MATCH(kind, is_open) return take(value, location, parser, match, kind, is_open)
#define TAKE_NEWLINE(next_line) goto hand_over

int glsl_lex(GLSL_STYPE *value, Location *location, Parser *parser)
{
    if (UNLIKELY(parser->is_watching || parser->sema.unit->log.error_count))
        return read_with_care(value, location, parser);
    if (!is_reading_file(parser->lexer))
        return take_expanded(value, location, parser);
    const Scanner *scanner = &parser->lexer->scanner;
    Match match = begin_match(scanner);
#include "scanner_code.inc"
hand_over:
    return read_any_token(value, location, parser);
}

static void pass_on_pragma(void *sema, Location location, const char *const *words, size_t count)
{
    sema_pragma(sema, location, words, count);
}

void trace_unit(Unit *unit, const Input *input, Buffer *trace)
{
    Parser parser = {.trace = trace, .is_watching = trace || unit->options->explain_errors};
    unit->log.explains = unit->options->explain_errors;
    parser.lexer = lexer_begin(unit, input, (LexerHooks){&parser.sema, pass_on_pragma});
    sema_begin(&parser.sema, unit, lexer_location(parser.lexer));
    open_list(&parser, false);
    if (unit->log.explains)
        history_begin(&parser);
    glsl_parse(&parser.sema, &parser);
    lexer_end(parser.lexer);
    sema_finish(&parser.sema);
    unit->log.is_news = NULL;
}

void parse_unit(Unit *unit, const Input *input)
{
    trace_unit(unit, input, NULL);
}
