/* Hands the lexer's tokens to the parser, and tells the names of types from other names: by the symbol, and
 * by the tokens before it. */
#include "grammar/parser.h"
#include "semantic/declarations/declarations.h"
#include "semantic/names.h"
#include "semantic/nesting.h"

static bool may_name_type(NameContext context)
{
    return !awaits_declared_name(context) && !(context & (AFTER_STRUCT | AFTER_DOT));
}

static bool is_type_name(Parser *parser)
{
    if (!may_name_type(parser->names))
        return false;
    const Symbol *symbol = find_symbol(&parser->sema, parser->value.TOKEN_IDENTIFIER);
    return symbol && symbol->kind == SYMBOL_TYPE &&
           !(parser->names & AFTER_BUFFER && symbol->variable->type->basic == BASIC_REFERENCE);
}

/* Section 3.3: an extension that is off keeps no names. Where its qualifier could stand, though, and nothing
 * has that name, it is the qualifier, so that the error names the extension. */
static NO_INLINE bool is_free_name(Parser *parser)
{
    const Name *keyword = parser->value.TOKEN_IDENTIFIER;
    return is_disabled_qualifier(&parser->sema, keyword) &&
           (!may_name_type(parser->names) || keyword->meaning.symbol);
}

/* Notes what a token says about the next name, and returns it. Every token also ends AFTER_DOT. */
static int follow(Parser *parser, int token)
{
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
    parser->names = (parser->names & ~(AFTER_DOT | effects[token].ends)) + effects[token].adds;
    return token;
}

int next_token(Parser *parser)
{
    if (UNLIKELY(parser->has_stopped || parser->sema.unit->log.has_given_up))
        return TOKEN_YYEOF;
    GrammarToken token =
        UNLIKELY(parser->is_watching) ? read_and_remember(parser) : lexer_next(parser->lexer);
    parser->value = token.value;
    parser->location = token.location;
    parser->sema.token_count++;
    if (token.number == TOKEN_IDENTIFIER ||
        (token.number == TOKEN_EXTENSION_QUALIFIER && is_free_name(parser)))
        return follow(parser, is_type_name(parser) ? TOKEN_TYPE_NAME : TOKEN_IDENTIFIER);
    if (token.number == TOKEN_SEMICOLON)
        note_end_of_statement(&parser->sema);
    return follow(parser, token.number);
}

int glsl_lex(GLSL_STYPE *value, Location *location, Parser *parser)
{
    int token = next_token(parser);
    *value = parser->value;
    *location = parser->location;
    return token;
}
