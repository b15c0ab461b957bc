/* Variables, loads, stores and access chains: in slots where a variable is split, and otherwise in memory,
 * of which a pointer remembers what it held until that kind of memory is written. */
#include "backend/optimize/rebuild/rebuilder.h"

static Place *place_at(const Rebuilder *rebuilder, uint32_t pointer)
{
    return &rebuilder->places.items[pointer & ~IS_PLACE];
}

static uint32_t add_place(Rebuilder *rebuilder, Place place)
{
    VECTOR_PUSH(rebuilder->arena, rebuilder->places, place);
    return IS_PLACE | (rebuilder->places.count - 1);
}

/* Slots. These recurse over a split type, whose depth the front end bounds. */

static void add_slots(Rebuilder *rebuilder, Id type, uint16_t traits)
{
    const Module *module = rebuilder->module;
    if (!is_split(module, type)) {
        add_slot(rebuilder, type, traits);
        return;
    }
    for (uint32_t i = 0, count = part_count(module, type); i < count; i++)
        add_slots(rebuilder, part_type(module, type, i), traits);
}

static Id gather(Rebuilder *rebuilder, Id type, uint32_t slot)
{
    const Module *module = rebuilder->module;
    if (!is_split(module, type))
        return read_slot(rebuilder, slot);
    uint32_t first = rebuilder->values.count, count = part_count(module, type);
    for (uint32_t i = 0; i < count; i++) {
        Id part = gather(rebuilder, part_type(module, type, i), slot);
        VECTOR_PUSH(rebuilder->arena, rebuilder->values, part);
        slot += slot_count(module, part_type(module, type, i));
    }
    rebuilder->values.count = first;
    spend(rebuilder, count);
    return compute(rebuilder,
                   &(Operation){SpvOpCompositeConstruct, 0, type, count, rebuilder->values.items + first});
}

static void scatter(Rebuilder *rebuilder, const Place *variable, Id type, uint32_t slot, Id value)
{
    const Module *module = rebuilder->module;
    if (!is_split(module, type)) {
        write_slot(rebuilder, slot, value);
        if (variable->debug_variable)
            describe_slot(rebuilder, variable, slot);
        return;
    }
    spend(rebuilder, part_count(module, type));
    for (uint32_t i = 0, count = part_count(module, type); i < count; i++) {
        Id inner = part_type(module, type, i);
        Id part = compute(rebuilder, &(Operation){SpvOpCompositeExtract, 0, inner, OPERANDS(value, i)});
        scatter(rebuilder, variable, inner, slot, part);
        slot += slot_count(module, inner);
    }
}

/* Within a slot. */

static Id extract(Rebuilder *rebuilder, uint16_t traits, Id composite, Id index)
{
    const Module *module = rebuilder->module;
    Id type = part_type(module, type_of(module, composite), 0);
    uint64_t position;
    if (read_constant(module, index, &position) && position < part_count(module, type_of(module, composite)))
        return compute(rebuilder, &(Operation){SpvOpCompositeExtract, traits, type,
                                               OPERANDS(composite, (uint32_t)position)});
    return number(rebuilder,
                  &(Operation){SpvOpVectorExtractDynamic, traits, type, OPERANDS(composite, index)});
}

static Id insert(Rebuilder *rebuilder, uint16_t traits, Id composite, Id index, Id part)
{
    const Module *module = rebuilder->module;
    Id type = type_of(module, composite);
    uint64_t position;
    if (read_constant(module, index, &position) && position < part_count(module, type))
        return compute(rebuilder, &(Operation){SpvOpCompositeInsert, traits, type,
                                               OPERANDS(part, composite, (uint32_t)position)});
    return number(rebuilder,
                  &(Operation){SpvOpVectorInsertDynamic, traits, type, OPERANDS(composite, part, index)});
}

static Id load_place(Rebuilder *rebuilder, const Place *place)
{
    if (!place->indices[0])
        return gather(rebuilder, place->type, place->slot);
    uint16_t traits = rebuilder->slots.items[place->slot].traits;
    Id value = extract(rebuilder, traits, read_slot(rebuilder, place->slot), place->indices[0]);
    return place->indices[1] ? extract(rebuilder, traits, value, place->indices[1]) : value;
}

static void store_place(Rebuilder *rebuilder, const Place *place, Id value)
{
    Id type = place->type;
    if (place->indices[0]) {
        uint16_t traits = rebuilder->slots.items[place->slot].traits;
        Id whole = read_slot(rebuilder, place->slot);
        if (place->indices[1])
            value = insert(rebuilder, traits, extract(rebuilder, traits, whole, place->indices[0]),
                           place->indices[1], value);
        value = insert(rebuilder, traits, whole, place->indices[0], value);
        type = rebuilder->slots.items[place->slot].type;
    }
    scatter(rebuilder, place_at(rebuilder, place->variable), type, place->slot, value);
}

/* Variables. */

static Id copy_variable(Rebuilder *rebuilder, Id variable)
{
    Module *module = rebuilder->module;
    Value original = *value_of(module, variable);
    Id copy =
        write_operation(module, &module->globals, GLOBAL,
                        &(Operation){SpvOpVariable, 0, original.type, OPERANDS(SpvStorageClassFunction)});
    value_of(module, copy)->flags = original.flags & (uint16_t)~IS_LIVE;
    value_of(module, copy)->annotations = original.annotations;
    VECTOR_PUSH(rebuilder->arena, VECTOR_LAST(module->body.functions).variables, copy);
    return copy;
}

/* An initializer is stored, since an inlined function may begin many times. */
void begin_holding(Rebuilder *rebuilder, Id variable, Id initializer)
{
    Module *module = rebuilder->module;
    uint32_t pointer;
    if (local_of(&rebuilder->usage, variable)->escapes) {
        pointer = copy_variable(rebuilder, variable);
        if (initializer) {
            emit_statement(rebuilder, SpvOpStore, OPERANDS(pointer, initializer));
            renew_memory(rebuilder, MEMORY_LOCAL);
        }
    } else {
        Id type = pointee_type(module, type_of(module, variable));
        pointer = add_place(rebuilder, (Place){rebuilder->slots.count, type, rebuilder->places.count});
        add_slots(rebuilder, type, traits_of(module, variable) & TRAIT_RELAXED);
        spend(rebuilder, slot_count(module, type));
        if (initializer)
            store_place(rebuilder, place_at(rebuilder, pointer), initializer);
    }
    value_of(module, variable)->mapped = pointer;
}

void begin_variable(Rebuilder *rebuilder, Id variable)
{
    const uint32_t *definition = definition_of(rebuilder->module, variable);
    begin_holding(rebuilder, variable, length_of(definition) > 4 ? definition[4] : 0);
}

uint32_t mapped_pointer(Rebuilder *rebuilder, Id pointer, const uint32_t *instruction)
{
    const Local *local = local_of(&rebuilder->usage, pointer);
    if (local->birth == instruction && local->id == pointer && !local->escapes)
        begin_variable(rebuilder, pointer);
    return value_of(rebuilder->module, pointer)->mapped;
}

/* Instructions. */

static uint32_t descend(Rebuilder *rebuilder, Place place, const uint32_t *chain)
{
    const Module *module = rebuilder->module;
    for (uint32_t i = 4; i < length_of(chain); i++) {
        Id index = mapped(rebuilder, chain[i]);
        uint64_t position = 0;
        if (is_split(module, place.type) && read_constant(module, index, &position))
            place.slot += slots_before(module, place.type, (uint32_t)position);
        else
            place.indices[place.indices[0] != 0] = index;
        place.type = part_type(module, place.type, (uint32_t)position);
    }
    return add_place(rebuilder, place);
}

/* The generator counts members with signed integers and lanes with unsigned ones. */
static Id constant_index(Rebuilder *rebuilder, Id index)
{
    Module *module = rebuilder->module;
    Id type = type_of(module, index);
    uint64_t position;
    if (!read_constant(module, index, &position))
        return index;
    if (signed_value(position, definition_of(module, type)[2]) < 0)
        return as_variable(rebuilder, index);
    return position > INT8_MAX || type == module->index_type
               ? index
               : scalar_constant(module, module->index_type, position);
}

void rebuild_chain(Rebuilder *rebuilder, const uint32_t *chain)
{
    Module *module = rebuilder->module;
    uint32_t base = mapped_pointer(rebuilder, chain[3], chain);
    if (base & IS_PLACE) {
        value_of(module, chain[2])->mapped = descend(rebuilder, *place_at(rebuilder, base), chain);
        return;
    }
    Operation operation = map_operation(rebuilder, chain);
    uint16_t inherited =
        value_of(module, base)->flags & (IS_VOLATILE | IS_SPECULATIVE | UINT16_MAX << MEMORY_SHIFT);
    if (opcode_defining(module, base) != SpvOpVariable && !is_access_chain(opcode_defining(module, base)))
        inherited &= (uint16_t)~IS_SPECULATIVE;
    for (uint32_t i = 1; i < operation.count; i++) {
        rebuilder->operands.items[i] = constant_index(rebuilder, operation.operands[i]);
        if (!is_constant(module, operation.operands[i]))
            inherited &= (uint16_t)~IS_SPECULATIVE;
    }
    Id pointer = value_of(module, chain[2])->flags & IS_DECORATED ? copy_instruction(rebuilder, chain)
                                                                  : number(rebuilder, &operation);
    value_of(module, pointer)->flags |= inherited;
    value_of(module, chain[2])->mapped = pointer;
}

static void remember(Rebuilder *rebuilder, Id pointer, Id value)
{
    Value *held = value_of(rebuilder->module, pointer);
    held->held = value;
    held->version = rebuilder->slots.items[memory_of(rebuilder->module, pointer)].value;
}

/* A pointer that is a phi needs `held` for its replacement, so only these remember. */
static bool can_remember(const Module *module, Id pointer, const uint32_t *access)
{
    uint32_t opcode = opcode_defining(module, pointer);
    return (is_access_chain(opcode) || opcode == SpvOpVariable || opcode == SpvOpFunctionParameter) &&
           memory_of(module, pointer) != MEMORY_SHARED && !ordering_of(access);
}

Id load_argument(Rebuilder *rebuilder, Id argument, const uint32_t *call)
{
    const Module *module = rebuilder->module;
    uint32_t pointer = mapped_pointer(rebuilder, argument, call);
    if (pointer & IS_PLACE)
        return load_place(rebuilder, place_at(rebuilder, pointer));
    Id type = pointee_type(module, type_of(module, argument));
    return emit(rebuilder, &(Operation){SpvOpLoad, traits_of(module, argument), type, OPERANDS(pointer)});
}

/* What a plain load would give, or 0 if that is not known. */
static Id recall(const Rebuilder *rebuilder, Id pointer, uint16_t traits)
{
    const Module *module = rebuilder->module;
    const Value *known = value_of(module, pointer);
    bool loses_precision = traits_of(module, known->held) & ~traits & TRAIT_RELAXED &&
                           opcode_defining(module, known->held) == SpvOpLoad;
    bool is_current = known->version == rebuilder->slots.items[memory_of(module, pointer)].value;
    return is_current && is_available(rebuilder, known->held) && !loses_precision ? known->held : 0;
}

static void remember_load(Rebuilder *rebuilder, Id pointer, Id value)
{
    remember(rebuilder, pointer, value);
    value_of(rebuilder->module, value)->flags |= value_of(rebuilder->module, pointer)->flags & IS_SPECULATIVE;
}

/* An input that is a vector is loaded once, whole. Returns 0 for any other pointer. */
static Id load_lane(Rebuilder *rebuilder, Id pointer, uint16_t traits)
{
    const Module *module = rebuilder->module;
    if (!(value_of(module, pointer)->flags & IS_SPECULATIVE) ||
        !is_access_chain(opcode_defining(module, pointer)))
        return 0;
    Id input = definition_of(module, pointer)[3], index = definition_of(module, pointer)[4];
    Id type = pointee_type(module, type_of(module, input));
    if (!lane_count(module, type) || scalar_of(module, type).kind == SCALAR_OTHER)
        return 0;
    Id whole = recall(rebuilder, input, traits);
    if (!whole) {
        whole = emit(rebuilder, &(Operation){SpvOpLoad, traits & TRAIT_RELAXED, type, OPERANDS(input)});
        remember_load(rebuilder, input, whole);
    }
    return extract(rebuilder, traits, whole, index);
}

void rebuild_load(Rebuilder *rebuilder, const uint32_t *load)
{
    const Module *module = rebuilder->module;
    uint32_t pointer = mapped_pointer(rebuilder, load[3], load);
    if (pointer & IS_PLACE) {
        set_result(rebuilder, load, load_place(rebuilder, place_at(rebuilder, pointer)));
    } else if (!can_remember(module, pointer, load) || value_of(module, load[2])->flags & IS_DECORATED) {
        copy_instruction(rebuilder, load);
        if (ordering_of(load))
            renew_all_memory(rebuilder);
    } else {
        Id value = recall(rebuilder, pointer, traits_of(module, load[2]));
        value = value ? value : load_lane(rebuilder, pointer, traits_of(module, load[2]));
        if (value)
            set_result(rebuilder, load, value);
        else
            remember_load(rebuilder, pointer, copy_instruction(rebuilder, load));
    }
}

/* A store past the end of a buffer may be dropped, so what is read back is not known. */
void rebuild_store(Rebuilder *rebuilder, const uint32_t *store)
{
    const Module *module = rebuilder->module;
    uint32_t pointer = mapped_pointer(rebuilder, store[1], store);
    if (pointer & IS_PLACE) {
        store_place(rebuilder, place_at(rebuilder, pointer), mapped(rebuilder, store[2]));
        return;
    }
    copy_instruction(rebuilder, store);
    Memory memory = memory_of(module, pointer);
    if (memory == MEMORY_SHARED || memory == MEMORY_CONSTANT || ordering_of(store)) {
        renew_all_memory(rebuilder);
        return;
    }
    renew_memory(rebuilder, memory);
    if (memory != MEMORY_BUFFER && can_remember(module, pointer, store))
        remember(rebuilder, pointer, value_of(module, store[2])->mapped);
}
