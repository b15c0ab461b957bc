/* Assigning locations, descriptor sets and bindings. The stages of a program agree on them by name. */
#include "backend/link/linker.h"
#include "backend/link/locations.h"

/* The first values that are too large. Imitates MAPPING_CEILINGS. */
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

/* A binding that was handed out. */
typedef struct Bound {
    uint64_t key; /* of its request, with the base */
    uint32_t binding;
} Bound;

/* What the stages have in common. */
typedef struct Common {
    LocationSpace inputs, outputs; /* of the present stage */
    LocationSpace uniforms;
    Map taken;   /* bindings, by a request's common key */
    Map by_name; /* to Bound */
} Common;

typedef struct Mapper {
    Program *program;
    Unit *unit;
    Arena *arena;
    const MapOptions *options;
    Common *common;
    VECTOR(Entry) entries;
    Entry **by_index; /* of the variable */
    Nodes uses;
    Map taken;      /* bindings, by a request's key */
    Map first_free; /* from each base on */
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
    VECTOR_SORT(mapper->arena, mapper->entries, compare_entries);
    index_entries(mapper);
}

/* Locations. */

static void map_location(Mapper *mapper, Entry *entry)
{
    if (!mapper->options->locations || has_layout(&entry->qualifier, LAYOUT_LOCATION))
        return;
    const Variable *variable = entry->variable;
    const Language *language = &mapper->unit->language;
    Common *common = mapper->common;
    LocationSpace *side = is_pipe_input(variable->qualifier) ? &common->inputs : &common->outputs;
    /* It may have gained its location from another unit, after its first use. */
    int location =
        has_layout(variable->qualifier, LAYOUT_LOCATION) ? layout_value(variable->qualifier, LAYOUT_LOCATION)
        : is_uniform_or_buffer(variable->qualifier) ? place_uniform(&common->uniforms, variable, language)
                                                    : place_in_interface(side, variable, language);
    if (location != NO_PLACE)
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

/* The bindings that one resource needs. */
typedef struct Request {
    uint64_t key, common_key; /* of binding 0 in its set: adding a binding's 32 bits gives that one's key */
    uint32_t base, count;
} Request;

static uint64_t slot_key(bool is_per_kind, int kind, int set)
{
    return (is_per_kind ? (uint64_t)kind + 1 : 1) << 60 | (uint64_t)(set & 0xfffffff) << 32;
}

static int set_of(const Mapper *mapper, const Qualifier *qualifier)
{
    return has_layout(qualifier, LAYOUT_SET)
               ? layout_value(qualifier, LAYOUT_SET)
               : mapper->options->default_set[mapper->unit->language.stage].value;
}

/* In OpenGL each element of an array has a binding of its own, and each kind of resource its own bindings,
 * though the reference keeps the kinds of one stage apart. */
static Request request_of(const Mapper *mapper, const Variable *variable, int set)
{
    int kind = resource_kind(variable);
    bool is_opengl = mapper->unit->language.target.opengl;
    bool is_per_kind = mapper->options->bindings_per_resource_kind;
    int count = is_opengl && is_sized_array(variable->type) ? element_count(variable->type) : 1;
    return (Request){slot_key(is_per_kind, kind, set), slot_key(is_per_kind || is_opengl, kind, set),
                     (uint32_t)binding_base(mapper, kind, set), (uint32_t)MINIMUM(count, BINDING_LIMIT)};
}

static bool is_taken(const Mapper *mapper, Request request, uint32_t binding)
{
    return map_find_number(&mapper->taken, request.key | binding) ||
           map_find_number(&mapper->common->taken, request.common_key | binding);
}

static uint32_t find_free_bindings(Mapper *mapper, Request request)
{
    void **slot = map_slot_number(mapper->arena, &mapper->first_free, request.common_key | request.base);
    if (!*slot)
        *slot = COPY(mapper->arena, uint32_t, &request.base);
    uint32_t *first_free = *slot;
    while (is_taken(mapper, request, *first_free))
        ++*first_free;
    uint32_t start = *first_free;
    for (uint32_t binding = start; binding - start < request.count; binding++)
        if (is_taken(mapper, request, binding))
            start = binding + 1;
    return start;
}

static void take_bindings(Mapper *mapper, const Variable *variable, Request request, uint32_t binding)
{
    Common *common = mapper->common;
    for (uint32_t i = 0; i < request.count; i++) {
        *map_slot_number(mapper->arena, &mapper->taken, request.key | (binding + i)) = common;
        *map_slot_number(mapper->arena, &common->taken, request.common_key | (binding + i)) = common;
    }
    *map_slot(mapper->arena, &common->by_name, interface_name(variable)) =
        COPY(mapper->arena, Bound, (&(Bound){request.common_key | request.base, binding}));
}

static void reserve_named_bindings(Mapper *mapper)
{
    FOR_EACH (Variable *const, object, mapper->unit->linker_objects) {
        const Qualifier *qualifier = (*object)->qualifier;
        if (!has_layout(qualifier, LAYOUT_BINDING) || resource_kind(*object) == NOT_A_RESOURCE)
            continue;
        Request request = request_of(mapper, *object, set_of(mapper, qualifier));
        take_bindings(mapper, *object, request,
                      request.base + (uint32_t)layout_value(qualifier, LAYOUT_BINDING));
    }
}

/* A resource has the binding that it has in another stage, unless the stages are shifted apart. */
static uint32_t choose_binding(Mapper *mapper, const Entry *entry, Request request)
{
    if (has_layout(&entry->qualifier, LAYOUT_BINDING))
        return request.base + (uint32_t)layout_value(&entry->qualifier, LAYOUT_BINDING);
    const Bound *bound = map_find(&mapper->common->by_name, interface_name(entry->variable));
    return bound && bound->key == (request.common_key | request.base) ? bound->binding
                                                                      : find_free_bindings(mapper, request);
}

static void map_binding(Mapper *mapper, Entry *entry, int set)
{
    if (resource_kind(entry->variable) == NOT_A_RESOURCE ||
        !(has_layout(&entry->qualifier, LAYOUT_BINDING) || entry->is_live))
        return;
    Request request = request_of(mapper, entry->variable, set);
    uint32_t binding = choose_binding(mapper, entry, request);
    take_bindings(mapper, entry->variable, request, binding);
    if (binding >= (mapper->unit->options->relax_set_binding_limits ? INT32_MAX : BINDING_LIMIT))
        log_report(&mapper->program->log, NO_LOCATION, ERROR_MAPPED_BINDING_RANGE,
                   interface_name(entry->variable)->text);
    else
        layout_set(mapper->arena, &entry->qualifier, LAYOUT_BINDING, (int)binding);
}

static void map_resource(Mapper *mapper, Entry *entry)
{
    int set = set_of(mapper, &entry->qualifier);
    map_binding(mapper, entry, set);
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
            map_resource(mapper, entry);
        map_location(mapper, entry);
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

static const Unit *stage_after(const Program *program, Stage stage)
{
    while (++stage < STAGE_COUNT)
        if (program->stages[stage])
            return program->stages[stage];
    return NULL;
}

void map_program(Program *program, const MapOptions *options)
{
    Arena *arena = &program->context->arena;
    Common common = {0};
    if (options->locations)
        common.uniforms = uniform_space(program, options);
    for (Stage stage = 0; stage < STAGE_COUNT && options->bindings && program->unit_count > 1; stage++)
        if (program->stages[stage])
            reserve_named_bindings(&(Mapper){program, program->stages[stage], arena, options, &common});

    uint32_t earlier_errors = program->log.error_count;
    for (Stage stage = 0; stage < STAGE_COUNT && program->log.error_count == earlier_errors; stage++) {
        Unit *unit = program->stages[stage];
        if (unit && !has_call_tree(unit))
            return;
        if (!unit || !has_work(program, options, unit))
            continue;
        if (options->locations) {
            common.inputs = input_space(arena, unit, &common.outputs);
            common.outputs = output_space(arena, unit, stage_after(program, stage));
        }
        map_stage(&(Mapper){program, unit, arena, options, &common});
    }
}
