/* What the Bison parser needs from the code around it. */
#ifndef SHEEN_GRAMMAR_PARSER_H
#define SHEEN_GRAMMAR_PARSER_H

#include "grammar.h"
#include "lexer/lexer.h"
#include "semantic/sema.h"

/* What the tokens so far say about the next name: each of these keeps a type's name from being one. */
typedef struct NameContext {
    bool after_type;   /* `S S` */
    bool after_struct; /* `struct S` */
    bool after_dot;    /* `a.S` */
    bool after_buffer; /* `buffer S`, where S is a reference that was declared ahead */
    int bracket_depth; /* `float[S(1).size]` is no declaration of S */
} NameContext;

struct Parser {
    Sema sema;
    Lexer *lexer;
    NameContext names;
    uint32_t statement_length; /* in tokens since the last semicolon */
};

int glsl_lex(GLSL_STYPE *value, Location *location, Parser *parser);

/* Bison calls this only when its stack is full. */
void glsl_error(const Location *location, Sema *sema, Parser *parser, const char *message);

void report_syntax_error(Sema *sema, const Parser *parser, int unexpected, const int *expected, int count);

#endif
