/* What the parser adds to the index: its tokens and, at the cursor, what may be written there. */
#include "grammar/parser.h"
#include "ir/index.h"
#include "semantic/declarations/declarations.h"
#include "semantic/expressions/offers.h"
#include "semantic/layout/layout.h"
#include "semantic/scopes.h"
#include "semantic/statements/statements.h"
#include "semantic/types/types.h"

static char mark_of(int token)
{
    static const char marks[] = {[TOKEN_LEFT_PAREN] = '(',
                                 [TOKEN_RIGHT_PAREN] = ')',
                                 [TOKEN_LEFT_BRACKET] = '[',
                                 [TOKEN_RIGHT_BRACKET] = ']',
                                 [TOKEN_LEFT_BRACE] = '{',
                                 [TOKEN_RIGHT_BRACE] = '}',
                                 [TOKEN_DOT] = '.',
                                 [TOKEN_COMMA] = ',',
                                 [TOKEN_SEMICOLON] = ';',
                                 [TOKEN_EQUAL] = MARK_ASSIGNMENT,
                                 [TOKEN_INC_OP] = MARK_INCREMENT,
                                 [TOKEN_DEC_OP] = MARK_INCREMENT,
                                 [TOKEN_IDENTIFIER] = MARK_NAME,
                                 [TOKEN_STRUCT] = MARK_STRUCT};
    if (token >= TOKEN_MUL_ASSIGN && token <= TOKEN_SUB_ASSIGN)
        return MARK_ASSIGNMENT;
    return (size_t)token < COUNT_OF(marks) ? marks[token] : '\0';
}

/* Completion. */

/* What may begin at a place. */
enum { WANTS_TYPE = 1, WANTS_QUALIFIER = 2, WANTS_VALUE = 4, WANTS_STATEMENT = 8, WANTS_DECLARATION = 16 };

static bool is_qualifier(int token)
{
    return token == TOKEN_EXTENSION_QUALIFIER || (token >= TOKEN_CONST && token <= TOKEN_NONUNIFORM);
}

/* Runs the checks that the keyword would get. */
static unsigned try_keyword(Sema *sema, Name *name, GrammarToken token)
{
    if (token.number == TOKEN_TYPE_KEYWORD)
        check_type_keyword(sema, UNKNOWN_LOCATION, *token.value.TOKEN_TYPE_KEYWORD);
    if (is_qualifier(token.number)) {
        sema_qualifier(sema, UNKNOWN_LOCATION, name);
        return WANTS_QUALIFIER | (token.number == TOKEN_NONUNIFORM ? WANTS_VALUE : 0);
    }
    static const uint16_t jumps[] = {[TOKEN_BREAK] = OP_BREAK,
                                     [TOKEN_CONTINUE] = OP_CONTINUE,
                                     [TOKEN_DISCARD] = OP_DISCARD,
                                     [TOKEN_DEMOTE] = OP_DEMOTE,
                                     [TOKEN_TERMINATE_INVOCATION] = OP_TERMINATE_INVOCATION,
                                     [TOKEN_TERMINATE_RAY] = OP_TERMINATE_RAY,
                                     [TOKEN_IGNORE_INTERSECTION] = OP_IGNORE_INTERSECTION};
    if ((size_t)token.number < COUNT_OF(jumps) && jumps[token.number])
        sema_jump(sema, UNKNOWN_LOCATION, jumps[token.number]);
    switch (token.number) {
    case TOKEN_IDENTIFIER:
    case TOKEN_YYEOF:
    case TOKEN_INLINE:
    case TOKEN_NOINLINE: return 0;
    case TOKEN_TYPE_KEYWORD:
    case TOKEN_VOID: return WANTS_TYPE;
    case TOKEN_BOOLCONSTANT: return WANTS_VALUE;
    case TOKEN_PRECISION:
    case TOKEN_STRUCT: return WANTS_DECLARATION;
    case TOKEN_CASE:
    case TOKEN_DEFAULT: return sema->switches.count ? WANTS_STATEMENT : 0;
    case TOKEN_SUBROUTINE: return at_global_scope(sema) && !is_spirv(sema->language) ? WANTS_QUALIFIER : 0;
    default: break;
    }
    bool is_statement = token.number >= TOKEN_BREAK && token.number <= TOKEN_IGNORE_INTERSECTION;
    return is_statement ? WANTS_STATEMENT : at_global_scope(sema) ? WANTS_QUALIFIER : 0;
}

static void offer_keywords(Parser *parser, unsigned wanted)
{
    Sema *sema = &parser->sema;
    Log *log = &sema->unit->log, real = *log;
    *log = (Log){.arena = sema->arena};
    Name *name;
    GrammarToken token;
    for (uint32_t i = 0; lexer_keyword_at(parser->lexer, i, &name, &token); i++) {
        unsigned kinds = try_keyword(sema, name, token);
        bool is_legal = !log->error_count && !log->held.count;
        if (is_legal && kinds & wanted)
            offer_word(sema->index, sema->context, kinds == WANTS_TYPE ? ENTITY_TYPE_KEYWORD : ENTITY_KEYWORD,
                       name->text);
        if (is_legal && name == sema->options->cursor->callee && token.number == TOKEN_TYPE_KEYWORD)
            offer_constructor(sema, name, type_of_shape(sema->arena, token.value.TOKEN_TYPE_KEYWORD->shape));
        *log = (Log){.arena = sema->arena};
    }
    *log = real;
}

/* Whether a bracket or an `=` is open, which at global scope tells a value from a parameter. */
static bool is_in_global_value(const Index *index)
{
    int depth = 0;
    for (uint32_t i = index->tokens.count - 1; i > 0 && index->tokens.items[i].mark != ';'; i--) {
        char mark = index->tokens.items[i].mark;
        depth += (mark == ')' || mark == ']') - (mark == '(' || mark == '[');
        if ((mark == MARK_ASSIGNMENT && depth <= 0) || (mark == '[' && depth < 0))
            return true;
        if (mark == '}' && index->tokens.items[i + 1].mark != ',')
            break;
        depth = MAXIMUM(depth, 0);
    }
    return false;
}

static unsigned wanted_at_cursor(Parser *parser)
{
    Sema *sema = &parser->sema;
    const Brackets *brackets = history_brackets(parser);
    int before = parser->previous.number;
    const unsigned declaration = WANTS_TYPE | WANTS_QUALIFIER, value = WANTS_TYPE | WANTS_VALUE;
    bool is_after_type =
        before == TOKEN_TYPE_KEYWORD || before == TOKEN_VOID || before == TOKEN_STRUCT ||
        (before == TOKEN_IDENTIFIER && awaits_declared_name(parser->names) && !latest_begins_line(parser));
    if (is_after_type)
        return 0;
    if (is_qualifier(before))
        return declaration;
    if (!sema->function || sema->struct_depth) {
        if (is_in_global_value(sema->index))
            return value;
        return declaration |
               (brackets->parentheses || sema->struct_depth || sema->block_depth ? 0 : WANTS_DECLARATION);
    }
    bool ends_phrase = before == TOKEN_SEMICOLON || before == TOKEN_LEFT_BRACE ||
                       before == TOKEN_RIGHT_BRACE || before == TOKEN_RIGHT_PAREN || before == TOKEN_COLON ||
                       before == TOKEN_ELSE || before == TOKEN_DO ||
                       (latest_begins_line(parser) && before == TOKEN_IDENTIFIER);
    bool starts_statement = ends_phrase && !brackets->parentheses && brackets->initializers <= 0;
    return starts_statement ? value | declaration | WANTS_STATEMENT | WANTS_DECLARATION : value;
}

static void offer_at_cursor(Parser *parser, const Cursor *cursor)
{
    Sema *sema = &parser->sema;
    int before = parser->previous.number;
    bool is_code = cursor->kind == CURSOR_CODE;
    bool is_layout = is_code && cursor->callee && name_is(cursor->callee, "layout") &&
                     (before == TOKEN_LEFT_PAREN || before == TOKEN_COMMA);
    /* Fields are offered when the dot is applied. */
    unsigned wanted = cursor->kind == CURSOR_MACRO_BODY ? WANTS_TYPE | WANTS_QUALIFIER | WANTS_VALUE
                      : is_code && !is_layout && before != TOKEN_DOT ? wanted_at_cursor(parser)
                                                                     : 0;
    if (is_layout)
        offer_layouts(sema);
    if (wanted)
        offer_names(sema, !(wanted & WANTS_VALUE));
    if (wanted || !is_code)
        lexer_offer(parser->lexer, cursor);
    offer_keywords(parser, wanted);
    Entity *macro = cursor->callee ? lexer_macro_named(parser->lexer, cursor->callee) : NULL;
    if (macro && macro->takes_arguments)
        VECTOR_PUSH(sema->arena, sema->index->signatures, macro);
    else if (cursor->callee)
        offer_signatures(sema, cursor->callee);
}

void index_token(Parser *parser, TokenOrigin origin)
{
    Sema *sema = &parser->sema;
    Index *index = sema->index;
    int token = parser->latest.number;
    Stretch stretch =
        token == TOKEN_YYEOF ? VECTOR_LAST(index->tokens).stretch : (Stretch){origin.first, origin.last};
    VECTOR_PUSH(sema->arena, index->tokens, (ReadToken){stretch, mark_of(token), origin.is_from_macro});
    const Cursor *cursor = sema->options->cursor;
    /* The marker never comes if it is in a group that is skipped. */
    if (cursor && (token == TOKEN_YYEOF || (origin.word && name_is(origin.word, CURSOR_MARKER)))) {
        offer_at_cursor(parser, cursor);
        sema->unit->log.has_given_up = true;
    } else if (token == TOKEN_IDENTIFIER || token == TOKEN_EXTENSION_QUALIFIER) {
        add_unclaimed_mention(index, origin.word, origin.written);
    }
}
