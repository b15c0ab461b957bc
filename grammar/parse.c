/* Joins the lexer, the parser and the semantic actions. */
#include "grammar/parse.h"

#include "grammar/parser.h"
#include "ir/index.h"
#include "semantic/unit/unit.h"

static const Name *spelling_of(GrammarToken token)
{
    if (token.number == TOKEN_TYPE_KEYWORD)
        return token.value.TOKEN_TYPE_KEYWORD->spelling;
    bool is_name = token.number == TOKEN_IDENTIFIER || token.number == TOKEN_EXTENSION_QUALIFIER;
    return is_name ? token.value.TOKEN_IDENTIFIER : NULL;
}

/* The scanner may have gone on to the end of the line. */
static Location last_character_read(const Parser *parser)
{
    Location last = character_at(*parser->sema.reading_at);
    const Source *source = source_at(&parser->sema.context->sources, last);
    while (
        source && last > source->start &&
        (last >= source->start + source->length || (unsigned char)source->text[last - source->start] <= ' '))
        last--;
    return last;
}

static void remember(Parser *parser, GrammarToken token)
{
    parser->previous = parser->latest;
    parser->latest = (SeenToken){token.number, character_at(token.location), last_character_read(parser),
                                 spelling_of(token)};
    /* Messages should not speak of the hidden `int;` that ends every shader. */
    if (lexer_is_past_text(parser->lexer))
        parser->latest = (SeenToken){TOKEN_YYEOF, parser->previous.last, parser->previous.last};
    parser->resumptions = 0;
}

static GrammarToken read_for_people(Parser *parser)
{
    history_await_token(parser);
    GrammarToken token = {TOKEN_RIGHT_BRACE, parser->latest.last};
    TokenOrigin origin = {token.location, token.location, token.location};
    if (supply_missing_brace(parser)) {
        remember(parser, token);
    } else {
        token = lexer_explain_next(parser->lexer);
        origin = lexer_origin(parser->lexer);
        if (excuse_keyword(parser, token.number, origin))
            token = (GrammarToken){TOKEN_IDENTIFIER, token.location, {.TOKEN_IDENTIFIER = origin.word}};
        remember(parser, token);
        braces_add_token(parser, origin);
    }
    history_add_token(parser);
    if (parser->sema.index)
        index_token(parser, origin);
    return token;
}

NO_INLINE GrammarToken read_and_remember(Parser *parser)
{
    if (parser->history)
        return read_for_people(parser);
    GrammarToken token = lexer_next(parser->lexer);
    remember(parser, token);
    return token;
}

static void pass_on_pragma(void *sema, Location location, const char *const *words, size_t count)
{
    sema_pragma(sema, location, words, count);
}

void parse_unit(Unit *unit, const Input *input, MissingBraces *missing, Buffer *trace)
{
    Parser parser = {.trace = trace, .is_watching = trace || unit->options->explain_errors};
    unit->log.explains = unit->options->explain_errors;
    unit->index = unit->options->makes_index ? new_index(&unit->context->arena) : NULL;
    parser.lexer = lexer_begin(unit, input, (LexerHooks){&parser.sema, pass_on_pragma});
    sema_begin(&parser.sema, unit, lexer_location(parser.lexer));
    parser.sema.is_keyword = is_keyword;
    open_list(&parser, false);
    if (unit->log.explains) {
        history_begin(&parser);
        braces_begin(&parser, missing);
    }
    glsl_parse(&parser.sema, &parser);
    lexer_end(parser.lexer);
    sema_finish(&parser.sema);
    unit->log.is_news = NULL;
}
