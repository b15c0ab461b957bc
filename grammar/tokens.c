/* Hands tokens to the parser.
 *
 * read_with_care() is the whole rule. The rest are short cuts through it, for a text that has had no error
 * and a token that is of no concern to the preprocessor. One that finds its token to be otherwise has changed
 * nothing, and leaves it to read_any_token(). Each ends in a jump to the next, so few save any register. */
#include "grammar/type_names.h"
#include "lexer/next.h"
#include "lexer/plain_numbers.h"
#include "lexer/quick_scan.h"
#include "semantic/nesting.h"
#include "support/name_search.h"

static inline int count_token(Parser *parser, int token)
{
    parser->sema.token_count++;
    parser->names = context_after(parser->names, token);
    if (token == TOKEN_SEMICOLON)
        note_end_of_statement(&parser->sema);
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

/* The literal is in next_value(). All kinds of literal count alike. */
static inline int give_literal(Parser *parser, int token)
{
    parser->value.TOKEN_STRING_LITERAL = &next_value(parser)->literal;
    count_token(parser, TOKEN_STRING_LITERAL);
    return token;
}

static ALWAYS_INLINE int give_identifier(Parser *parser, Name *name)
{
    parser->value.TOKEN_IDENTIFIER = name;
    return count_token(parser, is_type_name(parser, name) ? TOKEN_TYPE_NAME : TOKEN_IDENTIFIER);
}

/* Any token, whose value is in next_value(). */
static ALWAYS_INLINE int give_token(Parser *parser, int token)
{
    const TokenValue *read = next_value(parser);
    if (token == TOKEN_TYPE_KEYWORD) {
        parser->value.TOKEN_TYPE_KEYWORD = &read->type;
        return count_token(parser, TOKEN_TYPE_KEYWORD);
    }
    if (token == TOKEN_IDENTIFIER || (token == TOKEN_EXTENSION_QUALIFIER && is_free_name(parser, read->name)))
        return give_identifier(parser, read->name);
    if (is_literal(token))
        return give_literal(parser, token);
    parser->value.TOKEN_IDENTIFIER = read->name;
    return count_token(parser, token);
}

static NO_INLINE int read_with_care(Parser *parser)
{
    if (parser->has_stopped || parser->sema.unit->log.has_given_up)
        return TOKEN_YYEOF;
    int token = parser->is_watching ? read_and_remember(parser, next_value(parser), &parser->location)
                                    : lexer_next(parser->lexer, next_value(parser), &parser->location);
    return give_token(parser, token);
}

/* Takes a token that has just been read, which may be a directive's or a macro's. */
static int give_from(Parser *parser, Token *token)
{
    int number = convert_from(parser->lexer, token, next_value(parser));
    parser->location = location_of(parser->lexer, token);
    return give_token(parser, number);
}

static NO_INLINE int read_any_token(Parser *parser)
{
    Token token;
    read_token_without_errors(parser->lexer, &token);
    return give_from(parser, &token);
}

static NO_INLINE int give_any_name(Parser *parser, Name *name)
{
    return give_token(parser, convert_name(parser->lexer, name, parser->location, next_value(parser)));
}

/* A name that is no macro's. */
static ALWAYS_INLINE int give_name(Parser *parser, Name *name)
{
    if (name->meaning.keyword || (may_name_type(parser->names) && !has_been_sought(name)))
        return give_any_name(parser, name);
    return give_identifier(parser, name);
}

/* Tokens of a macro's expansion. */

static NO_INLINE int take_expanded_name(Parser *parser, Name *name)
{
    Lexer *lexer = parser->lexer;
    if (may_name_macro(name))
        return read_any_token(parser);
    lexer->expansion->next++;
    parser->location = lexer->scan.location;
    return give_name(parser, name);
}

static NO_INLINE int take_expanded_number(Parser *parser)
{
    Lexer *lexer = parser->lexer;
    Token token;
    read_from_expansion(lexer->expansion, &token);
    parser->location = lexer->scan.location;
    return give_literal(parser, read_number(lexer, &token, &next_value(parser)->literal));
}

static NO_INLINE int leave_expansion(Parser *parser)
{
    open_expansion(parser->lexer);
    return next_token(parser);
}

static ALWAYS_INLINE int take_expanded(Parser *parser)
{
    Expansion *expansion = parser->lexer->expansion;
    const Token *token = expansion->next;
    if (token == expansion->end)
        return leave_expansion(parser);
    if (token->kind == TOKEN_IDENTIFIER)
        return take_expanded_name(parser, token->name);
    if (!token_is_punctuation(token))
        return token_is_number(token) ? take_expanded_number(parser) : read_any_token(parser);
    expansion->next++;
    parser->location = parser->lexer->scan.location;
    return count_token(parser, token->kind);
}

/* Tokens of the text, from `start` to `end`. No Token is made of them. */

static NO_INLINE int take_any_name(Parser *parser, const char *start, const char *end)
{
    Token token = {TOKEN_IDENTIFIER, .location = pass_match(&parser->lexer->scanner, start, end, true),
                   .name = intern_padded(parser->sema.context, start, (size_t)(end - start))};
    parser->location = token.location;
    return macro_named(parser->lexer, token.name) ? give_from(parser, &token) : give_name(parser, token.name);
}

static NO_INLINE int take_name(Parser *parser, const char *start, const char *end)
{
    Name *name = name_table_glance(&parser->sema.context->names, start, (size_t)(end - start));
    if (!name || may_name_macro(name))
        return take_any_name(parser, start, end);
    parser->location = pass_match(&parser->lexer->scanner, start, end, true);
    return give_name(parser, name);
}

static NO_INLINE int take_integer(Parser *parser, const char *start, const char *end, bool is_open)
{
    int token = read_plain_integer(start, end, &next_value(parser)->literal);
    if (UNLIKELY(!token))
        return read_any_token(parser);
    parser->location = pass_match(&parser->lexer->scanner, start, end, is_open);
    return give_literal(parser, token);
}

static NO_INLINE int take_float(Parser *parser, const char *start, const char *end, bool is_open)
{
    if (UNLIKELY(!read_plain_float(parser->sema.language, start, end, &next_value(parser)->literal)))
        return read_any_token(parser);
    parser->location = pass_match(&parser->lexer->scanner, start, end, is_open);
    return give_literal(parser, TOKEN_FLOATCONSTANT);
}

/* The kind is a constant, so each of the scanner's rules is left with one branch of this. */
static ALWAYS_INLINE int take(Parser *parser, Match match, int kind, bool is_open)
{
    if (kind == TOKEN_IDENTIFIER)
        return take_name(parser, match.start, match.end);
    if (kind == PP_INTEGER)
        return take_integer(parser, match.start, match.end, is_open);
    if (kind == PP_FLOAT)
        return take_float(parser, match.start, match.end, is_open);
    if (kind >= PP_INTEGER)
        return read_any_token(parser);
    parser->location = pass_match(&parser->lexer->scanner, match.start, match.end, is_open);
    return count_token(parser, kind);
}

#define TAKE_MATCH(kind, is_open) return take(parser, match, kind, is_open)
#define TAKE_NEWLINE(next_line) goto hand_over

int next_token(Parser *parser)
{
    if (UNLIKELY(parser->is_watching || parser->sema.unit->log.error_count))
        return read_with_care(parser);
    if (parser->lexer->expansion)
        return take_expanded(parser);
    if (UNLIKELY(parser->lexer->has_put_back))
        return read_any_token(parser);
    const Scanner *scanner = &parser->lexer->scanner;
    Match match = begin_match(scanner);
#include "scanner_code.inc"
hand_over:
    return read_any_token(parser);
}

int glsl_lex(GLSL_STYPE *value, Location *location, Parser *parser)
{
    int token = next_token(parser);
    *value = parser->value;
    *location = parser->location;
    return token;
}
