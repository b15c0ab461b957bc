/* Going on after a syntax error: skipping to a safe token, and undoing what the broken phrase began. */
#include "grammar/parser.h"
#include "semantic/declarations/declarations.h"
#include "semantic/names.h"

/* Without reading a token, each resumption shortens Bison's stack or ends a phrase. This is a backstop. */
enum { MOST_RESUMPTIONS_AT_A_TOKEN = 16 };

void open_list(Parser *parser, bool has_own_scope)
{
    const Sema *sema = &parser->sema;
    OpenList list = {has_own_scope,    scope_depth(sema),    sema->switches.count, sema->control_flow_depth,
                     sema->loop_depth, sema->statement_depth};
    VECTOR_PUSH(sema->arena, parser->lists, list);
}

void close_list(Parser *parser)
{
    parser->sema.control_flow_depth = VECTOR_POP(parser->lists).control_flow_depth;
}

static void return_to_list(Parser *parser)
{
    Sema *sema = &parser->sema;
    const OpenList *list = &VECTOR_LAST(parser->lists);
    while (scope_depth(sema) > list->scope_depth)
        sema_scope_leave(sema);
    sema->switches.count = list->switch_count;
    sema->control_flow_depth = list->control_flow_depth;
    sema->loop_depth = list->loop_depth;
    sema->statement_depth = list->statement_depth;
    sema->struct_depth = sema->block_depth = 0;
    /* What looked like a definition had no body. */
    if (at_global_scope(sema) && sema->function) {
        sema->function->is_defined = false;
        sema->function->definition = NULL;
        sema->function = NULL;
    }
}

/* Bison's look-ahead. */
typedef struct LookAhead {
    Parser *parser;
    int token;
    GLSL_STYPE *value;
    Location *location;
} LookAhead;

static void advance(LookAhead *ahead)
{
    ahead->token = glsl_lex(ahead->value, ahead->location, ahead->parser);
    history_note_syntax_error(ahead->parser);
}

/* The token is dealt with, and Bison is to read the next one when it needs it. */
static void consume(LookAhead *ahead)
{
    ahead->token = TOKEN_GLSL_EMPTY;
}

static void skip_to_closing_brace(LookAhead *ahead)
{
    for (int depth = 1; depth > 0 && ahead->token != TOKEN_YYEOF;) {
        advance(ahead);
        depth += (ahead->token == TOKEN_LEFT_BRACE) - (ahead->token == TOKEN_RIGHT_BRACE);
    }
}

/* The braces of an initialiser are tokens like any other. Closing one leaves the count at zero or more. */
static bool is_at_brace_of_block(const LookAhead *ahead)
{
    int initializers = history_brackets(ahead->parser)->initializers;
    return ahead->token == TOKEN_LEFT_BRACE ? initializers == 0
                                            : ahead->token == TOKEN_RIGHT_BRACE && initializers < 0;
}

/* Stops after a semicolon, or before a brace that the enclosing list can take. */
static void skip_statement(LookAhead *ahead)
{
    const Sema *sema = &ahead->parser->sema;
    bool among_members = sema->struct_depth || sema->block_depth;
    bool among_statements = ahead->parser->lists.count > 1 && !among_members;
    for (; ahead->token != TOKEN_YYEOF; advance(ahead)) {
        if (ahead->token == TOKEN_SEMICOLON)
            break;
        if (!is_at_brace_of_block(ahead))
            continue;
        if (ahead->token == TOKEN_RIGHT_BRACE) {
            if (among_members || among_statements)
                return;
            break;
        }
        bool is_body = ahead->parser->previous.number != TOKEN_IDENTIFIER &&
                       ahead->parser->previous.number != TOKEN_STRUCT;
        if (among_statements && is_body)
            return;
        skip_to_closing_brace(ahead);
        if (is_body)
            break;
    }
    if (ahead->token != TOKEN_YYEOF)
        consume(ahead);
}

/* Stops after the parenthesis that closes the header, or where it should have been. */
static void skip_header(LookAhead *ahead)
{
    Brackets *brackets = history_brackets(ahead->parser);
    for (; ahead->token != TOKEN_YYEOF && !is_at_brace_of_block(ahead); advance(ahead)) {
        if (ahead->token == TOKEN_SEMICOLON && !brackets->in_for_header)
            return;
        if (ahead->token == TOKEN_RIGHT_PAREN && brackets->parentheses == 0) {
            consume(ahead);
            return;
        }
    }
}

bool resume_parse(Parser *parser, Resumption where, int *token, GLSL_STYPE *value, Location *location)
{
    if (parser->has_stopped || ++parser->resumptions > MOST_RESUMPTIONS_AT_A_TOKEN)
        return false;
    /* The statement that is lost may have been a `return`. */
    parser->sema.function_returns_value = true;
    if (where == AFTER_STATEMENT)
        return_to_list(parser);
    if (parser->lacks_terminator && (where == AFTER_TERMINATOR || where == AFTER_STATEMENT)) {
        history_split_before_latest(parser);
        return true;
    }
    history_note_syntax_error(parser);
    LookAhead ahead = {parser, *token, value, location};
    if (where == AFTER_HEADER)
        skip_header(&ahead);
    else
        skip_statement(&ahead);
    *token = ahead.token;
    return ahead.token != TOKEN_YYEOF;
}

MemberList *stand_in_member(Sema *sema, Location location)
{
    Name *name = intern(sema->context, arena_format(sema->arena, "@%u", location));
    Specifier *type =
        sema_type_keyword(sema, location, (TypeKeyword){intern(sema->context, "int"), {BASIC_INT, 1}});
    return sema_members(sema, NULL, type, sema_member_declarator(sema, NULL, location, (Declarator){name}));
}
