/* The scanner of one text. scanner.l has its patterns and their actions, and scanning.c looks after the text.
 */
#ifndef SHEEN_LEXER_SCANNER_H
#define SHEEN_LEXER_SCANNER_H

#include "ir/features.h"
#include "lexer/token.h"

/* What the preprocessor and all of its scanners share. */
typedef struct ScanState {
    Unit *unit;
    Location location;         /* of the last character read; after a newline, of the next line */
    Location first_bad_splice; /* where the input ends, unless errors cascade */
    const char *before_h;      /* the text of the latest float that a lone `h` follows */
    uint8_t number_flags;      /* OUTSIDE_IF or none */
    bool in_directive;         /* a newline is a token */
    bool keeps_backslashes;    /* strings are file names, without escapes */
    bool only_preprocessing;   /* -E. Imitates NO_CHECKS_WHEN_PREPROCESSING. */
    bool in_open_comment;      /* the text ended in a comment */
} ScanState;

/* A backslash and newline that were taken out of the text before `offset` (section 3.2). */
typedef struct Splice {
    uint32_t offset;
    uint32_t length;
} Splice;

typedef struct Scanner {
    ScanState *state;
    Context *context;
    char *text; /* a copy without the splices, which tokens point into */
    const char *next, *end;
    size_t room;     /* of the copy */
    Location origin; /* of text[0], plus the lengths of the splices passed */
    VECTOR(Splice) splices;
    uint32_t splices_passed;
    const char *next_splice; /* beyond the end when none is left */
    Location comment;        /* that ends the directive being read */
    bool has_nulls;
    uint8_t start_condition;
    uint8_t next_flags; /* for the next token */
} Scanner;

/* For the preprocessor. */

/* As log_report(). Imitates ALL_ERRORS_OF_TEXT. */
void report_of_text(Unit *unit, Location location, const char *message, ...) PRINTF_LIKE(3, 4);

void scanner_begin(Scanner *scanner, ScanState *state, const char *text, size_t length, Location origin);

/* Gives the copy of the text back. No token of it may be used again. */
void scanner_end(Scanner *scanner);

enum { NO_TOKEN = -1 };

/* Matches the patterns of scanner.l until an action returns: the kind of its token, or NO_TOKEN. */
int scanner_match(Scanner *scanner, Token *token);

/* The next token, and its kind. At the end there is PP_END, or PP_NEWLINE inside a directive, for ever. */
static inline int scan_token(Scanner *scanner, Token *token)
{
    int kind;
    while ((kind = scanner_match(scanner, token)) == NO_TOKEN)
        continue;
    return kind;
}

/* Passes the text of a skipped group, up to the next directive's # or the end. */
void scan_to_directive(Scanner *scanner, Token *token);

/* As scan_token(), but <name> is a token too: a PP_FILE_NAME. */
void scan_header_name(Scanner *scanner, Token *token);

/* For the actions of scanner.l. */

static inline bool ends_line(char character)
{
    return (unsigned char)character <= '\r' && (character == '\n' || character == '\r');
}

/* Right only if the splices before that place have been passed. */
static inline Location location_in(const Scanner *scanner, const char *text)
{
    ASSERT(text >= scanner->text && text <= scanner->end);
    return scanner->origin + (Location)(text - scanner->text);
}

/* The same, after passing them. */
Location scanner_locate(Scanner *scanner, const char *text);

/* Passes the splices before the end of the token just made, and corrects the locations. Returns its kind. */
int scanner_relocate(Scanner *scanner, Token *token, const char *end);

/* A line continuation cuts a // comment short in the versions that have none. */
typedef enum CommentEnd { COMMENT_WHOLE, COMMENT_CUT } CommentEnd;

/* Passes the rest of the // comment that begins at `text`. */
CommentEnd scanner_pass_comment(Scanner *scanner, const char *text);

/* The value of a string, given what stands between its quotation marks. */
Name *scanner_unescape(Scanner *scanner, Location location, const char *contents, size_t length);

/* Of a number, an `f` and more letters and digits: how much is a literal. This one is in literals.c. */
size_t float_literal_length(const char *text, size_t length);

#endif
