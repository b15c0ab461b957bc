/* The default blocks of the relaxed Vulkan rules: one for a unit's loose uniforms, and one for the atomic
 * counters of each binding, which become plain uints. The linker joins those of all units. */
#include "semantic/types/lifting.h"

#include "ir/type_text.h"
#include "semantic/declarations/internal.h"
#include "semantic/layout/layout.h"
#include "semantic/names.h"
#include "support/messages/relaxed.h"

static const BlockOverride *find_override(const Sema *sema, const char *name)
{
    const BlockOverride *found = NULL;
    FOR_EACH (const BlockOverride, override, sema->options->relaxed_blocks.overrides)
        if (strcmp(override->name, name) == 0)
            found = override;
    return found;
}

void override_block_storage(Sema *sema, const char *name, Qualifier *qualifier)
{
    const BlockOverride *override = find_override(sema, name);
    if (!override)
        return;
    qualifier->storage = override->backing == BACKING_BUFFER ? STORAGE_BUFFER : STORAGE_UNIFORM;
    if (override->backing == BACKING_UNIFORM && qualifier->packing == PACKING_STD430)
        qualifier->packing = PACKING_STD140;
    if (override->backing != BACKING_PUSH_CONSTANT) {
        layout_clear(sema->arena, qualifier, LAYOUT_PUSH_CONSTANT);
        return;
    }
    layout_set(sema->arena, qualifier, LAYOUT_PUSH_CONSTANT, 0);
    layout_clear(sema->arena, qualifier, LAYOUT_SET);
    layout_clear(sema->arena, qualifier, LAYOUT_BINDING);
}

/* Making blocks. */

static void set_if_given(Sema *sema, Qualifier *qualifier, LayoutId id, Setting setting)
{
    if (setting.is_set)
        layout_set(sema->arena, qualifier, id, setting.value);
}

/* `option_name` is what the options call the block. Imitates DEFAULT_BLOCK_BANK. */
static Variable *new_default_block(Sema *sema, Location location, const char *name, const char *option_name,
                                   Qualifier qualifier)
{
    override_block_storage(sema, option_name, &qualifier);
    if (has_layout(&qualifier, LAYOUT_PUSH_CONSTANT))
        layout_set(sema->arena, &qualifier, LAYOUT_BANK, 0);
    Structure *structure = NEW(sema->arena, Structure);
    *structure =
        (Structure){.name = intern(sema->context, name), .location = location, .qualifier = qualifier};
    const Type *type = structure_type(sema->arena, BASIC_BLOCK, structure);
    Variable *block = new_variable(sema->context, location, sema->empty_name, type, qualifier);
    block->is_anonymous = block->is_default_block = true;
    name_anonymous_block(sema, block);
    add_linker_object(sema, block);
    return block;
}

static Variable *uniform_block(Sema *sema, Location location)
{
    RelaxedState *state = relaxed_state(sema);
    if (state->uniform_block)
        return state->uniform_block;
    const RelaxedBlocks *options = &sema->options->relaxed_blocks;
    const char *name = options->uniform_name ? options->uniform_name : "gl_DefaultUniformBlock";
    Qualifier qualifier = {
        .storage = STORAGE_UNIFORM, .packing = PACKING_STD140, .order = ORDER_COLUMN_MAJOR};
    set_if_given(sema, &qualifier, LAYOUT_SET, options->uniform_set);
    set_if_given(sema, &qualifier, LAYOUT_BINDING, options->uniform_binding);
    return state->uniform_block = new_default_block(sema, location, name, name, qualifier);
}

/* The block keeps its counters' binding, unless bindings are given automatically. */
static Variable *counter_block(Sema *sema, Location location, const Qualifier *counter)
{
    bool has_binding = has_layout(counter, LAYOUT_BINDING);
    int binding = layout_value(counter, LAYOUT_BINDING);
    uint64_t key = has_binding ? (uint32_t)binding + UINT64_C(2) : 1;
    void **block = map_slot_number(sema->arena, &relaxed_state(sema)->counter_blocks, key);
    if (*block)
        return *block;
    const RelaxedBlocks *options = &sema->options->relaxed_blocks;
    const char *prefix = options->counter_name ? options->counter_name : "gl_AtomicCounterBlock";
    Qualifier qualifier = {.storage = STORAGE_BUFFER, .packing = PACKING_STD430, .order = ORDER_COLUMN_MAJOR};
    set_if_given(sema, &qualifier, LAYOUT_SET, options->counter_set);
    if (has_binding && !sema->options->auto_map_bindings)
        layout_set(sema->arena, &qualifier, LAYOUT_BINDING, binding);
    return *block = new_default_block(sema, location, arena_format(sema->arena, "%s_%d", prefix, binding),
                                      prefix, qualifier);
}

/* Adding members. */

/* A block without faults is not checked again. Imitates DEFAULT_BLOCK_FAULTS. */
static void check_block(Sema *sema, Location location, const Variable *block)
{
    RelaxedState *state = relaxed_state(sema);
    if (block->type->structure->members.count > 1 && !map_find(&state->faulty_blocks, block))
        return;
    uint32_t errors_before = sema->unit->log.error_count;
    check_layout_of_object(sema, location, block);
    if (sema->unit->log.error_count != errors_before)
        *map_slot(sema->arena, &state->faulty_blocks, block) = state;
}

/* Imitates MEMBER_LAYOUT_SPREADS. */
static void add_member(Sema *sema, Variable *block, Member member)
{
    Members *members = &block->type->structure->members;
    if (!find_symbol_in_scope(sema, member.name))
        add_lasting_symbol(sema, GLOBAL_DEPTH, member.name, SYMBOL_MEMBER, block)->member = members->count;
    else if (!members->count)
        report(sema, member.location, ERROR_COUNTER_NAME_TAKEN);
    VECTOR_PUSH(sema->arena, *members, member);

    Qualifier qualifier = *block->qualifier;
    merge_object_layout(sema, &qualifier, &member.qualifier, true);
    block->qualifier = qualifier_snapshot(sema->arena, qualifier);
    check_block(sema, member.location, block);
}

static void add_counter(Sema *sema, Member counter)
{
    check_layout_of_object(
        sema, counter.location,
        new_variable(sema->context, counter.location, counter.name, counter.type, counter.qualifier));
    Variable *block = counter_block(sema, counter.location, &counter.qualifier);
    counter.type = type_with_innermost(sema->arena, counter.type, scalar_type(BASIC_UINT));
    counter.qualifier.storage = STORAGE_BUFFER;
    counter.qualifier.memory |= MEMORY_COHERENT | MEMORY_VOLATILE;
    layout_clear(sema->arena, &counter.qualifier, LAYOUT_BINDING);
    add_member(sema, block, counter);
}

/* A uniform may be declared again with the same type. */
static bool is_declared(Sema *sema, const Member *uniform)
{
    const Symbol *symbol = find_symbol_in_scope(sema, uniform->name);
    if (!symbol)
        return false;
    if (symbol->kind == SYMBOL_FUNCTION) {
        report(sema, uniform->location, ERROR_UNIFORM_REDECLARED, uniform->name->text, "function");
        return true;
    }
    const Variable *variable = symbol->variable;
    const Member *member =
        symbol->kind == SYMBOL_MEMBER ? &variable->type->structure->members.items[symbol->member] : NULL;
    const Type *type = member ? member->type : variable->type;
    if (!types_equal(type, uniform->type))
        report(sema, uniform->location, ERROR_UNIFORM_REDECLARED, uniform->name->text,
               type_text(sema->arena, type, member ? &member->qualifier : variable->qualifier, false));
    return true;
}

static void declare_lifted(Sema *sema, Member member)
{
    member.qualifier.storage = STORAGE_UNIFORM;
    if (member.type->basic == BASIC_ATOMIC_UINT) {
        add_counter(sema, member);
        return;
    }
    Variable *variable =
        new_variable(sema->context, member.location, member.name, member.type, member.qualifier);
    if (!declare_symbol(sema, SYMBOL_VARIABLE, variable))
        return;
    check_layout_of_object(sema, member.location, variable);
    add_linker_object(sema, variable);
}

bool gather_uniform(Sema *sema, Location location, Name *name, const Type *type, Qualifier qualifier,
                    bool has_initializer)
{
    bool is_counter = type->basic == BASIC_ATOMIC_UINT;
    if (qualifier.storage != STORAGE_UNIFORM || !at_global_scope(sema) || (is_opaque(type) && !is_counter))
        return false;
    if (has_layout(&qualifier, LAYOUT_LOCATION)) {
        report(sema, location, WARNING_UNIFORM_LOCATION_IGNORED, name->text);
        layout_clear(sema->arena, &qualifier, LAYOUT_LOCATION);
    }
    if (has_initializer)
        report(sema, location, WARNING_UNIFORM_INITIALIZER_IGNORED, name->text);
    strip_opaque_members(sema, type);
    Members lifted = opaque_members(sema, location, name->text, type);
    FOR_EACH (const Member, member, lifted)
        declare_lifted(sema, *member);

    Member uniform = {.name = name, .type = type, .qualifier = qualifier, .location = location};
    if (is_counter) {
        add_counter(sema, uniform);
        return true;
    }
    check_layout_of_type(sema, location, uniform.type, &qualifier);
    if (!is_declared(sema, &uniform))
        add_member(sema, uniform_block(sema, location), uniform);
    else if (relaxed_state(sema)->uniform_block)
        check_block(sema, location, uniform_block(sema, location));
    return true;
}
