/* --auto-sampled-textures: each texture becomes a combined sampler, and the separate samplers go. */
#include "backend/passes/passes.h"

static bool is_sampler_of_kind(const Type *type, SamplerKind kind)
{
    return type->basic == BASIC_SAMPLER && type->sampler.kind == kind;
}

static const Type *combined(Arena *arena, const Type *type)
{
    if (!is_sampler_of_kind(type, SAMPLER_TEXTURE))
        return type;
    Sampler sampler = type->sampler;
    sampler.kind = SAMPLER_COMBINED;
    return type_with_innermost(arena, type, sampler_type(arena, sampler));
}

static void convert_variables(Arena *arena, Variables *variables)
{
    uint32_t kept = 0;
    FOR_EACH (Variable *, variable, *variables) {
        (*variable)->type = combined(arena, (*variable)->type);
        if (!is_sampler_of_kind((*variable)->type, SAMPLER_PURE))
            variables->items[kept++] = *variable;
    }
    variables->count = kept;
}

static bool convert(Node *node, void *state)
{
    Arena *arena = state;
    node->type = combined(arena, node->type);
    if (node->kind == NODE_VARIABLE)
        node->variable->type = combined(arena, node->variable->type);
    if (node->kind == NODE_FUNCTION || node->op == OP_CALL)
        convert_variables(arena, &node->function->parameters);
    if (node->kind == NODE_UNARY && node->operand->op == OP_CONSTRUCT_COMBINED_SAMPLER)
        node->operand = node->operand->items.items[0];
    if (node->kind != NODE_LIST)
        return true;
    uint32_t kept = 0;
    FOR_EACH (Node *, item, node->items)
        if (!is_sampler_of_kind((*item)->type, SAMPLER_PURE))
            node->items.items[kept++] =
                (*item)->op == OP_CONSTRUCT_COMBINED_SAMPLER ? (*item)->items.items[0] : *item;
    node->items.count = kept;
    return true;
}

void combine_sampled_textures(Unit *unit)
{
    walk_unit(unit, convert, &unit->context->arena);
    convert_variables(&unit->context->arena, &unit->linker_objects);
}
