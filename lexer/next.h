/* The steps from a preprocessed token to the grammar's, for the short cuts of grammar/tokens.c. */
#ifndef SHEEN_LEXER_NEXT_H
#define SHEEN_LEXER_NEXT_H

#include "lexer/keywords.h"
#include "lexer/preprocessor.h"

static inline int convert_name(Lexer *lexer, Name *name, Location location, TokenValue *value)
{
    value->name = name;
    if (!name->meaning.keyword)
        return TOKEN_IDENTIFIER;
    lexer->last_keyword = name->meaning.keyword;
    return keyword_token(lexer->unit, location, name, value);
}

/* Takes a token that has just been read, which may be a directive's or a macro's. */
int convert_from(Lexer *lexer, Token *token, TokenValue *value);

#endif
