/* The rules between stages: uniforms are shared by all (section 4.3.5), and outputs become the next stage's
 * inputs (section 4.3.4). Also --validate-io and --lto, which ask which inputs are read. */
#include "backend/link/linker.h"

#include "backend/link/locations.h"
#include "backend/passes/warnings/interfaces.h"
#include "ir/type_text.h"

static bool wants_warnings(const Linker *linker, const Unit *unit)
{
    return unit->options->all_warnings && !unit->options->suppress_warnings &&
           !linker->program->log.error_count;
}

static void add_uniforms(Linker *linker, Globals *uniforms, const Unit *unit)
{
    Stage stage = unit->language.stage;
    Variables added = {0};
    FOR_EACH (Variable *const, object, unit->linker_objects) {
        if (!is_uniform_or_buffer((*object)->qualifier))
            continue;
        set_subject(linker, stage);
        if (reconcile_global(linker, uniforms, (Declaration){*object, stage}))
            continue;
        set_subject(linker, STAGE_COUNT);
        check_anonymous_members(linker, uniforms, *object);
        VECTOR_PUSH(linker->arena, added, *object);
    }
    FOR_EACH (Variable *, object, added)
        add_global(linker, uniforms, (Declaration){*object, stage});
}

void link_uniforms(Linker *linker, Unit *const *stages, size_t count)
{
    Globals uniforms = {.relation = SHARED_UNIFORM};
    merge_default_blocks(linker, SHARED_UNIFORM, stages, count);
    for (size_t i = 0; i < count; i++)
        add_uniforms(linker, &uniforms, stages[i]);
    if (wants_warnings(linker, stages[0]))
        warn_of_bindings(&linker->program->log, stages, count);

    /* The first declaration of each has learnt all that is known of its sizes. */
    for (size_t i = 1; i < count; i++) {
        FOR_EACH (Variable *, object, stages[i]->linker_objects) {
            Declarations found = is_uniform_or_buffer((*object)->qualifier)
                                     ? find_globals(linker, &uniforms, *object)
                                     : (Declarations){0};
            if (found.count)
                absorb_sizes((*object)->type, found.items[0].variable->type);
        }
    }
}

/* The inputs or the outputs of a stage, by name and by location. */
typedef struct Interface {
    Globals globals;
    Map locations; /* each that is taken, plus one */
} Interface;

/* Locations beyond this are errors, so ranges need not be followed further. */
enum { LOCATION_LIMIT = 4096 };

static Ranges location_ranges(Linker *linker, Declaration declaration)
{
    Ranges ranges = {0};
    add_named_ranges(linker->arena, &ranges, declaration.variable,
                     &linker->program->stages[declaration.stage]->language);
    FOR_EACH (Range, range, ranges)
        range->count = MINIMUM(range->count, LOCATION_LIMIT);
    return ranges;
}

static void add_to_interface(Linker *linker, Interface *interface, Declaration declaration)
{
    add_global(linker, &interface->globals, declaration);
    Ranges ranges = location_ranges(linker, declaration);
    FOR_EACH (const Range, range, ranges)
        for (int i = 0; i < range->count; i++)
            *map_slot_number(linker->arena, &interface->locations, (uint64_t)range->first + (uint64_t)i + 1) =
                declaration.variable;
}

static bool has_global_name(const Globals *globals, const Name *name)
{
    return map_find(&globals->by_name, name) || map_find(&globals->by_anonymous_member, name);
}

/* Whether the other side of an interface has something of the same name, or at one of the same locations. */
static bool has_counterpart(Linker *linker, const Interface *other, Declaration declaration)
{
    const Variable *variable = declaration.variable;
    /* Section 4.3.9: a block's instance name means nothing outside its shader. */
    if (find_globals(linker, &other->globals, variable).count ||
        (variable->type->basic != BASIC_BLOCK && has_global_name(&other->globals, variable->name)))
        return true;
    if (variable->is_anonymous)
        FOR_EACH (const Member, member, variable->type->structure->members)
            if (has_global_name(&other->globals, member->name))
                return true;
    Ranges ranges = location_ranges(linker, declaration);
    FOR_EACH (const Range, range, ranges)
        for (int i = 0; i < range->count; i++)
            if (map_find_number(&other->locations, (uint64_t)range->first + (uint64_t)i + 1))
                return true;
    return false;
}

static bool is_users(const Variable *variable, Storage storage)
{
    return variable->qualifier->storage == storage && !variable->is_builtin && !variable->qualifier->builtin;
}

typedef struct InputUses {
    Arena *arena;
    Nodes nodes;
} InputUses;

static void note_input_use(Node *node, void *state)
{
    InputUses *uses = state;
    if (is_users(node->variable, STORAGE_INPUT))
        VECTOR_PUSH(uses->arena, uses->nodes, node);
}

static Nodes live_input_uses(Linker *linker, const Unit *unit, bool follows_globals)
{
    InputUses uses = {linker->arena};
    walk_live_variables(unit, follows_globals, note_input_use, &uses);
    return uses.nodes;
}

static void validate_inputs(Linker *linker, const Interface *outputs, const Unit *consumer)
{
    Nodes uses = live_input_uses(linker, consumer, false);
    Map matched = {0};
    FOR_EACH (Node *, use, uses) {
        Variable *input = (*use)->variable;
        if (map_find(&matched, input) ||
            has_counterpart(linker, outputs, (Declaration){input, consumer->language.stage})) {
            *map_slot(linker->arena, &matched, input) = input;
            continue;
        }
        Buffer text = {.arena = linker->arena};
        add_declaration_text(&text, input->type, input->qualifier, interface_name(input),
                             SHOW_QUALIFIERS | SHOW_TYPE);
        log_report(&linker->program->log, (*use)->location, ERROR_INPUT_WITHOUT_OUTPUT, linker->subject,
                   buffer_text(&text));
    }
}

/* --lto: inputs that are never read, and outputs that only those receive, become plain globals. Imitates
 * BLOCKS_STAY_LINKED. */

typedef struct Demotion {
    Arena *arena;
    Map qualifiers; /* the new ones, by the index of the variable, plus one */
} Demotion;

static void demote(Demotion *demotion, Variable *variable)
{
    if (variable->type->basic == BASIC_BLOCK)
        return;
    Qualifier *global =
        COPY(demotion->arena, Qualifier, &plain_qualifiers[STORAGE_GLOBAL][variable->qualifier->precision]);
    global->flags = variable->qualifier->flags & (QUALIFIER_INVARIANT | QUALIFIER_PRECISE);
    variable->qualifier = global;
    *map_slot_number(demotion->arena, &demotion->qualifiers, variable->index + 1ULL) = global;
}

static bool demote_use(Node *node, void *state)
{
    const Demotion *demotion = state;
    const Qualifier *global = node->kind == NODE_VARIABLE
                                  ? map_find_number(&demotion->qualifiers, node->variable->index + 1ULL)
                                  : NULL;
    if (global)
        node->qualifier = node->variable->qualifier = global;
    return true;
}

static bool find_barrier(Node *node, void *state)
{
    *(bool *)state |= node->op == OP_BARRIER;
    return true;
}

/* Past a barrier, the invocations of a patch can read each other's outputs (section 8.16). */
static bool reads_own_outputs(const Unit *unit)
{
    bool has_barrier = false;
    if (unit->language.stage == STAGE_TESSELLATION_CONTROL)
        walk_unit(unit, find_barrier, &has_barrier);
    return has_barrier;
}

static void remove_unread_inputs(Linker *linker, Unit *producer, Unit *consumer)
{
    Nodes uses = live_input_uses(linker, consumer, true);
    Map read = {0};
    FOR_EACH (Node *, use, uses)
        *map_slot_number(linker->arena, &read, (*use)->variable->index + 1ULL) = *use;

    Demotion demotion = {linker->arena};
    Interface inputs = {.globals.relation = STAGE_TO_NEXT};
    FOR_EACH (Variable *, object, consumer->linker_objects) {
        if (map_find_number(&read, (*object)->index + 1ULL))
            add_to_interface(linker, &inputs, (Declaration){*object, consumer->language.stage});
        else if (is_users(*object, STORAGE_INPUT))
            demote(&demotion, *object);
    }
    bool keeps_outputs = reads_own_outputs(producer);
    FOR_EACH (Variable *, object, producer->linker_objects)
        if (!keeps_outputs && is_users(*object, STORAGE_OUTPUT) &&
            !has_layout((*object)->qualifier, LAYOUT_XFB_OFFSET) &&
            !has_counterpart(linker, &inputs, (Declaration){*object, producer->language.stage}))
            demote(&demotion, *object);
    walk_unit(producer, demote_use, &demotion);
    walk_unit(consumer, demote_use, &demotion);
}

static void match_input(Linker *linker, const Interface *outputs, Stage from, Declaration input)
{
    set_subject_pair(linker, from, input.stage);
    if (reconcile_global(linker, &outputs->globals, input))
        return;
    const Qualifier *qualifier = input.variable->qualifier;
    const Variable *output =
        map_find_number(&outputs->locations, layout_value(qualifier, LAYOUT_LOCATION) + 1ULL);
    if (output && has_layout(qualifier, LAYOUT_LOCATION) &&
        wants_warnings(linker, linker->program->stages[from]))
        warn_of_input(&linker->program->log, output, from, input.variable, input.stage);
    /* Built-ins, and what has a location, match whichever blocks hold them, though the reference objects. */
    if (!input.variable->is_builtin && !location_ranges(linker, input).count) {
        set_subject(linker, from);
        check_anonymous_members(linker, &outputs->globals, input.variable);
    }
}

void link_stage_to_next(Linker *linker, Unit *producer, Unit *consumer)
{
    Stage from = producer->language.stage;
    Stage to = consumer->language.stage;
    Interface outputs = {.globals.relation = STAGE_TO_NEXT};
    FOR_EACH (Variable *, object, producer->linker_objects)
        if ((*object)->qualifier->storage == STORAGE_OUTPUT)
            add_to_interface(linker, &outputs, (Declaration){*object, from});

    FOR_EACH (Variable *, object, consumer->linker_objects)
        if ((*object)->qualifier->storage == STORAGE_INPUT)
            match_input(linker, &outputs, from, (Declaration){*object, to});
    set_subject_pair(linker, to, from);
    if (linker->options->validate_io)
        validate_inputs(linker, &outputs, consumer);
    if (linker->options->optimize && !linker->program->log.error_count)
        remove_unread_inputs(linker, producer, consumer);
}
