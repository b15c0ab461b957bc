/* The way of most tokens from the scanner to the parser, which is short enough to be inlined there. */
#ifndef SHEEN_LEXER_NEXT_H
#define SHEEN_LEXER_NEXT_H

#include "lexer/keywords.h"
#include "lexer/preprocessor.h"

static inline int convert_name(Lexer *lexer, const Token *token, TokenValue *value)
{
    value->name = token->name;
    if (!token->name->meaning.keyword)
        return TOKEN_IDENTIFIER;
    lexer->last_keyword = token->name->meaning.keyword;
    return keyword_token(lexer->unit, location_of(lexer, token), token->name, value);
}

/* Takes a token that has just been read, which may be a directive's or a macro's. */
int convert_from(Lexer *lexer, Token *token, TokenValue *value);

/* The same, but quick for a token that is of no concern to the preprocessor. */
static ALWAYS_INLINE int convert_token(Lexer *lexer, Token *token, TokenValue *value)
{
    if (token->kind == TOKEN_IDENTIFIER && !macro_named(lexer, token->name))
        return convert_name(lexer, token, value);
    return token_is_number(token) ? read_number(lexer, token, &value->literal)
                                  : convert_from(lexer, token, value);
}

#endif
