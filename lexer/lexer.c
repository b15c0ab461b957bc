/* The last step before the grammar: preprocessed tokens become keywords, names and literals. */
#include "lexer/preprocessor.h"

#include "lexer/keywords.h"
#include "support/messages/lexer.h"

Lexer *lexer_begin(Unit *unit, const Input *input, LexerHooks hooks)
{
    Lexer *lexer = new_lexer(unit, input, false);
    lexer->hooks = hooks;
    lexer->explainer = unit->log.explains ? new_explainer(lexer) : NULL;
    return lexer;
}

static unsigned code_point_of(const Token *token)
{
    const unsigned char *bytes = (const unsigned char *)token->text;
    unsigned code = bytes[0] & (0x7FU >> token->length);
    for (int i = 1; i < token->length; i++)
        code = code << 6 | (bytes[i] & 0x3FU);
    return code;
}

/* For the characters that scanner.l takes as PP_LOOKALIKE. */
static const char *lookalike_name(unsigned code)
{
    if (code == 0xA0 || code == 0x202F)
        return "a no-break space";
    if (code <= 0x200B)
        return "a typographic space";
    return code >= 0x2018 && code <= 0x201F ? "a curly quote" : "a typographic dash";
}

/* The reference shows every byte beyond ASCII as the first such. */
static int shown_character(char character)
{
    return MINIMUM((unsigned char)character, 0x80);
}

static void report_stray_token(Lexer *lexer, Location location, const Token *token)
{
    if (token->kind == PP_SCOPE)
        log_report(&lexer->unit->log, location, ERROR_SCOPE_OPERATOR);
    else if (token->kind == PP_LOOKALIKE)
        log_report(&lexer->unit->log, location, ERROR_LOOKALIKE_CHARACTER, token->length, token->text,
                   lookalike_name(code_point_of(token)), code_point_of(token));
    else if (*token->text == '\\')
        log_report(&lexer->unit->log, location, ERROR_STRAY_BACKSLASH);
    else
        log_report(&lexer->unit->log, location, ERROR_STRAY_CHARACTER, shown_character(*token->text));
}

static inline int convert_name(Lexer *lexer, const Token *token, TokenValue *value)
{
    value->name = token->name;
    if (!token->name->meaning.keyword)
        return TOKEN_IDENTIFIER;
    lexer->last_keyword = token->name->meaning.keyword;
    return keyword_token(lexer->unit, location_of(lexer, token), token->name, value);
}

/* Takes a token that has just been read, which may be a directive's or a macro's. */
static int convert_from(Lexer *lexer, Token *token, TokenValue *value)
{
    for (preprocess_from(lexer, token);; preprocess_token(lexer, token)) {
        if (token->kind == TOKEN_IDENTIFIER)
            return convert_name(lexer, token, value);
        if (token->kind < PP_INTEGER)
            return token->kind;
        if (token_is_number(token) || token->kind == PP_FILE_NAME)
            return read_number(lexer, token, &value->literal);
        if (token->kind == PP_STRING) {
            value->literal = (Literal){{.text = token->name}, BASIC_STRING};
            return TOKEN_STRING_LITERAL;
        }
        report_stray_token(lexer, location_of(lexer, token), token);
    }
}

/* Most tokens are of no concern to the preprocessor. */
static ALWAYS_INLINE int convert_next_token(Lexer *lexer, Token *token, TokenValue *value)
{
    read_token(lexer, token);
    if (token->kind == TOKEN_IDENTIFIER && !macro_named(lexer, token->name))
        return convert_name(lexer, token, value);
    if (!is_punctuation_or_number(token))
        return convert_from(lexer, token, value);
    return token_is_number(token) ? read_number(lexer, token, &value->literal) : token->kind;
}

int next_grammar_token(Lexer *lexer, Token *token, TokenValue *value)
{
    if (!lexer->explainer)
        return convert_next_token(lexer, token, value);
    explain_new_diagnostics(lexer);
    int number = convert_next_token(lexer, token, value);
    record_token(lexer, number, number == TOKEN_IDENTIFIER ? token->name : NULL);
    return number;
}

int lexer_next(Lexer *lexer, TokenValue *value, Location *location)
{
    Token token;
    int number = UNLIKELY(lexer->explainer) ? next_grammar_token(lexer, &token, value)
                                            : convert_next_token(lexer, &token, value);
    *location = location_of(lexer, &token);
    return number;
}

void lexer_end(Lexer *lexer)
{
    if (lexer->explainer)
        explain_new_diagnostics(lexer);
}

const Location *lexer_location(const Lexer *lexer)
{
    return &lexer->scan.location;
}

bool lexer_is_at_end(const Lexer *lexer)
{
    return lexer->is_at_end || is_cut_short(lexer);
}

const char *lexer_keyword_token_name(const Lexer *lexer)
{
    return keyword_token_name(lexer->arena, lexer->last_keyword);
}
