/* Macro expansion, by the rules of C++ (its section 16.3), to which section 3.3 refers.
 *
 * A call's arguments are read, and put into a copy of the body, fully expanded unless they are
 * pasted. The result is then read in place of the call, with the macro itself turned off. */
#include "lexer/preprocessor.h"

/* A run of tokens that stands for one of the body's. */
typedef struct Operand {
    const Token *tokens;
    uint32_t count;
} Operand;

typedef enum ArgumentState {
    ARGUMENT_PLAIN, /* it names no macro, and is its own expansion */
    ARGUMENT_UNUSED,
    ARGUMENT_PASTED, /* and not used otherwise */
    ARGUMENT_EXPANDED
} ArgumentState;

typedef struct Argument {
    const Token *tokens; /* as written */
    uint32_t count;
    ArgumentState state;
    uint32_t expanded_start, expanded_count; /* in its call's list */
} Argument;

/* Calls that are nested equally deep use one of these in turn, and so the room in its lists. */
typedef struct MacroCall {
    Macro *macro;
    const Name *name;
    Location location;
    bool has_macros; /* in its arguments */
    VECTOR(Argument) arguments;
    Tokens written; /* the arguments, if they are not all in one expansion */
    Tokens expanded;
    struct MacroCall *inner;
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

static inline Token *copy_tokens(Token *to, const Token *from, uint32_t count)
{
    for (const Token *end = from + count; from != end;)
        *to++ = *from++;
    return to;
}

static inline void append(Lexer *lexer, Tokens *list, const Token *tokens, uint32_t count)
{
    if (!count)
        return;
    VECTOR_RESERVE(lexer->arena, *list, count);
    copy_tokens(list->items + list->count, tokens, count);
    list->count += count;
}

static inline Expanded begin_expansion(Lexer *lexer, Expansion *expansion, Macro *macro, const Token *tokens,
                                       uint32_t count)
{
    count_tokens(lexer, 1);
    if (lexer->is_abandoned || !count) {
        spare_expansion(lexer, expansion);
        return lexer->is_abandoned ? EXPANSION_FAILED : EXPANDED;
    }
    macro->is_expanding = true;
    push_expansion(lexer, expansion, macro, tokens, count);
    return EXPANDED;
}

/* Reading arguments. */

/* Imitates OPEN_CALL_ENDS_INPUT. */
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

/* Finds the arguments in the tokens after an opening parenthesis. Returns the closing one, or null. */
static ALWAYS_INLINE const Token *split_arguments(Lexer *lexer, MacroCall *call, const Token *token,
                                                  const Token *end)
{
    call->arguments.count = 0;
    call->has_macros = false;
    const Token *start = token;
    ArgumentState state = ARGUMENT_PLAIN;
    for (uint32_t depth = 0; token != end; token++) {
        if (token->kind == TOKEN_IDENTIFIER) {
            if (macro_named(lexer, token->name)) {
                state = ARGUMENT_UNUSED;
                call->has_macros = true;
            }
        } else if (token->kind == TOKEN_LEFT_PAREN) {
            depth++;
        } else if (token->kind == TOKEN_RIGHT_PAREN && depth) {
            depth--;
        } else if (token->kind == TOKEN_RIGHT_PAREN || (token->kind == TOKEN_COMMA && !depth)) {
            VECTOR_PUSH(lexer->arena, call->arguments, (Argument){start, (uint32_t)(token - start), state});
            if (token->kind == TOKEN_RIGHT_PAREN)
                return token;
            start = token + 1;
            state = ARGUMENT_PLAIN;
        } else if (token->kind == PP_HASH) {
            break;
        }
    }
    return NULL;
}

/* Copies the tokens up to the closing parenthesis, and that too. */
static bool gather_arguments(Lexer *lexer, MacroCall *call)
{
    Tokens *written = &call->written;
    written->count = 0;
    for (size_t depth = 1; depth;) {
        VECTOR_RESERVE(lexer->arena, *written, 1);
        Token *token = &written->items[written->count++];
        read_token(lexer, token);
        if (!check_argument_token(lexer, call, token))
            return false;
        depth += token->kind == TOKEN_LEFT_PAREN;
        depth -= token->kind == TOKEN_RIGHT_PAREN;
    }
    return true;
}

static NO_INLINE void report_argument_count(Lexer *lexer, MacroCall *call)
{
    uint32_t expected = call->macro->parameter_count;
    uint32_t count = call->arguments.count;
    if (count < expected)
        REPORT(lexer, call->location, ERROR_TOO_FEW_MACRO_ARGUMENTS, call->name->text);
    else
        REPORT(lexer, call->location, ERROR_TOO_MANY_MACRO_ARGUMENTS, call->name->text);
    NOTE(lexer, call->macro->location, NOTE_MACRO_PARAMETERS, call->name->text, expected, count);
    while (call->arguments.count < expected)
        VECTOR_PUSH(lexer->arena, call->arguments, (Argument){call->macro->body});
}

/* From after the opening parenthesis to the closing one. Arguments that lie whole in an expansion need no
 * copy, as that stays open until their call is done with. */
static bool read_arguments(Lexer *lexer, MacroCall *call)
{
    Expansion *expansion = lexer->expansion;
    const Token *closing = expansion ? split_arguments(lexer, call, expansion->next, expansion->end) : NULL;
    bool is_closed_by_macro = true;
    if (closing) {
        expansion->next = closing + 1;
    } else if (gather_arguments(lexer, call)) {
        closing = &VECTOR_LAST(call->written);
        is_closed_by_macro = closing->flags & FROM_MACRO;
        split_arguments(lexer, call, call->written.items, closing + 1);
    } else {
        return false;
    }
    /* Imitates EMPTY_CALL. */
    size_t length = (size_t)(closing - call->arguments.items->tokens);
    if (!length && (!call->macro->parameter_count || !is_closed_by_macro))
        call->arguments.count = 0;
    if (call->arguments.count != call->macro->parameter_count)
        report_argument_count(lexer, call);
    count_tokens(lexer, length);
    return !lexer->is_abandoned;
}

/* Substitution. */

/* Passes the tokens that come before the next macro in the innermost expansion. */
static void pass_plain_tokens(Lexer *lexer, Tokens *result)
{
    Expansion *expansion = lexer->expansion;
    const Token *token = expansion->next, *end = expansion->end;
    VECTOR_RESERVE(lexer->arena, *result, end - token + 1);
    Token *to = result->items + result->count;
    while (token != end && !macro_of(lexer, token))
        *to++ = *token++;
    result->count = (uint32_t)(to - result->items);
    expansion->next = token;
}

/* Expands an argument as if it were all the rest of the input. */
static NO_INLINE void expand_argument(Lexer *lexer, Argument *argument, Tokens *result)
{
    argument->state = ARGUMENT_EXPANDED;
    argument->expanded_start = result->count;
    push_expansion(lexer, new_expansion(lexer), NULL, argument->tokens, argument->count);
    for (;;) {
        pass_plain_tokens(lexer, result);
        Token *token = result->items + result->count; /* which stays there if it is counted */
        read_token(lexer, token);
        if (token->kind == PP_END)
            break;
        Macro *macro = macro_of(lexer, token);
        result->count += !macro || expand_macro(lexer, macro, token) == NOT_EXPANDED;
    }
    pop_expansion(lexer);
    argument->expanded_count = result->count - argument->expanded_start;
}

/* Valid until another argument is expanded. */
static inline Operand expanded_argument(Lexer *lexer, MacroCall *call, uint32_t position)
{
    Argument *argument = &call->arguments.items[position];
    if (argument->state == ARGUMENT_PLAIN)
        return (Operand){argument->tokens, argument->count};
    if (argument->state != ARGUMENT_EXPANDED)
        expand_argument(lexer, argument, &call->expanded);
    return (Operand){call->expanded.items + argument->expanded_start, argument->expanded_count};
}

static Operand pasted_argument(MacroCall *call, uint32_t position)
{
    Argument *argument = &call->arguments.items[position];
    if (argument->state == ARGUMENT_UNUSED)
        argument->state = ARGUMENT_PASTED;
    return (Operand){argument->tokens, argument->count};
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
 * Returns the body's next token. */
static ALWAYS_INLINE const Token *substitute_operand(Lexer *lexer, MacroCall *call, const Token *at,
                                                     bool is_pasted, bool joins, Tokens *result)
{
    Operand operand = {at, 1};
    Token string;
    if (at->kind == PP_PARAMETER) {
        operand = is_pasted ? pasted_argument(call, at->length) : expanded_argument(lexer, call, at->length);
    } else if (at->kind == PP_STRINGIFY) {
        /* Imitates STRINGIFY_EXPANDS. */
        operand = expanded_argument(lexer, call, at->length);
        string = stringify_tokens(lexer, operand.tokens, operand.count);
        count_tokens(lexer, COST_OF_NEW_TOKEN + token_length(&string));
        operand = (Operand){&string, 1};
    } else if (joins) {
        const Token *end = call->macro->body + call->macro->body_length;
        return at + paste_onto(lexer, result, at, (uint32_t)(end - at));
    }
    uint32_t joined = joins && operand.count ? paste_onto(lexer, result, operand.tokens, operand.count) : 0;
    count_tokens(lexer, operand.count ? operand.count - joined : 1);
    append(lexer, result, operand.tokens + joined, operand.count - joined);
    return at + 1;
}

/* Appends the body's tokens up to its next parameter or operator, which it returns. */
static const Token *copy_literal_run(Lexer *lexer, const Token *at, const Token *end, Tokens *result)
{
    VECTOR_RESERVE(lexer->arena, *result, end - at);
    Token *first = result->items + result->count, *to = first;
    while (at != end && at->kind < PP_PARAMETER)
        *to++ = *at++;
    result->count += (uint32_t)(to - first);
    count_tokens(lexer, (size_t)(to - first));
    return at;
}

static void substitute_body(Lexer *lexer, MacroCall *call, Tokens *result)
{
    const Token *at = call->macro->body;
    const Token *end = at + call->macro->body_length;
    if (at != end && at->kind == PP_PASTE)
        REPORT(lexer, lexer->scan.location, ERROR_MISPLACED_PASTE);
    while (at != end && at->kind == PP_PASTE)
        at++;
    uint32_t chain_start = 0; /* of the operands being pasted together, any of which may be empty */
    while (at != end && !lexer->is_abandoned) {
        if (at->kind < PP_PARAMETER) {
            at = copy_literal_run(lexer, at, end, result);
            chain_start = result->count - 1;
        } else if (at->kind == PP_PASTE) {
            at = substitute_operand(lexer, call, at + 1, true, result->count > chain_start, result);
        } else {
            chain_start = result->count;
            at = substitute_operand(lexer, call, at, at + 1 != end && at[1].kind == PP_PASTE, false, result);
        }
    }
}

/* C++ ignores an unused argument. Imitates UNUSED_OPEN_CALL. */
static void check_unused_argument(Lexer *lexer, MacroCall *call, uint32_t position)
{
    Log *log = &lexer->unit->log;
    uint32_t diagnostic_count = log->diagnostics.count;
    uint32_t error_count = log->error_count;
    expanded_argument(lexer, call, position);
    if (!lexer->is_abandoned && !log->has_given_up) {
        log->diagnostics.count = diagnostic_count;
        log->error_count = error_count;
    }
}

static void check_unused_arguments(Lexer *lexer, MacroCall *call)
{
    for (uint32_t position = 0; position < call->macro->parameter_count && !lexer->is_abandoned; position++)
        if (call->arguments.items[position].state == ARGUMENT_UNUSED)
            check_unused_argument(lexer, call, position);
}

static Expanded substitute(Lexer *lexer, MacroCall *call)
{
    Expansion *expansion = new_expansion(lexer);
    Tokens *result = &expansion->storage;
    result->count = call->expanded.count = 0;
    substitute_body(lexer, call, result);
    if (call->has_macros)
        check_unused_arguments(lexer, call);
    return begin_expansion(lexer, expansion, call->macro, result->items, result->count);
}

static Expanded expand_function(Lexer *lexer, Macro *macro, const Token *name)
{
    Location location = location_of(lexer, name);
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
    if (!lexer->spare_call)
        lexer->spare_call = NEW(lexer->arena, MacroCall);
    MacroCall *call = lexer->spare_call;
    lexer->spare_call = call->inner;
    lexer->call_depth++;
    call->macro = macro;
    call->name = name->name;
    call->location = location;
    Expanded result = read_arguments(lexer, call) ? substitute(lexer, call) : EXPANSION_FAILED;
    lexer->call_depth--;
    call->inner = lexer->spare_call;
    lexer->spare_call = call;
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
    /* Section 3.3 makes it a number. Imitates FILE_MACRO_COMPLAINT. */
    bool is_standard = !has_feature(lexer->unit, FEATURE_NAMED_FILE) && !lexer->unit->log.error_count;
    if (!position.file || is_standard)
        return number_token(lexer, position.string);
    check_feature(lexer->unit, location, FEATURE_NAMED_FILE, NULL);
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
    Expansion *expansion = new_expansion(lexer);
    expansion->storage.count = 0;
    VECTOR_PUSH(lexer->arena, expansion->storage, token);
    return begin_expansion(lexer, expansion, macro, expansion->storage.items, 1);
}

static Expanded expand_by_kind(Lexer *lexer, Macro *macro, const Token *name)
{
    if (macro->kind == MACRO_FUNCTION)
        return expand_function(lexer, macro, name);
    if (macro->kind != MACRO_OBJECT)
        return expand_computed(lexer, macro, name);
    if (macro->has_operators)
        return substitute(lexer, &(MacroCall){macro});
    count_tokens(lexer, macro->body_length);
    return begin_expansion(lexer, new_expansion(lexer), macro, macro->body, macro->body_length);
}

NO_INLINE Expanded expand_macro(Lexer *lexer, Macro *macro, const Token *name)
{
    ASSERT(name->name->meaning.macro == macro);
    if (!(name->flags & FROM_MACRO))
        lexer->most_tokens_expanded =
            MINIMUM(lexer->tokens_expanded + MOST_TOKENS_OF_EXPANSION, MOST_TOKENS_OF_ALL_EXPANSIONS);
    Expanded result = expand_by_kind(lexer, macro, name);
    if (UNLIKELY(lexer->explainer) && result == EXPANDED)
        record_macro_use(lexer, macro, name);
    return result;
}
