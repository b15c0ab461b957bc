/* Gives a shader with quirks its evident meaning, by changing what its declarations promise. */
#include "backend/link/link.h"

static Qualifier amended(Qualifier qualifier, const Amendment *amendment)
{
    qualifier.memory &= (uint16_t)~amendment->dropped_memory;
    qualifier.flags = (qualifier.flags & ~amendment->dropped_flags) | amendment->added_flags;
    return qualifier;
}

/* The other members have their own copies of what the block says. */
static void amend_member(Structure *block, const Amendment *amendment)
{
    if (amendment->position >= block->members.count)
        return;
    Member *member = &block->members.items[amendment->position];
    member->qualifier = amended(member->qualifier, amendment);
    block->qualifier.memory &= (uint16_t)~amendment->dropped_memory;
}

static void amend_variable(Arena *arena, Variable *variable, const Amendment *amendment)
{
    variable->qualifier = qualifier_snapshot(arena, amended(*variable->qualifier, amendment));
    if (amendment->block && variable->type->basic == BASIC_BLOCK)
        amend_member(variable->type->structure, amendment);
}

/* Each unit of a stage has its own declaration of a global, and the module may be made from any. */
static void amend_namesakes(Arena *arena, Variables globals, const Amendment *amendment)
{
    FOR_EACH (Variable *, global, globals)
        if ((*global)->index == amendment->variable->index)
            amend_variable(arena, *global, amendment);
}

void apply_amendments(Unit *unit)
{
    Arena *arena = &unit->context->arena;
    FOR_EACH (const Amendment, amendment, unit->amendments) {
        if (amendment->block)
            amend_member(amendment->block, amendment);
        if (!amendment->variable)
            continue;
        amend_variable(arena, amendment->variable, amendment);
        if (unit->is_merged) {
            amend_namesakes(arena, unit->linker_objects, amendment);
            amend_namesakes(arena, unit->unlisted, amendment);
        }
    }
}
