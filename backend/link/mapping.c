/* Assigning locations, descriptor sets and bindings. As in the reference, each stage is done by itself,
 * and locations are handed out without regard to those that the shader gives. */
#include "backend/link/linker.h"

#include "ir/block_layout.h"

#include <stdlib.h>

/* The first values that the reference cannot hold, unless its limits are relaxed. */
enum { BINDING_LIMIT = 0xffff, SET_LIMIT = 0x3f };

/* Tensors take bindings but have no shift; plain uniforms and atomic counters take none. */
enum { RESOURCE_TENSOR = RESOURCE_KIND_COUNT, NOT_A_RESOURCE };

typedef struct Entry {
    Variable *variable;
    Qualifier qualifier; /* as first used, then as mapped */
    bool is_used;
    bool is_live;
    const Qualifier *last_original, *last_mapped; /* most uses share a snapshot */
} Entry;

typedef struct Mapper {
    Program *program;
    Unit *unit;
    Arena *arena;
    const MapOptions *options;
    VECTOR(Entry) entries;
    Entry **by_index; /* of the variable */
    Nodes uses;
    Map taken;      /* bindings, by slot_key() */
    Map first_free; /* from each base on */
    int next_input, next_output, next_uniform;
} Mapper;

/* Finding the variables. */

static bool is_mappable(const Variable *variable)
{
    const Qualifier *qualifier = variable->qualifier;
    if (is_uniform_or_buffer(qualifier))
        return !has_layout(qualifier, LAYOUT_PUSH_CONSTANT) && !has_layout(qualifier, LAYOUT_SHADER_RECORD);
    return qualifier->storage == STORAGE_INPUT || qualifier->storage == STORAGE_OUTPUT;
}

static bool note_use(Node *node, void *state)
{
    Mapper *mapper = state;
    Entry *entry = node->kind == NODE_VARIABLE ? mapper->by_index[node->variable->index] : NULL;
    if (entry) {
        if (!entry->is_used)
            entry->qualifier = *node->qualifier;
        entry->is_used = true;
        VECTOR_PUSH(mapper->arena, mapper->uses, node);
    }
    return true;
}

static void note_live_use(Node *node, void *state)
{
    Entry *entry = ((Mapper *)state)->by_index[node->variable->index];
    if (entry)
        entry->is_live = true;
}

static void index_entries(Mapper *mapper)
{
    FOR_EACH (Entry, entry, mapper->entries)
        mapper->by_index[entry->variable->index] = entry;
}

/* What has a binding comes first, then what has a set; otherwise the order is that of declaration. */
static int compare_entries(const void *left, const void *right)
{
    const Entry *a = left;
    const Entry *b = right;
    int a_rank = 2 * has_layout(&a->qualifier, LAYOUT_BINDING) + has_layout(&a->qualifier, LAYOUT_SET);
    int b_rank = 2 * has_layout(&b->qualifier, LAYOUT_BINDING) + has_layout(&b->qualifier, LAYOUT_SET);
    if (a_rank != b_rank)
        return b_rank - a_rank;
    return (a->variable->index > b->variable->index) - (a->variable->index < b->variable->index);
}

static void gather_entries(Mapper *mapper)
{
    FOR_EACH (Variable *, object, mapper->unit->linker_objects)
        if (is_mappable(*object))
            VECTOR_PUSH(mapper->arena, mapper->entries, (Entry){*object, *(*object)->qualifier});
    if (!mapper->entries.count)
        return;
    mapper->by_index = NEW_ARRAY(mapper->arena, Entry *, mapper->program->context->variable_count);
    index_entries(mapper);
    walk_unit(mapper->unit, note_use, mapper);
    if (mapper->options->bindings)
        walk_live_variables(mapper->unit, true, note_live_use, mapper);
    qsort(mapper->entries.items, mapper->entries.count, sizeof(Entry), compare_entries);
    index_entries(mapper);
}

/* Locations. */

static int take_locations(int *next, int count)
{
    int first = *next;
    *next = (int)MINIMUM((int64_t)first + count, INT32_MAX);
    return first;
}

static bool needs_location(const Mapper *mapper, const Entry *entry)
{
    const Type *type = entry->variable->type;
    if (!mapper->options->locations || has_layout(&entry->qualifier, LAYOUT_LOCATION) ||
        entry->qualifier.builtin)
        return false;
    return !has_members(type) ||
           (type->structure->members.count && !type->structure->members.items[0].qualifier.builtin);
}

static void map_input_or_output(Mapper *mapper, Entry *entry)
{
    Qualifier *qualifier = &entry->qualifier;
    if (!needs_location(mapper, entry) || (qualifier->layout && qualifier->layout->decorations))
        return;
    Stage stage = mapper->unit->language.stage;
    const Type *type = entry->variable->type;
    if (is_array(type) && is_arrayed_io(qualifier, stage))
        type = type->element;
    int *next = qualifier->storage == STORAGE_INPUT ? &mapper->next_input : &mapper->next_output;
    layout_set(mapper->arena, qualifier, LAYOUT_LOCATION,
               take_locations(next, location_count(type, qualifier, stage)));
}

static void map_uniform_location(Mapper *mapper, Entry *entry)
{
    const Type *type = entry->variable->type;
    if (!needs_location(mapper, entry) || type->basic == BASIC_BLOCK || type->basic == BASIC_ATOMIC_UINT ||
        type->basic == BASIC_SPIRV_TYPE ||
        (!mapper->unit->language.target.opengl && type_contains(type, is_opaque)))
        return;
    const UniformLocation *chosen = NULL;
    FOR_EACH (const UniformLocation, given, mapper->options->uniform_locations)
        if (name_is(entry->variable->name, given->name))
            chosen = given;
    int location =
        chosen ? chosen->location : take_locations(&mapper->next_uniform, uniform_location_count(type));
    layout_set(mapper->arena, &entry->qualifier, LAYOUT_LOCATION, location);
}

/* Bindings. */

static int resource_kind(const Variable *variable)
{
    static const uint8_t of_sampler[] = {[SAMPLER_COMBINED] = RESOURCE_COMBINED_SAMPLER,
                                         [SAMPLER_TEXTURE] = RESOURCE_TEXTURE,
                                         [SAMPLER_IMAGE] = RESOURCE_IMAGE,
                                         [SAMPLER_PURE] = RESOURCE_SAMPLER,
                                         [SAMPLER_SUBPASS] = RESOURCE_TEXTURE,
                                         [SAMPLER_ATTACHMENT] = NOT_A_RESOURCE};
    const Type *type = variable->type;
    if (type->basic == BASIC_SAMPLER)
        return of_sampler[type->sampler.kind];
    if (type->basic == BASIC_ACCELERATION_STRUCTURE)
        return RESOURCE_ACCELERATION_STRUCTURE;
    if (variable->qualifier->storage == STORAGE_BUFFER)
        return RESOURCE_BUFFER_BLOCK;
    if (has_members(type))
        return RESOURCE_UNIFORM_BLOCK;
    return type->form == FORM_TENSOR ? RESOURCE_TENSOR : NOT_A_RESOURCE;
}

static int binding_base(const Mapper *mapper, int kind, int set)
{
    const BindingShift *chosen = NULL;
    FOR_EACH (const BindingShift, shift, mapper->options->shifts) {
        if ((int)shift->kind != kind || !in_stages(&mapper->unit->language, shift->stages))
            continue;
        if (shift->set == set || (shift->set == ALL_SETS && (!chosen || chosen->set == ALL_SETS)))
            chosen = shift;
    }
    return chosen ? chosen->base : 0;
}

/* The key of binding 0 in a set. Adding a binding's 32 bits gives that one's key. */
static uint64_t slot_key(const Mapper *mapper, int kind, int set)
{
    uint64_t space = mapper->options->bindings_per_resource_kind ? (uint64_t)kind + 1 : 1;
    return space << 60 | (uint64_t)(set & 0xfffffff) << 32;
}

/* The first of `count` free bindings in a row, from `base` on. */
static uint32_t find_free_bindings(Mapper *mapper, uint64_t key, uint32_t base, uint32_t count)
{
    void **slot = map_slot_number(mapper->arena, &mapper->first_free, key | base);
    if (!*slot)
        *slot = COPY(mapper->arena, uint32_t, &base);
    uint32_t *first_free = *slot;
    while (map_find_number(&mapper->taken, key | *first_free))
        ++*first_free;
    uint32_t start = *first_free;
    for (uint32_t binding = start; binding - start < count; binding++)
        if (map_find_number(&mapper->taken, key | binding))
            start = binding + 1;
    return start;
}

static void map_binding(Mapper *mapper, Entry *entry, int set)
{
    int kind = resource_kind(entry->variable);
    bool is_given = has_layout(&entry->qualifier, LAYOUT_BINDING);
    if (kind == NOT_A_RESOURCE || !(is_given || entry->is_live))
        return;
    /* In OpenGL each element of an array has a binding of its own. */
    const Type *type = entry->variable->type;
    uint32_t count = mapper->unit->language.target.opengl && is_sized_array(type)
                         ? (uint32_t)MINIMUM(element_count(type), BINDING_LIMIT)
                         : 1;
    uint64_t key = slot_key(mapper, kind, set);
    uint32_t base = (uint32_t)binding_base(mapper, kind, set);
    uint32_t binding = is_given ? base + (uint32_t)layout_value(&entry->qualifier, LAYOUT_BINDING)
                                : find_free_bindings(mapper, key, base, count);
    for (uint32_t i = 0; i < count; i++)
        *map_slot_number(mapper->arena, &mapper->taken, key | (binding + i)) = entry;
    if (binding >= (mapper->unit->options->relax_set_binding_limits ? INT32_MAX : BINDING_LIMIT))
        log_report(&mapper->program->log, NO_LOCATION, ERROR_MAPPED_BINDING_RANGE,
                   interface_name(entry->variable)->text);
    else
        layout_set(mapper->arena, &entry->qualifier, LAYOUT_BINDING, (int)binding);
}

static void map_uniform(Mapper *mapper, Entry *entry)
{
    int set = has_layout(&entry->qualifier, LAYOUT_SET)
                  ? layout_value(&entry->qualifier, LAYOUT_SET)
                  : mapper->options->default_set[mapper->unit->language.stage].value;
    map_binding(mapper, entry, set);
    map_uniform_location(mapper, entry);
    if (set < 0 || (set >= SET_LIMIT && !mapper->unit->options->relax_set_binding_limits))
        log_report(&mapper->program->log, NO_LOCATION, ERROR_MAPPED_SET_RANGE,
                   interface_name(entry->variable)->text);
    else
        layout_set(mapper->arena, &entry->qualifier, LAYOUT_SET, set);
}

/* Writing the results into the tree. */

static const Qualifier *mapped_qualifier(Mapper *mapper, Entry *entry, const Qualifier *original)
{
    static const LayoutId mapped[] = {LAYOUT_LOCATION, LAYOUT_SET, LAYOUT_BINDING};
    if (original != entry->last_original) {
        Qualifier qualifier = *original;
        for (size_t i = 0; i < COUNT_OF(mapped); i++)
            if (has_layout(&entry->qualifier, mapped[i]))
                layout_set(mapper->arena, &qualifier, mapped[i], layout_value(&entry->qualifier, mapped[i]));
        entry->last_original = original;
        entry->last_mapped = qualifier_snapshot(mapper->arena, qualifier);
    }
    return entry->last_mapped;
}

static void map_stage(Mapper *mapper)
{
    gather_entries(mapper);
    FOR_EACH (Entry, entry, mapper->entries) {
        if (is_uniform_or_buffer(&entry->qualifier))
            map_uniform(mapper, entry);
        else
            map_input_or_output(mapper, entry);
        entry->variable->qualifier = mapped_qualifier(mapper, entry, entry->variable->qualifier);
    }
    FOR_EACH (Node *, slot, mapper->uses) {
        Node *use = *slot;
        Entry *entry = mapper->by_index[use->variable->index];
        use->qualifier = mapped_qualifier(mapper, entry, use->qualifier);
        if (use->variable != entry->variable) /* another unit's declaration */
            use->variable->qualifier = use->qualifier;
    }
}

/* Under Vulkan, blocks and samplers are in set 0 even without being assigned to it. */
static bool is_assigned(const Variable *variable)
{
    const Qualifier *qualifier = variable->qualifier;
    if (!is_uniform_or_buffer(qualifier))
        return has_layout(qualifier, LAYOUT_LOCATION);
    bool has_set = has_layout(qualifier, LAYOUT_SET) || variable->type->basic == BASIC_BLOCK ||
                   variable->type->basic == BASIC_SAMPLER;
    return has_set && has_layout(qualifier, LAYOUT_BINDING);
}

static bool lacks_assignments(const Unit *unit)
{
    FOR_EACH (Variable *const, object, unit->linker_objects)
        if (is_mappable(*object) && !(*object)->is_builtin && !is_assigned(*object))
            return true;
    return false;
}

static bool has_work(const Program *program, const MapOptions *options, const Unit *unit)
{
    FOR_EACH (const BindingShift, shift, options->shifts)
        if (in_stages(&unit->language, shift->stages) && shift->base)
            return true;
    if (options->default_set[unit->language.stage].is_set)
        return true;
    /* With several units, a linker object may have gained what its uses lack. */
    return (options->locations || options->bindings) &&
           (program->unit_count > 1 || !is_vulkan(&unit->language) || lacks_assignments(unit));
}

void map_program(Program *program, const MapOptions *options)
{
    uint32_t earlier_errors = program->log.error_count;
    for (Stage stage = 0; stage < STAGE_COUNT && program->log.error_count == earlier_errors; stage++) {
        Unit *unit = program->stages[stage];
        if (unit && !has_call_tree(unit))
            return;
        if (unit && has_work(program, options, unit))
            map_stage(&(Mapper){program, unit, &program->context->arena, options,
                                .next_uniform = options->uniform_base});
    }
}
