/* The scanner's work outside its patterns: line continuations and strings. */
#include "lexer/quick_scan.h"

#include "ir/feature.h"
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

static bool allows_splices(const Language *language)
{
    return version_at_least(language, 300, 420) ||
           (!is_es(language) && extension_is_on(language, GL_ARB_shading_language_420pack));
}

static void check_splice(ScanState *state, Location location)
{
    Unit *unit = state->unit;
    if (unit->options->relaxed_errors) {
        if (!allows_splices(&unit->language))
            log_report(&unit->log, location, WARNING_CONTINUATION_NOT_ALLOWED);
    } else if (!state->only_preprocessing) {
        const char *feature = "line continuation";
        require_version(unit, location, PROFILE_ES, 300, NULL, feature);
        require_version(unit, location, PROFILE_DESKTOP, 420, EXTENSIONS(GL_ARB_shading_language_420pack),
                        feature);
        if (!allows_splices(&unit->language) && !state->first_bad_splice)
            state->first_bad_splice = location;
    }
}

void scanner_pass_next_splice(Scanner *scanner)
{
    check_splice(scanner->state, pass_splice(scanner));
}

int scanner_pass_comment(Scanner *scanner, const char *text, bool *is_cut)
{
    Unit *unit = scanner->state->unit;
    scanner->next_flags |= AFTER_SPACE;
    scanner_pass_splices(scanner, text + 1);
    if (scanner->state->in_directive)
        scanner->comment = location_in(scanner, text);
    const char *at = text + strlen("//");
    scanner_pass_splices(scanner, at);
    *is_cut = false;
    while (!*is_cut && (at = end_of_written_line(scanner, at)) == scanner->next_splice) {
        Location location = pass_splice(scanner);
        *is_cut = !allows_splices(&unit->language);
        if (*is_cut)
            log_report(&unit->log, location, WARNING_COMMENT_NOT_CONTINUED);
        else
            log_report(&unit->log, location, WARNING_COMMENT_CONTINUED);
    }
    return (int)(at - text);
}

/* Flex starts a token again at each null character in it. So they become 0xFF, which UTF-8 never uses. */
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
    scanner->room = length + 2 + NAME_PADDING;
    scanner->text = arena_allocate_raw(arena, scanner->room);
    char *end = length ? copy_without_splices(scanner, arena, text, text + length) : scanner->text;
    hide_nulls(scanner, end);
    memset(end, 0, 2 + NAME_PADDING); /* two nulls are Flex's mark */
    scanner->next = scanner->text;
    scanner->end = end;
    find_next_splice(scanner);
    scanner_start_flex(scanner);
}

void scanner_end(Scanner *scanner)
{
    arena_discard(scanner->text, scanner->room);
}

static ALWAYS_INLINE void make_token(Scanner *scanner, Match match, int kind, bool is_open, Token *token)
{
    uint16_t length = (uint16_t)(match.end - match.start);
    Location location = pass_match(scanner, match.start, match.end, is_open);
    *token = (Token){(uint8_t)kind, match.flags | scanner->state->constant_flags, length, location,
                     .text = match.start};
    if (kind == TOKEN_IDENTIFIER)
        token->name = intern_padded(scanner->context, match.start, length);
}

#define TAKE_MATCH(kind, is_open)                     \
    make_token(scanner, match, kind, is_open, token); \
    return

/* The reference places the end of a directive where the next line begins. */
static void make_newline(Scanner *scanner, Match match, const char *next_line, Token *token)
{
    scanner->state->location = location_in(scanner, next_line) + JUST_BEFORE;
    *token = (Token){PP_NEWLINE, match.flags | scanner->state->constant_flags, 1, scanner->state->location,
                     .text = next_line - 1};
    scanner->next_flags = flags_of_new_line(0, next_line != match.end);
    scanner->next = match.end;
}

#define TAKE_NEWLINE(next_line)                     \
    if (match.end > scanner->next_splice)           \
        goto hand_over;                             \
    make_newline(scanner, match, next_line, token); \
    return

/* NOLINTNEXTLINE(readability-function-size): the automaton is generated */
void scan_token(Scanner *scanner, Token *token)
{
    Match match = begin_match(scanner);
#include "scanner_code.inc"
hand_over:
    scan_by_tables(scanner, token);
}

void scanner_report_open_comment(Scanner *scanner, const char *text)
{
    scanner_pass_splices(scanner, text + 1);
    scanner->state->in_open_comment = true;
    report_of_text(scanner->state->unit, location_in(scanner, text), ERROR_UNTERMINATED_COMMENT);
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

void scanner_take_string(Scanner *scanner, Token *token, const char *contents, int length, bool is_closed)
{
    Unit *unit = scanner->state->unit;
    Buffer text = {.arena = &unit->context->arena};
    for (const char *at = contents, *end = contents + length; at != end;) {
        char character = *at++;
        if (character == '\\' && at != end && !scanner->state->keeps_backslashes)
            at = read_escape(unit, token->location, at, end, &character);
        buffer_add_character(&text, character);
    }
    if (!is_closed)
        report_of_text(unit, token->location, ERROR_UNTERMINATED_STRING);
    token->name = intern(unit->context, buffer_text(&text)); /* a null character ends it, as in SPIR-V */
}
