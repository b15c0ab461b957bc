/* Variables of one name get one location in all stages, and others get locations that nothing names. */
#include "backend/link/locations.h"

#include "ir/block_layout.h"

/* What one vertex has of an input or an output. */
static const Type *located_type(const Variable *variable, const Language *language)
{
    bool is_arrayed = is_array(variable->type) && is_arrayed_io(variable->qualifier, language->stage);
    return is_arrayed ? variable->type->element : variable->type;
}

static void add_range(Arena *arena, Ranges *ranges, const Type *type, const Qualifier *qualifier,
                      const Language *language)
{
    if (has_layout(qualifier, LAYOUT_LOCATION))
        VECTOR_PUSH(
            arena, *ranges,
            (Range){layout_value(qualifier, LAYOUT_LOCATION), location_count(type, qualifier, language)});
}

void add_named_ranges(Arena *arena, Ranges *ranges, const Variable *variable, const Language *language)
{
    const Type *type = located_type(variable, language);
    add_range(arena, ranges, type, variable->qualifier, language);
    if (type->basic == BASIC_BLOCK)
        FOR_EACH (const Member, member, type->structure->members)
            add_range(arena, ranges, member->type, &member->qualifier, language);
}

/* A block's members have locations all together, or not at all. */
static bool needs_location(const Variable *variable)
{
    if (has_layout(variable->qualifier, LAYOUT_LOCATION) || variable->qualifier->builtin)
        return false;
    if (!has_members(variable->type))
        return true;
    const Members *members = &variable->type->structure->members;
    return members->count && !members->items[0].qualifier.builtin &&
           !has_layout(&members->items[0].qualifier, LAYOUT_LOCATION);
}

/* Making spaces. */

static void remember(LocationSpace *space, const Variable *variable, Range range)
{
    *map_slot(space->arena, &space->by_name, interface_name(variable)) = COPY(space->arena, Range, &range);
}

static int compare_ranges(const void *left, const void *right)
{
    const Range *a = left;
    const Range *b = right;
    return (a->first > b->first) - (a->first < b->first);
}

static void sort_named(LocationSpace *space)
{
    VECTOR_SORT(space->arena, space->named, compare_ranges);
}

static void reserve_side(LocationSpace *space, const Unit *unit, Storage storage)
{
    FOR_EACH (Variable *const, object, unit->linker_objects)
        if ((*object)->qualifier->storage == storage)
            add_named_ranges(space->arena, &space->named, *object, &unit->language);
}

static bool is_open_input(const Variable *variable)
{
    return variable->qualifier->storage == STORAGE_INPUT && needs_location(variable);
}

static bool has_open_input(const Unit *unit)
{
    FOR_EACH (Variable *const, object, unit->linker_objects)
        if (is_open_input(*object))
            return true;
    return false;
}

/* An open input will take the location of its output, which must then be free in the consumer too. */
LocationSpace output_space(Arena *arena, const Unit *unit, const Unit *consumer)
{
    LocationSpace space = {arena};
    FOR_EACH (Variable *const, object, unit->linker_objects) {
        uint32_t first = space.named.count;
        if ((*object)->qualifier->storage == STORAGE_OUTPUT)
            add_named_ranges(arena, &space.named, *object, &unit->language);
        if (space.named.count > first)
            remember(&space, *object, space.named.items[first]);
    }
    if (consumer && has_open_input(consumer))
        reserve_side(&space, consumer, STORAGE_INPUT);
    sort_named(&space);
    return space;
}

static bool overlaps_any(Ranges ranges, Range range)
{
    FOR_EACH (const Range, other, ranges)
        if (other->first < add_sizes(range.first, range.count) &&
            range.first < add_sizes(other->first, other->count))
            return true;
    return false;
}

/* Inputs without a namesake count from 0 as the outputs do, so stages that agree only in order still meet. */
LocationSpace input_space(Arena *arena, const Unit *unit, const LocationSpace *outputs)
{
    LocationSpace space = {arena};
    reserve_side(&space, unit, STORAGE_INPUT);
    Ranges own = space.named;
    FOR_EACH (Variable *const, object, unit->linker_objects) {
        const Range *output =
            is_open_input(*object) ? map_find(&outputs->by_name, interface_name(*object)) : NULL;
        if (output && !overlaps_any(own, *output)) {
            VECTOR_PUSH(arena, space.named, *output);
            remember(&space, *object, *output);
        }
    }
    sort_named(&space);
    return space;
}

static int named_location(const MapOptions *options, const Variable *uniform)
{
    if (has_layout(uniform->qualifier, LAYOUT_LOCATION))
        return layout_value(uniform->qualifier, LAYOUT_LOCATION);
    int location = NO_PLACE;
    FOR_EACH (const UniformLocation, given, options->uniform_locations)
        if (name_is(uniform->name, given->name))
            location = given->location;
    return location;
}

LocationSpace uniform_space(const Program *program, const MapOptions *options)
{
    LocationSpace space = {&program->context->arena, .next = options->uniform_base};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        Variables objects = program->stages[stage] ? program->stages[stage]->linker_objects : (Variables){0};
        FOR_EACH (Variable *const, object, objects) {
            int first =
                is_uniform_or_buffer((*object)->qualifier) ? named_location(options, *object) : NO_PLACE;
            if (first == NO_PLACE)
                continue;
            VECTOR_PUSH(space.arena, space.named, (Range){first, uniform_location_count((*object)->type)});
            remember(&space, *object, VECTOR_LAST(space.named));
        }
    }
    sort_named(&space);
    return space;
}

/* Placing variables. */

static int place(LocationSpace *space, const Variable *variable, int count)
{
    const Range *known = map_find(&space->by_name, interface_name(variable));
    if (known)
        return known->first;
    for (; space->passed < space->named.count; space->passed++) {
        Range named = space->named.items[space->passed];
        if (named.first >= add_sizes(space->next, count))
            break;
        space->next = MAXIMUM(space->next, add_sizes(named.first, named.count));
    }
    Range range = {space->next, count};
    space->next = add_sizes(space->next, count);
    remember(space, variable, range);
    return range.first;
}

int place_in_interface(LocationSpace *space, const Variable *variable, const Language *language)
{
    const Qualifier *qualifier = variable->qualifier;
    if (!needs_location(variable) || (qualifier->layout && qualifier->layout->decorations))
        return NO_PLACE;
    return place(space, variable, location_count(located_type(variable, language), qualifier, language));
}

int place_uniform(LocationSpace *space, const Variable *variable, const Language *language)
{
    const Type *type = variable->type;
    if (!needs_location(variable) || type->basic == BASIC_BLOCK || type->basic == BASIC_ATOMIC_UINT ||
        type->basic == BASIC_SPIRV_TYPE || (!language->target.opengl && type_contains(type, is_opaque)))
        return NO_PLACE;
    return place(space, variable, uniform_location_count(type));
}
