/* Finds the variables that are only loaded, stored and indexed by constants, through any inlined calls. */
#include "backend/optimize/slots.h"

#include "backend/optimize/globals.h"

enum { MOST_SLOTS = 128 };

uint32_t count_slots(const Module *module, Id type)
{
    uint32_t opcode = opcode_defining(module, type);
    uint32_t parts = opcode == SpvOpTypeStruct || opcode == SpvOpTypeArray ? part_count(module, type) : 0;
    uint32_t count = parts <= MOST_SLOTS ? slots_before(module, type, parts) : 0;
    return count <= MOST_SLOTS ? count : 0;
}

uint32_t slots_before(const Module *module, Id type, uint32_t position)
{
    if (opcode_defining(module, type) == SpvOpTypeArray)
        return position * slot_count(module, part_type(module, type, 0));
    uint32_t count = 0;
    for (uint32_t i = 0; i < position; i++)
        count += slot_count(module, part_type(module, type, i));
    return count;
}

typedef struct Finder {
    Module *module;
    Usage usage;
    uint32_t block;
    bool is_in_entry_point; /* and only there, once calls are inlined */
    bool is_inlined;
    bool writes_privates;
    bool *function_writes_privates;
} Finder;

static void add_reach(Finder *finder, Id pointer, Reach reach)
{
    finder->usage.reach_of[pointer] = finder->usage.reaches.count;
    VECTOR_PUSH(finder->module->arena, finder->usage.reaches, reach);
}

static void add_local(Finder *finder, Id id)
{
    const Module *module = finder->module;
    const Value *value = value_of(module, id);
    Id type = pointee_type(module, value->type);
    add_reach(finder, id, (Reach){finder->usage.locals.count, 0, type});
    bool escapes = value->flags & (IS_VOLATILE | IS_DESCRIBED | IS_KEPT) ||
                   value_of(module, type)->flags & IS_BOUND_TO_BLOCK;
    VECTOR_PUSH(module->arena, finder->usage.locals, (Local){id, escapes});
}

static bool is_private(const Finder *finder, const Local *local)
{
    return local <= finder->usage.locals.items + finder->usage.privates.count;
}

/* Null for a pointer to anything else. Only a whole store leaves nothing of an earlier time round a loop. */
static Local *note_access(Finder *finder, Id pointer, const uint32_t *instruction)
{
    uint32_t reach = finder->usage.reach_of[pointer];
    if (!reach)
        return NULL;
    Local *local = &finder->usage.locals.items[finder->usage.reaches.items[reach].local];
    if (is_private(finder, local)) {
        local->escapes |= !finder->is_in_entry_point;
    } else if (!local->first_block) {
        bool is_whole_store = opcode_of(instruction) == SpvOpStore && instruction[1] == local->id;
        bool is_fresh = is_whole_store || !finder->module->body.blocks.items[finder->block].is_in_loop;
        local->birth = is_fresh ? instruction : NULL;
    }
    local->first_block = local->first_block ? local->first_block : finder->block;
    local->last_block = finder->block;
    return local;
}

static void note_escape(Finder *finder, Id pointer, const uint32_t *instruction)
{
    Local *local = note_access(finder, pointer, instruction);
    if (local)
        local->escapes = true;
}

static void note_write(Finder *finder, Local *local, Id pointer)
{
    local->is_written = true;
    local->is_written_elsewhere |= finder->is_inlined;
    finder->writes_privates |= is_private(finder, local);
    VECTOR_PUSH(finder->module->arena, finder->usage.writes, finder->usage.reach_of[pointer]);
}

/* Only a vector's lane may be chosen at run time. */
static bool descend(const Module *module, Reach *reach, Id index)
{
    Id type = reach->type;
    uint64_t position;
    bool is_known = read_constant(module, index, &position) && position < part_count(module, type);
    if (is_split(module, type) && is_known)
        reach->first += slots_before(module, type, (uint32_t)position);
    else if (lane_count(module, type) || (is_known && opcode_defining(module, type) == SpvOpTypeMatrix))
        reach->is_within_slot = true;
    else
        return false;
    reach->type = part_type(module, type, (uint32_t)position);
    return true;
}

static void note_chain(Finder *finder, const uint32_t *chain)
{
    Local *local = note_access(finder, chain[3], chain);
    if (!local)
        return;
    Reach reach = finder->usage.reaches.items[finder->usage.reach_of[chain[3]]];
    for (uint32_t i = 4; i < length_of(chain) && !local->escapes; i++)
        local->escapes = !descend(finder->module, &reach, chain[i]);
    add_reach(finder, chain[2], reach);
}

static void note_call(Finder *finder, const uint32_t *call)
{
    const Module *module = finder->module;
    const Function *callee = function_of(module, &module->body, call[3]);
    for (uint32_t i = 0; i < callee->parameter_count; i++) {
        Local *argument = note_access(finder, call[4 + i], call);
        const Local *parameter = local_of(&finder->usage, parameter_id(callee, i));
        if (!argument)
            continue;
        argument->escapes |= parameter->escapes;
        if (parameter->is_written)
            note_write(finder, argument, call[4 + i]);
    }
    if (finder->function_writes_privates[value_of(module, call[3])->offset]) {
        finder->writes_privates = true;
        VECTOR_PUSH(module->arena, finder->usage.writes, 0);
    }
}

static void note_instruction(Finder *finder, const uint32_t *instruction)
{
    const Module *module = finder->module;
    uint32_t opcode = opcode_of(instruction);
    if (opcode == SpvOpLoad || opcode == SpvOpStore) {
        Id pointer = instruction[opcode == SpvOpLoad ? 3 : 1];
        Local *local = note_access(finder, pointer, instruction);
        if (local && ordering_of(instruction) & SpvMemoryAccessVolatileMask)
            local->escapes = true;
        if (local && opcode == SpvOpStore)
            note_write(finder, local, pointer);
    } else if (is_access_chain(opcode)) {
        note_chain(finder, instruction);
    } else if (opcode == SpvOpFunctionCall) {
        note_call(finder, instruction);
    } else if (debug_number(module, instruction) == NonSemanticShaderDebugInfo100DebugDeclare) {
        note_access(finder, instruction[6], instruction);
    } else if (opcode != SpvOpVariable) {
        /* Of the generator's instructions, those without effects take no pointers. */
        OpcodeRow row = row_of(module, instruction);
        if (row.effect != EFFECT_NONE || opcode == SpvOpCopyObject)
            FOR_EACH_ID(position, row, instruction)
        note_escape(finder, instruction[position], instruction);
    }
}

/* The generator passes even an `in` parameter as a pointer to a copy. */
static bool may_be_value(const Module *module, const Function *function, Id parameter)
{
    Id type = pointee_type(module, type_of(module, parameter));
    return !function->is_root && function->first_block != function->end_block &&
           !(value_of(module, parameter)->flags & IS_DECORATED) &&
           (scalar_of(module, type).kind != SCALAR_OTHER || opcode_defining(module, type) == SpvOpTypeMatrix);
}

static void add_locals(Finder *finder, const Function *function)
{
    const Module *module = finder->module;
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        Id parameter = parameter_id(function, i);
        if (memory_of(module, parameter) == MEMORY_LOCAL &&
            (function->is_inlined || may_be_value(module, function, parameter)))
            add_local(finder, parameter);
        else
            finder->usage.reach_of[parameter] = 0;
    }
    FOR_EACH (const uint32_t, variable, function->variables)
        add_local(finder, *variable);
}

static void note_function(Finder *finder, const Function *function)
{
    Module *module = finder->module;
    Usage *usage = &finder->usage;
    uint32_t first_local = usage->locals.count;
    add_locals(finder, function);
    finder->is_inlined = function->is_inlined;
    finder->writes_privates = false;
    for (finder->block = function->first_block; finder->block < function->end_block; finder->block++) {
        usage->write_range[2 * finder->block] = usage->writes.count;
        FOR_EACH_IN_BLOCK(instruction, &module->body, &module->body.blocks.items[finder->block])
        note_instruction(finder, instruction);
        usage->write_range[2 * finder->block + 1] = usage->writes.count;
    }
    for (uint32_t i = first_local; i < usage->locals.count; i++) {
        Local *local = &usage->locals.items[i];
        bool is_parameter = opcode_defining(module, local->id) == SpvOpFunctionParameter;
        bool is_plain_variable = !is_parameter && length_of(definition_of(module, local->id)) == 4;
        local->escapes |= is_parameter && !function->is_inlined && local->is_written;
        if (!is_plain_variable || local->last_block >= module->body.blocks.items[local->first_block].run_end)
            local->birth = NULL;
    }
    finder->function_writes_privates[function - module->body.functions.items] = finder->writes_privates;
}

/* By function: whether its code will also lie outside the entry point. */
static bool *find_outside(const Module *module, Words order)
{
    const Body *body = &module->body;
    bool *is_outside = NEW_ARRAY(module->arena, bool, body->functions.count);
    for (uint32_t i = order.count; i-- > 0;) {
        const Function *function = &body->functions.items[order.items[i]];
        if (!(is_outside[order.items[i]] |=
              !function->is_inlined && function_id(function) != module->entry_point))
            continue;
        for (uint32_t block = function->first_block; block < function->end_block; block++)
            FOR_EACH_IN_BLOCK(instruction, body, &body->blocks.items[block])
        if (opcode_of(instruction) == SpvOpFunctionCall)
            is_outside[value_of(module, instruction[3])->offset] = true;
    }
    return is_outside;
}

Usage find_usage(Module *module, Words order)
{
    Arena *arena = module->arena;
    const Body *body = &module->body;
    Finder finder = {module, .function_writes_privates = NEW_ARRAY(arena, bool, body->functions.count)};
    Usage *usage = &finder.usage;
    usage->reach_of = NEW_ARRAY(arena, uint32_t, module->values.count);
    usage->write_range = NEW_ARRAY(arena, uint32_t, 2 * body->blocks.count);
    /* The first of each stands for all other memory. */
    VECTOR_PUSH(arena, usage->reaches, (Reach){0});
    VECTOR_PUSH(arena, usage->locals, (Local){.escapes = true});
    FOR_EACH_INSTRUCTION(global, module->globals.items, module->globals.items + module->globals.count)
    {
        if (opcode_of(global) == SpvOpVariable && global[3] == SpvStorageClassPrivate) {
            VECTOR_PUSH(arena, usage->privates, usage->locals.count);
            add_local(&finder, global[2]);
        }
    }
    const bool *is_outside = find_outside(module, order);
    FOR_EACH (const uint32_t, position, order) {
        finder.is_in_entry_point = !is_outside[*position];
        note_function(&finder, &body->functions.items[*position]);
    }
    FOR_EACH (const Local, local, usage->locals)
        usage->has_candidates |= !local->escapes && local->first_block;
    return finder.usage;
}
