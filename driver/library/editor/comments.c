/* Finding the comment of a declaration: the lines just above it, or else the rest of its last line. */
#include "driver/library/editor/editor.h"

enum { LONGEST_COMMENT = 4096 };

typedef struct Text {
    const char *start, *end;
} Text;

static bool is_blank(char character)
{
    return character == ' ' || character == '\t' || character == '\r';
}

static Text trimmed(Text text)
{
    while (text.start < text.end && is_blank(*text.start))
        text.start++;
    while (text.start < text.end && is_blank(text.end[-1]))
        text.end--;
    return text;
}

static bool has_pair(Text text, const char *at, const char *pair)
{
    return at >= text.start && at + 2 <= text.end && at[0] == pair[0] && at[1] == pair[1];
}

static const char *start_of_line(const char *limit, const char *at)
{
    while (at > limit && at[-1] != '\n')
        at--;
    return at;
}

static const char *end_of_line(const char *at, const char *limit)
{
    const char *end = memchr(at, '\n', (size_t)(limit - at));
    return end ? end : limit;
}

/* The start of the first of the lines above `line` that hold nothing but a comment. */
static const char *start_above(const char *limit, const char *line)
{
    const char *start = line;
    for (bool is_within = false; line > limit;) {
        const char *end = line - 1;
        line = start_of_line(limit, end);
        Text text = trimmed((Text){line, end});
        bool is_line_comment = !is_within && has_pair(text, text.start, "//");
        if (!is_line_comment && !is_within && !has_pair(text, text.end - 2, "*/"))
            break;
        const char *opening = text.start;
        while (opening < text.end && !has_pair(text, opening, "/*"))
            opening++;
        is_within = !is_line_comment && opening == text.end;
        if (!is_line_comment && !is_within && opening != text.start)
            break;
        start = is_within ? start : line;
    }
    return start;
}

/* Leaves out the comments' marks, and the lines that are only rules. */
static const char *plain_text(Arena *arena, Text comment)
{
    Buffer out = {.arena = arena};
    for (const char *line = comment.start, *end; line < comment.end; line = end + 1) {
        end = end_of_line(line, comment.end);
        Text text = trimmed((Text){line, end});
        text.end -= has_pair(text, text.end - 2, "*/") ? 2 : 0;
        while (text.start < text.end && *text.start && strchr("/*!<", *text.start))
            text.start++;
        text = trimmed(text);
        const char *past_rule = text.start;
        while (past_rule < text.end && *past_rule && strchr("-=*/", *past_rule))
            past_rule++;
        if (past_rule < text.end)
            buffer_format(&out, "%s%.*s", out.length ? "\n" : "", (int)(text.end - text.start), text.start);
    }
    return buffer_text(&out);
}

const char *comment_of(const Unit *unit, Stretch whole)
{
    const Source *source = source_at(&unit->context->sources, whole.first);
    if (!source || whole.last < whole.first || whole.last - source->start >= source->length)
        return "";
    uint32_t first = whole.first - source->start, after = whole.last + 1 - source->start;
    const char *limit = source->text + first - MINIMUM(first, LONGEST_COMMENT), *start = source->text + first;
    while (start > limit && is_blank(start[-1]))
        start--;
    Text comment = {start > limit && start[-1] == '\n' ? start_above(limit, start) : start, start};
    if (comment.start == comment.end) {
        const char *rest = source->text + after,
                   *end = rest + MINIMUM(source->length - after, LONGEST_COMMENT);
        comment = trimmed((Text){rest, end});
        if (!has_pair(comment, comment.start, "//") && !has_pair(comment, comment.start, "/*"))
            return "";
        comment = trimmed((Text){comment.start, end_of_line(comment.start, end)});
        if (comment.start[1] == '*' && !has_pair(comment, comment.end - 2, "*/"))
            return "";
    }
    return plain_text(&unit->context->arena, comment);
}
