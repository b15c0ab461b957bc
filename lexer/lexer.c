/* The last step before the grammar: preprocessed tokens become keywords, names and literals. */
#include "lexer/preprocessor.h"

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

/* Imitates BYTES_BEYOND_ASCII. */
static int shown_character(char character)
{
    return MINIMUM((unsigned char)character, 0x80);
}

static NO_INLINE void report_stray_token(Lexer *lexer, Location location, const Token *token)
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

static TokenValue *room_for_value(Lexer *lexer)
{
    return &lexer->values[lexer->value_count++ % LASTING_VALUES];
}

static GrammarToken convert_name(Lexer *lexer, Name *name, Location location)
{
    if (!name->meaning.keyword)
        return (GrammarToken){TOKEN_IDENTIFIER, location, {.TOKEN_IDENTIFIER = name}};
    lexer->last_keyword = name->meaning.keyword;
    return keyword_token(lexer->unit, location, name, room_for_value(lexer));
}

static NO_INLINE GrammarToken convert_literal(Lexer *lexer, const Token *token, Location location)
{
    Literal *literal = &room_for_value(lexer)->literal;
    int number = TOKEN_STRING_LITERAL;
    if (token->kind == PP_STRING)
        *literal = (Literal){{.text = token->name}, BASIC_STRING};
    else
        number = read_number(lexer, token, literal);
    return (GrammarToken){number, location, {.TOKEN_STRING_LITERAL = literal}};
}

GrammarToken lexer_next(Lexer *lexer)
{
    for (Token *token = &lexer->latest;;) {
        int kind = preprocess_token(lexer, token);
        Location location = location_of(lexer, token);
        if (kind == TOKEN_IDENTIFIER)
            return convert_name(lexer, token->name, location);
        if (kind < PP_INTEGER)
            return (GrammarToken){kind, location};
        if (kind <= PP_FILE_NAME)
            return convert_literal(lexer, token, location);
        report_stray_token(lexer, location, token);
    }
}

void lexer_end(Lexer *lexer)
{
    if (lexer->explainer)
        explain_new_diagnostics(lexer);
    scanner_end(&lexer->scanner);
    for (File *file = lexer->file; file->outer; file = file->outer)
        scanner_end(&file->outer_scanner);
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
