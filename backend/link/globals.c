/* Finding the declarations of one global variable in other units and stages (section 4.2).
 * Blocks match by their block names within an interface, and all else by its own name. */
#include "backend/link/linker.h"

#include "ir/type_text.h"

typedef VECTOR(uint32_t) Positions;

static void file_under(Linker *linker, Map *map, const Name *name, uint32_t position)
{
    void **slot = map_slot(linker->arena, map, name);
    if (!*slot)
        *slot = NEW(linker->arena, Positions);
    Positions *positions = *slot;
    VECTOR_PUSH(linker->arena, *positions, position);
}

static Positions filed_under(const Map *map, const Name *name)
{
    const Positions *positions = map_find(map, name);
    return positions ? *positions : (Positions){0};
}

static bool is_block(const Variable *variable)
{
    return variable->type->basic == BASIC_BLOCK;
}

void add_global(Linker *linker, Globals *globals, Declaration declaration)
{
    const Variable *variable = declaration.variable;
    uint32_t position = globals->declarations.count;
    VECTOR_PUSH(linker->arena, globals->declarations, declaration);
    if (is_block(variable))
        file_under(linker, &globals->by_block_name, interface_name(variable), position);
    if (!variable->is_anonymous)
        file_under(linker, &globals->by_name, variable->name, position);
    else
        FOR_EACH (const Member, member, variable->type->structure->members)
            file_under(linker, &globals->by_anonymous_member, member->name, position);
}

static bool share_interface(Relation relation, const Variable *first, const Variable *second)
{
    return relation == STAGE_TO_NEXT || first->qualifier->storage == second->qualifier->storage ||
           (is_uniform_or_buffer(first->qualifier) && is_uniform_or_buffer(second->qualifier));
}

Declarations find_globals(Linker *linker, const Globals *globals, const Variable *variable)
{
    Declarations found = {0};
    Positions named = filed_under(&globals->by_name, variable->name);
    FOR_EACH (const uint32_t, position, named)
        if (!is_block(variable) || !is_block(globals->declarations.items[*position].variable))
            VECTOR_PUSH(linker->arena, found, globals->declarations.items[*position]);
    Positions blocks =
        is_block(variable) ? filed_under(&globals->by_block_name, interface_name(variable)) : (Positions){0};
    FOR_EACH (const uint32_t, position, blocks)
        if (share_interface(globals->relation, globals->declarations.items[*position].variable, variable))
            VECTOR_PUSH(linker->arena, found, globals->declarations.items[*position]);
    return found;
}

static void absorb_layout(Arena *arena, Variable *variable, const Variable *other, LayoutId id)
{
    if (has_layout(variable->qualifier, id) || !has_layout(other->qualifier, id))
        return;
    Qualifier qualifier = *variable->qualifier;
    layout_set(arena, &qualifier, id, layout_value(other->qualifier, id));
    variable->qualifier = qualifier_snapshot(arena, qualifier);
}

/* An initialiser, a binding, a location or a size need only be given once (sections 4.3 and 4.4). */
static void absorb(Arena *arena, Variable *variable, const Variable *other)
{
    absorb_layout(arena, variable, other, LAYOUT_BINDING);
    absorb_layout(arena, variable, other, LAYOUT_LOCATION);
    absorb_sizes(variable->type, other->type);
    if (!variable->value && types_equal(variable->type, other->type))
        variable->value = other->value;
}

Variable *reconcile_global(Linker *linker, const Globals *globals, Declaration declaration)
{
    Declarations found = find_globals(linker, globals, declaration.variable);
    FOR_EACH (const Declaration, earlier, found) {
        Log *log = &linker->program->log;
        uint32_t earlier_count = log->diagnostics.count;
        set_place(linker, declaration.variable->location);
        check_implicit_sizes(linker, earlier->variable->type, declaration.variable->type);
        absorb(linker->arena, earlier->variable, declaration.variable);
        compare_declarations(linker, globals->relation, *earlier, declaration);
        if (log->diagnostics.count > earlier_count && log_wants_notes(log) && earlier->variable->location)
            log_note(log, earlier->variable->location, NOTE_OTHER_DECLARATION);
    }
    return found.count ? found.items[0].variable : NULL;
}

static void report_clashes(Linker *linker, const Globals *globals, const Variable *block,
                           const Member *member, Positions others)
{
    FOR_EACH (const uint32_t, position, others)
        if (share_interface(globals->relation, globals->declarations.items[*position].variable, block))
            LINK_REPORT_WITH(linker, ERROR_ANONYMOUS_MEMBER_CLASH,
                             type_text(linker->arena, member->type, &member->qualifier, false));
}

void check_anonymous_members(Linker *linker, const Globals *globals, const Variable *block)
{
    if (!block->is_anonymous)
        return;
    FOR_EACH (const Member, member, block->type->structure->members) {
        set_place(linker, member->location);
        report_clashes(linker, globals, block, member, filed_under(&globals->by_name, member->name));
        report_clashes(linker, globals, block, member,
                       filed_under(&globals->by_anonymous_member, member->name));
    }
}
