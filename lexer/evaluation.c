/* The expressions of #if, #elif and #line (section 3.3): 32-bit integers, which wrap. */
#include "lexer/preprocessor.h"

typedef struct Evaluation {
    Lexer *lexer;
    Token *token; /* the next one */
    int depth;
    bool has_failed;
} Evaluation;

/* How far an operand matters. Imitates UNDEFINED_AFTER_SHORT_CIRCUIT. */
typedef enum Need { NEEDED, AFTER_SHORT_CIRCUIT, NOT_NEEDED } Need;

enum { UNARY_PRECEDENCE = 11 };

/* 0 for what is not a binary operator. */
static int precedence_of(const Token *token)
{
    switch (token->kind) {
    case TOKEN_OR_OP: return 1;
    case TOKEN_AND_OP: return 2;
    case TOKEN_VERTICAL_BAR: return 3;
    case TOKEN_CARET: return 4;
    case TOKEN_AMPERSAND: return 5;
    case TOKEN_EQ_OP:
    case TOKEN_NE_OP: return 6;
    case TOKEN_LEFT_ANGLE:
    case TOKEN_RIGHT_ANGLE:
    case TOKEN_LE_OP:
    case TOKEN_GE_OP: return 7;
    case TOKEN_LEFT_OP:
    case TOKEN_RIGHT_OP: return 8;
    case TOKEN_PLUS:
    case TOKEN_DASH: return 9;
    case TOKEN_STAR:
    case TOKEN_SLASH:
    case TOKEN_PERCENT: return 10;
    default: return 0;
    }
}

static int32_t shift_right(int32_t left, uint32_t count)
{
    count = MINIMUM(count, 31);
    return left < 0 ? ~(~left >> count) : left >> count;
}

/* A divisor is not zero. Imitates OVERFLOWING_QUOTIENT. */
static int32_t apply_binary(int kind, int32_t left, int32_t right)
{
    bool overflows = left == INT32_MIN && right == -1;
    switch (kind) {
    case TOKEN_OR_OP: return left || right;
    case TOKEN_AND_OP: return left && right;
    case TOKEN_VERTICAL_BAR: return left | right;
    case TOKEN_CARET: return left ^ right;
    case TOKEN_AMPERSAND: return left & right;
    case TOKEN_EQ_OP: return left == right;
    case TOKEN_NE_OP: return left != right;
    case TOKEN_LEFT_ANGLE: return left < right;
    case TOKEN_RIGHT_ANGLE: return left > right;
    case TOKEN_LE_OP: return left <= right;
    case TOKEN_GE_OP: return left >= right;
    case TOKEN_LEFT_OP: return (uint32_t)right < 32 ? (int32_t)((uint32_t)left << right) : 0;
    case TOKEN_RIGHT_OP: return shift_right(left, (uint32_t)right);
    case TOKEN_PLUS: return (int32_t)((uint32_t)left + (uint32_t)right);
    case TOKEN_DASH: return (int32_t)((uint32_t)left - (uint32_t)right);
    case TOKEN_STAR: return (int32_t)((uint32_t)left * (uint32_t)right);
    case TOKEN_SLASH: return overflows ? 0 : left / right;
    default: return overflows ? 0 : left % right;
    }
}

static bool is_unary_operator(int kind)
{
    return kind == TOKEN_PLUS || kind == TOKEN_DASH || kind == TOKEN_TILDE || kind == TOKEN_BANG;
}

static int32_t apply_unary(int kind, int32_t operand)
{
    switch (kind) {
    case TOKEN_DASH: return (int32_t)(0U - (uint32_t)operand);
    case TOKEN_TILDE: return ~operand;
    case TOKEN_BANG: return !operand;
    default: return operand;
    }
}

static void advance(Evaluation *evaluation)
{
    read_token(evaluation->lexer, evaluation->token);
}

static bool is_defined_operator(const Token *token)
{
    return token->kind == TOKEN_IDENTIFIER && name_is(token->name, "defined");
}

/* Expands macros until the token is not a name. One that is no macro is 0, though ESSL forbids it. */
static void expand_names(Evaluation *evaluation, Need need)
{
    Lexer *lexer = evaluation->lexer;
    Token *token = evaluation->token;
    while (token->kind == TOKEN_IDENTIFIER && !is_defined_operator(token)) {
        Macro *macro = macro_of(lexer, token);
        if (!macro) {
            if (need == NEEDED && is_es(&lexer->unit->language))
                REPORT_RELAXED(lexer, location_of(lexer, token), ERROR_UNDEFINED_IN_CONDITION,
                               token->name->text);
            *token = (Token){PP_INTEGER, token->flags, 1, token->location, .text = "0"};
            return;
        }
        Location location = location_of(lexer, token);
        Expanded result = expand_macro(lexer, macro, token);
        if (result != EXPANDED) {
            if (!lexer->is_abandoned)
                REPORT(lexer, result == NOT_EXPANDED ? location : lexer->scan.location,
                       ERROR_UNEXPANDED_IN_CONDITION);
            evaluation->has_failed = true;
        }
        advance(evaluation);
        if (evaluation->has_failed)
            return;
    }
}

static int32_t fail(Evaluation *evaluation)
{
    evaluation->has_failed = true;
    return 0;
}

static int32_t read_defined(Evaluation *evaluation)
{
    Lexer *lexer = evaluation->lexer;
    Token *token = evaluation->token;
    Location location = location_of(lexer, token);
    if (token->flags & FROM_BODY && lexer->unit->options->relaxed_errors)
        REPORT(lexer, location, WARNING_DEFINED_FROM_MACRO);
    else if (token->flags & FROM_BODY)
        REPORT(lexer, location, ERROR_DEFINED_FROM_MACRO);

    advance(evaluation);
    bool has_parenthesis = token->kind == TOKEN_LEFT_PAREN;
    if (has_parenthesis)
        advance(evaluation);
    if (token->kind != TOKEN_IDENTIFIER) {
        REPORT(lexer, location, ERROR_DEFINED_WITHOUT_NAME);
        return fail(evaluation);
    }
    if (UNLIKELY(lexer->unit->index))
        index_macro_test(lexer, token);
    bool is_defined = macro_named(lexer, token->name) != NULL;
    advance(evaluation);
    if (has_parenthesis && token->kind != TOKEN_RIGHT_PAREN) {
        REPORT(lexer, location, ERROR_UNCLOSED_CONDITION);
        return fail(evaluation);
    }
    if (has_parenthesis)
        advance(evaluation);
    return is_defined;
}

static int32_t read_expression(Evaluation *evaluation, int precedence, Need need);

static int32_t read_parenthesized(Evaluation *evaluation, Need need)
{
    Location location = location_of(evaluation->lexer, evaluation->token);
    advance(evaluation);
    int32_t value = read_expression(evaluation, 0, need);
    if (evaluation->has_failed)
        return value;
    if (evaluation->token->kind != TOKEN_RIGHT_PAREN) {
        REPORT(evaluation->lexer, location, ERROR_UNCLOSED_CONDITION);
        return fail(evaluation);
    }
    advance(evaluation);
    return value;
}

static int32_t read_operand(Evaluation *evaluation, Need need)
{
    Lexer *lexer = evaluation->lexer;
    Token *token = evaluation->token;
    while (token->kind == TOKEN_IDENTIFIER && !is_defined_operator(token))
        expand_names(evaluation, need);
    int kind = token->kind;
    int32_t value;
    if (kind == TOKEN_IDENTIFIER)
        return read_defined(evaluation);
    if (kind == TOKEN_LEFT_PAREN)
        return read_parenthesized(evaluation, need);
    if (is_unary_operator(kind)) {
        advance(evaluation);
        return apply_unary(kind, read_expression(evaluation, UNARY_PRECEDENCE, need));
    }
    if (read_int(lexer, token, &value)) {
        advance(evaluation);
        return value;
    }
    if (!lexer->is_abandoned)
        REPORT(lexer, location_of(lexer, token), ERROR_BAD_CONDITION);
    return fail(evaluation);
}

/* Applies the operators that bind more tightly than `precedence` to `left`. */
static int32_t read_operations(Evaluation *evaluation, Location location, int32_t left, int precedence,
                               Need need)
{
    while (!evaluation->has_failed && precedence_of(evaluation->token) > precedence) {
        Token operator_token = *evaluation->token;
        int kind = operator_token.kind;
        bool short_circuits = (kind == TOKEN_OR_OP && left) || (kind == TOKEN_AND_OP && !left);
        advance(evaluation);
        int32_t right =
            read_expression(evaluation, precedence_of(&operator_token), short_circuits ? NOT_NEEDED : need);
        if ((kind == TOKEN_SLASH || kind == TOKEN_PERCENT) && right == 0) {
            if (need != NOT_NEEDED)
                REPORT(evaluation->lexer, location, ERROR_DIVISION_IN_CONDITION);
            right = 1;
        }
        left = apply_binary(kind, left, right);
        if (short_circuits && need == NEEDED)
            need = AFTER_SHORT_CIRCUIT;
    }
    return left;
}

static int32_t read_expression(Evaluation *evaluation, int precedence, Need need)
{
    if (evaluation->depth == MOST_NESTED_CONDITIONS) {
        EXCEED_CAPACITY(evaluation->lexer, MOST_NESTED_CONDITIONS);
        advance(evaluation);
        return fail(evaluation);
    }
    evaluation->depth++;
    Location location = location_of(evaluation->lexer, evaluation->token);
    int32_t value = read_operand(evaluation, need);
    if (!evaluation->has_failed)
        expand_names(evaluation, need);
    value = read_operations(evaluation, location, value, precedence, need);
    evaluation->depth--;
    return value;
}

bool evaluate_expression(Lexer *lexer, Token *token, int32_t *value)
{
    Evaluation evaluation = {.lexer = lexer, .token = token};
    *value = read_expression(&evaluation, 0, NEEDED);
    return !evaluation.has_failed;
}
