/* Where the next token comes from: the innermost macro expansion, or else the innermost file. */
#include "lexer/preprocessor.h"

#include "support/messages/lexer.h"

/* The tokens that follow every shader. Imitates EPILOGUE. */
enum { EPILOGUE_LENGTH = 2 };

enum { PREAMBLE_STRING = -1 };

static bool starts_with(const char *text, size_t length, const char *prefix)
{
    return length >= strlen(prefix) && memcmp(text, prefix, strlen(prefix)) == 0;
}

File *open_file(Lexer *lexer, const char *text, size_t length, Position first)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    uint32_t skipped = starts_with(text, length, byte_order_mark) ? sizeof byte_order_mark - 1 : 0;
    text += skipped;
    length -= skipped;
    Source *source =
        length < INT32_MAX / 2 ? source_add(&lexer->unit->context->sources, text, length, first) : NULL;
    if (!source)
        arena_fail(lexer->arena);
    source->skipped = skipped;
    if (starts_with(text, length, "\xFF\xFE") || starts_with(text, length, "\xFE\xFF")) {
        REPORT(lexer, source->start, ERROR_UTF16);
        length = 0;
    }
    File *file = NEW(lexer->arena, File);
    file->source = source;
    file->outer = lexer->file;
    file->outer_scanner = lexer->scanner;
    scanner_begin(&lexer->scanner, &lexer->scan, text, length, source->start);
    lexer->scan.location = source->start;
    return lexer->file = file;
}

static void tolerate_errors_so_far(Lexer *lexer)
{
    const Unit *unit = lexer->unit;
    lexer->errors_tolerated = unit->options->cascading_errors ? UINT32_MAX : unit->log.error_count;
}

Lexer *new_lexer(Unit *unit, const Input *input, bool only_preprocessing)
{
    Lexer *lexer = NEW(&unit->context->arena, Lexer);
    lexer->unit = unit;
    lexer->arena = &unit->context->arena;
    lexer->input = *input;
    lexer->scan =
        (ScanState){.unit = unit, .number_flags = OUTSIDE_IF, .only_preprocessing = only_preprocessing};
    lexer->epilogue_left = only_preprocessing ? 0 : EPILOGUE_LENGTH;

    Position first = {.file = input->locate_by_path ? input->path : NULL, .line = 1};
    File *file = open_file(lexer, input->text, input->length, first);
    file->source->path = input->path;
    file->source->parts = input->parts;
    uint32_t skipped = file->source->skipped;
    FOR_EACH (SourcePart, part, file->source->parts)
        part->offset = MINIMUM(MAXIMUM(part->offset, skipped) - skipped, file->source->length);
    file->header = input->path ? header_at(lexer, input->path) : NULL;
    unit->source = file->source;
    settle_version(lexer, file->source->text, file->source->length);
    tolerate_errors_so_far(lexer);

    if (input->preamble && *input->preamble)
        lexer->preamble = open_file(lexer, input->preamble, strlen(input->preamble),
                                    (Position){.string = PREAMBLE_STRING, .line = 1});
    return lexer;
}

/* Imitates HEADER_AS_LINES. */
static void leave_header(Lexer *lexer, const File *file, const Token *end)
{
    if (end->flags & AFTER_GUARD)
        file->header->guard = file->guard;
    SourceMap *sources = &lexer->unit->context->sources;
    Location last = file->source->start + file->source->length;
    if (!is_cut_short(lexer))
        check_header_line(lexer, last);
    if (lexer->printer) {
        Position position = source_position(sources, last);
        bool ends_in_line = file->source->length == 0 || position.column > 0;
        print_line_directive(lexer, position.line + ends_in_line, source_position(sources, file->resume),
                             true);
    }
    lexer->scan.location = file->resume;
    tolerate_errors_so_far(lexer);
}

bool close_file(Lexer *lexer, const Token *end)
{
    File *file = lexer->file;
    bool ends_everything = lexer->is_abandoned || (file == lexer->preamble && is_cut_short(lexer));
    if (!file->outer || ends_everything) {
        lexer->is_at_end = true;
        return false;
    }
    lexer->file = file->outer;
    lexer->scanner = file->outer_scanner;
    lexer->scan.in_open_comment = false;
    lexer->scan.first_bad_splice = NO_LOCATION;
    if (file == lexer->preamble)
        lexer->preamble = NULL;
    else
        leave_header(lexer, file, end);
    return true;
}

int end_file_early(Lexer *lexer, Token *token)
{
    if (lexer->file == lexer->preamble)
        lexer->scan.location = lexer->unit->source->start;
    else if (lexer->scan.first_bad_splice && !lexer->is_abandoned)
        lexer->scan.location = lexer->scan.first_bad_splice;
    bool ends_only_line = lexer->scan.in_directive && lexer->file->include_depth && !lexer->is_abandoned;
    *token = (Token){.kind = ends_only_line ? PP_NEWLINE : PP_END, .location = lexer->scan.location};
    return token->kind;
}

static bool read_epilogue(Lexer *lexer, Token *token)
{
    if (lexer->file->outer || !lexer->epilogue_left || lexer->scan.in_open_comment || is_cut_short(lexer) ||
        lexer->is_at_end)
        return false;
    if (lexer->epilogue_left-- == EPILOGUE_LENGTH)
        *token =
            (Token){TOKEN_IDENTIFIER, 0, 0, token->location, .name = intern(lexer->unit->context, "int")};
    else
        *token = (Token){TOKEN_SEMICOLON, 0, 1, token->location, .text = ";"};
    return true;
}

bool lexer_is_past_text(const Lexer *lexer)
{
    return lexer->epilogue_left < EPILOGUE_LENGTH || lexer->is_at_end;
}

int pass_end_of_file(Lexer *lexer, Token *token)
{
    while (token->kind == PP_END && !read_epilogue(lexer, token) && close_file(lexer, token))
        read_from_file(lexer, token);
    return token->kind;
}

void unread_token(Lexer *lexer, const Token *token)
{
    ASSERT(lexer->expansion || !lexer->has_put_back);
    if (token->kind == PP_END)
        return;
    if (lexer->expansion) {
        lexer->expansion->next--;
    } else {
        lexer->put_back = *token;
        lexer->has_put_back = true;
    }
}

void skip_line(Lexer *lexer, Token *token)
{
    while (!token_ends_line(token))
        read_token(lexer, token);
}

void expect_line_end(Lexer *lexer, Token *token, const char *directive)
{
    if (!token_ends_line(token))
        REPORT_RELAXED(lexer, location_of(lexer, token), ERROR_TOKENS_AFTER_DIRECTIVE, directive);
    skip_line(lexer, token);
}

void abandon_input(Lexer *lexer)
{
    for (Expansion *expansion = lexer->expansion; expansion; expansion = expansion->outer)
        expansion->next = expansion->end;
    lexer->has_put_back = false;
    lexer->is_abandoned = true;
    lexer->errors_tolerated = 0;
}
