/* The front of the pipeline: source text in, the grammar's tokens out, one for each request. */
#ifndef SHEEN_LEXER_LEXER_H
#define SHEEN_LEXER_LEXER_H

#include "ir/unit.h"

#include "grammar.h"

/* What an #include found. The text must outlive the context. */
typedef struct Included {
    const char *path; /* as messages show it; null if nothing was found */
    const char *text; /* or, if nothing was found, a reason (or null) */
    size_t length;
} Included;

typedef struct Input {
    const char *text; /* must outlive the context */
    size_t length;
    const char *path;     /* null for none */
    bool locate_by_path;  /* messages say `path:3` and not `0:3` */
    const char *preamble; /* the lines of -D, -U and -P; or null */
    SourceParts parts;

    /* `depth` is 1 for an #include in the shader's own text. Null if files cannot be included. */
    Included (*include)(void *state, const char *name, bool is_system, const char *includer, size_t depth);
    void *include_state;
} Input;

/* A token of the grammar. Its value is a name for an identifier and for a keyword that is no type. A literal
 * or a type keyword is pointed to, and lasts until LASTING_VALUES more have been read. */
typedef struct GrammarToken {
    int number; /* TOKEN_... of grammar.h */
    Location location;
    GLSL_STYPE value;
} GrammarToken;

enum { LASTING_VALUES = 8 };

/* What the lexer asks of, and tells, the parser. */
typedef struct LexerHooks {
    void *state;
    void (*pragma)(void *state, Location location, const char *const *words, size_t count);
} LexerHooks;

typedef struct Lexer Lexer;

/* Finds #version, and sets the unit's version, profile and source. */
Lexer *lexer_begin(Unit *unit, const Input *input, LexerHooks hooks);

/* Every name is TOKEN_IDENTIFIER: the parser tells which are types. Without cascading errors, the first error
 * ends the input. */
GrammarToken lexer_next(Lexer *lexer);

/* The same. Where the log explains, it also adds the lexer's notes to the errors since the last call. */
GrammarToken lexer_explain_next(Lexer *lexer);

/* Where the latest token came from. Only a log that explains keeps track of that. */
typedef struct TokenOrigin {
    Location written;     /* where it is spelled, which may be in a macro's body */
    Location first, last; /* of what stands for it in the file being read: itself, or the call of a macro */
    Name *word;           /* of a name or a keyword; otherwise null */
    bool is_from_macro;
} TokenOrigin;

TokenOrigin lexer_origin(const Lexer *lexer);

/* Call when the parser has finished, and before the names' meanings are forgotten. */
void lexer_end(Lexer *lexer);

/* Where the scanner is: the place of a syntax error. The address stays valid, and the value current. */
const Location *lexer_location(const Lexer *lexer);

/* Whether the input has ended, or an error has ended it: a syntax error is then only a consequence. */
bool lexer_is_at_end(const Lexer *lexer);

/* Whether the last token was the end, or one of the `int;` that follows every shader. */
bool lexer_is_past_text(const Lexer *lexer);

/* What a syntax error calls the last token, if it was a keyword of a class such as TOKEN_TYPE_KEYWORD. */
const char *lexer_keyword_token_name(const Lexer *lexer);

/* At this point of the unit. */
bool is_keyword(const Unit *unit, const Name *name);

/* For completion. These need an index. */

/* Offers the macros, or the words of a directive. */
void lexer_offer(Lexer *lexer, const struct Cursor *cursor);
struct Entity *lexer_macro_named(Lexer *lexer, Name *name);

/* Reads one word of the table of keywords as if it stood here, errors and all. False past the last. */
bool lexer_keyword_at(Lexer *lexer, uint32_t position, Name **name, GrammarToken *token);

/* A token of a text that is only scanned: no directive is carried out. */
typedef struct PlainToken {
    uint32_t start, end; /* offsets */
    const Name *word;    /* of a name or a keyword; otherwise null */
    char mark;           /* its first character */
    bool is_in_directive, starts_directive;
    bool is_header_name; /* with its quotation marks or brackets, which may be open */
} PlainToken;

typedef VECTOR(PlainToken) PlainTokens;

/* What lies between two tokens is white space and comments. */
PlainTokens scan_plainly(Context *context, const char *text, size_t length);

/* -E: appends the preprocessed text. */
void preprocess_unit(Unit *unit, const Input *input, Buffer *out);

/* --dump-tokens: appends the tokens that the parser would be given. */
void dump_unit_tokens(Unit *unit, const Input *input, Buffer *out);

#endif
