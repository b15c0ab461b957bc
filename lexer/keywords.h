/* Keywords and reserved words (section 3.6), from the table in keywords.txt. */
#ifndef SHEEN_LEXER_KEYWORDS_H
#define SHEEN_LEXER_KEYWORDS_H

#include "lexer/lexer.h"

/* The number of a word that is special in some version or extension; otherwise 0. */
uint16_t find_keyword(const Name *name);

/* Each such word in turn; null past the last. */
const char *keyword_spelling(uint32_t position);

/* What the value of a GrammarToken may point to. */
typedef union TokenValue {
    TypeKeyword type;
    Literal literal;
} TokenValue;

/* The token that such a word is at this point of the unit. A reserved word gets an error too. */
GrammarToken keyword_token(Unit *unit, Location location, Name *name, TokenValue *room);

/* Adds notes to the latest report: the version, target or extension that would make the word a keyword. */
void suggest_keyword(Unit *unit, const Name *name);

/* What a syntax error calls it. */
const char *keyword_token_name(Arena *arena, uint16_t keyword);

#endif
