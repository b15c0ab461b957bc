/* An index of the global functions that have many overloads, so that a call need not try them all.
 * Conversions change only a type's components, so the key is made of everything else. */
#include "semantic/expressions/internal.h"
#include "semantic/names.h"

static uint64_t mix(uint64_t key, uint64_t part)
{
    return (key ^ part) * 0x9e3779b97f4a7c15U + 1;
}

static uint64_t add_to_key(uint64_t key, const Type *type)
{
    for (; is_array(type); type = type->element)
        key = mix(key, (uint64_t)type->extent->size);
    if (basic_is_numeric(type->basic))
        return mix(key, (uint64_t)component_count(type));
    bool is_named = has_members(type) || type->basic == BASIC_REFERENCE;
    return mix(key, is_named ? (uintptr_t)type->structure->name : type->basic);
}

static void add_overload(Sema *sema, Function *function)
{
    uint64_t key = (uintptr_t)function->name;
    FOR_EACH (Variable *, parameter, function->parameters)
        key = add_to_key(key, (*parameter)->type);
    void **slot = map_slot_number(sema->arena, &sema->expressions->buckets, key);
    if (!*slot)
        *slot = NEW(sema->arena, Functions);
    Functions *bucket = *slot;
    VECTOR_PUSH(sema->arena, *bucket, function);
}

/* `latest` is a name's latest overload at global scope. The result may hold other names' functions too. */
Functions overloads_shaped_like(Sema *sema, Symbol *latest, Nodes arguments)
{
    ExpressionState *state = expression_state(sema);
    const Symbol *indexed = map_find(&state->latest_indexed, latest->name);
    for (Symbol *symbol = latest; symbol && symbol != indexed; symbol = next_overload(symbol->shadowed))
        add_overload(sema, symbol->function);
    *map_slot(sema->arena, &state->latest_indexed, latest->name) = latest;

    uint64_t key = (uintptr_t)latest->name;
    FOR_EACH (Node *, argument, arguments)
        key = add_to_key(key, (*argument)->type);
    const Functions *bucket = map_find_number(&state->buckets, key);
    return bucket ? *bucket : (Functions){0};
}
