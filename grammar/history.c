/* Telling new errors from those that follow from an earlier one.
 *
 * The tokens are cut into statements, at semicolons and braces. A statement gets one error, and then
 * only those that the catalogue marks as INDEPENDENT. A name is suspect if an error left it without the
 * meaning that its author had in mind, and a statement that uses a suspect name counts as having had its
 * error. */
#include "grammar/parser.h"
#include "semantic/builtins/functions.h"
#include "semantic/names.h"

/* An error is seldom far behind the parser; the limit keeps the search linear. */
enum { STATEMENTS_SEARCHED = 4096 };

typedef struct Statement {
    Location first, last;
    uint32_t first_name; /* in History.names */
    bool has_error;
    bool has_syntax_error;
    bool declares_constant;
} Statement;

typedef struct NameUse {
    Name *name;
    Location location;
    bool was_suspect;
} NameUse;

typedef struct History {
    VECTOR(Statement) statements;
    VECTOR(NameUse) names;
    Map suspects;
    Brackets brackets;
    bool statement_has_ended;
    bool is_in_lexer;
} History;

static void set_suspect(Parser *parser, Name *name, bool is_suspect)
{
    *map_slot(parser->sema.arena, &parser->history->suspects, name) = is_suspect ? name : NULL;
}

static bool holds(const Statement *statement, Location location)
{
    return statement->first <= location && location <= statement->last;
}

static const NameUse *name_at(const History *history, const Statement *statement, Location location)
{
    uint32_t end =
        statement == &VECTOR_LAST(history->statements) ? history->names.count : statement[1].first_name;
    for (uint32_t i = end; i-- > statement->first_name && end - i <= STATEMENTS_SEARCHED;)
        if (history->names.items[i].location == location)
            return &history->names.items[i];
    return NULL;
}

static Statement *statement_at(const History *history, Location location)
{
    uint32_t count = history->statements.count;
    for (uint32_t i = count; i-- > 0 && count - i <= STATEMENTS_SEARCHED;)
        if (holds(&history->statements.items[i], location))
            return &history->statements.items[i];
    return NULL;
}

static bool is_news(void *state, Location location, const char *message)
{
    Parser *parser = state;
    const History *history = parser->history;
    Statement *statement = history->is_in_lexer ? NULL : statement_at(history, character_at(location));
    if (!statement)
        return true;
    bool is_first = !statement->has_error;
    if (parser->lacks_terminator && message_is(message, OF_SYNTAX))
        return !statement->has_syntax_error;
    statement->has_error = true;

    const NameUse *use = name_at(history, statement, character_at(location));
    bool is_independent = message_is(message, INDEPENDENT);
    if (use && (is_independent || message_is(message, SPOILS_NAME)))
        set_suspect(parser, use->name, true);
    return use && is_independent ? !use->was_suspect && !statement->has_syntax_error : is_first;
}

void history_begin(Parser *parser)
{
    parser->history = NEW(parser->sema.arena, History);
    parser->history->statement_has_ended = true;
    parser->sema.unit->log.is_news = is_news;
    parser->sema.unit->log.is_news_state = parser;
}

/* After a syntax error, these are the names that have no declaration; and a constant whose declaration
 * went wrong has no value. */
static void find_suspects(Parser *parser, const Statement *statement)
{
    const History *history = parser->history;
    for (uint32_t i = statement->first_name; statement->has_error && i < history->names.count; i++) {
        Name *name = history->names.items[i].name;
        const Symbol *symbol = find_symbol(&parser->sema, name);
        bool is_missing = !name->meaning.symbol && !is_builtin_function_name(&parser->sema, name);
        if ((statement->has_syntax_error && is_missing) ||
            (statement->declares_constant && symbol &&
             holds(statement, character_at(symbol->variable->location))))
            set_suspect(parser, name, true);
    }
}

void history_await_token(Parser *parser)
{
    History *history = parser->history;
    if (history->statement_has_ended && history->statements.count)
        find_suspects(parser, &VECTOR_LAST(history->statements));
    history->is_in_lexer = true;
}

/* Returns whether the token ends a statement. */
static bool follow_brackets(Brackets *brackets, int token, int previous)
{
    switch (token) {
    case TOKEN_FOR: brackets->in_for_header = true; return false;
    case TOKEN_LEFT_PAREN: brackets->parentheses++; return false;
    case TOKEN_RIGHT_PAREN:
        brackets->parentheses -= brackets->parentheses > 0;
        brackets->in_for_header &= brackets->parentheses > 0;
        return false;
    case TOKEN_SEMICOLON: return !brackets->in_for_header;
    case TOKEN_LEFT_BRACE:
        brackets->initializers += previous == TOKEN_EQUAL || brackets->initializers;
        return !brackets->initializers;
    case TOKEN_RIGHT_BRACE: return brackets->initializers-- == 0;
    default: return false;
    }
}

static void begin_statement(Parser *parser, uint32_t first_name)
{
    Statement statement = {parser->latest.first, parser->latest.last, first_name};
    VECTOR_PUSH(parser->sema.arena, parser->history->statements, statement);
}

static void add_name(Parser *parser, Statement *statement)
{
    History *history = parser->history;
    Name *name = (Name *)parser->latest.spelling;
    /* A new declaration clears a name. */
    if (awaits_declared_name(parser->names) && map_find(&history->suspects, name)) {
        statement->has_error |= find_symbol_in_scope(&parser->sema, name) != NULL;
        set_suspect(parser, name, false);
    }
    NameUse use = {name, parser->latest.first, map_find(&history->suspects, name) != NULL};
    VECTOR_PUSH(parser->sema.arena, history->names, use);
    statement->has_error |= use.was_suspect;
}

void history_add_token(Parser *parser)
{
    History *history = parser->history;
    int token = parser->latest.number;
    history->is_in_lexer = false;
    if (history->statement_has_ended) {
        history->brackets = (Brackets){0};
        begin_statement(parser, history->names.count);
    }
    Statement *statement = &VECTOR_LAST(history->statements);
    statement->last = MAXIMUM(parser->latest.first, parser->latest.last);
    statement->declares_constant |= token == TOKEN_CONST;
    if (token == TOKEN_IDENTIFIER)
        add_name(parser, statement);
    history->statement_has_ended = follow_brackets(&history->brackets, token, parser->previous.number);
}

void history_note_syntax_error(Parser *parser)
{
    VECTOR_LAST(parser->history->statements).has_syntax_error = true;
}

Brackets *history_brackets(Parser *parser)
{
    return &parser->history->brackets;
}

void history_split_before_latest(Parser *parser)
{
    History *history = parser->history;
    bool is_name = parser->latest.number == TOKEN_IDENTIFIER;
    VECTOR_LAST(history->statements).last = parser->previous.last + 1;
    begin_statement(parser, history->names.count - is_name);
    Statement *statement = &VECTOR_LAST(history->statements);
    statement->has_error = is_name && VECTOR_LAST(history->names).was_suspect;
    statement->declares_constant = parser->latest.number == TOKEN_CONST;
}
