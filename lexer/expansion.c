/* Macro expansion, by the rules of C++ (its section 16.3), to which section 3.3 refers.
 *
 * A call's arguments are read, and put into a copy of the body, fully expanded unless they are
 * pasted. The result is then read in place of the call, with the macro itself turned off. */
#include "lexer/preprocessor.h"

typedef struct MacroCall {
    Macro *macro;
    const Name *name;
    Location location;
    uint32_t first_argument; /* in the lexer's stack of them */
    Tokens written, expanded;
} MacroCall;

static NO_INLINE void refuse_expansion(Lexer *lexer)
{
    if (lexer->most_tokens_expanded < MOST_TOKENS_OF_ALL_EXPANSIONS)
        EXCEED_CAPACITY(lexer, MOST_TOKENS_OF_EXPANSION);
    else
        EXCEED_CAPACITY(lexer, MOST_TOKENS_OF_ALL_EXPANSIONS);
}

/* Counts tokens against the limits, which stop macros that double without end. */
static inline void count_tokens(Lexer *lexer, size_t count)
{
    lexer->tokens_expanded += count;
    if (UNLIKELY(lexer->tokens_expanded > lexer->most_tokens_expanded))
        refuse_expansion(lexer);
}

static inline void append(Lexer *lexer, Tokens *list, const Token *tokens, uint32_t count)
{
    count_tokens(lexer, count);
    if (lexer->is_abandoned)
        return;
    VECTOR_RESERVE(lexer->arena, *list, count);
    for (uint32_t i = 0; i < count; i++)
        list->items[list->count + i] = tokens[i];
    list->count += count;
}

static inline Expanded begin_expansion(Lexer *lexer, Macro *macro, const Token *tokens, uint32_t count,
                                       Tokens storage)
{
    count_tokens(lexer, 1);
    if (lexer->is_abandoned)
        return EXPANSION_FAILED;
    if (!count) {
        return_list(lexer, storage);
        return EXPANDED;
    }
    macro->is_expanding = true;
    push_expansion(lexer, (Expansion){tokens, tokens + count, macro, storage});
    return EXPANDED;
}

/* Reading arguments. */

/* A call that an argument leaves open takes the reference to the end of the text. */
static void pass_rest_of_input(Lexer *lexer)
{
    const Source *source = lexer->file->source;
    if (lexer->unit->options->cascading_errors)
        lexer->scan.location = source->start + source->length;
    abandon_input(lexer);
}

static bool check_argument_token(Lexer *lexer, const MacroCall *call, const Token *token)
{
    switch (token->kind) {
    case PP_END:
        if (!lexer->is_abandoned)
            REPORT(lexer, call->location, ERROR_INPUT_ENDS_IN_MACRO, call->name->text);
        if (!lexer->scan.in_directive)
            pass_rest_of_input(lexer);
        return false;
    case PP_NEWLINE: REPORT(lexer, call->location, ERROR_LINE_ENDS_IN_MACRO, call->name->text); return false;
    case PP_HASH:
        REPORT(lexer, token->location, ERROR_HASH_IN_MACRO_ARGUMENT, call->name->text);
        return false;
    default: return true;
    }
}

/* Empty parentheses are no argument to the reference. They are an empty one if a macro emptied them. */
static void finish_arguments(Lexer *lexer, const MacroCall *call, bool is_closed_by_macro)
{
    uint32_t expected = call->macro->parameter_count;
    uint32_t count = lexer->arguments.count - call->first_argument;
    if (count == 1 && !call->written.count && (!expected || !is_closed_by_macro))
        count = 0;
    if (count < expected)
        REPORT(lexer, call->location, ERROR_TOO_FEW_MACRO_ARGUMENTS, call->name->text);
    else if (count > expected)
        REPORT(lexer, call->location, ERROR_TOO_MANY_MACRO_ARGUMENTS, call->name->text);
    if (count != expected)
        NOTE(lexer, call->macro->location, NOTE_MACRO_PARAMETERS, call->name->text, expected, count);
    while (lexer->arguments.count - call->first_argument < expected)
        VECTOR_PUSH(lexer->arena, lexer->arguments, (Argument){0});
    count_tokens(lexer, call->written.count);
}

/* Reads a token into the room after a list, where it stays if the caller counts it. */
static inline Token *read_past_end(Lexer *lexer, Tokens *list)
{
    VECTOR_RESERVE(lexer->arena, *list, 1);
    read_token(lexer, list->items + list->count);
    return list->items + list->count;
}

/* Arguments that lie whole in an expansion need no copy, as that stays open until their call is done with.
 * False, with nothing read, for any others. */
static bool take_arguments_in_place(Lexer *lexer, MacroCall *call)
{
    Expansion *expansion = lexer->expansion;
    const Token *first = expansion->next;
    uint32_t start = 0;
    uint32_t depth = 0;
    for (const Token *token = first; token != expansion->end && token->kind != PP_HASH; token++) {
        if (depth || (token->kind != TOKEN_COMMA && token->kind != TOKEN_RIGHT_PAREN)) {
            depth += (token->kind == TOKEN_LEFT_PAREN) - (token->kind == TOKEN_RIGHT_PAREN);
            continue;
        }
        uint32_t end = (uint32_t)(token - first);
        VECTOR_PUSH(lexer->arena, lexer->arguments, (Argument){.written = {start, end}});
        start = end + 1;
        if (token->kind == TOKEN_RIGHT_PAREN) {
            expansion->next = token + 1;
            call->written = (Tokens){(Token *)first, end};
            return true;
        }
    }
    lexer->arguments.count = call->first_argument;
    return false;
}

/* From after the opening parenthesis to the closing one. */
static bool read_arguments(Lexer *lexer, MacroCall *call)
{
    if (lexer->expansion && take_arguments_in_place(lexer, call)) {
        finish_arguments(lexer, call, true);
        return true;
    }
    call->written = borrow_list(lexer);
    uint32_t start = 0;
    for (size_t depth = 0;;) {
        Token *token = read_past_end(lexer, &call->written);
        if (!check_argument_token(lexer, call, token))
            return false;
        if (depth || (token->kind != TOKEN_COMMA && token->kind != TOKEN_RIGHT_PAREN)) {
            depth += token->kind == TOKEN_LEFT_PAREN;
            depth -= token->kind == TOKEN_RIGHT_PAREN;
            call->written.count++;
            continue;
        }
        VECTOR_PUSH(lexer->arena, lexer->arguments, (Argument){.written = {start, call->written.count}});
        start = call->written.count;
        if (token->kind == TOKEN_RIGHT_PAREN) {
            finish_arguments(lexer, call, token->flags & FROM_MACRO);
            return true;
        }
    }
}

/* Substitution. */

/* A run of tokens that stands for one of the body's. */
typedef struct Operand {
    const Token *tokens;
    uint32_t count;
} Operand;

static Operand operand_in(const Tokens *list, Span span)
{
    return span.start == span.end ? (Operand){0} : (Operand){list->items + span.start, span.end - span.start};
}

/* Expands an argument as if it were all the rest of the input. */
static void expand_argument(Lexer *lexer, Operand argument, Tokens *result)
{
    push_expansion(lexer, (Expansion){argument.tokens, argument.tokens + argument.count});
    for (const Token *token; (token = read_past_end(lexer, result))->kind != PP_END;) {
        Macro *macro = macro_of(lexer, token);
        result->count += !macro || expand_macro(lexer, macro, token) == NOT_EXPANDED;
    }
    pop_expansion(lexer);
}

static bool has_macro(Lexer *lexer, Operand operand)
{
    for (uint32_t i = 0; i < operand.count; i++)
        if (macro_of(lexer, &operand.tokens[i]))
            return true;
    return false;
}

static NO_INLINE Operand expanded_argument(Lexer *lexer, MacroCall *call, uint32_t index)
{
    Argument argument = lexer->arguments.items[index];
    if (!argument.is_expanded) {
        if (!call->expanded.capacity)
            call->expanded = borrow_list(lexer);
        argument.is_expanded = true;
        argument.expanded.start = call->expanded.count;
        expand_argument(lexer, operand_in(&call->written, argument.written), &call->expanded);
        argument.expanded.end = call->expanded.count;
        lexer->arguments.items[index] = argument;
    }
    return operand_in(&call->expanded, argument.expanded);
}

/* Valid until another argument is expanded. */
static ALWAYS_INLINE Operand argument_of(Lexer *lexer, MacroCall *call, uint32_t position, bool is_pasted)
{
    uint32_t index = call->first_argument + position;
    Argument *argument = &lexer->arguments.items[index];
    Operand written = operand_in(&call->written, argument->written);
    argument->is_used = true;
    if (is_pasted || argument->is_plain)
        return written;
    argument->is_plain = !argument->is_expanded && !has_macro(lexer, written);
    return argument->is_plain ? written : expanded_argument(lexer, call, index);
}

/* Making a token takes much more time and memory than copying one. */
enum { COST_OF_NEW_TOKEN = 32 };

static uint32_t paste_onto(Lexer *lexer, Tokens *result, const Token *right, uint32_t count)
{
    uint32_t taken = paste_tokens(lexer, &VECTOR_LAST(*result), right, count);
    count_tokens(lexer, COST_OF_NEW_TOKEN + token_length(&VECTOR_LAST(*result)));
    return taken;
}

/* Appends what the body's token at `at` stands for, joined to the last token if it `joins`.
 * Returns how many of the body's tokens that took. */
static uint32_t substitute_token(Lexer *lexer, MacroCall *call, const Token *at, bool is_pasted, bool joins,
                                 Tokens *result)
{
    Operand operand = {at, 1};
    Token string;
    if (at->kind == PP_PARAMETER) {
        operand = argument_of(lexer, call, at->length, is_pasted);
    } else if (at->kind == PP_STRINGIFY) {
        /* Unlike C++, the reference expands this argument first. */
        operand = argument_of(lexer, call, at->length, false);
        string = stringify_tokens(lexer, operand.tokens, operand.count);
        count_tokens(lexer, COST_OF_NEW_TOKEN + token_length(&string));
        operand = (Operand){&string, 1};
    } else if (joins) {
        const Token *end = call->macro->body + call->macro->body_length;
        return paste_onto(lexer, result, at, (uint32_t)(end - at));
    }
    if (!operand.count) {
        count_tokens(lexer, 1);
        return 1;
    }
    uint32_t joined = joins ? paste_onto(lexer, result, operand.tokens, operand.count) : 0;
    append(lexer, result, operand.tokens + joined, operand.count - joined);
    return 1;
}

/* C++ ignores an unused argument. The reference refuses one that leaves a call open, and that is kept. */
static void check_unused_argument(Lexer *lexer, MacroCall *call, uint32_t position)
{
    Log *log = &lexer->unit->log;
    uint32_t diagnostic_count = log->diagnostics.count;
    uint32_t error_count = log->error_count;
    argument_of(lexer, call, position, false);
    if (!lexer->is_abandoned && !log->has_given_up) {
        log->diagnostics.count = diagnostic_count;
        log->error_count = error_count;
    }
}

static void check_unused_arguments(Lexer *lexer, MacroCall *call)
{
    for (uint32_t position = 0; position < call->macro->parameter_count && !lexer->is_abandoned; position++)
        if (!lexer->arguments.items[call->first_argument + position].is_used)
            check_unused_argument(lexer, call, position);
}

/* Appends the run of a body's tokens that stand for themselves, and returns its end. */
static const Token *append_plain_tokens(Lexer *lexer, Tokens *list, const Token *at, const Token *end)
{
    VECTOR_RESERVE(lexer->arena, *list, end - at);
    uint32_t count = 0;
    for (Token *to = list->items + list->count; at != end && at->kind < PP_PARAMETER; at++)
        to[count++] = *at;
    list->count += count;
    count_tokens(lexer, count);
    return at;
}

static Expanded substitute(Lexer *lexer, MacroCall *call)
{
    Tokens result = borrow_list(lexer);
    const Token *at = call->macro->body;
    const Token *end = at + call->macro->body_length;
    if (at != end && at->kind == PP_PASTE)
        REPORT(lexer, lexer->scan.location, ERROR_MISPLACED_PASTE);
    while (at != end && at->kind == PP_PASTE)
        at++;

    uint32_t chain_start = 0; /* of the operands being pasted together, any of which may be empty */
    while (at != end && !lexer->is_abandoned) {
        if (at->kind < PP_PARAMETER) {
            at = append_plain_tokens(lexer, &result, at, end);
            chain_start = result.count - 1;
            continue;
        }
        bool follows_paste = at->kind == PP_PASTE;
        if (follows_paste)
            at++;
        else
            chain_start = result.count;
        bool is_pasted = follows_paste || (at + 1 != end && at[1].kind == PP_PASTE);
        at += substitute_token(lexer, call, at, is_pasted, result.count > chain_start, &result);
    }
    check_unused_arguments(lexer, call);
    return begin_expansion(lexer, call->macro, result.items, result.count, result);
}

static Expanded expand_function(Lexer *lexer, MacroCall *call)
{
    Token next;
    read_token(lexer, &next);
    if (next.kind != TOKEN_LEFT_PAREN) {
        unread_token(lexer, &next);
        return NOT_EXPANDED;
    }
    if (lexer->call_depth == MOST_NESTED_MACRO_CALLS) {
        EXCEED_CAPACITY(lexer, MOST_NESTED_MACRO_CALLS);
        return EXPANSION_FAILED;
    }
    lexer->call_depth++;
    call->first_argument = lexer->arguments.count;
    Expanded result = read_arguments(lexer, call) ? substitute(lexer, call) : EXPANSION_FAILED;
    return_list(lexer, call->expanded);
    return_list(lexer, call->written);
    lexer->arguments.count = call->first_argument;
    lexer->call_depth--;
    return result;
}

/* __LINE__, __FILE__ and __VERSION__. */

static Token number_token(Lexer *lexer, int number)
{
    const char *text = arena_format(lexer->arena, "%u", (unsigned)number);
    return (Token){PP_INTEGER, 0, (uint16_t)strlen(text), lexer->scan.location, .text = text};
}

static Token computed_token(Lexer *lexer, const Macro *macro, const Token *name)
{
    if (macro->kind == MACRO_VERSION)
        return number_token(lexer, lexer->unit->language.version);
    Location location = name->flags & FROM_BODY ? lexer->scan.location : name->location;
    Position position = source_position(&lexer->unit->context->sources, location);
    if (macro->kind == MACRO_LINE)
        return number_token(lexer, position.line);
    if (!position.file)
        return number_token(lexer, position.string);
    require_named_lines(lexer, location, "filename-based __FILE__");
    return (Token){PP_FILE_NAME, 0, 0, location, .name = intern(lexer->unit->context, position.file)};
}

static Expanded expand_computed(Lexer *lexer, Macro *macro, const Token *name)
{
    count_tokens(lexer, COST_OF_NEW_TOKEN);
    Token token = computed_token(lexer, macro, name);
    token.flags = name->flags & AFTER_SPACE;
    if (!lexer->expansion) {
        token.location = name->location;
        unread_token(lexer, &token); /* so that it keeps the name's place */
        return EXPANDED;
    }
    Tokens list = borrow_list(lexer);
    VECTOR_PUSH(lexer->arena, list, token);
    return begin_expansion(lexer, macro, list.items, list.count, list);
}

static Expanded expand_by_kind(Lexer *lexer, Macro *macro, const Token *name)
{
    MacroCall call = {macro, name->name, location_of(lexer, name)};
    if (macro->kind == MACRO_FUNCTION)
        return expand_function(lexer, &call);
    if (macro->kind != MACRO_OBJECT)
        return expand_computed(lexer, macro, name);
    if (macro->pastes)
        return substitute(lexer, &call);
    count_tokens(lexer, macro->body_length);
    return begin_expansion(lexer, macro, macro->body, macro->body_length, (Tokens){0});
}

Expanded expand_macro(Lexer *lexer, Macro *macro, const Token *name)
{
    if (!(name->flags & FROM_MACRO))
        lexer->most_tokens_expanded =
            MINIMUM(lexer->tokens_expanded + MOST_TOKENS_OF_EXPANSION, MOST_TOKENS_OF_ALL_EXPANSIONS);
    Expanded result = expand_by_kind(lexer, macro, name);
    if (UNLIKELY(lexer->explainer) && result == EXPANDED)
        record_macro_use(lexer, macro, name);
    return result;
}
