/* The quick way to most tokens: Flex's automaton, in the form of code.
 *
 * scripts/automata/code_scanner.py writes that code in the terms below. It takes from scanner.l the rules
 * whose action is just one of these macros. At any other rule, at a line continuation and at the end of the
 * text it goes to `hand_over`, having changed nothing, and Flex's tables can read the same text again.
 *
 * A function that includes "scanner_code.inc" has that label, a `scanner`, and a `match` from begin_match().
 * It defines TAKE_MATCH(kind, is_open) and TAKE_NEWLINE(next_line), which must not come back. */
#ifndef SHEEN_LEXER_QUICK_SCAN_H
#define SHEEN_LEXER_QUICK_SCAN_H

#include "lexer/scanner.h"

typedef struct Match {
    const char *start, *end;
    uint8_t flags;
} Match;

static inline Match begin_match(const Scanner *scanner)
{
    return (Match){scanner->next, scanner->next, scanner->next_flags};
}

/* Moves the scanner past a token, and returns the token's location. */
static ALWAYS_INLINE Location pass_match(Scanner *scanner, const char *start, const char *end, bool is_open)
{
    char next = *end;
    Location location = location_in(scanner, start);
    Location last = location + (Location)(end - start) - 1;
    scanner->state->location = is_open && UNLIKELY(ends_line(next)) ? last + 1 : last;
    /* Half of all tokens are followed by a single space, which is not worth a match of its own. */
    scanner->next_flags = next == ' ' ? AFTER_SPACE : 0;
    scanner->next = end + (next == ' ');
    return location;
}

#define PEEK ((unsigned char)*match.end)
#define ADVANCE match.end++

#define TAKE_IF_PLAIN(kind, is_open)                                                           \
    if (UNLIKELY(match.end > scanner->next_splice || match.end - match.start > LONGEST_TOKEN)) \
        goto hand_over;                                                                        \
    TAKE_MATCH(kind, is_open);

#define TAKE(kind) TAKE_IF_PLAIN(kind, false)
#define TAKE_OPEN(kind) TAKE_IF_PLAIN(kind, true)
#define TAKE_NAME() TAKE_OPEN(TOKEN_IDENTIFIER)

#define PASS_SPACE()                                                  \
    match = (Match){match.end, match.end, match.flags | AFTER_SPACE}; \
    goto next_match;

#define PASS_LINE_COMMENT()                                                \
    match.end = end_of_written_line(scanner, match.end);                   \
    if (scanner->state->in_directive || match.end >= scanner->next_splice) \
        goto hand_over;                                                    \
    PASS_SPACE()

#define END_LINE(newline_length)                                                               \
    if (scanner->state->in_directive) {                                                        \
        TAKE_NEWLINE(match.start + (newline_length));                                          \
    }                                                                                          \
    match.flags = flags_of_new_line(match.flags, match.start + (newline_length) != match.end); \
    match.start = match.end;                                                                   \
    goto next_match;

#endif
