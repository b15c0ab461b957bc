/* --trace-parse: a line for each reduction, with its rule and its source text. */
#include "grammar/parser.h"
#include "support/capacity.h"

enum { WIDEST_TEXT = 60, RULE_COLUMNS = 72 };

/* On one line, and cut short where it is long. */
static void add_source_text(Buffer *out, const Source *source, Location first, Location last)
{
    size_t start = out->length;
    Location end = MINIMUM(last + 1, source->start + source->length);
    for (Location at = first; at < end; at++) {
        unsigned char character = (unsigned char)source->text[at - source->start];
        bool is_continuation = (character & 0xC0) == 0x80;
        if (out->length - start >= WIDEST_TEXT && !is_continuation) {
            buffer_add(out, "...");
            return;
        }
        if (character > ' ')
            buffer_add_character(out, (char)character);
        else if (out->length > start && out->bytes[out->length - 1] != ' ')
            buffer_add_character(out, ' ');
    }
}

void trace_reduction(Parser *parser, Reduction reduction, bool looked_ahead)
{
    /* The hidden `int;` that ends every shader is none of the user's. */
    if ((looked_ahead ? parser->previous : parser->latest).number == TOKEN_YYEOF ||
        is_overlong(parser->trace))
        return;
    Buffer *out = parser->trace;
    const SourceMap *sources = &parser->sema.context->sources;
    Location first = character_at(reduction.location);
    Position position = source_position(sources, first);
    buffer_format(out, "%4d:%-3d %3d  ", position.line, position.column, reduction.rule);

    size_t start = out->length;
    buffer_format(out, "%s:%s", reduction.name, reduction.part_count ? "" : " %empty");
    for (int i = 0; i < reduction.part_count; i++)
        buffer_format(out, " %s", reduction.parts[i]);

    const Source *source = source_at(sources, first);
    if (source && reduction.part_count) {
        buffer_add_spaces(out, 2 + RULE_COLUMNS - MINIMUM(RULE_COLUMNS, out->length - start));
        buffer_add_character(out, '`');
        add_source_text(out, source, first, looked_ahead ? parser->previous.last : parser->latest.last);
        buffer_add_character(out, '`');
    }
    buffer_add_character(out, '\n');
}
