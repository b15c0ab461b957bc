/* -E: the preprocessed text. Tokens keep their lines, and are spaced by the reference's rules. */
#include "lexer/preprocessor.h"

typedef struct Printer {
    Buffer *out;
    int line; /* that the output has reached; 0 or less before any */
    bool has_begun;
    int part;               /* of the shader's strings; -1 for the preamble */
    bool ends_in_directive; /* whose line has yet to be ended */
    Token last;             /* PP_END before the first */
} Printer;

/* #line may ask for any number of blank lines. */
enum { MOST_BLANK_LINES = 1 << 20 };

void buffer_add_printed_token(Buffer *buffer, const Token *token)
{
    if (token->kind == PP_LOOKALIKE || (token->kind == PP_STRAY && *token->text != '\\'))
        buffer_add(buffer, "<bad token>");
    else
        buffer_add_token(buffer, token);
}

static void end_line(Printer *printer)
{
    if (printer->out->length && printer->out->bytes[printer->out->length - 1] != '\n')
        buffer_add_character(printer->out, '\n');
}

static int current_part(const Lexer *lexer)
{
    const Source *source = lexer->unit->source;
    if (lexer->preamble)
        return -1;
    int part = MAXIMUM(lexer->printer->part, 0);
    while (lexer->file->source == source && (uint32_t)part < source->parts.count &&
           source->start + source->parts.items[part].offset < character_at(lexer->scan.location))
        part++;
    return part;
}

/* Whether it had to start a line. A directive has one to itself, whatever numbers #line has given. */
static bool move_to_line(Lexer *lexer, int line, bool is_directive)
{
    Printer *printer = lexer->printer;
    int part = current_part(lexer);
    if (printer->has_begun && printer->part != part) {
        buffer_add_character(printer->out, '\n');
        printer->line = 0;
    }
    printer->has_begun = true;
    printer->part = part;
    bool moves = line > printer->line;
    if (moves) {
        int newlines = line > 0 ? line - MAXIMUM(printer->line, 1) : 0;
        size_t count = (size_t)MINIMUM(newlines, MOST_BLANK_LINES);
        memset(buffer_extend(printer->out, count), '\n', count);
        printer->line = line;
    }
    if (is_directive || printer->ends_in_directive)
        end_line(printer);
    printer->ends_in_directive = is_directive;
    return moves;
}

void print_directive(Lexer *lexer, Location location, const char *format, ...)
{
    if (!lexer->printer)
        return;
    move_to_line(lexer, source_position(&lexer->unit->context->sources, location).line, true);
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(lexer->printer->out, format, arguments);
    va_end(arguments);
}

void print_line_directive(Lexer *lexer, int line, Position next, bool names_source)
{
    Printer *printer = lexer->printer;
    if (!printer)
        return;
    move_to_line(lexer, line, true);
    buffer_format(printer->out, "#line %d",
                  (int)((unsigned)next.line - !numbers_next_line(&lexer->unit->language)));
    if (names_source && next.file)
        buffer_format(printer->out, " \"%s\"", next.file);
    else if (names_source)
        buffer_format(printer->out, " %d", next.string);
    buffer_add_character(printer->out, '\n');
    printer->line = next.line;
}

static bool is_control_keyword(const Name *name)
{
    return name_is(name, "if") || name_is(name, "for") || name_is(name, "while") || name_is(name, "switch");
}

static bool is_word(const Token *token)
{
    return token->kind == TOKEN_IDENTIFIER || token_is_number(token);
}

static bool is_decimal_integer(const Token *token)
{
    return token->kind == PP_INTEGER && digit_value(token->text[token->length - 1]) < 10;
}

bool tokens_would_join(const Token *last, const Token *token)
{
    static const char pairs[] = "++ -- << >> && || ^^ :: ## // /* += -= *= /= %= &= |= ^= <= >= == != ";
    if (is_word(last) && is_word(token))
        return last->kind != TOKEN_IDENTIFIER || token_text(token)[0] != '.';
    if (token->kind == TOKEN_DOT)
        return is_decimal_integer(last);
    if (last->kind == TOKEN_DOT)
        return token_is_number(token);
    if (last->kind == PP_END || token_has_name(last) || token_has_name(token))
        return false;
    return strstr(pairs, (char[]){last->text[last->length - 1], token->text[0], ' ', '\0'}) != NULL;
}

bool needs_space(const Token *last, const Token *token)
{
    switch (token->kind) {
    case TOKEN_LEFT_PAREN: return last->kind != TOKEN_IDENTIFIER || is_control_keyword(last->name);
    case TOKEN_SEMICOLON:
    case TOKEN_RIGHT_PAREN:
    case TOKEN_LEFT_BRACKET:
    case TOKEN_RIGHT_BRACKET:
    case TOKEN_DOT:
    case TOKEN_COMMA: return false;
    default:
        return last->kind != TOKEN_LEFT_PAREN && last->kind != TOKEN_LEFT_BRACKET && last->kind != TOKEN_DOT;
    }
}

static void print_string(Buffer *out, const char *text, bool escapes)
{
    buffer_add_character(out, '"');
    for (; *text; text++) {
        const char *special = escapes ? strchr(ESCAPED_CHARACTERS, *text) : NULL;
        if (special)
            buffer_format(out, "\\%c", ESCAPE_LETTERS[special - ESCAPED_CHARACTERS]);
        else
            buffer_add_character(out, *text);
    }
    buffer_add_character(out, '"');
}

void buffer_add_spelled_token(Buffer *buffer, const Token *token)
{
    if (token->kind == PP_STRING || token->kind == PP_FILE_NAME)
        print_string(buffer, token->name->text, token->kind == PP_STRING);
    else
        buffer_add_printed_token(buffer, token);
}

static void print_token(Lexer *lexer, const Token *token)
{
    Printer *printer = lexer->printer;
    Position position = source_position(&lexer->unit->context->sources, location_of(lexer, token));
    Buffer *out = printer->out;
    if (move_to_line(lexer, position.line, false))
        buffer_add_spaces(out, (size_t)MAXIMUM(position.column - 1, 0));
    else if (printer->last.kind != PP_END && needs_space(&printer->last, token))
        buffer_add_character(out, ' ');
    bool touches = out->length && out->bytes[out->length - 1] != ' ' && out->bytes[out->length - 1] != '\n';
    if (touches && tokens_would_join(&printer->last, token))
        buffer_add_character(out, ' ');
    printer->last = *token;

    Literal unused;
    if (token_is_number(token))
        read_number(lexer, token, &unused); /* for its errors */
    buffer_add_spelled_token(printer->out, token);
}

void preprocess_unit(Unit *unit, const Input *input, Buffer *out)
{
    Printer printer = {.out = out};
    Lexer *lexer = new_lexer(unit, input, true);
    lexer->printer = &printer;
    Token token;
    while (preprocess_token(lexer, &token), token.kind != PP_END) {
        print_token(lexer, &token);
        if (is_overlong(out))
            EXCEED_CAPACITY(lexer, MOST_PRINTED_BYTES);
    }
    buffer_add_character(out, '\n');
    lexer->printer = NULL;
}
