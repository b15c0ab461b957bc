/* The scanner's text: line continuations, null characters and the escapes of strings. */
#include "lexer/scanner.h"

#include "support/messages/lexer.h"

#include <limits.h>

void report_of_text(Unit *unit, Location location, const char *message, ...)
{
    uint32_t most_errors = unit->log.most_errors;
    unit->log.most_errors = 0;
    va_list arguments;
    va_start(arguments, message);
    log_report_list(&unit->log, message_severity(message), location, message, arguments);
    va_end(arguments);
    unit->log.most_errors = most_errors;
}

/* Line continuations (section 3.2). */

static size_t newline_length(const char *at, const char *end)
{
    if (at == end || !ends_line(*at))
        return 0;
    return *at == '\r' && at + 1 != end && at[1] == '\n' ? 2 : 1;
}

static char *copy_without_splices(Scanner *scanner, Arena *arena, const char *from, const char *end)
{
    char *to = scanner->text;
    while (from != end) {
        const char *backslash = memchr(from, '\\', (size_t)(end - from));
        const char *stop = backslash ? backslash + 1 : end;
        memcpy(to, from, (size_t)(stop - from));
        to += stop - from;
        size_t newline = newline_length(stop, end);
        if (newline) {
            to--;
            VECTOR_PUSH(arena, scanner->splices,
                        (Splice){(uint32_t)(to - scanner->text), (uint32_t)newline + 1});
        }
        from = stop + newline;
    }
    return to;
}

static void find_next_splice(Scanner *scanner)
{
    bool is_left = scanner->splices_passed < scanner->splices.count;
    scanner->next_splice =
        is_left ? scanner->text + scanner->splices.items[scanner->splices_passed].offset : scanner->end + 1;
}

/* Returns the location of its backslash. */
static Location pass_splice(Scanner *scanner)
{
    Splice splice = scanner->splices.items[scanner->splices_passed++];
    Location location = scanner->origin + splice.offset;
    scanner->origin += splice.length;
    find_next_splice(scanner);
    return location;
}

static void check_splice(ScanState *state, Location location)
{
    Unit *unit = state->unit;
    bool is_legal = has_feature(unit, FEATURE_LINE_CONTINUATION);
    if (unit->options->relaxed_errors) {
        if (!is_legal)
            log_report(&unit->log, location, WARNING_CONTINUATION_NOT_ALLOWED);
    } else if (!state->only_preprocessing) {
        check_feature(unit, location, FEATURE_LINE_CONTINUATION, NULL);
        if (!is_legal && !state->first_bad_splice)
            state->first_bad_splice = location;
    }
}

Location scanner_locate(Scanner *scanner, const char *text)
{
    while (scanner->next_splice <= text)
        check_splice(scanner->state, pass_splice(scanner));
    return location_in(scanner, text);
}

NO_INLINE int scanner_relocate(Scanner *scanner, Token *token, const char *end)
{
    Location origin = scanner->origin;
    token->location = scanner_locate(scanner, token->text);
    scanner_locate(scanner, end - 1);
    scanner->state->location += scanner->origin - origin;
    return token->kind;
}

/* The end of the line, or the next splice if that comes first. */
static const char *end_of_written_line(const Scanner *scanner, const char *at)
{
    const char *limit = MINIMUM(scanner->next_splice, scanner->end);
    while (at < limit && !ends_line(*at))
        at++;
    return at;
}

NO_INLINE CommentEnd scanner_pass_comment(Scanner *scanner, const char *text)
{
    Unit *unit = scanner->state->unit;
    Location start = scanner_locate(scanner, text);
    scanner_locate(scanner, text + 1);
    scanner->next_flags |= AFTER_SPACE;
    if (scanner->state->in_directive)
        scanner->comment = start;
    while ((scanner->next = end_of_written_line(scanner, scanner->next)) == scanner->next_splice) {
        if (!has_feature(unit, FEATURE_LINE_CONTINUATION)) {
            log_report(&unit->log, pass_splice(scanner), WARNING_COMMENT_NOT_CONTINUED);
            return COMMENT_CUT;
        }
        log_report(&unit->log, pass_splice(scanner), WARNING_COMMENT_CONTINUED);
    }
    return COMMENT_WHOLE;
}

/* A null character marks the end for the automaton. So those in the text become 0xFF, which UTF-8 never uses.
 */
static void hide_nulls(Scanner *scanner, const char *end)
{
    for (char *at = scanner->text; (at = memchr(at, 0, (size_t)(end - at))); at++) {
        *at = '\xFF';
        scanner->has_nulls = true;
    }
}

void scanner_begin(Scanner *scanner, ScanState *state, const char *text, size_t length, Location origin)
{
    Arena *arena = &state->unit->context->arena;
    *scanner =
        (Scanner){state, state->unit->context, .origin = origin, .next_flags = STARTS_LINE | STARTS_FILE};
    scanner->room = length + NAME_PADDING;
    scanner->text = arena_allocate_raw(arena, scanner->room);
    char *end = length ? copy_without_splices(scanner, arena, text, text + length) : scanner->text;
    hide_nulls(scanner, end);
    memset(end, 0, NAME_PADDING);
    scanner->next = scanner->text;
    scanner->end = end;
    find_next_splice(scanner);
}

void scanner_end(Scanner *scanner)
{
    arena_discard(scanner->text, scanner->room);
}

/* Strings, with C's escapes (GL_EXT_debug_printf). */

static const char *read_digits(const char *at, const char *end, int base, int most, char *character)
{
    unsigned value = 0;
    for (; most > 0 && at != end && digit_value(*at) < base; most--)
        value = value * (unsigned)base + (unsigned)digit_value(*at++);
    *character = (char)value;
    return at;
}

/* Reads what follows a backslash, and returns the text after it. */
static const char *read_escape(Unit *unit, Location location, const char *at, const char *end,
                               char *character)
{
    if (digit_value(*at) < 8)
        return read_digits(at, end, 8, 3, character);
    if (*at == 'x') {
        const char *next = read_digits(at + 1, end, 16, INT_MAX, character);
        if (next == at + 1)
            report_of_text(unit, location, ERROR_ESCAPE_WITHOUT_DIGITS);
        return next;
    }
    const char *letter = *at ? strchr(ESCAPE_LETTERS, *at) : NULL;
    if (letter) {
        *character = ESCAPED_CHARACTERS[letter - ESCAPE_LETTERS];
        return at + 1;
    }
    *character = *at;
    if (*at != '\'' && *at != '?')
        report_of_text(unit, location, ERROR_BAD_ESCAPE);
    return at + 1;
}

Name *scanner_unescape(Scanner *scanner, Location location, const char *contents, size_t length)
{
    Buffer text = {.arena = &scanner->context->arena};
    for (const char *at = contents, *end = contents + length; at != end;) {
        char character = *at++;
        if (character == '\\' && at != end && !scanner->state->keeps_backslashes)
            at = read_escape(scanner->state->unit, location, at, end, &character);
        buffer_add_character(&text, character);
    }
    return intern(scanner->context, buffer_text(&text)); /* a null character ends it, as in SPIR-V */
}
