/* SHEEN_INDEX: the lists of a result, and the functions that read them. */
#include "driver/library/editor/editor.h"
#include "driver/library/findings.h"
#include "driver/text.h"

/* Uses. */

/* Whether an assignment or an increment applies to the name, or to a part of it. */
static bool is_written(const Describer *describer, uint32_t token)
{
    const Index *index = describer->unit->index;
    const ReadToken *tokens = index->tokens.items;
    enum { MOST_SELECTORS = 16 };
    uint32_t next = token + 1;
    for (int i = 0; i < MOST_SELECTORS && next + 1 < index->tokens.count; i++) {
        if (tokens[next].mark == '.')
            next += 2;
        else if (tokens[next].mark == '[' && describer->partners[next])
            next = describer->partners[next] + 1;
    }
    char after = next < index->tokens.count ? tokens[next].mark : '\0';
    return after == MARK_ASSIGNMENT || after == MARK_INCREMENT || tokens[token - 1].mark == MARK_INCREMENT;
}

static int compare_places(const char *file, size_t offset, const sheen_span *span)
{
    int order = file == span->file ? 0 : strcmp(file, span->file);
    return order ? order : (offset > span->start) - (offset < span->start);
}

/* The declarations of one place are in the order of their own places, so that repeats come together. */
static int compare_uses(const void *left, const void *right)
{
    const sheen_use *a = left, *b = right;
    int order = compare_places(a->span.file, a->span.start, &b->span);
    const sheen_declaration *first = a->declaration, *second = b->declaration;
    if (order || first == second)
        return order;
    order = (first->place.start > second->place.start) - (first->place.start < second->place.start);
    return order ? order : strcmp(first->text, second->text);
}

static void list_uses(sheen_result *result, Describer *describer)
{
    const Unit *unit = describer->unit;
    FOR_EACH (const Mention, mention, unit->index->mentions) {
        sheen_use use = {.declares = mention->role >= MENTION_DECLARES};
        if (!mention->entity || !find_spelling(unit, mention, &use.span) || !use.span.file)
            continue;
        use.declaration = describe_entity(describer, mention->entity);
        use.expansion =
            mention->expansion && mention->expansion->length ? buffer_text(mention->expansion) : NULL;
        use.writes = mention->token && is_written(describer, mention->token);
        VECTOR_PUSH(describer->arena, result->uses, use);
    }
    if (!result->uses.count)
        return;
    VECTOR_SORT(&result->context.arena, result->uses, compare_uses);
    uint32_t kept = 1;
    for (uint32_t i = 1; i < result->uses.count; i++) {
        sheen_use *last = &result->uses.items[kept - 1], *use = &result->uses.items[i];
        if (compare_uses(last, use) != 0)
            result->uses.items[kept++] = *use;
        else
            last->writes |= use->writes;
    }
    result->uses.count = kept;
}

/* Hints. */

static void add_hint(sheen_result *result, sheen_span at, const char *text, bool is_parameter)
{
    if (at.file)
        VECTOR_PUSH(&result->context.arena, result->hints,
                    (sheen_hint){{at.file, at.start, at.start}, text, is_parameter});
}

static bool is_spelled(const Unit *unit, Stretch stretch, const Name *name)
{
    const Source *source = source_at(&unit->context->sources, stretch.first);
    return source && stretch.last + 1 - stretch.first == name->length &&
           stretch.last - source->start < source->length &&
           memcmp(source->text + (stretch.first - source->start), name->text, name->length) == 0;
}

/* An argument that ends in its parameter's name needs none. */
static void hint_at_arguments(sheen_result *result, const Describer *describer, const Mention *call)
{
    const Unit *unit = describer->unit;
    const ReadToken *tokens = unit->index->tokens.items;
    uint32_t separator = call->token + 1, end = describer->partners[separator];
    if (call->entity->function->row || tokens[separator].mark != '(')
        return;
    FOR_EACH (Variable *const, parameter, call->entity->function->parameters) {
        const Phrase *argument = separator + 1 < end ? describer->phrases[separator + 1] : NULL;
        if (!argument || tokens[separator].is_from_macro)
            return;
        const Name *name = (*parameter)->name;
        if (name->length && !is_spelled(unit, tokens[argument->last].stretch, name))
            add_hint(result, span_of(unit, tokens[argument->first].stretch), name->text, true);
        separator = argument->last + 1;
    }
}

/* Only the first words of a layout, and only if it has one packing. */
static void hint_at_layout(sheen_result *result, const sheen_declaration *declaration)
{
    const char *layout = declaration->layout;
    bool is_shown = declaration->kind == SHEEN_KIND_MEMBER || declaration->kind == SHEEN_KIND_BLOCK ||
                    declaration->kind == SHEEN_KIND_STRUCT;
    if (!is_shown || !*layout || strchr(layout, '\n'))
        return;
    size_t length = strcspn(layout, ",(");
    length -= layout[length] == '(';
    add_hint(result, (sheen_span){declaration->whole.file, declaration->whole.end},
             arena_copy_text(&result->context.arena, layout, length), false);
}

void publish_index(sheen_result *result, const Unit *unit)
{
    Describer describer = begin_describing(unit);
    FOR_EACH (Entity *const, entity, unit->index->entities) {
        if (!(*entity)->declaration)
            continue;
        VECTOR_PUSH(describer.arena, result->declarations, describe_entity(&describer, *entity));
        hint_at_layout(result, VECTOR_LAST(result->declarations));
    }
    list_uses(result, &describer);
    FOR_EACH (const Mention, mention, unit->index->mentions)
        if (mention->role == MENTION_CALLS)
            hint_at_arguments(result, &describer, mention);
    publish_inactive_regions(result, unit);
}

/* Reading. */

const sheen_declaration *sheen_result_declaration(const sheen_result *result, size_t index)
{
    return result && index < result->declarations.count ? result->declarations.items[index] : NULL;
}

const sheen_use *sheen_result_use(const sheen_result *result, size_t index)
{
    return result && index < result->uses.count ? &result->uses.items[index] : NULL;
}

const sheen_region *sheen_result_region(const sheen_result *result, size_t index)
{
    return result && index < result->regions.count ? &result->regions.items[index] : NULL;
}

const sheen_hint *sheen_result_hint(const sheen_result *result, size_t index)
{
    return result && index < result->hints.count ? &result->hints.items[index] : NULL;
}

/* How many uses start before a place. */
static uint32_t uses_before(const sheen_result *result, const char *file, size_t offset)
{
    uint32_t low = 0;
    for (uint32_t high = result->uses.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (compare_places(file, offset, &result->uses.items[middle].span) > 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const sheen_use *sheen_result_use_at(const sheen_result *result, const char *file, size_t offset,
                                     size_t index)
{
    uint32_t end = result && file ? uses_before(result, file, offset + 1) : 0;
    const sheen_span *last = end ? &result->uses.items[end - 1].span : NULL;
    if (!last || !text_is(last->file, file) || offset > last->end)
        return NULL;
    uint32_t first = uses_before(result, file, last->start);
    return index < end - first ? &result->uses.items[first + index] : NULL;
}
