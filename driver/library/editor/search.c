/* The search, and sheen_find_references(). */
#include "driver/library/editor/search.h"

#include "driver/library/findings.h"
#include "driver/text.h"
#include "support/messages/editor.h"

/* Places and their groups. */

Place *place_at(Search *search, SearchedFile *file, size_t offset)
{
    void **slot = map_slot_number(search->arena, &file->places, offset + 1ULL);
    return *slot = *slot ? *slot : COPY(search->arena, Place, (&(Place){file, offset}));
}

static Place *head_of(Place *place)
{
    while (place->group && place->group->group)
        place = place->group = place->group->group;
    return place->group ? place->group : place;
}

static void join(Place *a, Place *b)
{
    if (head_of(a) != head_of(b))
        head_of(a)->group = head_of(b);
}

bool is_sought(Place *place)
{
    return head_of(place)->is_sought;
}

void choose_place(Search *search, Place *place)
{
    if (!place->is_chosen)
        VECTOR_PUSH(search->arena, search->chosen, place);
    place->is_chosen = true;
}

/* One shader. */

const Unit *compile_shader(Search *search, size_t shader, Probe *probe)
{
    const Unit *unit;
    sheen_result_destroy(search->compiled);
    search->compiled = probe_shader(search->workspace, &search->shaders[shader], probe, &unit);
    if (!search->compiled)
        arena_fail(search->arena);
    return unit;
}

Meaning meaning_of(const Unit *unit)
{
    Meaning meaning = {unit->index->tokens.count, unit->log.error_count};
    FOR_EACH (const Mention, mention, unit->index->mentions)
        meaning.hash =
            (meaning.hash ^ (mention->entity ? mention->entity->number + 1 : 0)) * 0x9e3779b97f4a7c15U + 1;
    return meaning;
}

static SearchedFile *find_file(Search *search, const char *name)
{
    return name ? map_find(&search->files_by_name, intern(&search->result->context, name)) : NULL;
}

/* Offsets count a byte order mark, so the copy has one too. */
static void add_file(Search *search, const Source *source, uint32_t shader)
{
    const char *name = span_in(source, 0, 0).file;
    SearchedFile *file = find_file(search, name);
    if (!file && name && text_contains(source->text, source->length, search->word->text)) {
        size_t length = source->skipped + source->length;
        file = NEW(search->arena, SearchedFile);
        *file =
            (SearchedFile){intern(&search->result->context, name),
                           arena_copy_text(search->arena, source->text - source->skipped, length), length};
        *map_slot(search->arena, &search->files_by_name, file->name) = file;
        VECTOR_PUSH(search->arena, search->files, file);
    }
    if (file && (!file->readers.count || VECTOR_LAST(file->readers) != shader))
        VECTOR_PUSH(search->arena, file->readers, shader);
}

/* A name that is pasted, or in no file, has the place of the built-ins. */
static Place *place_of(Search *search, const Unit *unit, const Mention *mention)
{
    sheen_span span;
    SearchedFile *file = find_spelling(unit, mention, &span) ? find_file(search, span.file) : NULL;
    return file ? place_at(search, file, span.start) : &search->builtin;
}

static void add_sighting(Search *search, const Unit *unit, uint32_t shader, const Mention *mention,
                         const char *objection)
{
    const Entity *entity = mention->entity;
    sheen_span scope = span_of(unit, entity->scope), spelling;
    Sighting sighting = {
        .shader = shader,
        .place = place_of(search, unit, mention),
        .declaration = entity->declaration
                           ? place_of(search, unit, &unit->index->mentions.items[entity->declaration])
                           : &search->builtin,
        .scope_file = find_file(search, scope.file),
        .scope_start = scope.start,
        .scope_end = scope.end,
        .kind = entity->kind,
        .declares = mention->role >= MENTION_DECLARES,
        .is_pasted = !find_spelling(unit, mention, &spelling),
        .objection = objection,
    };
    const Sighting *latest = sighting.place->latest;
    bool repeats = latest && latest->shader == shader && latest->declaration == sighting.declaration;
    if (repeats && sighting.place->file)
        return;
    if (sighting.is_pasted)
        sighting.objection = ERROR_RENAME_PASTED;
    else if (!spelling.file)
        sighting.objection = ERROR_RENAME_FROM_FLAG;
    else if (latest && latest->shader == shader && sighting.place->file)
        sighting.objection = ERROR_RENAME_SHARED;
    VECTOR_PUSH(search->arena, search->sightings, COPY(search->arena, Sighting, &sighting));
    sighting.place->latest = VECTOR_LAST(search->sightings);
}

static void search_unit(Search *search, const Unit *unit, uint32_t shader)
{
    FOR_EACH (Source *const, source, unit->context->sources.sources)
        add_file(search, *source, shader);
    const Name *word = intern(unit->context, search->word->text);
    const char **objections = search->new_name ? find_objections(unit) : NULL;
    FOR_EACH (const Mention, mention, unit->index->mentions)
        if (mention->name == word && mention->entity && mention->entity->kind != ENTITY_FILE)
            add_sighting(search, unit, shader, mention,
                         objections ? objections[mention->entity->number] : NULL);
    /* A piece of a longer name has been read too, though it stands for nothing. */
    FOR_EACH (const Location, location, unit->index->pasted)
        place_of(search, unit, &(Mention){word, *location});
    search->meanings[shader] = meaning_of(unit);
}

/* All shaders. */

static void take_word(Search *search, const Source *source)
{
    const char *text = source->text;
    size_t start = MINIMUM(search->offset - MINIMUM(search->offset, source->skipped), source->length),
           end = start;
    while (start > 0 && is_word_character(text[start - 1]))
        start--;
    while (end < source->length && is_word_character(text[end]))
        end++;
    search->offset = source->skipped + start;
    search->word = intern_bytes(&search->result->context, text + start, end - start);
}

/* The spelling is known from the first shader that reads the file. */
static bool find_word(Search *search)
{
    for (size_t shader = 0; shader < search->count && !search->word; shader++) {
        const Unit *unit = compile_shader(search, shader, &(Probe){0});
        for (uint32_t i = 0; unit && i < unit->context->sources.sources.count && !search->word; i++) {
            const Source *source = unit->context->sources.sources.items[i];
            const char *name = span_in(source, 0, 0).file;
            if (name && text_is(name, search->file))
                take_word(search, source);
        }
    }
    return search->word && search->word->length && !is_digit(search->word->text[0]);
}

bool gather_sightings(Search *search, sheen_result *result, bool joins_uses)
{
    search->result = result;
    search->arena = &result->context.arena;
    if (!search->file || (!search->shaders && search->count))
        result->status = SHEEN_INVALID_ARGUMENT;
    if (result->status != SHEEN_OK || !find_word(search))
        return false;
    search->meanings = NEW_ARRAY(search->arena, Meaning, search->count);
    for (uint32_t shader = 0; shader < search->count; shader++) {
        const Unit *unit = compile_shader(search, shader, &(Probe){0});
        if (unit)
            search_unit(search, unit, shader);
    }
    SearchedFile *file = find_file(search, search->file);
    search->start = file ? map_find_number(&file->places, search->offset + 1ULL) : NULL;
    if (!search->start)
        return false;
    FOR_EACH (Sighting *const, sighting, search->sightings)
        if ((*sighting)->place->file && (joins_uses || (*sighting)->declares))
            join((*sighting)->place, (*sighting)->declaration);
    FOR_EACH (Sighting *const, sighting, search->sightings)
        head_of((*sighting)->declaration)->is_sought |= (*sighting)->place == search->start;
    FOR_EACH (Sighting *const, sighting, search->sightings)
        if ((*sighting)->place->file && is_sought((*sighting)->declaration)) {
            choose_place(search, (*sighting)->place);
            (*sighting)->place->declares |= (*sighting)->declares;
        }
    return search->chosen.count > 0;
}

static int compare_places(const void *left, const void *right)
{
    const Place *a = *(Place *const *)left, *b = *(Place *const *)right;
    if (a->file != b->file)
        return strcmp(a->file->name->text, b->file->name->text);
    return (a->start > b->start) - (a->start < b->start);
}

void publish_places(Search *search)
{
    VECTOR_SORT(search->arena, search->chosen, compare_places);
    FOR_EACH (Place *const, item, search->chosen) {
        const Place *place = *item;
        sheen_span span = {place->file->name->text, place->start, place->start + search->word->length};
        VECTOR_PUSH(search->arena, search->result->uses, (sheen_use){span, .declares = place->declares});
    }
}

sheen_result *run_search(Search *search, Work *work)
{
    search->workspace = sheen_workspace_create();
    sheen_result *result = result_make(NULL, work, search);
    sheen_result_destroy(search->compiled);
    sheen_workspace_destroy(search->workspace);
    return result;
}

static void find_references(sheen_result *result, void *search)
{
    if (gather_sightings(search, result, false))
        publish_places(search);
}

sheen_result *sheen_find_references(const sheen_source *shaders, size_t count, const char *file,
                                    size_t offset)
{
    return run_search(&(Search){shaders, count, file, offset}, find_references);
}
