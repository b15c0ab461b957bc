/* A keyword that is written as a name, as in `vec4 sample;`. It gets one error that says so, and is then
 * taken as a name wherever it stands like one. Each place tested here is a syntax error for a keyword. */
#include "grammar/parser.h"
#include "semantic/declarations/declarations.h"
#include "semantic/scopes.h"
#include "support/messages/statements.h"

/* The first character after some spaces, or a null one. */
static char character_after(const Parser *parser, Location last)
{
    const Source *source = source_at(&parser->sema.context->sources, last);
    for (uint32_t at = source ? last + 1 - source->start : 0; source && at < source->length; at++)
        if (source->text[at] != ' ' && source->text[at] != '\t')
            return source->text[at];
    return '\0';
}

/* Then it is likelier that the line before lacks its end. */
static bool starts_later_line(const Parser *parser, Location location)
{
    const SourceMap *sources = &parser->sema.context->sources;
    return source_position(sources, location).line != source_position(sources, parser->latest.last).line;
}

static bool is_one_of(char character, const char *set)
{
    return character && strchr(set, character);
}

static bool stands_as_name(const Parser *parser, int token, TokenOrigin origin, bool is_known)
{
    const SeenToken *before = &parser->latest;
    bool follows_type =
        before->number == TOKEN_TYPE_KEYWORD || before->number == TOKEN_VOID ||
        (before->number == TOKEN_IDENTIFIER && awaits_declared_name(parser->names) &&
         before->spelling->meaning.symbol && before->spelling->meaning.symbol->kind == SYMBOL_TYPE);
    if (!is_known && !follows_type && before->number != TOKEN_DOT && before->number != TOKEN_COMMA)
        return false;
    char next = character_after(parser, origin.last);
    if (follows_type)
        return is_one_of(next, "=;,[()") && !starts_later_line(parser, origin.first);
    if (is_known)
        return is_one_of(next, "=;,.[])+-*/%<>!&|^?:") ||
               (next == '(' && next_overload(origin.word->meaning.symbol));
    if (before->number == TOKEN_COMMA)
        return is_one_of(next, "=;") && token != TOKEN_BOOLCONSTANT;
    return is_one_of(next, "=;,.[])+-*/%<>!&|^?:");
}

bool excuse_keyword(Parser *parser, int token, TokenOrigin origin)
{
    Sema *sema = &parser->sema;
    if (!origin.word || token == TOKEN_IDENTIFIER || token == TOKEN_YYEOF ||
        (token == TOKEN_EXTENSION_QUALIFIER && is_disabled_qualifier(sema, origin.word)))
        return false;
    bool is_known = map_find(&parser->keyword_names, origin.word);
    if (origin.is_from_macro) {
        if (!is_known)
            return false;
        origin.last = origin.written + origin.word->length - 1;
    }
    if (!stands_as_name(parser, token, origin, is_known))
        return false;
    const Log *log = &sema->unit->log;
    bool is_reported = log->diagnostics.count && VECTOR_LAST(log->diagnostics).severity == SEVERITY_ERROR &&
                       VECTOR_LAST(log->diagnostics).location == origin.written; /* as a reserved word */
    if (!is_known && !is_reported) {
        report(sema, origin.written, ERROR_SYNTAX, "", "", "");
        reword(sema, NOTE_KEYWORD_AS_NAME, origin.word->text);
    }
    *map_slot(sema->arena, &parser->keyword_names, origin.word) = origin.word;
    return true;
}
