/* Making a sheen_declaration of an entity. */
#include "backend/print/entities.h"
#include "backend/reflect/types.h"
#include "driver/library/editor/editor.h"
#include "driver/library/findings.h"
#include "driver/text.h"
#include "ir/type_text.h"

/* Places. */

sheen_span span_of(const Unit *unit, Stretch stretch)
{
    const Source *source = source_at(&unit->context->sources, stretch.first);
    if (!source)
        return (sheen_span){0};
    return span_in(source, stretch.first - source->start,
                   MAXIMUM(stretch.first, stretch.last) + 1 - source->start);
}

bool find_spelling(const Unit *unit, const Mention *mention, sheen_span *span)
{
    const Source *source = source_at(&unit->context->sources, mention->location);
    uint32_t length = mention->name->length, start = source ? mention->location - source->start : 0;
    bool is_spelled = source && start <= source->length && length <= source->length - start &&
                      memcmp(source->text + start, mention->name->text, length) == 0 &&
                      (start + length == source->length || !is_word_character(source->text[start + length]));
    if (is_spelled)
        *span = span_in(source, start, start + length);
    else if (mention->token)
        *span = span_of(unit, unit->index->tokens.items[mention->token].stretch);
    else
        *span = span_of(unit, (Stretch){mention->location, mention->location});
    return is_spelled;
}

/* Offsets. A struct has them in each packing that a block gives it. */

typedef struct Measurer {
    Describer *describer;
    Map seen[PACKING_SCALAR + 1]; /* of structures */
} Measurer;

PRINTF_LIKE(4, 5)
static void add_layout_line(Describer *describer, uint64_t key, Packing packing, const char *format, ...)
{
    const Entity *entity = find_entity(describer->unit->index, key);
    if (!entity)
        return;
    Buffer *text = &describer->layouts[entity->number];
    text->arena = describer->arena;
    buffer_add(text, text->length ? "\n" : "");
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(text, format, arguments);
    va_end(arguments);
    buffer_format(text, " (%s)", packing_name(packing));
}

static void measure(Measurer *measurer, const Type *type, Qualifier layout)
{
    Describer *describer = measurer->describer;
    void **seen = map_slot(describer->arena, &measurer->seen[layout.packing], type->structure);
    if (*seen)
        return;
    *seen = type->structure;
    int end = 0, size = 0;
    FOR_EACH (const Member, member, type->structure->members) {
        Placement place = placement_of(describer->unit->options, &layout, member, &end);
        const char *stride =
            place.array_stride ? arena_format(describer->arena, ", stride %d", place.array_stride) : "";
        if (is_unsized_array(member->type))
            add_layout_line(describer, key_of_member(member), layout.packing, "offset %d%s", place.offset,
                            stride);
        else
            add_layout_line(describer, key_of_member(member), layout.packing, "offset %d, size %d%s",
                            place.offset, place.size, stride);
        size = MAXIMUM(size, add_sizes(place.offset, place.size));
        if (has_members(member->type))
            measure(measurer, innermost_type(member->type), place.layout);
    }
    if (type->basic == BASIC_STRUCT)
        size = type_footprint(type, layout.packing, layout.order == ORDER_ROW_MAJOR).size;
    add_layout_line(describer, key_of(type->structure), layout.packing, "size %d", size);
}

/* Under `shared` and `packed` the driver decides. */
static void measure_blocks(Describer *describer)
{
    Measurer measurer = {describer};
    FOR_EACH (Entity *const, entity, describer->unit->index->entities) {
        const Qualifier *qualifier =
            (*entity)->kind == ENTITY_BLOCK ? &(*entity)->type->structure->qualifier : NULL;
        if (qualifier && has_explicit_packing(qualifier))
            measure(&measurer, (*entity)->type,
                    (Qualifier){.packing = qualifier->packing, .order = qualifier->order});
    }
}

Describer begin_describing(const Unit *unit)
{
    Arena *arena = &unit->context->arena;
    uint32_t count = unit->index->entities.count;
    Describer describer = {unit, arena, .layouts = NEW_ARRAY(arena, Buffer, count),
                           .declarations = NEW_ARRAY(arena, sheen_declaration *, count)};
    find_phrases(&describer);
    /* A type past a capacity is too deep to walk. */
    if (!unit->log.has_given_up)
        measure_blocks(&describer);
    return describer;
}

/* The rest. */

static const Qualifier *qualifier_of(const Entity *entity)
{
    if (entity->kind == ENTITY_MEMBER)
        return &entity->member->qualifier;
    return entity->kind <= ENTITY_PARAMETER ? entity->variable->qualifier
                                            : plain_qualifier(STORAGE_TEMPORARY);
}

static sheen_kind kind_of(const Entity *entity)
{
    static const uint8_t kinds[] = {
        [ENTITY_VARIABLE] = SHEEN_KIND_VARIABLE,  [ENTITY_PARAMETER] = SHEEN_KIND_PARAMETER,
        [ENTITY_MEMBER] = SHEEN_KIND_MEMBER,      [ENTITY_SWIZZLE] = SHEEN_KIND_MEMBER,
        [ENTITY_FUNCTION] = SHEEN_KIND_FUNCTION,  [ENTITY_CONSTRUCTOR] = SHEEN_KIND_FUNCTION,
        [ENTITY_STRUCT] = SHEEN_KIND_STRUCT,      [ENTITY_BLOCK] = SHEEN_KIND_BLOCK,
        [ENTITY_MACRO] = SHEEN_KIND_MACRO,        [ENTITY_MACRO_PARAMETER] = SHEEN_KIND_PARAMETER,
        [ENTITY_FILE] = SHEEN_KIND_FILE,          [ENTITY_KEYWORD] = SHEEN_KIND_KEYWORD,
        [ENTITY_TYPE_KEYWORD] = SHEEN_KIND_TYPE,  [ENTITY_LAYOUT] = SHEEN_KIND_LAYOUT,
        [ENTITY_EXTENSION] = SHEEN_KIND_EXTENSION};
    if (entity->kind == ENTITY_MEMBER && entity->member->qualifier.builtin)
        return SHEEN_KIND_VARIABLE;
    return is_constant(qualifier_of(entity)) ? SHEEN_KIND_CONSTANT : kinds[entity->kind];
}

static bool is_readonly(const Qualifier *qualifier)
{
    return is_constant(qualifier) || is_pipe_input(qualifier) || qualifier->storage == STORAGE_UNIFORM ||
           qualifier->storage == STORAGE_CONST_READ_ONLY || qualifier->memory & MEMORY_READONLY;
}

static void find_parameters(Arena *arena, sheen_declaration *declaration)
{
    const char *text = declaration->text, *start = strchr(text, '(') + 1;
    VECTOR(sheen_span) spans = {0};
    int depth = 0;
    for (const char *at = start; *at && depth >= 0; at++) {
        depth += (*at == '(' || *at == '<') - (*at == ')' || *at == '>');
        if (at > start && (depth < 0 || (*at == ',' && !depth))) {
            VECTOR_PUSH(arena, spans, (sheen_span){NULL, (size_t)(start - text), (size_t)(at - text)});
            start = at + strlen(", ");
        }
    }
    declaration->parameters = spans.items;
    declaration->parameter_count = spans.count;
}

static void place_declaration(Describer *describer, const Entity *entity, sheen_declaration *declaration)
{
    const Unit *unit = describer->unit;
    const Mention *mention = &unit->index->mentions.items[entity->declaration];
    const Phrase *phrase = describer->phrases[mention->token];
    const ReadToken *tokens = unit->index->tokens.items;
    Stretch whole = phrase ? (Stretch){tokens[phrase->first].stretch.first, tokens[phrase->last].stretch.last}
                           : entity->directive;
    sheen_span *place = &declaration->place, around = span_of(unit, whole);
    find_spelling(unit, mention, place);
    /* A name in a macro's body lies outside the call that declares it. */
    bool is_around = around.file == place->file && around.start <= place->start && place->end <= around.end;
    declaration->whole = is_around ? around : *place;
    declaration->comment = comment_of(unit, whole);
}

const sheen_declaration *describe_entity(Describer *describer, const Entity *entity)
{
    if (describer->declarations[entity->number])
        return describer->declarations[entity->number];
    const Unit *unit = describer->unit;
    bool is_instance = entity->kind == ENTITY_VARIABLE && entity->variable->type->basic == BASIC_BLOCK;
    const Entity *block =
        is_instance ? find_entity(unit->index, key_of(entity->variable->type->structure)) : NULL;
    Buffer *layout = &describer->layouts[(block ? block : entity)->number];
    sheen_declaration made = {
        .kind = kind_of(entity),
        .name = entity->name->text,
        .text = entity_text(unit, entity),
        .value = entity_value(unit, entity),
        .layout = layout->length ? buffer_text(layout) : "",
        .comment = "",
        .scope = span_of(unit, entity->scope),
        .parent = entity->parent ? describe_entity(describer, entity->parent) : NULL,
        .is_builtin =
            (!entity->declaration && entity->kind != ENTITY_FILE) || name_starts_with(entity->name, "gl_"),
        .is_readonly = is_readonly(qualifier_of(entity)),
    };
    if (entity->declaration)
        place_declaration(describer, entity, &made);
    if (entity->kind == ENTITY_FILE)
        made.place = made.whole = (sheen_span){made.name};
    if (made.kind == SHEEN_KIND_FUNCTION || entity->takes_arguments)
        find_parameters(describer->arena, &made);
    return describer->declarations[entity->number] = COPY(describer->arena, sheen_declaration, &made);
}
