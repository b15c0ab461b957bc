/* sheen_complete(). The text is cut at the cursor and ends in a marker, so that the front end stops just
 * there, with the scopes, macros and extensions of that place. */
#include "driver/library/editor/editor.h"
#include "driver/text.h"
#include "lexer/lexer.h"

/* The parentheses end the calls of macros that are open, so that the marker gets through them. */
static const char ENDING[] = CURSOR_MARKER "))))))))))))))))\n";

typedef struct Completer {
    Probe probe;
    const char *file;
    size_t offset;
    Cursor cursor;
    sheen_span word;
    char include_mark;
    const Unit *unit;
} Completer;

/* Looks back for the parenthesis that is open, within the statement. */
static void find_call(Cursor *cursor, PlainTokens tokens, bool is_in_directive)
{
    uint32_t depth = 0;
    cursor->argument = 0;
    for (uint32_t i = tokens.count; i-- > 1;) {
        const PlainToken *token = &tokens.items[i];
        if (token->is_in_directive && !is_in_directive)
            continue;
        if (token->starts_directive || token->mark == ';' || token->mark == '{' || token->mark == '}')
            return;
        bool opens = token->mark == '(' || token->mark == '[';
        if (opens && !depth && token->mark == '(' && token[-1].word) {
            cursor->callee = (Name *)token[-1].word;
            return;
        }
        cursor->argument = opens && !depth ? 0 : cursor->argument + (token->mark == ',' && !depth);
        depth += (token->mark == ')' || token->mark == ']') - (opens && depth);
    }
}

/* `tokens` are those of the directive before the word. */
static CursorKind kind_in_directive(const PlainToken *tokens, uint32_t count)
{
    const Name *name = count > 1 ? tokens[1].word : NULL;
    if (!name)
        return count == 1 ? CURSOR_DIRECTIVE : CURSOR_NOTHING;
    if (name_is(name, "version"))
        return count == 2 ? CURSOR_VERSION : count == 3 ? CURSOR_PROFILE : CURSOR_NOTHING;
    if (name_is(name, "extension"))
        return count == 2 ? CURSOR_EXTENSION : count == 4 ? CURSOR_BEHAVIOR : CURSOR_NOTHING;
    if (name_is(name, "define"))
        return count > 2 && tokens[count - 1].mark != '.' ? CURSOR_MACRO_BODY : CURSOR_NOTHING;
    bool names_macros = name_starts_with(name, "if") || name_is(name, "elif") || name_is(name, "undef");
    return names_macros ? CURSOR_MACRO_NAME : CURSOR_NOTHING;
}

/* Returns where to cut the text. The marker is scanned too: it shows whether the cursor is in a directive,
 * and is no token of its own in a comment, a string or a number. */
static size_t study_text(Completer *completer, Context *context, Buffer *text)
{
    Cursor *cursor = &completer->cursor;
    size_t end = text->length;
    buffer_add(text, CURSOR_MARKER);
    PlainTokens tokens = scan_plainly(context, text->bytes, text->length);
    const PlainToken *last = tokens.count ? &VECTOR_LAST(tokens) : NULL;
    *cursor = (Cursor){CURSOR_NOTHING, ""};
    completer->word = (sheen_span){NULL, end, end};
    if (!last || last->end != text->length)
        return 0;
    if (last->is_header_name) {
        completer->include_mark = last->mark;
        completer->word.start = last->start + 1;
        return 0;
    }
    if (!last->word)
        return 0;
    size_t start = last->start;
    tokens.count--;
    bool follows_digits =
        tokens.count && last[-1].end == start &&
        (is_digit(last[-1].mark) || (last[-1].mark == '.' && last[-1].end > last[-1].start + 1));

    tokens.count -= follows_digits;
    start = follows_digits ? last[-1].start : MINIMUM(start, end);
    completer->word.start = start;
    cursor->typed = arena_copy_text(&context->arena, text->bytes + start, end - start);
    find_call(cursor, tokens, last->is_in_directive);
    if (!last->is_in_directive) {
        cursor->kind = follows_digits ? CURSOR_NOTHING : CURSOR_CODE;
        return start;
    }
    uint32_t first = tokens.count;
    while (!tokens.items[--first].starts_directive)
        continue;
    cursor->kind = kind_in_directive(tokens.items + first, tokens.count - first);
    return tokens.items[first].start;
}

static void cut_text(Probe *probe, Context *context, const char *file, const char **text, size_t *length)
{
    Completer *completer = (Completer *)probe;
    if (!text_is(file, completer->file))
        return;
    Buffer cut = {.arena = &context->arena};
    buffer_add_bytes(&cut, *text, MINIMUM(completer->offset, *length));
    cut.length = study_text(completer, context, &cut);
    buffer_add(&cut, ENDING);
    *text = cut.bytes;
    *length = cut.length;
}

static const sheen_declaration *const *describe_all(Describer *describer, Entities entities)
{
    const sheen_declaration **list = NEW_ARRAY(describer->arena, const sheen_declaration *, entities.count);
    for (uint32_t i = 0; i < entities.count; i++)
        list[i] = describe_entity(describer, entities.items[i]);
    return list;
}

static void publish_completion(sheen_result *result, void *state)
{
    const Completer *completer = state;
    const Index *index = completer->unit->index;
    Describer describer = begin_describing(completer->unit);
    sheen_completion made = {
        .word = {arena_copy_text(describer.arena, completer->file, strlen(completer->file)),
                 completer->word.start, completer->word.end},
        .offers = describe_all(&describer, index->offers),
        .offer_count = index->offers.count,
        .signatures = describe_all(&describer, index->signatures),
        .signature_count = index->signatures.count,
        .best_signature = index->best_signature,
        .argument = completer->cursor.argument,
        .include_mark = completer->include_mark,
    };
    result->completion = COPY(describer.arena, sheen_completion, &made);
    /* The errors are those of the text that was cut. */
    result->status = SHEEN_OK;
    result->diagnostics.count = result->source_count = 0;
    result->texts[SHEEN_TEXT_LOG] = (ResultText){0};
}

sheen_result *sheen_complete(const sheen_source *shader, const char *file, size_t offset)
{
    if (!shader || !file)
        return sheen_compile(NULL, NULL, 0);
    Completer completer = {{cut_text, &completer.cursor}, file, offset, .word = {NULL, offset, offset}};
    sheen_result *result = probe_shader(NULL, shader, &completer.probe, &completer.unit);
    if (!completer.unit || result_work(result, publish_completion, &completer))
        return result;
    sheen_result_destroy(result);
    return NULL;
}

const sheen_completion *sheen_result_completion(const sheen_result *result)
{
    return result ? result->completion : NULL;
}
