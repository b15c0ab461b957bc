/* The names that something outside a shader's files relies on. */
#include "driver/library/editor/search.h"
#include "support/messages/editor.h"

typedef struct Objector {
    const Unit *unit;
    const char **objections;
    Map seen; /* structures */
} Objector;

static void object_to(Objector *objector, uint64_t key)
{
    const Entity *entity = find_entity(objector->unit->index, key);
    if (entity)
        objector->objections[entity->number] = ERROR_RENAME_FOUND_BY_NAME;
}

static void object_to_members(Objector *objector, const Type *type)
{
    if (!has_members(type) || map_find(&objector->seen, type->structure))
        return;
    *map_slot(&objector->unit->context->arena, &objector->seen, type->structure) = type->structure;
    FOR_EACH (const Member, member, type->structure->members) {
        object_to(objector, key_of_member(member));
        object_to_members(objector, member->type);
    }
}

/* Stages are matched by name where there is no location (section 4.3.4), and OpenGL finds uniforms so too. */
static bool is_found_by_name(const Unit *unit, const Variable *variable)
{
    const Qualifier *qualifier = variable->qualifier;
    bool is_block = variable->type->basic == BASIC_BLOCK;
    if (has_layout(qualifier, LAYOUT_LOCATION) ||
        (is_block && variable->type->structure->members.count &&
         has_layout(&variable->type->structure->members.items->qualifier, LAYOUT_LOCATION)))
        return false;
    if (is_pipe_output(qualifier))
        return !in_stages(&unit->language, IN_FRAGMENT);
    if (is_uniform_or_buffer(qualifier))
        return !is_vulkan(&unit->language) && !has_layout(qualifier, LAYOUT_BINDING);
    return is_pipe_input(qualifier);
}

static const char *objection_to(const Unit *unit, const Entity *entity)
{
    if (!entity->declaration || name_starts_with(entity->name, "gl_"))
        return ERROR_RENAME_BUILTIN;

    if (entity->kind != ENTITY_FUNCTION)
        return NULL;
    if (names_entry_point(unit, entity->name))
        return ERROR_RENAME_ENTRY_POINT;
    return unit->options->compile_only ? ERROR_RENAME_FOUND_BY_NAME : NULL;
}

const char **find_objections(const Unit *unit)
{
    const Index *index = unit->index;
    Objector objector = {unit, NEW_ARRAY(&unit->context->arena, const char *, index->entities.count)};
    FOR_EACH (Variable *const, object, unit->linker_objects) {
        const Type *type = (*object)->type;
        if (unit->log.has_given_up || !is_found_by_name(unit, *object))
            continue;
        object_to(&objector, type->basic == BASIC_BLOCK ? key_of(type->structure) : key_of(*object));
        object_to_members(&objector, type);
    }
    FOR_EACH (Entity *const, entity, index->entities) {
        const char *objection = objection_to(unit, *entity);
        if (objection)
            objector.objections[(*entity)->number] = objection;
    }
    return objector.objections;
}
