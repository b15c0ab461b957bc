/* The catalogue words its rows as the reference does, and a diagnostic knows only a point. This
 * derives the rest, so that no check has to say it twice. */
#include "driver/library/findings.h"

#include "driver/text.h"
#include "support/messages/editor.h"

/* On longer lines, columns count bytes: counting characters for each of many errors is quadratic. */
enum { LONGEST_COUNTED_LINE = 1024, LONGEST_TOKEN = 1024 };

static const char TOKEN_END[] = "' : ";

/* Words. */

/* Makes one phrase of the reference's lines and sentences, without the spaces that it leaves where a
 * part is empty. */
static void add_tidied(Buffer *out, const char *text)
{
    size_t first = out->length;
    const char *start = text += strspn(text, " \n");
    while (*text) {
        size_t length = strcspn(text, " \n"), gap = strspn(text + length, " \n");
        bool opens_quotation = length == 1 && (*text == '\'' || *text == '"');
        buffer_add_bytes(out, text, length);
        if (text[length + gap] && memchr(text + length, '\n', gap) && text[length - 1] != ':')
            buffer_add_character(out, ',');
        if (text[length + gap] && !opens_quotation)
            buffer_add_character(out, ' ');
        text += length + gap;
    }
    if (out->length > first + 1 && out->bytes[first + 1] >= 'a' && out->bytes[first + 1] <= 'z' &&
        strchr(start, ' '))
        out->bytes[first] = lower_case(out->bytes[first]);
    if (out->length > first && strchr(":.", out->bytes[out->length - 1]))
        out->length--;
}

/* "'x' : undeclared identifier " becomes "'x': undeclared identifier". */
static const char *tidied(Arena *arena, const char *text)
{
    Buffer out = {.arena = arena};
    const char *token_end = text[0] == '\'' ? strstr(text + 1, TOKEN_END) : NULL;
    if (token_end) {
        const char *quoted = arena_copy_text(arena, text, (size_t)(token_end + 1 - text));
        text = token_end + strlen(TOKEN_END);
        if (!text_is(quoted, "''") && !strstr(text, quoted))
            buffer_format(&out, "%s%s", quoted, text[strspn(text, " ")] ? ": " : "");
    }
    add_tidied(&out, text);
    return buffer_text(&out);
}

/* Places. */

static uint32_t token_start(const Source *source, uint32_t at)
{
    uint32_t start = at;
    while (at < source->length && start > 0 && at - start < LONGEST_TOKEN &&
           is_word_character(source->text[start]) && is_word_character(source->text[start - 1]))
        start--;
    return start;
}

static uint32_t token_end(const Source *source, uint32_t at)
{
    static const char operators[] = "<<= >>= ++ -- += -= *= /= %= &= |= ^= == != <= >= && || ^^ << >> ## ";
    const char *text = source->text;
    if (at >= source->length)
        return at + 1;
    for (const char *spelling = operators; *spelling; spelling = strchr(spelling, ' ') + 1) {
        size_t length = strcspn(spelling, " ");
        if (length <= source->length - at && memcmp(text + at, spelling, length) == 0)
            return at + (uint32_t)length;
    }
    bool is_number = is_digit(text[at]), is_word = is_word_character(text[at]) || text[at] == '#';
    uint32_t end = at + 1;
    while (end < source->length && end - at < LONGEST_TOKEN &&
           (is_word ? is_word_character(text[end]) || (is_number && text[end] == '.')
                    : is_continuation_byte(text[end])))
        end++;
    return end;
}

/* The reference places a directive at the end of its line; this moves to the directive's last word. */
static uint32_t last_word_of_directive(const Source *source, uint32_t line_end)
{
    const char *text = source->text;
    uint32_t first = line_end, last = line_end;
    while (first > 0 && line_end - first < LONGEST_TOKEN && text[first - 1] != '\n')
        first--;
    while (last > first && (text[last - 1] == ' ' || text[last - 1] == '\t' || text[last - 1] == '\r'))
        last--;
    return last > first && text[first] == '#' ? token_start(source, last - 1) : line_end;
}

/* The reference places a call at its last parenthesis, but people look for the function's name. */
static uint32_t subject_start(const Source *source, uint32_t at)
{
    const char *text = source->text;
    uint32_t limit = at > LONGEST_TOKEN ? at - LONGEST_TOKEN : 0;
    if (at >= source->length || text[at] == '\n' || text[at] == '\r')
        return last_word_of_directive(source, at);
    if (text[at] != ')')
        return token_start(source, at);
    int depth = 1;
    uint32_t open = at;
    while (open > limit && depth > 0) {
        open--;
        depth += (text[open] == ')') - (text[open] == '(');
    }
    return depth == 0 && open > 0 && is_word_character(text[open - 1]) ? token_start(source, open - 1) : at;
}

/* The line and column of an offset, and where that line starts. */
static Position position_of(Context *context, const Source *source, uint32_t offset, uint32_t *line_start)
{
    Position position = source_position(&context->sources, (source->start + offset) | JUST_BEFORE);
    *line_start = offset - (uint32_t)position.column;
    bool counts_characters = position.column < LONGEST_COUNTED_LINE;
    for (uint32_t at = *line_start; at < offset && counts_characters; at++)
        position.column -= is_continuation_byte(source->text[at]);
    position.column++;
    return position;
}

/* The offset of a location in a source, or `otherwise` if it is elsewhere. */
static uint32_t offset_in(const Source *source, Location location, uint32_t otherwise)
{
    uint32_t offset = character_at(location) - source->start;
    return location != NO_LOCATION && offset <= source->length ? offset : otherwise;
}

static const char *file_of(Arena *arena, Position position)
{
    if (position.file)
        return position.file;
    return position.string < 0 ? "<command line>" : arena_format(arena, "%d", position.string);
}

static void place_finding(Context *context, const Diagnostic *diagnostic, Finding *finding)
{
    const Source *source = finding->source;
    uint32_t given = offset_in(source, diagnostic->location, 0), other_line = 0;
    /* A row with a range of its own also knows its point. */
    uint32_t point = finding->point =
        diagnostic->first == NO_LOCATION ? subject_start(source, given) : token_start(source, given);
    uint32_t last = MAXIMUM(point, offset_in(source, diagnostic->last, given));
    finding->start = token_start(source, MINIMUM(point, offset_in(source, diagnostic->first, point)));
    finding->end = token_end(source, token_start(source, last));

    Position at = position_of(context, source, point, &finding->line_start);
    Position start = position_of(context, source, finding->start, &other_line);
    Position end = position_of(context, source, finding->end - 1, &other_line);
    sheen_diagnostic *data = &finding->data;
    if (at.file || at.string != 0 || !data->file)
        data->file = file_of(&context->arena, at);
    data->line = at.line;
    data->column = at.column;
    data->start_line = start.line;
    data->start_column = start.column;
    data->end_line = end.line;
    data->end_column =
        end.column + (finding->end > source->length || !is_continuation_byte(source->text[finding->end - 1]));
}

/* Fixes. */

static bool is_word_at(const Source *source, uint32_t at, const char *word)
{
    size_t length = strlen(word);
    return length <= source->length - at && memcmp(source->text + at, word, length) == 0 &&
           token_start(source, at) == at && token_end(source, at) == at + length;
}

/* Where the word comes from a macro's body, it is not in the range, and there is no fix. */
static const sheen_fix *replacement(Arena *arena, const Finding *finding, Fix fix)
{
    const Source *source = finding->source;
    uint32_t at = finding->start, end = MINIMUM(MINIMUM(finding->end, source->length), at + LONGEST_TOKEN);
    while (at < end && !is_word_at(source, at, fix.old))
        at++;
    if (at >= end)
        return NULL;
    sheen_fix made = {message_format(arena, NOTE_FIX_REPLACE, fix.old, fix.text),
                      span_in(source, at, at + (uint32_t)strlen(fix.old)), fix.text};
    return COPY(arena, sheen_fix, &made);
}

/* New lines end as the text's first does. */
static const sheen_fix *insertion(Context *context, Fix fix)
{
    const Source *source = source_at(&context->sources, fix.location);
    if (!source)
        return NULL;
    const char *line_end = memchr(source->text, '\n', source->length);
    Buffer text = {.arena = &context->arena};
    for (const char *at = fix.text; *at; at++) {
        if (*at == '\n' && line_end && line_end > source->text && line_end[-1] == '\r')
            buffer_add_character(&text, '\r');
        buffer_add_character(&text, *at);
    }
    const char *shown = fix.text + strspn(fix.text, "\n\t ");
    uint32_t offset = MINIMUM(fix.location - source->start, source->length);
    sheen_fix made = {message_format(text.arena, NOTE_FIX_INSERT, (int)strcspn(shown, "\n"), shown),
                      span_in(source, offset, offset), buffer_text(&text)};
    return COPY(text.arena, sheen_fix, &made);
}

sheen_span span_in(const Source *source, uint32_t start, uint32_t end)
{
    bool is_preamble = source->renumberings.items->position.string < 0;
    if (is_preamble)
        return (sheen_span){0};
    return (sheen_span){source->path ? source->path : "", source->skipped + MINIMUM(start, source->length),
                        source->skipped + MINIMUM(end, source->length)};
}

Finding make_finding(Context *context, const Diagnostic *diagnostic, const char *file, bool tidies)
{
    Finding finding = {
        .data = {.severity = (sheen_severity)diagnostic->severity,
                 .name = message_name(&context->arena, diagnostic->message),
                 .text = tidies ? tidied(&context->arena, diagnostic->text) : diagnostic->text,
                 .file = file},
        .source = source_at(&context->sources, diagnostic->location),
    };
    if (!finding.source)
        return finding;
    place_finding(context, diagnostic, &finding);
    finding.data.span = span_in(finding.source, finding.start, finding.end);
    if (diagnostic->fix.text)
        finding.data.fix = diagnostic->fix.old ? replacement(&context->arena, &finding, diagnostic->fix)
                                               : insertion(context, diagnostic->fix);
    return finding;
}
