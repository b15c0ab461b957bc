/* The tokens of GLSL and ESSL (chapter 3 of the GLSL 4.60 specification).
 *
 * The text comes with its line continuations already removed. Keywords are names here, since a macro
 * may have any name and the version decides the rest: see keywords.txt.
 *
 * Flex makes the automaton, and scripts/automata/code_scanner.py writes it as code around the C of this file.
 * An action may use yytext, yyleng, yyless(), BEGIN() and YY_START, and returns the kind of the token that it
 * has made. One that calls a function returns what that gives, so that the automaton saves no registers.
 * A pattern has no ^ and no trailing context, and the scanner never backs up: every prefix of a pattern is
 * matched by some pattern. */

%option full ecs 8bit nodefault warn

%{
#include "lexer/scanner.h"

#include "support/messages/lexer.h"

#define YY_DECL int scanner_match(Scanner *scanner, Token *token)
#define YY_CURSOR (scanner->next)
#define YY_START (scanner->start_condition)

/* Makes a token of the text from `start` to the scanner's place. An open token is one that could have been
 * longer. Imitates OPEN_TOKEN_COLUMN. */
static inline int take(Scanner *scanner, Token *token, int kind, const char *start, bool is_open)
{
    ScanState *state = scanner->state;
    const char *end = scanner->next;
    char next = *end;
    Location location = location_in(scanner, start);
    *token = (Token){(uint8_t)kind, scanner->next_flags, (uint16_t)MINIMUM(end - start, UINT16_MAX), location,
                     .text = start};
    state->location = location + (Location)(end - start) - 1;
    if (is_open && UNLIKELY(ends_line(next)))
        state->location++;
    /* Half of all tokens are followed by a single space, which is not worth a match of its own. */
    scanner->next_flags = next == ' ' ? AFTER_SPACE : 0;
    scanner->next = end + (next == ' ');
    return UNLIKELY(scanner->next_splice < end) ? scanner_relocate(scanner, token, end) : kind;
}

static NO_INLINE int take_name(Scanner *scanner, Token *token, const char *text, size_t length)
{
    take(scanner, token, TOKEN_IDENTIFIER, text, true);
    if (UNLIKELY(length > LONGEST_TOKEN)) {
        report_of_text(scanner->state->unit, token->location, ERROR_NAME_TOO_LONG);
        length = LONGEST_TOKEN;
    }
    token->name = intern_padded(scanner->context, text, length);
    return TOKEN_IDENTIFIER;
}

static inline int take_number(Scanner *scanner, Token *token, int kind, const char *text, bool is_open)
{
    scanner->next_flags |= scanner->state->number_flags;
    return take(scanner, token, kind, text, is_open);
}

/* No suffix is longer than what was matched, and what is given back is read again. */
static NO_INLINE int take_float_before_name(Scanner *scanner, Token *token, const char *text, size_t length)
{
    scanner->next = text + float_literal_length(text, length);
    return take_number(scanner, token, PP_FLOAT, text, false);
}

static NO_INLINE int take_file_name(Scanner *scanner, Token *token, const char *text, size_t length)
{
    take(scanner, token, PP_FILE_NAME, text, false);
    token->name = intern_bytes(scanner->context, text + 1, length - 2);
    return PP_FILE_NAME;
}

static NO_INLINE int take_string(Scanner *scanner, Token *token, const char *text, size_t length, bool is_closed)
{
    take(scanner, token, PP_STRING, text, false);
    token->name = scanner_unescape(scanner, token->location, text + 1, length - 1 - is_closed);
    if (!is_closed)
        report_of_text(scanner->state->unit, token->location, ERROR_UNTERMINATED_STRING);
    return PP_STRING;
}

/* Imitates END_OF_DIRECTIVE. */
static NO_INLINE int take_newline(Scanner *scanner, Token *token)
{
    take(scanner, token, PP_NEWLINE, scanner->next - 1, false);
    scanner->state->location += 1 + JUST_BEFORE;
    token->location = scanner->comment ? scanner->comment : scanner->state->location;
    scanner->comment = NO_LOCATION;
    scanner->next_flags |= STARTS_LINE;
    return PP_NEWLINE;
}

/* A newline is a token only in a directive. What was matched after it is the next line's indentation. */
static inline bool ends_directive(Scanner *scanner, const char *next_line)
{
    if (scanner->state->in_directive) {
        scanner->next = next_line;
        return true;
    }
    uint8_t indentation = scanner->next != next_line ? AFTER_SPACE : 0;
    scanner->next_flags = (scanner->next_flags & ~AFTER_SPACE) | STARTS_LINE | indentation;
    return false;
}

/* Imitates NULL_ENDS_TEXT. */
static NO_INLINE int take_end_of_text(Scanner *scanner, Token *token)
{
    ScanState *state = scanner->state;
    const char *end = scanner->next;
    Location location = scanner_locate(scanner, end);
    bool ends_in_line = end != scanner->text && !ends_line(end[-1]);
    state->location = ends_in_line ? location - 1 : location;
    uint8_t flags = scanner->next_flags & ~AFTER_SPACE;
    *token = (Token){state->in_directive ? PP_NEWLINE : PP_END, flags, 0, state->location, {0}};
    return token->kind;
}

static NO_INLINE int pass_open_comment(Scanner *scanner, const char *text)
{
    scanner->state->in_open_comment = true;
    report_of_text(scanner->state->unit, scanner_locate(scanner, text), ERROR_UNTERMINATED_COMMENT);
    return NO_TOKEN;
}

/* No pattern can say where a // comment ends, since the version decides whether a continuation extends it. */
static NO_INLINE int pass_line_comment(Scanner *scanner, Token *token, const char *text)
{
    if (scanner_pass_comment(scanner, text) == COMMENT_CUT) {
        if (YY_START == SKIPPED_REST)
            BEGIN(SKIPPED_START);
        if (ends_directive(scanner, scanner->next))
            return take_newline(scanner, token);
    }
    return NO_TOKEN;
}

#define TAKE(kind)      return take(scanner, token, kind, yytext, false);
#define TAKE_OPEN(kind) return take(scanner, token, kind, yytext, true);
#define TAKE_NUMBER(kind, is_open) return take_number(scanner, token, kind, yytext, is_open);
#define END_LINE(next_line) if (ends_directive(scanner, next_line)) return take_newline(scanner, token);
%}

/* In a skipped group: before a line's first token, and after it. */
%x SKIPPED_START SKIPPED_REST
%s HEADER_NAME

space           [ \t\v\f]
open_comment    "/*"([^*]|"*"+[^*/])*"*"*
open_string     \"([^"\\\r\n]|\\[^\r\n])*

digits          [0-9]+
integer         ({digits}|0[xX][0-9a-fA-F]*)[uU]?[lLsS]?
exponent        [eE][+-]?[0-9]*
float           ({digits}"."[0-9]*|"."{digits}){exponent}?|{digits}{exponent}

%%

<HEADER_NAME>"<"[^>\r\n]*">" return take_file_name(scanner, token, yytext, yyleng);
<HEADER_NAME>"<"[^>\r\n]*   TAKE(PP_STRAY)

    /* Names and literals (sections 3.7, 4.1.3 and 4.1.4). A malformed number is reported when it is used. */

[A-Za-z_][A-Za-z0-9_]*      return take_name(scanner, token, yytext, yyleng);

{integer}                   TAKE_NUMBER(PP_INTEGER, true)
{float}                     TAKE_NUMBER(PP_FLOAT, true)
{float}[lLhH]?[fF]          |
{digits}[hH]?[fF]           TAKE_NUMBER(PP_FLOAT, false)
({float}|{digits})f[a-z0-9]{1,7} return take_float_before_name(scanner, token, yytext, yyleng);
{float}[lLhH] {
    scanner->state->before_h = (yytext[yyleng - 1] | 0x20) == 'h' ? yytext : NULL;
    yyless(yyleng - 1);
    TAKE_NUMBER(PP_FLOAT, false)
}
{digits}[hH]                { yyless(yyleng - 1); TAKE_NUMBER(PP_INTEGER, false) }

{open_string}\"             return take_string(scanner, token, yytext, yyleng, true);
{open_string}\\?            return take_string(scanner, token, yytext, yyleng, false);

    /* Operators and punctuation (section 5.1). */

"("     TAKE(TOKEN_LEFT_PAREN)
")"     TAKE(TOKEN_RIGHT_PAREN)
"["     TAKE(TOKEN_LEFT_BRACKET)
"]"     TAKE(TOKEN_RIGHT_BRACKET)
"{"     TAKE(TOKEN_LEFT_BRACE)
"}"     TAKE(TOKEN_RIGHT_BRACE)
"."     TAKE_OPEN(TOKEN_DOT)
","     TAKE(TOKEN_COMMA)
":"     TAKE_OPEN(TOKEN_COLON)
";"     TAKE(TOKEN_SEMICOLON)
"?"     TAKE(TOKEN_QUESTION)
"!"     TAKE_OPEN(TOKEN_BANG)
"~"     TAKE(TOKEN_TILDE)
"+"     TAKE_OPEN(TOKEN_PLUS)
"-"     TAKE_OPEN(TOKEN_DASH)
"*"     TAKE_OPEN(TOKEN_STAR)
"/"     TAKE_OPEN(TOKEN_SLASH)
"%"     TAKE_OPEN(TOKEN_PERCENT)
"&"     TAKE_OPEN(TOKEN_AMPERSAND)
"|"     TAKE_OPEN(TOKEN_VERTICAL_BAR)
"^"     TAKE_OPEN(TOKEN_CARET)
"<<"    TAKE_OPEN(TOKEN_LEFT_OP)
">>"    TAKE_OPEN(TOKEN_RIGHT_OP)
"++"    TAKE(TOKEN_INC_OP)
"--"    TAKE(TOKEN_DEC_OP)
"<"     TAKE_OPEN(TOKEN_LEFT_ANGLE)
">"     TAKE_OPEN(TOKEN_RIGHT_ANGLE)
"<="    TAKE(TOKEN_LE_OP)
">="    TAKE(TOKEN_GE_OP)
"=="    TAKE(TOKEN_EQ_OP)
"!="    TAKE(TOKEN_NE_OP)
"&&"    TAKE(TOKEN_AND_OP)
"||"    TAKE(TOKEN_OR_OP)
"^^"    TAKE(TOKEN_XOR_OP)
"="     TAKE_OPEN(TOKEN_EQUAL)
"+="    TAKE(TOKEN_ADD_ASSIGN)
"-="    TAKE(TOKEN_SUB_ASSIGN)
"*="    TAKE(TOKEN_MUL_ASSIGN)
"/="    TAKE(TOKEN_DIV_ASSIGN)
"%="    TAKE(TOKEN_MOD_ASSIGN)
"&="    TAKE(TOKEN_AND_ASSIGN)
"|="    TAKE(TOKEN_OR_ASSIGN)
"^="    TAKE(TOKEN_XOR_ASSIGN)
"<<="   TAKE(TOKEN_LEFT_ASSIGN)
">>="   TAKE(TOKEN_RIGHT_ASSIGN)
"::"    TAKE(PP_SCOPE)
"#"     TAKE(PP_HASH)

    /* White space and comments (sections 3.1 and 3.4). */

{space}+                    |
<*>{open_comment}"*/"       scanner->next_flags |= AFTER_SPACE;
[\r\n]{space}*              END_LINE(yytext + 1)
\r\n{space}*                END_LINE(yytext + 2)

<*>{open_comment}           return pass_open_comment(scanner, yytext);
<*>"//"                     return pass_line_comment(scanner, token, yytext);

    /* Skipped groups (section 3.3), in which only directives, comments and strings matter. */

<SKIPPED_START>{
    [ \t\v\f\r\n]+          ;
    "#"                     TAKE(PP_HASH)
    .                       { BEGIN(SKIPPED_REST); yyless(0); }
}

<SKIPPED_REST>{
    [^/"\r\n]+|"/"          |
    {open_string}[\\"]?     ;
    [\r\n]                  return token->kind = PP_NEWLINE;
}

    /* The rest. In UTF-8: no-break, narrow and zero-width spaces, dashes, curly quotes and the minus sign. */

\xC2\xA0|\xE2\x80[\x80-\x8B\x90-\x94\x98-\x9F\xAF]|\xE2\x88\x92     TAKE(PP_LOOKALIKE)
\xE2[\x80\x88]              { yyless(1); TAKE(PP_STRAY) }
\xFF {
    if (!scanner->has_nulls)
        TAKE(PP_STRAY)
    yyless(0);
    return take_end_of_text(scanner, token);
}
.                           TAKE(PP_STRAY)

<<EOF>>                     return take_end_of_text(scanner, token);

%%

static void scan_in_condition(Scanner *scanner, Token *token, int condition)
{
    BEGIN(condition);
    scan_token(scanner, token);
    BEGIN(INITIAL);
}

void scan_header_name(Scanner *scanner, Token *token)
{
    scan_in_condition(scanner, token, HEADER_NAME);
}

/* Passes the text up to the next character that matters in a skipped group. Returns whether that is the first
 * of its line, given whether the present one is. */
static bool pass_plain_text(Scanner *scanner, bool starts_line)
{
    const char *start = scanner->next;
    const char *before = scanner->next += strcspn(start, "#/\"");
    while (before != start && strchr(" \t\v\f", before[-1]))
        before--;
    return before == start ? starts_line : ends_line(before[-1]);
}

void scan_to_directive(Scanner *scanner, Token *token)
{
    bool starts_line = scanner->next_flags & STARTS_LINE;
    do {
        scan_in_condition(scanner, token, pass_plain_text(scanner, starts_line) ? SKIPPED_START : SKIPPED_REST);
        starts_line = true;
    } while (token->kind == PP_NEWLINE);
}
