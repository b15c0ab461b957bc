/* --dump-tokens: what the grammar is given, a token on each line.
 *
 *     shader.frag:4:9   TYPE_KEYWORD          vec3
 *     shader.frag:4:18  INTCONSTANT           8  (from a macro)
 *
 * Nothing is parsed, so the name of a struct is an IDENTIFIER here. */
#include "lexer/preprocessor.h"

#include "token_names.inc"

enum { PLACE_WIDTH = 24 };

static void dump_token(Lexer *lexer, Buffer *out, int number, const Token *token)
{
    Position position = source_position(&lexer->unit->context->sources, location_of(lexer, token));
    size_t start = out->length;
    if (position.file)
        buffer_add(out, position.file);
    else
        buffer_add_signed(out, position.string);
    buffer_format(out, ":%d:%d", position.line, position.column);
    buffer_add_spaces(out, PLACE_WIDTH - MINIMUM(out->length - start, PLACE_WIDTH - 1));
    buffer_format(out, "%-*s", (int)sizeof token_names[0], token_names[number]);
    buffer_add_spelled_token(out, token);
    buffer_add(out, token->flags & FROM_MACRO ? "  (from a macro)\n" : "\n");
}

void dump_unit_tokens(Unit *unit, const Input *input, Buffer *out)
{
    Lexer *lexer = lexer_begin(unit, input, (LexerHooks){0});
    lexer->epilogue_left = 0;
    for (int number; (number = lexer_explain_next(lexer).number) && !is_overlong(out);)
        dump_token(lexer, out, number, &lexer->latest);
    name_table_forget_meanings(&unit->context->names);
}
