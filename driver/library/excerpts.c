/* Messages for a terminal. A shader's bytes are shown there, so its control characters are not. */
#include "driver/library/excerpts.h"

#include "driver/text.h"

/* Of a longer line, only this many bytes are shown on each side of the point. */
enum { REACH = 100 };

typedef enum Style { STYLE_NOTE, STYLE_WARNING, STYLE_ERROR, STYLE_BOLD, STYLE_MARK, STYLE_PLAIN } Style;

static void set_style(Buffer *out, Style style, bool in_colour)
{
    static const char codes[][8] = {[STYLE_NOTE] = "1;36", [STYLE_WARNING] = "1;35", [STYLE_ERROR] = "1;31",
                                    [STYLE_BOLD] = "0;1",  [STYLE_MARK] = "1;32",    [STYLE_PLAIN] = "0"};
    if (in_colour)
        buffer_format(out, "\033[%sm", codes[style]);
}

static void add_visible(Buffer *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        bool is_control = ((unsigned char)text[i] < ' ' && text[i] != '\t') || text[i] == 0x7f;
        buffer_add_character(out, is_control ? '?' : text[i]);
    }
}

void add_headline(Buffer *out, const Finding *finding, bool in_colour)
{
    const sheen_diagnostic *data = &finding->data;
    const char *file = data->file ? data->file : "sheen";
    set_style(out, STYLE_BOLD, in_colour);
    add_visible(out, file, strlen(file));
    if (finding->source)
        buffer_format(out, ":%d:%d", data->line, data->column);
    buffer_add(out, ": ");
    set_style(out, (Style)data->severity, in_colour);
    buffer_format(out, "%s: ", severity_word(data->severity));
    set_style(out, data->severity == SHEEN_NOTE ? STYLE_PLAIN : STYLE_BOLD, in_colour);
    add_visible(out, data->text, strlen(data->text));
    set_style(out, STYLE_PLAIN, in_colour);
    if (data->severity != SHEEN_NOTE)
        buffer_format(out, " [%s]", data->name);
    buffer_add_character(out, '\n');
}

/* Tabs are kept, so that the marks line up however wide those are. */
static void add_marks(Buffer *out, const Finding *finding, uint32_t first, uint32_t line_end)
{
    const Source *source = finding->source;
    uint32_t end = MAXIMUM(MINIMUM(finding->end, line_end), finding->point + 1);
    bool has_begun = false;
    for (uint32_t at = first; at < end; at++) {
        char shown = at < source->length ? source->text[at] : ' ';
        has_begun |= at >= finding->start && shown != ' ' && shown != '\t';
        if (at == finding->point)
            buffer_add_character(out, '^');
        else if (!is_continuation_byte(shown))
            buffer_add(out, shown == '\t' ? "\t" : has_begun ? "~" : " ");
    }
}

void add_excerpt(Buffer *out, const Finding *finding, bool in_colour)
{
    const Source *source = finding->source;
    if (!source)
        return;
    const char *text = source->text;
    uint32_t point = finding->point, first = finding->line_start, end = point;
    if (point - first > REACH)
        first = point - REACH;
    while (first < point && is_continuation_byte(text[first]))
        first++;
    while (end < source->length && text[end] != '\n' && text[end] != '\r' &&
           (end - point < REACH || (is_continuation_byte(text[end]) && end - point < REACH + 3)))
        end++;
    const char *before = first > finding->line_start ? "..." : "";
    const char *after = end < source->length && text[end] != '\n' && text[end] != '\r' ? "..." : "";

    size_t margin_start = out->length;
    buffer_format(out, "%5d ", finding->data.line);
    size_t margin = out->length - margin_start;
    buffer_format(out, "| %s", before);
    add_visible(out, text + first, end - first);
    buffer_format(out, "%s\n%*s| %*s", after, (int)margin, "", (int)strlen(before), "");
    set_style(out, STYLE_MARK, in_colour);
    add_marks(out, finding, first, end);
    set_style(out, STYLE_PLAIN, in_colour);
    buffer_add_character(out, '\n');
}
