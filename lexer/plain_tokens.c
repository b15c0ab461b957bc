/* Scanning a text alone, for what editors ask of its shape. */
#include "lexer/lexer.h"
#include "lexer/scanner.h"

enum { ORIGIN = UNKNOWN_LOCATION + 1 };

static bool awaits_header(const PlainTokens *tokens)
{
    const PlainToken *last = &VECTOR_LAST(*tokens);
    return last->word && last->is_in_directive && last[-1].starts_directive && name_is(last->word, "include");
}

PlainTokens scan_plainly(Context *context, const char *text, size_t length)
{
    static const Options options = {0};
    Arena *arena = &context->arena;
    if (length >= INT32_MAX / 2)
        arena_fail(arena);
    Unit *unit = new_unit(context, &options, &default_limits, STAGE_VERTEX);
    unit->language.version = 460;
    unit->language.profile = PROFILE_CORE;
    unit->log.has_given_up = true;
    ScanState state = {.unit = unit, .keeps_backslashes = true, .only_preprocessing = true};
    uint32_t skipped = length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    Scanner scanner;
    scanner_begin(&scanner, &state, length ? text + skipped : "", length - skipped, ORIGIN + skipped);
    PlainTokens tokens = {0};
    for (Token token;;) {
        bool is_header_name = state.in_directive && awaits_header(&tokens);
        if (is_header_name)
            scan_header_name(&scanner, &token);
        else
            scan_token(&scanner, &token);
        if (token.kind == PP_END)
            break;
        bool starts_directive = token.kind == PP_HASH && token.flags & STARTS_LINE && !state.in_directive;
        state.in_directive = (state.in_directive || starts_directive) && token.kind != PP_NEWLINE;
        if (token.kind == PP_NEWLINE)
            continue;
        uint32_t start = character_at(token.location) - ORIGIN;
        uint32_t end = MINIMUM(scanner_locate(&scanner, scanner.next - 1) + 1 - ORIGIN, (uint32_t)length);
        /* The scanner takes a space with the token before it. */
        while (end > start + 1 && (text[end - 1] == ' ' || text[end - 1] == '\t'))
            end--;
        VECTOR_PUSH(arena, tokens,
                    (PlainToken){start, end, token.kind == TOKEN_IDENTIFIER ? token.name : NULL, text[start],
                                 state.in_directive, starts_directive,
                                 is_header_name && (text[start] == '"' || text[start] == '<')});
    }
    scanner_end(&scanner);
    return tokens;
}
