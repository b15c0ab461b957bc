/* Merging the units of a stage into one.
 *
 * Each unit keeps its own Variables and Functions, with the names and sizes that the dump shows. Those
 * that are the same in the program come to share an `index`, by which the back ends know them. */
#include "backend/link/linker.h"

typedef struct Merger {
    Linker *linker;
    Unit *merged;
    Globals globals;
    Map builtins;    /* the first variable of each name */
    Map definitions; /* the first function with a body, by mangled name */
} Merger;

/* The mangled name of the function that an item defines, or null. */
static const Name *defined_name(const Node *item)
{
    return item->kind == NODE_FUNCTION ? item->function->mangled_name : NULL;
}

static void merge_items(Merger *merger, const Unit *unit)
{
    Linker *linker = merger->linker;
    Map repeated = {0};
    FOR_EACH (Node *const, item, unit->items)
        if (defined_name(*item) && map_find(&merger->definitions, defined_name(*item)))
            *map_slot(linker->arena, &repeated, defined_name(*item)) = *item;
    /* Repeated bodies are reported in the order of the earlier units, which are searched only then. */
    for (uint32_t i = 0; repeated.count && i < merger->merged->items.count; i++) {
        const Name *name = defined_name(merger->merged->items.items[i]);
        const Node *repeat = name ? map_find(&repeated, name) : NULL;
        if (repeat) {
            set_place(linker, repeat->location);
            LINK_REPORT_WITH(linker, ERROR_SEVERAL_BODIES, name->text);
        }
    }
    FOR_EACH (Node *const, item, unit->items) {
        VECTOR_PUSH(linker->arena, merger->merged->items, *item);
        if (defined_name(*item) && !map_find(&merger->definitions, defined_name(*item)))
            *map_slot(linker->arena, &merger->definitions, defined_name(*item)) = (*item)->function;
    }
}

/* Section 4.4.1.2. Imitates UNSIZED_INPUT_SIZE. */
static void check_geometry_input(Linker *linker, const Unit *merged, const Variable *variable)
{
    int expected = primitive_vertex_count(merged->modes.input_primitive);
    if (!expected || variable->qualifier->storage != STORAGE_INPUT || !is_array(variable->type))
        return;
    const Extent *extent = variable->type->extent;
    if ((extent->size ? extent->size : MAXIMUM(extent->implicit_size, 1)) != expected)
        LINK_REPORT(linker, ERROR_GEOMETRY_INPUT_SIZES);
}

static void merge_objects(Merger *merger, const Unit *unit, bool is_first)
{
    Linker *linker = merger->linker;
    Stage stage = unit->language.stage;
    uint32_t first_new = merger->merged->linker_objects.count;
    FOR_EACH (Variable *const, slot, unit->linker_objects) {
        Variable *object = *slot;
        set_subject_pair(linker, stage, stage);
        Variable *earlier = reconcile_global(linker, &merger->globals, (Declaration){object, stage});
        set_subject(linker, stage);
        if (stage == STAGE_GEOMETRY && !is_first)
            check_geometry_input(linker, merger->merged, object);
        if (earlier) {
            /* Imitates OWN_CONSTANTS. */
            object->index = is_constant(object->qualifier) ? object->index : earlier->index;
            VECTOR_PUSH(linker->arena, merger->merged->unlisted, object);
            earlier->is_used |= object->is_used;
        } else {
            check_anonymous_members(linker, &merger->globals, object);
            VECTOR_PUSH(linker->arena, merger->merged->linker_objects, object);
        }
    }
    FOR_EACH (Variable *const, variable, unit->locals)
        VECTOR_PUSH(linker->arena, merger->merged->locals, *variable);
    FOR_EACH (Variable *const, variable, unit->unlisted)
        VECTOR_PUSH(linker->arena, merger->merged->unlisted, *variable);
    FOR_EACH (const Amendment, amendment, unit->amendments)
        VECTOR_PUSH(linker->arena, merger->merged->amendments, *amendment);
    FOR_EACH (const UnsizedPair, pair, unit->unsized_pairs)
        VECTOR_PUSH(linker->arena, merger->merged->unsized_pairs, *pair);
    for (uint32_t i = first_new; i < merger->merged->linker_objects.count; i++)
        add_global(linker, &merger->globals, (Declaration){merger->merged->linker_objects.items[i], stage});
}

/* Section 6.1. A mangled name does not hold the result's type, or which parameters are written. */
static bool signatures_agree(const Function *declared, const Function *defined)
{
    for (uint32_t i = 0; i < MINIMUM(declared->parameters.count, defined->parameters.count); i++)
        if (is_output_parameter(declared->parameters.items[i]->qualifier) !=
            is_output_parameter(defined->parameters.items[i]->qualifier))
            return false;
    return same_innermost_type(declared->type, defined->type) &&
           element_count(declared->type) == element_count(defined->type);
}

static void check_signatures(Merger *merger)
{
    Map checked = {0};
    set_subject(merger->linker, merger->merged->language.stage);
    FOR_EACH (const Call, call, merger->merged->calls) {
        const Function *defined = map_find(&merger->definitions, call->callee->mangled_name);
        void **seen = map_slot(merger->linker->arena, &checked, call->callee);
        set_place(merger->linker, call->callee->location);
        if (!*seen && defined && !signatures_agree(call->callee, defined))
            LINK_QUIRK(merger->linker, merger->merged, QUIRK_SIGNATURES_DIFFER, defined->mangled_name->text);
        *seen = call->callee;
    }
}

/* Section 6.1.2: no function of the stage shares a subroutine's name. */
static void check_subroutine_names(Merger *merger)
{
    Map latest = {0};
    FOR_EACH (Node *const, item, merger->merged->items) {
        if ((*item)->kind != NODE_FUNCTION)
            continue;
        Function *function = (*item)->function;
        void **slot = map_slot(merger->linker->arena, &latest, function->name);
        const Function *namesake = *slot;
        set_place(merger->linker, function->location);
        if (namesake && (namesake->is_subroutine || function->is_subroutine))
            LINK_REPORT_WITH(merger->linker, ERROR_SUBROUTINE_NAME_SHARED, function->name->text);
        *slot = function;
    }
}

/* Joins calls to bodies in other units, and the built-in variables that are not linker objects. */
static bool unify_names(Node *node, void *state)
{
    Merger *merger = state;
    if (node->op == OP_CALL) {
        Function *defined = map_find(&merger->definitions, node->function->mangled_name);
        node->function = defined ? defined : node->function;
    } else if (node->kind == NODE_VARIABLE && node->variable->is_builtin && !node->variable->is_anonymous) {
        void **first = map_slot(merger->linker->arena, &merger->builtins, node->variable->name);
        if (!*first)
            *first = node->variable;
        node->variable->index = ((Variable *)*first)->index;
    }
    return true;
}

static void merge_calls(Merger *merger, Unit *const *units, size_t count)
{
    Arena *arena = merger->linker->arena;
    Unit *merged = merger->merged;
    /* Calls are checked last first, but the units in order. */
    for (size_t i = count; i-- > 0;)
        FOR_EACH (const Call, call, units[i]->calls)
            VECTOR_PUSH(arena, merged->calls, *call);
    FOR_EACH (Variable *, object, merged->linker_objects)
        if ((*object)->is_builtin)
            *map_slot(arena, &merger->builtins, (*object)->name) = *object;
    walk_unit(merged, unify_names, merger);
    check_signatures(merger);
    check_subroutine_names(merger);
}

/* It begins as the first unit with nothing declared. Its log is that unit's, as the dump shows. */
static Unit *new_merged_unit(const Unit *first)
{
    Unit *merged = new_unit(first->context, first->options, first->limits, first->language.stage);
    merged->log = first->log;
    merged->language = first->language;
    merged->source = first->source;
    merged->is_merged = true;
    return merged;
}

Unit *merge_units(Linker *linker, Unit *const *units, size_t count)
{
    Stage stage = units[0]->language.stage;
    Merger merger = {linker, new_merged_unit(units[0]), {.relation = SAME_STAGE}};
    Unit *merged = merger.merged;
    /* Imitates FIRST_ORIGIN. */
    const Modes *agreed = agreed_coordinate_conventions(units, count);
    const Modes *conventions =
        agreed ? agreed : &(Modes){.origin_upper_left = units[0]->modes.origin_upper_left};
    merge_default_blocks(linker, SAME_STAGE, units, count);
    for (size_t i = 0; i < count; i++) {
        set_subject(linker, stage);
        if (units[i]->entry_point_count && merged->entry_point_count)
            LINK_REPORT(linker, ERROR_SEVERAL_ENTRY_POINTS);
        merged->entry_point_count += units[i]->entry_point_count;
        if (!agreed)
            check_coordinate_conventions(linker, conventions, units[i]);
        merge_modes(linker, merged, units[i]);
        merge_items(&merger, units[i]);
        merge_objects(&merger, units[i], i == 0);
    }
    merged->modes.origin_upper_left = conventions->origin_upper_left;
    merged->modes.pixel_center_integer = conventions->pixel_center_integer;
    merge_calls(&merger, units, count);
    return merged;
}
