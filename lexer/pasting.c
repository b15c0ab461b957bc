/* The operators of a macro's body: ## (section 3.3), and the reference's #. */
#include "lexer/preprocessor.h"

#include "lexer/keywords.h"

typedef struct Spelling {
    char text[LONGEST_TOKEN];
    size_t length;
} Spelling;

static bool add_to_spelling(Spelling *spelling, const Token *token)
{
    size_t length = token_length(token);
    if (length > sizeof spelling->text - spelling->length)
        return false;
    memcpy(spelling->text + spelling->length, token_text(token), length);
    spelling->length += length;
    return true;
}

/* Scans a spelling. False unless it is one number or one operator. */
static bool scan_spelling(Lexer *lexer, const Spelling *spelling, Token *result)
{
    if (spelling->length > 1 && spelling->text[0] == '/' && spelling->text[1] != '=')
        return false; /* a comment is no token */
    ScanState state = {.unit = lexer->unit};
    Scanner scanner;
    scanner_begin(&scanner, &state, spelling->text, spelling->length, NO_LOCATION);
    Token token;
    scan_token(&scanner, &token);
    if (token.length != spelling->length || token.kind >= PP_STRING)
        return false;
    *result = (Token){token.kind, result->flags, token.length, result->location, .text = token.text};
    return true;
}

static bool is_word(const Token *token)
{
    return token_has_name(token) || token_is_number(token);
}

/* Whether `next` is more of the same word. To C++ `1D` is one token, but the scanner makes two. Imitates
 * PASTE_OVER_SPACE. */
static bool continues_word(Lexer *lexer, const Spelling *spelling, const Token *last, const Token *next)
{
    if (next->kind != TOKEN_IDENTIFIER && !token_is_number(next))
        return false;
    if (!(next->flags & AFTER_SPACE))
        return token_is_number(last) && next->location == last->location + last->length;
    Context *context = lexer->unit->context;
    Spelling longer = *spelling;
    return next->kind == TOKEN_IDENTIFIER && add_to_spelling(&longer, next) &&
           !find_keyword(intern_bytes(context, spelling->text, spelling->length)) &&
           find_keyword(intern_bytes(context, longer.text, longer.length));
}

static bool begins_longer_operator(int kind)
{
    switch (kind) {
    case TOKEN_EQUAL:
    case TOKEN_BANG:
    case TOKEN_TILDE:
    case TOKEN_PLUS:
    case TOKEN_DASH:
    case TOKEN_STAR:
    case TOKEN_SLASH:
    case TOKEN_PERCENT:
    case TOKEN_LEFT_ANGLE:
    case TOKEN_RIGHT_ANGLE:
    case TOKEN_VERTICAL_BAR:
    case TOKEN_CARET:
    case TOKEN_AMPERSAND:
    case TOKEN_LEFT_OP:
    case TOKEN_RIGHT_OP:
    case TOKEN_AND_OP:
    case TOKEN_OR_OP:
    case TOKEN_XOR_OP: return true;
    default: return false;
    }
}

/* What cannot be joined is dropped. */
uint32_t paste_tokens(Lexer *lexer, Token *left, const Token *right, uint32_t count)
{
    ASSERT(count > 0);
    Location location = lexer->scan.location;
    if (UNLIKELY(lexer->unit->index)) {
        index_pasted_token(lexer, left);
        index_pasted_token(lexer, right);
    }
    if (left->kind == TOKEN_IDENTIFIER && !is_word(right)) {
        REPORT_QUIRK(lexer, location, QUIRK_PASTED_PUNCTUATION);
        return 1;
    }
    Spelling spelling;
    spelling.length = 0;
    if (!add_to_spelling(&spelling, left) || !add_to_spelling(&spelling, right)) {
        REPORT(lexer, location, ERROR_PASTE_TOO_LONG);
        return 1;
    }
    uint32_t taken = 1;
    while (taken < count && is_word(left) &&
           continues_word(lexer, &spelling, &right[taken - 1], &right[taken]) &&
           add_to_spelling(&spelling, &right[taken]))
        taken++;

    left->flags &= (uint8_t) ~(NEVER_EXPANDED | OUTSIDE_IF);
    if (left->kind == TOKEN_IDENTIFIER)
        left->name = intern_bytes(lexer->unit->context, spelling.text, spelling.length);
    else if (left->kind < PP_STRING && right->kind < PP_STRING && scan_spelling(lexer, &spelling, left))
        left->location = location;
    else if (begins_longer_operator(left->kind))
        REPORT(lexer, location, ERROR_PASTE_INVALID);
    else
        REPORT(lexer, location, ERROR_PASTE_UNSUPPORTED);
    return taken;
}

/* Imitates STRINGIFY_SPACES. */
Token stringify_tokens(Lexer *lexer, const Token *tokens, uint32_t count)
{
    Buffer text = {.arena = lexer->arena};
    for (uint32_t i = 0; i < count && text.length < LONGEST_TOKEN; i++) {
        if (tokens[i].flags & AFTER_SPACE && tokens[i].kind != TOKEN_IDENTIFIER)
            buffer_add_character(&text, ' ');
        buffer_add_token(&text, &tokens[i]);
    }
    return (Token){PP_STRING, 0, 0, lexer->scan.location,
                   .name = intern(lexer->unit->context, buffer_text(&text))};
}
