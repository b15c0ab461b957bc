/* The tokens of GLSL and ESSL (chapter 3 of the GLSL 4.60 specification).
 *
 * The text comes with its line continuations already removed. Keywords are names here, since a macro
 * may have any name and the version decides the rest: see keywords.txt.
 *
 * The scanner never backs up: every prefix of a pattern is matched by some pattern. */

%option reentrant prefix="glsl_scan_" extra-type="Scanner *"
%option full ecs 8bit batch never-interactive nodefault warn nounistd
%option noyywrap noinput nounput noyyalloc noyyrealloc noyyfree
%option noyy_scan_bytes noyy_scan_string noyyget_text noyyget_leng noyyget_debug noyyset_debug
%option noyyget_in noyyset_in noyyget_out noyyset_out noyyget_lineno noyyset_lineno

%top{
#include "lexer/scanner.h"

#include "support/messages/lexer.h"

/* Flex's own report of a failure, which would print and exit, is left unused. */
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#endif
}

%{
static Arena *arena_of(void *flex);

#define YY_DECL static void match_token(Token *token, yyscan_t yyscanner)
#define YY_FATAL_ERROR(message) arena_fail(arena_of(yyscanner))
#define YY_INPUT(buffer, result, size) ((result) = 0)
#define yyterminate() return

static void take(Scanner *scanner, Token *token, int kind, const char *text, int length)
{
    uint8_t flags = scanner->next_flags | scanner->state->constant_flags;
    scanner->next_flags = 0;
    scanner_pass_splices(scanner, text + 1);
    *token = (Token){(uint8_t)kind, flags, (uint16_t)MINIMUM(length, UINT16_MAX), location_in(scanner, text),
                     .text = text};
    scanner_pass_splices(scanner, text + length);
    scanner->state->location = location_in(scanner, text + length - 1);
}

static void take_open(Scanner *scanner, Token *token, int kind, const char *text, int length, char next)
{
    take(scanner, token, kind, text, length);
    scanner->state->location += ends_line(next);
}

static void take_name(Scanner *scanner, Token *token, const char *text, int length, char next)
{
    take_open(scanner, token, TOKEN_IDENTIFIER, text, length, next);
    if (length > LONGEST_TOKEN)
        report_of_text(scanner->state->unit, token->location, ERROR_NAME_TOO_LONG);
    token->name = intern_padded(scanner->context, text, (size_t)MINIMUM(length, LONGEST_TOKEN));
}

/* The reference places the end of a line where its // comment begins, or else where the next line does. */
static void take_newline(Scanner *scanner, Token *token, const char *next_line)
{
    take(scanner, token, PP_NEWLINE, next_line - 1, 1);
    scanner->state->location += 1 + JUST_BEFORE;
    token->location = scanner->comment ? scanner->comment : scanner->state->location;
    scanner->comment = NO_LOCATION;
}

/* The text also ends at a null character outside a comment, as it does for the reference. */
static void take_end_of_text(Scanner *scanner, Token *token, const char *end)
{
    ScanState *state = scanner->state;
    scanner_pass_splices(scanner, end + 1);
    Location location = location_in(scanner, end);
    bool ends_in_line = end != scanner->text && !ends_line(end[-1]);
    state->location = ends_in_line ? location - 1 : location;
    uint8_t flags = scanner->next_flags & ~AFTER_SPACE;
    *token = (Token){state->in_directive ? PP_NEWLINE : PP_END, flags, 0, state->location, {0}};
}

/* The common actions. quick_scan.h has a second form of each, for a rule whose action is nothing else. */

#define TAKE(kind)                                  \
    {                                               \
        take(yyextra, token, kind, yytext, yyleng); \
        return;                                     \
    }

/* For a token that could have been longer. The reference's column is one further on when such a token
 * ends its line, which -E and --error-column show. */
#define TAKE_OPEN(kind)                                                     \
    {                                                                       \
        take_open(yyextra, token, kind, yytext, yyleng, yyg->yy_hold_char); \
        return;                                                             \
    }

#define TAKE_NAME()                                                   \
    {                                                                 \
        take_name(yyextra, token, yytext, yyleng, yyg->yy_hold_char); \
        return;                                                       \
    }

#define PASS_SPACE() yyextra->next_flags |= AFTER_SPACE;

/* What was matched after the newline is the next line's indentation. */
#define END_LINE(newline_length)                                                                  \
    {                                                                                             \
        bool is_token = yyextra->state->in_directive;                                             \
        if (is_token)                                                                             \
            take_newline(yyextra, token, yytext + (newline_length));                              \
        yyextra->next_flags = flags_of_new_line(yyextra->next_flags, yyleng != (newline_length)); \
        if (is_token)                                                                             \
            return;                                                                               \
    }

/* The match is given back, and then made as long as the comment. */
#define PASS_LINE_COMMENT()                                         \
    {                                                               \
        bool is_cut;                                                \
        yyless(0);                                                  \
        yyless(scanner_pass_comment(yyextra, yytext, &is_cut));     \
        if (is_cut && YY_START == SKIPPED_REST)                     \
            BEGIN(SKIPPED_START);                                   \
        if (is_cut)                                                 \
            END_LINE(yyleng)                                        \
    }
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

<HEADER_NAME>"<"[^>\r\n]*">" {
    take(yyextra, token, PP_FILE_NAME, yytext, yyleng);
    token->name = intern_bytes(yyextra->state->unit->context, yytext + 1, (size_t)yyleng - 2);
    return;
}
<HEADER_NAME>"<"[^>\r\n]*   TAKE(PP_STRAY)

    /* Names and literals (sections 3.7, 4.1.3 and 4.1.4). A malformed number is reported when it is used. */

[A-Za-z_][A-Za-z0-9_]*      TAKE_NAME()

{integer}                   TAKE_OPEN(PP_INTEGER)
{float}                     TAKE_OPEN(PP_FLOAT)
{float}[lLhH]?[fF]          |
{digits}[hH]?[fF]           TAKE(PP_FLOAT)
({float}|{digits})f[a-z0-9]{1,7} { /* no suffix is longer, and what is given back is read again */
    yyless(float_literal_length(yytext, yyleng));
    TAKE(PP_FLOAT)
}
{float}[lLhH] {
    yyless(yyleng - 1);
    take(yyextra, token, PP_FLOAT, yytext, yyleng);
    yyextra->state->before_h = (yyg->yy_hold_char | 0x20) == 'h' ? token->text : NULL;
    return;
}
{digits}[hH]                { yyless(yyleng - 1); TAKE(PP_INTEGER) }

{open_string}\" {
    take(yyextra, token, PP_STRING, yytext, yyleng);
    scanner_take_string(yyextra, token, yytext + 1, yyleng - 2, true);
    return;
}
{open_string}\\? {
    take(yyextra, token, PP_STRING, yytext, yyleng);
    scanner_take_string(yyextra, token, yytext + 1, yyleng - 1, false);
    return;
}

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

{space}+                    PASS_SPACE()
[\r\n]{space}*              END_LINE(1)
\r\n{space}*                END_LINE(2)

<*>{open_comment}"*/"       PASS_SPACE()
<*>{open_comment}           scanner_report_open_comment(yyextra, yytext);
    /* No pattern can say where this ends, since the version decides whether a line continuation extends it. */
<*>"//"                     PASS_LINE_COMMENT()

    /* Skipped groups (section 3.3), in which only directives, comments and strings matter. */

<SKIPPED_START>{
    [ \t\v\f\r\n]+          ;
    "#"                     { BEGIN(INITIAL); TAKE(PP_HASH) }
    .                       { BEGIN(SKIPPED_REST); yyless(0); }
}

<SKIPPED_REST>{
    [^/"\r\n]+|"/"          |
    {open_string}[\\"]?     ;
    [\r\n]                  { token->kind = PP_NEWLINE; return; }
}

    /* The rest. In UTF-8: no-break, narrow and zero-width spaces, dashes, curly quotes and the minus sign. */

\xC2\xA0|\xE2\x80[\x80-\x8B\x90-\x94\x98-\x9F\xAF]|\xE2\x88\x92     TAKE(PP_LOOKALIKE)
\xE2[\x80\x88]              { yyless(1); TAKE(PP_STRAY) }
\xFF {
    if (!yyextra->has_nulls)
        TAKE(PP_STRAY)
    yyless(0);
    take_end_of_text(yyextra, token, yytext);
    return;
}
.                           TAKE(PP_STRAY)

<<EOF>>                     { take_end_of_text(yyextra, token, yyextra->end); return; }

%%

/* Flex's memory is the arena's. */

static Arena *arena_of(void *flex)
{
    return &yyget_extra(flex)->state->unit->context->arena;
}

void *yyalloc(yy_size_t size, yyscan_t flex)
{
    return arena_allocate_raw(arena_of(flex), size);
}

/* Only a buffer that Flex fills itself, or a stack of several, would grow. */
void *yyrealloc(void *memory, yy_size_t size, yyscan_t flex)
{
    (void)memory;
    (void)size;
    arena_fail(arena_of(flex));
}

void yyfree(void *memory, yyscan_t flex)
{
    (void)memory;
    (void)flex;
}

void scanner_start_flex(Scanner *scanner)
{
    yylex_init_extra(scanner, &scanner->flex);
    yy_scan_buffer(scanner->text, (yy_size_t)(scanner->end - scanner->text) + 2, scanner->flex);
}

/* Flex keeps a null after its match, which the quick scanner must not find there. */
static void scan_in_state(Scanner *scanner, int start_condition, Token *token)
{
    struct yyguts_t *yyg = scanner->flex;
    YY_CURRENT_BUFFER_LVALUE->yy_buf_pos = scanner->text + (scanner->next - scanner->text);
    yy_load_buffer_state(scanner->flex);
    BEGIN(start_condition);
    match_token(token, scanner->flex);
    *yyg->yy_c_buf_p = yyg->yy_hold_char;
    scanner->next = yyg->yy_c_buf_p;
}

void scan_by_tables(Scanner *scanner, Token *token)
{
    scan_in_state(scanner, INITIAL, token);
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
        starts_line = pass_plain_text(scanner, starts_line);
        if (starts_line && *scanner->next == '#')
            scan_token(scanner, token);
        else
            scan_in_state(scanner, starts_line ? SKIPPED_START : SKIPPED_REST, token);
        starts_line = true;
    } while (token->kind == PP_NEWLINE);
}

void scan_header_name(Scanner *scanner, Token *token)
{
    scan_in_state(scanner, HEADER_NAME, token);
}
