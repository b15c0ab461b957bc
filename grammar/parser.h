/* What the Bison parser and the files around it share. */
#ifndef SHEEN_GRAMMAR_PARSER_H
#define SHEEN_GRAMMAR_PARSER_H

#include "grammar.h"
#include "grammar/parse.h"
#include "lexer/lexer.h"
#include "semantic/sema.h"

/* What the tokens so far say about the next name: each of these bits keeps a type's name from being one. */
typedef uint32_t NameContext;

enum {
    AFTER_TYPE = 1,   /* `S S` */
    AFTER_STRUCT = 2, /* `struct S` */
    AFTER_DOT = 4,    /* `a.S` */
    AFTER_BUFFER = 8, /* `buffer S`, where S is a reference that was declared ahead */
    IN_BRACKETS = 16  /* added for each that is open: `float[S(1).size]` is no declaration of S */
};

static inline bool awaits_declared_name(NameContext context)
{
    return context & AFTER_TYPE && context < IN_BRACKETS;
}

/* How deep semantic analysis was at the start of a list of statements. */
typedef struct OpenList {
    bool has_own_scope;
    uint32_t scope_depth;
    uint32_t switch_count;
    int control_flow_depth, loop_depth, statement_depth;
} OpenList;

/* A token that has been read. */
typedef struct SeenToken {
    int number;
    Location first, last; /* its characters */
    const Name *spelling; /* of a name or a keyword; otherwise null */
} SeenToken;

struct Parser {
    Sema sema;
    Lexer *lexer;
    GLSL_STYPE value; /* of the latest token */
    Location location;
    NameContext names;
    VECTOR(OpenList) lists;
    bool has_stopped; /* at a syntax error from which there is to be no recovery */

    /* The rest is kept only for recovery or for a trace. */
    bool is_watching;
    SeenToken latest, previous;
    struct History *history; /* null unless errors are explained */
    struct Braces *braces;   /* likewise */
    Map keyword_names;       /* the keywords that have been written as names */
    bool lacks_terminator;   /* the syntax error was taken for a missing semicolon */
    uint32_t resumptions;    /* since a token was last read */
    Buffer *trace;
};

/* tokens.c */

int next_token(Parser *parser);

/* The same, as Bison calls it. */
int glsl_lex(GLSL_STYPE *value, Location *location, Parser *parser);

/* parse.c */

/* As lexer_next(), but keeps what recovery and a trace need. */
GrammarToken read_and_remember(Parser *parser);

/* syntax_error.c */

/* Bison calls this only when its stack is full. */
void glsl_error(const Location *location, Sema *sema, Parser *parser, const char *message);

void report_syntax_error(Sema *sema, Parser *parser, int unexpected, const int *expected, int count);

bool latest_begins_line(const Parser *parser);

/* recovery.c */

typedef enum Resumption { AFTER_STATEMENT, AFTER_TERMINATOR, AFTER_MEMBER, AFTER_HEADER } Resumption;

void open_list(Parser *parser, bool has_own_scope);
void close_list(Parser *parser);

/* Skips tokens, and leaves the next in Bison's look-ahead. False if the parse is to end. */
bool resume_parse(Parser *parser, Resumption where, int *token, GLSL_STYPE *value, Location *location);

/* A member in place of one that could not be parsed. */
MemberList *stand_in_member(Sema *sema, Location location);

/* history.c */

/* The brackets open at the latest token. */
typedef struct Brackets {
    int parentheses;
    int initializers; /* braces */
    bool in_for_header;
} Brackets;

/* From now on, the log drops the errors that follow from earlier ones. */
void history_begin(Parser *parser);

/* Call around each request to the lexer. */
void history_await_token(Parser *parser);
void history_add_token(Parser *parser);

/* The statement being read has a syntax error, so what it declares may never be declared. */
void history_note_syntax_error(Parser *parser);

Brackets *history_brackets(Parser *parser);

/* Ends a statement that has no semicolon: the latest token begins the next. */
void history_split_before_latest(Parser *parser);

/* braces.c */

void braces_begin(Parser *parser, MissingBraces *missing);
void braces_add_token(Parser *parser, TokenOrigin origin);

/* Whether a brace is due before the next token of the text. If so, reports that it is missing. */
bool supply_missing_brace(Parser *parser);

/* indexing.c */

void index_token(Parser *parser, TokenOrigin origin);

/* keyword_names.c */

/* Whether the token that follows `latest` is a keyword that is meant as a name. */
bool excuse_keyword(Parser *parser, int token, TokenOrigin origin);

/* trace.c */

typedef struct Reduction {
    int rule;
    const char *name;
    const char *const *parts;
    int part_count;
    Location location;
} Reduction;

/* `looked_ahead` says that the latest token is not part of the phrase. */
void trace_reduction(Parser *parser, Reduction reduction, bool looked_ahead);

#endif
