/* Preprocessing tokens: what the scanner makes and the preprocessor moves about. */
#ifndef SHEEN_LEXER_TOKEN_H
#define SHEEN_LEXER_TOKEN_H

#include "support/context.h"

#include "grammar.h"

/* An identifier or an operator has the grammar's TOKEN_ number. These kinds never reach the grammar. */
enum {
    PP_END = 0,
    PP_INTEGER = 200, /* a number is only text until it is used: see literals.c */
    PP_FLOAT,
    PP_STRING,
    PP_FILE_NAME, /* __FILE__ where the source has a name */
    PP_NEWLINE,   /* made only inside a directive */
    PP_HASH,
    PP_SCOPE,     /* "::" */
    PP_STRAY,     /* a byte outside the language's character set */
    PP_LOOKALIKE, /* a character that an editor put for a space, a quote or a dash */
    PP_PARAMETER, /* these three are in a macro's body only */
    PP_STRINGIFY,
    PP_PASTE
};

enum {
    AFTER_SPACE = 1,
    STARTS_LINE = 2,
    STARTS_FILE = 4,
    AFTER_GUARD = 8,     /* follows the #endif of the #ifndef that began its file */
    OUTSIDE_IF = 16,     /* a number that was scanned outside every #if */
    FROM_MACRO = 32,     /* came out of a macro's body or arguments */
    FROM_BODY = 64,      /* was written in a #define */
    NEVER_EXPANDED = 128 /* named a macro within that macro's own expansion (C++ 16.3.4) */
};

/* Imitates LONGEST_TOKEN. */
enum { LONGEST_TOKEN = 1024 };

typedef struct Token {
    uint8_t kind;
    uint8_t flags;
    uint16_t length;   /* of `text`; or the position of a parameter */
    Location location; /* where it was written */
    union {
        Name *name;       /* of an identifier; the contents of a string or a file's name */
        const char *text; /* of any other token; not terminated */
    };
} Token;

typedef VECTOR(Token) Tokens;

static inline bool token_has_name(const Token *token)
{
    return token->kind == TOKEN_IDENTIFIER || token->kind == PP_STRING || token->kind == PP_FILE_NAME;
}

static inline bool token_is_number(const Token *token)
{
    return token->kind == PP_INTEGER || token->kind == PP_FLOAT;
}

/* One of the grammar's operators, brackets and separators. */
static inline bool token_is_punctuation(const Token *token)
{
    return token->kind != PP_END && token->kind != TOKEN_IDENTIFIER && token->kind < PP_INTEGER;
}

static inline bool token_ends_line(const Token *token)
{
    return token->kind == PP_NEWLINE || token->kind == PP_END;
}

static inline const char *token_text(const Token *token)
{
    return token_has_name(token) ? token->name->text : token->text;
}

static inline size_t token_length(const Token *token)
{
    return token_has_name(token) ? token->name->length : token->length;
}

/* A backslash and one of these letters in a string stand for the character below it. */
#define ESCAPE_LETTERS "abfnrtv\\\""
#define ESCAPED_CHARACTERS "\a\b\f\n\r\t\v\\\""

/* 16 for a character that is no hexadecimal digit. */
static inline int digit_value(char character)
{
    /* Digits and letters come in no order that a branch could foresee. */
    static const uint8_t below_16[UINT8_MAX + 1] = {
        ['0'] = 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, ['A'] = 6, 5, 4, 3, 2, 1, ['a'] = 6, 5, 4, 3, 2, 1};
    return 16 - below_16[(unsigned char)character];
}

/* Appends a token's text; of a string, its contents. */
static inline void buffer_add_token(Buffer *buffer, const Token *token)
{
    buffer_add_bytes(buffer, token_text(token), token_length(token));
}

#endif
