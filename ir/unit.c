/* Making and walking a unit. */
#include "ir/unit.h"

Unit *new_unit(Context *context, const Options *options, const Limits *limits, Stage stage)
{
    Unit *unit = NEW(&context->arena, Unit);
    unit->context = context;
    unit->options = options;
    unit->limits = limits;
    unit->log.arena = &context->arena;
    unit->log.suppress_warnings = options->suppress_warnings;
    unit->log.most_errors = options->enhanced_messages ? 1 : 0;
    unit->language.stage = stage;
    unit->language.target = options->target;
    return unit;
}

const char *entry_point_name(const Unit *unit)
{
    if (unit->options->entry_points.count)
        return unit->options->entry_points.items[0];
    return unit->options->entry_point ? unit->options->entry_point : "main";
}

bool names_entry_point(const Unit *unit, const Name *name)
{
    FOR_EACH (const char *const, listed, unit->options->entry_points)
        if (name_is(name, *listed))
            return true;
    return name_is(name, entry_point_name(unit));
}

int given_local_size(const Unit *unit, int axis)
{
    Setting id = unit->modes.local_size_id[axis];
    int size = local_size(&unit->modes, axis);
    return id.is_set ? (int)given_constant(unit->options, id.value, size) : size;
}

void walk_unit(const Unit *unit, bool (*visit)(Node *node, void *state), void *state)
{
    FOR_EACH (Node *const, item, unit->items)
        walk_tree(&unit->context->arena, *item, visit, state);
}
