/* Joins the lexer, the parser and the semantic actions, and tells the names of types from other names. */
#include "grammar/parse.h"

#include "grammar/parser.h"
#include "lexer/next.h"
#include "semantic/nesting.h"
#include "semantic/scopes.h"

static inline bool is_type_name(Parser *parser, Name *name)
{
    NameContext context = parser->names;
    if (awaits_declared_name(context) || context.follows & (AFTER_STRUCT | AFTER_DOT))
        return false;
    const Symbol *symbol = find_symbol(&parser->sema, name);
    return symbol && symbol->kind == SYMBOL_TYPE &&
           !(context.follows & AFTER_BUFFER && symbol->variable->type->basic == BASIC_REFERENCE);
}

/* How a token changes the NameContext. Every token ends AFTER_DOT, and a semicolon ends everything. */
static const struct {
    uint8_t begins, ends;
    int16_t brackets;
} effects[UINT8_MAX] = {
    [TOKEN_VOID] = {AFTER_TYPE},
    [TOKEN_TYPE_KEYWORD] = {AFTER_TYPE},
    [TOKEN_TYPE_NAME] = {AFTER_TYPE},
    [TOKEN_STRUCT] = {AFTER_STRUCT},
    [TOKEN_BUFFER] = {AFTER_BUFFER},
    [TOKEN_DOT] = {AFTER_DOT},
    [TOKEN_LEFT_BRACKET] = {.brackets = 1},
    [TOKEN_RIGHT_BRACKET] = {.brackets = -1},
    [TOKEN_LEFT_BRACE] = {.ends = AFTER_STRUCT | AFTER_BUFFER},
    [TOKEN_COMMA] = {.ends = AFTER_TYPE},
    [TOKEN_EQUAL] = {.ends = AFTER_TYPE},
    [TOKEN_LEFT_PAREN] = {.ends = AFTER_TYPE},
    [TOKEN_RIGHT_PAREN] = {.ends = AFTER_TYPE},
};

static inline void note_token(Parser *parser, int token)
{
    NameContext *context = &parser->names;
    parser->sema.token_count++;
    if (token == TOKEN_SEMICOLON) {
        *context = (NameContext){0};
        parser->statement_start = parser->sema.token_count;
        return;
    }
    context->follows =
        (context->follows & ~(AFTER_DOT | (unsigned)effects[token].ends)) | effects[token].begins;
    context->bracket_depth += effects[token].brackets;
    if (UNLIKELY(parser->sema.token_count - parser->statement_start == SHORT_STATEMENT))
        parser->sema.has_long_statement = true;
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

static ALWAYS_INLINE int hand_to_parser(Parser *parser, int token, const TokenValue *read, GLSL_STYPE *value)
{
    if (is_literal(token)) {
        value->TOKEN_STRING_LITERAL = &read->literal;
        note_token(parser, TOKEN_STRING_LITERAL);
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

static inline int finish_token(GLSL_STYPE *value, Location *location, Parser *parser, Token *token)
{
    TokenValue *read = next_value(parser);
    int number = convert_token(parser->lexer, token, read);
    *location = location_of(parser->lexer, token);
    return hand_to_parser(parser, number, read, value);
}

int glsl_lex(GLSL_STYPE *value, Location *location, Parser *parser)
{
    if (UNLIKELY(parser->is_watching || parser->sema.unit->log.error_count))
        return read_with_care(value, location, parser);
    Token token;
    read_token_without_errors(parser->lexer, &token);
    if (!token_is_punctuation(&token))
        return finish_token(value, location, parser, &token);
    *location = location_of(parser->lexer, &token);
    note_token(parser, token.kind);
    return token.kind;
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
