/* sheen_rename(). Nothing here knows the rules of scope: each shader is compiled again with the new name, and
 * every name in it must stand for what it did before. */
#include "driver/library/editor/search.h"
#include "driver/text.h"
#include "lexer/lexer.h"
#include "support/messages/editor.h"

/* Returns false, for its caller to pass on. `place` may be null. */
PRINTF_LIKE(3, 4) static bool refuse(Search *search, const Place *place, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    sheen_diagnostic reason = {SHEEN_ERROR, message_name(search->arena, message),
                               message_format_list(search->arena, message, arguments)};
    va_end(arguments);
    if (place && place->file)
        reason.span =
            (sheen_span){place->file->name->text, place->start, place->start + search->word->length};
    VECTOR_PUSH(search->arena, search->result->diagnostics, reason);
    search->result->status = SHEEN_COMPILE_ERROR;
    search->result->uses.count = 0;
    return false;
}

static bool is_name(const char *text)
{
    const char *at = text;
    while (is_word_character(*at))
        at++;
    return at != text && !*at && !is_digit(*text);
}

static bool check_objections(Search *search)
{
    FOR_EACH (Sighting *const, sighting, search->sightings)
        if ((*sighting)->objection && is_sought((*sighting)->declaration) &&
            ((*sighting)->place->file || (*sighting)->declaration->file || (*sighting)->declares))
            return refuse(search, (*sighting)->place, (*sighting)->objection, search->word->text);
    return true;
}

/* Words that no shader reads: in skipped groups, and in macros that are never called. They must follow too,
 * or the rename would break a configuration that is not known here. */

/* One declaration of the spelling that a shader which reads the file has. */
typedef VECTOR(const Sighting *) Rivals;

static Rivals rivals_in(Search *search, const SearchedFile *file)
{
    bool *is_reader = NEW_ARRAY(search->arena, bool, search->count);
    FOR_EACH (const uint32_t, shader, file->readers)
        is_reader[*shader] = true;
    Rivals rivals = {0};
    Map seen = {0};
    FOR_EACH (Sighting *const, item, search->sightings) {
        const Sighting *sighting = *item;
        if (!is_reader[sighting->shader] || (sighting->scope_file && sighting->scope_file != file) ||
            map_find(&seen, sighting->declaration))
            continue;
        *map_slot(search->arena, &seen, sighting->declaration) = sighting->declaration;
        VECTOR_PUSH(search->arena, rivals, sighting);
    }
    return rivals;
}

/* The names of directives, of layout qualifiers and of attributes stand for no declaration. */
static bool may_be_name(const PlainToken *tokens, uint32_t position, const Name *directive,
                        const Name *callee)
{
    const PlainToken *token = &tokens[position];
    char before = position ? token[-1].mark : '\0';
    if (token->is_in_directive && (token[-1].starts_directive || !directive ||
                                   !(name_starts_with(directive, "if") || name_is(directive, "elif") ||
                                     name_is(directive, "define") || name_is(directive, "undef"))))
        return false;
    bool is_keyed = callee && (name_is(callee, "layout") || name_starts_with(callee, "spirv_"));
    return !(is_keyed && (before == '(' || before == ',')) &&
           !(before == '[' && position > 1 && token[-2].mark == '[');
}

/* Alone in its scope, what is sought is what the word means. Among others, a dot tells members from the rest.
 */
static bool guess_at(Search *search, Place *place, Rivals rivals, bool follows_dot)
{
    const char *word = search->word->text;
    bool is_builtin_field =
        follows_dot &&
        (text_is(word, "length") || (search->word->length <= 4 && !word[strspn(word, "xyzwrgbastpq")]));
    bool may_be_sought = false, fits_sought = false, has_other = is_builtin_field,
         fits_other = is_builtin_field;
    FOR_EACH (const Sighting *const, item, rivals) {
        const Sighting *rival = *item;
        if (rival->scope_file && (place->start < rival->scope_start || place->start >= rival->scope_end))
            continue;
        bool fits = follows_dot == (rival->kind == ENTITY_MEMBER || rival->kind == ENTITY_SWIZZLE);
        bool is_target = is_sought(rival->declaration);
        *(is_target ? &may_be_sought : &has_other) |= fits || !rival->scope_file;
        *(is_target ? &fits_sought : &fits_other) |= fits;
    }
    if (fits_sought && fits_other)
        return refuse(search, place, ERROR_RENAME_UNSURE, word);
    if (fits_sought || (may_be_sought && !has_other))
        choose_place(search, place);
    return true;
}

static bool guess_in_file(Search *search, SearchedFile *file)
{
    enum { MOST_RIVALS = 4096 };
    Rivals rivals = rivals_in(search, file);
    PlainTokens tokens = scan_plainly(&search->result->context, file->text, file->length);
    const Name *directive = NULL, *callee = NULL;
    for (uint32_t i = 0; i < tokens.count; i++) {
        const PlainToken *token = &tokens.items[i];
        if (i && token[-1].starts_directive)
            directive = token->word;
        if (token->mark == '(' || token->mark == ')')
            callee = token->mark == '(' && i ? token[-1].word : NULL;
        if (token->word != search->word || map_find_number(&file->places, token->start + 1ULL) ||
            !may_be_name(tokens.items, i, directive, callee))
            continue;
        Place *place = place_at(search, file, token->start);
        if (rivals.count > MOST_RIVALS)
            return refuse(search, place, ERROR_RENAME_UNSURE, search->word->text);
        if (!guess_at(search, place, rivals, i && token[-1].mark == '.' && !token[-1].word))
            return false;
    }
    return true;
}

/* Compiling again. */

typedef struct Renamer {
    Probe probe;
    const Search *search;
} Renamer;

static void write_new_name(Probe *probe, Context *context, const char *file, const char **text,
                           size_t *length)
{
    const Search *search = ((Renamer *)probe)->search;
    Buffer renamed = {.arena = &context->arena};
    size_t done = 0;
    FOR_EACH (const sheen_use, use, search->result->uses) {
        if (!text_is(use->span.file, file) || use->span.end > *length)
            continue;
        buffer_add_bytes(&renamed, *text + done, use->span.start - done);
        buffer_add(&renamed, search->new_name);
        done = use->span.end;
    }
    buffer_add_bytes(&renamed, *text + done, *length - done);
    *text = buffer_text(&renamed);
    *length = renamed.length;
}

static bool check_shader(Search *search, uint32_t shader)
{
    const Unit *unit = compile_shader(search, shader, &(Renamer){{write_new_name}, search}.probe);
    Meaning before = search->meanings[shader], after = unit ? meaning_of(unit) : (Meaning){0};
    const char *name =
        search->shaders[shader].name ? path_file_name(search->shaders[shader].name) : "the shader";
    if (!before.error_count)
        FOR_EACH (const sheen_diagnostic, diagnostic, search->compiled->diagnostics)
            if (diagnostic->severity == SHEEN_ERROR)
                return refuse(search, NULL, ERROR_RENAME_BREAKS, name, diagnostic->text);
    if (after.hash != before.hash || after.error_count > before.error_count)
        return refuse(search, NULL, ERROR_RENAME_CAPTURES, search->new_name, name);
    return true;
}

static void rename_all(sheen_result *result, void *state)
{
    Search *search = state;
    if (!gather_sightings(search, result, true)) {
        if (result->status == SHEEN_OK)
            refuse(search, NULL, ERROR_RENAME_NOTHING);
        return;
    }
    if (!is_name(search->new_name)) {
        refuse(search, NULL, ERROR_RENAME_INVALID, search->new_name);
        return;
    }
    if (!check_objections(search))
        return;
    FOR_EACH (SearchedFile *const, file, search->files)
        if (!guess_in_file(search, *file))
            return;
    publish_places(search);
    bool *is_changed = NEW_ARRAY(search->arena, bool, search->count);
    for (uint32_t i = 0; i < search->chosen.count; i++)
        if (!i || search->chosen.items[i]->file != search->chosen.items[i - 1]->file)
            FOR_EACH (const uint32_t, shader, search->chosen.items[i]->file->readers)
                is_changed[*shader] = true;
    for (uint32_t shader = 0; shader < search->count; shader++)
        if (is_changed[shader] && !check_shader(search, shader))
            return;
}

sheen_result *sheen_rename(const sheen_source *shaders, size_t count, const char *file, size_t offset,
                           const char *name)
{
    return run_search(&(Search){shaders, count, file, offset, name ? name : ""}, rename_all);
}
