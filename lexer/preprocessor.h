/* The preprocessor's state, and what its files ask of each other (section 3.3).
 *
 * It is lazy: a directive is carried out, and a macro expanded, only when the parser asks for the next
 * token. That keeps its messages in order with the parser's, and lets #extension act from its line on.
 *
 *     reader.c      tokens as written: the stack of files, and the stack of expansions above it
 *     expansion.c   tokens after macro expansion
 *     directives.c  the directives among them
 *     lexer.c       the grammar's tokens; or output.c, the text of -E
 *
 * A directive's function is given the token that names it, and leaves there the last one that it read. */
#ifndef SHEEN_LEXER_PREPROCESSOR_H
#define SHEEN_LEXER_PREPROCESSOR_H

#include "ir/quirk.h"
#include "lexer/keywords.h"
#include "lexer/scanner.h"
#include "support/capacity.h"

/* How many may be around an #if. Imitates NESTED_CONDITIONALS. */
enum { MOST_NESTED_IFS = 64 };

typedef enum MacroKind { MACRO_OBJECT, MACRO_FUNCTION, MACRO_LINE, MACRO_FILE, MACRO_VERSION } MacroKind;

typedef struct Macro {
    const Token *body;
    Name **parameters;
    Location location; /* of its name in #define; none if it is predefined */
    uint32_t body_length;
    uint16_t parameter_count;
    uint8_t kind;       /* MacroKind */
    bool has_operators; /* # or ## */
    bool is_expanding;
} Macro;

/* Tokens that wait to be read: a macro's replacement, or an argument that is being expanded. */
typedef struct Expansion {
    const Token *next, *end;
    Macro *macro;            /* null for an argument, whose end is not passed */
    struct Expansion *outer; /* or, of a spare one, the next such */
    Tokens storage; /* which it keeps as a spare, so that memory is taken only for the deepest point */
} Expansion;

/* What is known of a header that has been read. */
typedef struct Header {
    Name *guard; /* the macro whose #ifndef holds all of it */
    bool once;
} Header;

typedef struct File {
    Scanner outer_scanner; /* as it was left */
    Source *source;
    struct File *outer; /* that is read after this one */
    Header *header;     /* null for the preamble, and for text without a path */
    Name *guard;        /* of an #ifndef that began the file, while it may be the header's guard */
    uint32_t guard_depth;
    uint32_t include_depth;
    Location resume; /* the line after its #include */
} File;

typedef struct Conditional {
    Location location;
    bool has_else;
} Conditional;

struct Lexer {
    Scanner scanner; /* of `file` */
    ScanState scan;
    Unit *unit;
    Arena *arena;
    Input input;
    LexerHooks hooks;
    struct Printer *printer;     /* for -E */
    struct Explainer *explainer; /* where the log explains */

    File *file;
    File *preamble; /* until it has been read */
    Token put_back;
    bool has_put_back;
    uint32_t errors_tolerated; /* one more ends the file */
    uint8_t epilogue_left;
    bool is_at_end;
    bool is_abandoned;
    bool expects_version;

    Expansion *expansion; /* the innermost, or null */
    Expansion *spare_expansion;
    struct MacroCall *spare_call;
    Tokens body; /* of the macro that is being defined */
    uint32_t call_depth;
    size_t tokens_expanded;
    size_t most_tokens_expanded; /* by the end of the current use of a macro */

    Location hash; /* of the latest directive */
    uint32_t if_depth;
    Conditional conditionals[MOST_NESTED_IFS + 2]; /* by depth */

    Map headers; /* by path */
    uint32_t include_count;
    size_t included_bytes;

    Map checked_literals; /* by location: those in macros are checked at their first use only */

    Token latest; /* from which the grammar's was made */
    TokenValue values[LASTING_VALUES];
    uint32_t value_count;
    uint16_t last_keyword;
};

#define NOTE(lexer, ...) log_note(&(lexer)->unit->log, __VA_ARGS__)
#define REPORT(lexer, ...) report_of_text((lexer)->unit, __VA_ARGS__)

#define REPORT_QUIRK(lexer, ...) log_quirk(&(lexer)->unit->log, (lexer)->unit, __VA_ARGS__)

/* An error that relaxed rules (-r) make a warning. */
#define REPORT_RELAXED(lexer, ...)                                           \
    ((lexer)->unit->options->relaxed_errors                                  \
         ? log_report_as(&(lexer)->unit->log, SEVERITY_WARNING, __VA_ARGS__) \
         : REPORT(lexer, __VA_ARGS__))

/* Imitates MACRO_PLACE. */
static inline Location location_of(const Lexer *lexer, const Token *token)
{
    return token->flags & FROM_MACRO ? lexer->scan.location : token->location;
}

/* reader.c */

Lexer *new_lexer(Unit *unit, const Input *input, bool only_preprocessing);

/* Makes a text the one that is read next. */
File *open_file(Lexer *lexer, const char *text, size_t length, Position first);

/* Goes back to the file that is under the one that has ended. False if there is none. */
bool close_file(Lexer *lexer, const Token *end);

/* Without cascading errors, the first error ends the file that it is in. */
static inline bool is_cut_short(const Lexer *lexer)
{
    return lexer->unit->log.error_count > lexer->errors_tolerated;
}

/* Each function that reads a token also returns its kind. */
int end_file_early(Lexer *lexer, Token *token);
int pass_end_of_file(Lexer *lexer, Token *token);

static inline int read_from_file(Lexer *lexer, Token *token)
{
    return UNLIKELY(is_cut_short(lexer)) ? end_file_early(lexer, token) : scan_token(&lexer->scanner, token);
}

static inline Expansion *new_expansion(Lexer *lexer)
{
    Expansion *expansion = lexer->spare_expansion;
    if (UNLIKELY(!expansion))
        return NEW(lexer->arena, Expansion);
    lexer->spare_expansion = expansion->outer;
    return expansion;
}

static inline void spare_expansion(Lexer *lexer, Expansion *expansion)
{
    expansion->outer = lexer->spare_expansion;
    lexer->spare_expansion = expansion;
}

static inline void push_expansion(Lexer *lexer, Expansion *expansion, Macro *macro, const Token *tokens,
                                  uint32_t count)
{
    expansion->next = tokens;
    expansion->end = tokens + count;
    expansion->macro = macro;
    expansion->outer = lexer->expansion;
    lexer->expansion = expansion;
}

static inline void pop_expansion(Lexer *lexer)
{
    ASSERT(lexer->expansion);
    Expansion *expansion = lexer->expansion;
    lexer->expansion = expansion->outer;
    spare_expansion(lexer, expansion);
}

/* Ends the macros whose tokens have all been read. Returns the innermost expansion that is left, or null. */
static inline Expansion *open_expansion(Lexer *lexer)
{
    Expansion *expansion;
    while ((expansion = lexer->expansion) && expansion->next == expansion->end && expansion->macro) {
        expansion->macro->is_expanding = false;
        pop_expansion(lexer);
    }
    return expansion;
}

/* Only an argument can be at its end, which is not passed. */
static inline int read_from_expansion(Expansion *expansion, Token *token)
{
    if (expansion->next == expansion->end) {
        *token = (Token){.kind = PP_END, .flags = FROM_MACRO};
        return PP_END;
    }
    const Token *next = expansion->next++;
    const Macro *macro = next->kind == TOKEN_IDENTIFIER ? next->name->meaning.macro : NULL;
    *token = *next;
    token->flags = next->flags | FROM_MACRO | (macro && macro->is_expanding ? NEVER_EXPANDED : 0);
    return next->kind;
}

/* The next token as it was written, or as a macro left it. */
static inline int read_token(Lexer *lexer, Token *token)
{
    Expansion *expansion = open_expansion(lexer);
    if (expansion)
        return read_from_expansion(expansion, token);
    if (UNLIKELY(lexer->has_put_back)) {
        lexer->has_put_back = false;
        *token = lexer->put_back;
        return token->kind;
    }
    int kind = read_from_file(lexer, token);
    return UNLIKELY(kind == PP_END) ? pass_end_of_file(lexer, token) : kind;
}

/* Undoes the last read_token(). */
void unread_token(Lexer *lexer, const Token *token);

/* Reads on until `token` ends the line. */
void skip_line(Lexer *lexer, Token *token);

/* The same, with an error if it does not already. */
void expect_line_end(Lexer *lexer, Token *token, const char *directive);

/* After an error that leaves nothing sensible to read: there are no more tokens. */
void abandon_input(Lexer *lexer);

/* For a row of capacities.def. */
#define EXCEED_CAPACITY(lexer, name) \
    (REPORT(lexer, (lexer)->scan.location, ERROR_CAPACITY, name, name##_COUNTS), abandon_input(lexer))

/* directives.c */

/* Deals with a token that is no name, number or punctuation. False if it is used up. */
bool pass_special_token(Lexer *lexer, Token *token);

/* Their names in turn; null past the last. */
const char *directive_name(size_t position);

/* Whether `#line N` names the next line N, and not the line that it is on. */
static inline bool numbers_next_line(const Language *language)
{
    return version_at_least(language, 100, 330);
}

/* names.c */

/* Gives a name its keyword and its predefined macro. Nothing is set up for a name that is never met. */
void meet_name(Lexer *lexer, Name *name);

/* Call when an extension is turned on. */
void supply_extension_macro(Lexer *lexer, Name *name, Extension extension);

enum { NAME_MET = 1 };

static inline Macro *macro_named(Lexer *lexer, Name *name)
{
    if (UNLIKELY(!(name->meaning.lexer_flags & NAME_MET)))
        meet_name(lexer, name);
    return name->meaning.macro;
}

/* macros.c */

void define_directive(Lexer *lexer, Token *token);
void undef_directive(Lexer *lexer, Token *token);

/* expansion.c */

typedef enum Expanded {
    EXPANDED,     /* its replacement is read next */
    NOT_EXPANDED, /* the name stands for itself */
    EXPANSION_FAILED
} Expanded;

Expanded expand_macro(Lexer *lexer, Macro *macro, const Token *name);

/* The macro that an identifier calls, if any. */
static inline Macro *macro_called(Lexer *lexer, const Token *identifier)
{
    ASSERT(identifier->kind == TOKEN_IDENTIFIER);
    Macro *macro = macro_named(lexer, identifier->name);
    return macro && !(identifier->flags & NEVER_EXPANDED) ? macro : NULL;
}

static inline Macro *macro_of(Lexer *lexer, const Token *token)
{
    return token->kind == TOKEN_IDENTIFIER ? macro_called(lexer, token) : NULL;
}

/* The next token that survives all preprocessing. */
static ALWAYS_INLINE int preprocess_token(Lexer *lexer, Token *token)
{
    for (;;) {
        int kind = read_token(lexer, token);
        if (kind == TOKEN_IDENTIFIER) {
            Macro *macro = macro_called(lexer, token);
            Expanded result = macro ? expand_macro(lexer, macro, token) : NOT_EXPANDED;
            if (result == NOT_EXPANDED)
                return kind;
            if (result == EXPANSION_FAILED)
                return token->kind = PP_END;
        } else if (kind != PP_END && kind <= PP_FLOAT) {
            return kind;
        } else if (pass_special_token(lexer, token)) {
            return token->kind;
        }
    }
}

/* pasting.c */

/* Joins the first of `count` tokens to `left`. Returns how many it took. */
uint32_t paste_tokens(Lexer *lexer, Token *left, const Token *right, uint32_t count);

Token stringify_tokens(Lexer *lexer, const Token *tokens, uint32_t count);

/* conditionals.c */

void if_directive(Lexer *lexer, Token *token);
void ifdef_directive(Lexer *lexer, Token *token);
void ifndef_directive(Lexer *lexer, Token *token);
void elif_directive(Lexer *lexer, Token *token);
void else_directive(Lexer *lexer, Token *token);
void endif_directive(Lexer *lexer, Token *token);

/* evaluation.c */

/* Evaluates the expression that starts at `token`, and leaves there the token after it. False on an error. */
bool evaluate_expression(Lexer *lexer, Token *token, int32_t *value);

/* extension_directive.c, include.c, version.c */

void extension_directive(Lexer *lexer, Token *token);
void include_directive(Lexer *lexer, Token *token);
void check_header_line(Lexer *lexer, Location location);
Header *header_at(Lexer *lexer, const char *path);
void version_directive(Lexer *lexer, Token *token);

/* Sets the unit's version and profile, which are needed before its first token is. */
void settle_version(Lexer *lexer, const char *text, size_t length);

/* literals.c */

/* Checks a number, and returns its token in the grammar. */
int read_number(Lexer *lexer, const Token *token, Literal *literal);

/* Whether a token is a literal of type int, which is all that a directive takes. */
bool read_int(Lexer *lexer, const Token *token, int32_t *value);

/* explanation.c */

struct Explainer *new_explainer(Lexer *lexer);
void record_macro_use(Lexer *lexer, const Macro *macro, const Token *name);
void explain_new_diagnostics(Lexer *lexer);

/* indexing.c. Only for a unit that has an index. */

struct Entity *macro_entity(Lexer *lexer, const Name *name, const Macro *macro);
void index_macro_parameter(Lexer *lexer, const Token *name);
void index_definition(Lexer *lexer, const Token *name, const Macro *macro, Location hash);
void index_macro_test(Lexer *lexer, const Token *name); /* in #ifdef, `defined` or #undef */
void index_macro_call(Lexer *lexer, const Macro *macro, const Token *name);
void index_expanded_token(Lexer *lexer, const Token *before);
void index_pasted_token(Lexer *lexer, const Token *token);
void index_header(Lexer *lexer, const Token *name, const char *path);
void index_skipped_text(Lexer *lexer, Location first, Location end);

/* output.c */

/* Whether -E puts a space between them. */
bool needs_space(const Token *last, const Token *token);

/* The same as the next, but a string has its quotes and escapes. */
void buffer_add_spelled_token(Buffer *buffer, const Token *token);

/* Appends a token as #error and -E show it. */
void buffer_add_printed_token(Buffer *buffer, const Token *token);

/* Whether two tokens need a space between them to be read again as they are. */
bool tokens_would_join(const Token *last, const Token *token);

/* These two do nothing except under -E. */

void print_directive(Lexer *lexer, Location location, const char *format, ...) PRINTF_LIKE(3, 4);

/* A #line, on line `line`, after which comes `next`. */
void print_line_directive(Lexer *lexer, int line, Position next, bool names_source);

#endif
