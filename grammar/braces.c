/* Finding by the indentation where a closing brace is missing.
 *
 * Whether one is missing shows only at the end of the text, long after the parse has gone astray. So the
 * first parse notes where each brace should have been closed, and a second parse is given the missing ones.
 */
#include "grammar/parser.h"
#include "support/messages/statements.h"

enum { TAB_WIDTH = 4, MOST_MISSING_BRACES = 8, LONGEST_INDENTATION = 256 };

typedef struct OpenBrace {
    Location location;
    Location line;      /* where the statement's line starts */
    int indentation;    /* of that line */
    uint32_t due;       /* the first token that is not indented under it, or 0 */
    uint32_t inner_due; /* that of a brace within it which took an outer one's `}`, or 0 */
} OpenBrace;

typedef struct Braces {
    VECTOR(OpenBrace) open;
    uint32_t token_count; /* the text's own, from 1 */
    Location last;        /* of the token before */
    Location line, statement_line;
    int indentation, statement_indentation;
    bool in_statement;
    MissingBraces *missing;
    uint32_t supplied_count;
} Braces;

void braces_begin(Parser *parser, MissingBraces *missing)
{
    parser->braces = COPY(parser->sema.arena, Braces, &(Braces){.missing = missing});
}

/* Whether only spaces come before a place on its line. If so, notes how many. */
static bool begins_line(Parser *parser, Location location)
{
    const Source *source = source_at(&parser->sema.context->sources, location);
    if (!source || (location <= parser->braces->last && location >= parser->braces->line))
        return false;
    const char *end = source->text + (location - source->start), *at = end;
    int width = 0;
    for (; at > source->text && (at[-1] == ' ' || at[-1] == '\t'); at--)
        width += at[-1] == '\t' ? TAB_WIDTH : 1;
    if (at > source->text && at[-1] != '\n' && at[-1] != '\r')
        return false;
    parser->braces->line = location - (Location)(end - at);
    parser->braces->indentation = width;
    return true;
}

/* A label, and the brace that closes, may stand as far left as the statement that opens. */
static void mark_due(Braces *braces, int token, int indentation)
{
    bool may_align = token == TOKEN_RIGHT_BRACE || token == TOKEN_CASE || token == TOKEN_DEFAULT;
    uint32_t first = braces->open.count - MINIMUM(braces->open.count, MOST_MISSING_BRACES);
    for (uint32_t i = braces->open.count; i-- > first;) {
        OpenBrace *brace = &braces->open.items[i];
        if (indentation + may_align > brace->indentation)
            return;
        brace->due = brace->due ? brace->due : braces->token_count;
    }
}

static void close_brace(Braces *braces, bool is_first_on_line)
{
    OpenBrace closed = VECTOR_POP(braces->open);
    bool is_outer = is_first_on_line && braces->indentation < closed.indentation;
    if (is_outer && braces->open.count && !VECTOR_LAST(braces->open).inner_due)
        VECTOR_LAST(braces->open).inner_due = closed.inner_due ? closed.inner_due : closed.due;
}

static void list_missing(Parser *parser)
{
    Braces *braces = parser->braces;
    mark_due(braces, TOKEN_YYEOF, -1);
    if (braces->open.count <= MOST_MISSING_BRACES && !braces->missing->count)
        FOR_EACH (const OpenBrace, brace, braces->open)
            VECTOR_PUSH(parser->sema.arena, *braces->missing,
                        brace->inner_due ? brace->inner_due : brace->due);
    braces->open.count = 0;
}

void braces_add_token(Parser *parser, TokenOrigin origin)
{
    Braces *braces = parser->braces;
    int token = parser->latest.number;
    braces->token_count++;
    braces->supplied_count = 0;
    if (token == TOKEN_YYEOF) {
        list_missing(parser);
        return;
    }
    bool is_first_on_line = begins_line(parser, origin.first);
    if (is_first_on_line)
        mark_due(braces, token, braces->indentation);
    if (!braces->in_statement) {
        braces->statement_line = braces->line;
        braces->statement_indentation = braces->indentation;
    }
    braces->last = origin.last;
    braces->in_statement = token != TOKEN_LEFT_BRACE && token != TOKEN_RIGHT_BRACE &&
                           (token != TOKEN_SEMICOLON || history_brackets(parser)->in_for_header);
    if (token == TOKEN_LEFT_BRACE)
        VECTOR_PUSH(parser->sema.arena, braces->open,
                    (OpenBrace){parser->latest.first, braces->statement_line, braces->statement_indentation});
    else if (token == TOKEN_RIGHT_BRACE && braces->open.count)
        close_brace(braces, is_first_on_line);
}

/* The second parse. */

/* The brace goes on a line of its own, after any comment, and as far in as the statement that opened. */
static void suggest_brace(Sema *sema, const OpenBrace *brace, Location last)
{
    const Source *opening = source_at(&sema->context->sources, brace->line);
    const Source *source = source_at(&sema->context->sources, last);
    if (!opening || !source)
        return;
    const char *line = opening->text + (brace->line - opening->start), *text = source->text;
    int width = 0;
    while (width < LONGEST_INDENTATION && (line[width] == ' ' || line[width] == '\t'))
        width++;
    uint32_t after = MINIMUM(last + 1 - source->start, source->length), end = after;
    while (end < source->length && (text[end] == ' ' || text[end] == '\t'))
        end++;
    bool has_comment = end + 1 < source->length && text[end] == '/' && text[end + 1] == '/';
    while (has_comment && end < source->length && text[end] != '\n' && text[end] != '\r')
        after = ++end;
    log_insertion(&sema->unit->log, source->start + after, arena_format(sema->arena, "\n%.*s}", width, line));
}

bool supply_missing_brace(Parser *parser)
{
    Braces *braces = parser->braces;
    uint32_t due_count = 0;
    FOR_EACH (const uint32_t, token, *braces->missing)
        due_count += *token == braces->token_count + 1;
    if (braces->supplied_count == due_count || !braces->open.count)
        return false;
    braces->supplied_count++;
    braces->in_statement = false;
    OpenBrace brace = VECTOR_POP(braces->open);
    Sema *sema = &parser->sema;
    report(sema, brace.location, ERROR_SYNTAX, "", "", "");
    reword(sema, NOTE_UNCLOSED_BRACE);
    add_note(sema, braces->last, NOTE_BRACE_BELONGS);
    suggest_brace(sema, &brace, braces->last);
    return true;
}
