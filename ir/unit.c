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
    return unit->options->entry_point ? unit->options->entry_point : "main";
}

void walk_unit(const Unit *unit, bool (*visit)(Node *node, void *state), void *state)
{
    FOR_EACH (Node *const, item, unit->items)
        walk_tree(&unit->context->arena, *item, visit, state);
}
