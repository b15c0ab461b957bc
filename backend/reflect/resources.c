/* Listing the resources of a program's stages. */
#include "backend/reflect/resources.h"

#include "backend/reflect/types.h"

const char *role_name(Role role)
{
    static const char names[][24] = {
#define ROLE(name, text, ...) text,
        RESOURCE_ROLES(ROLE)
#undef ROLE
    };
    return names[role];
}

static Role sampler_role(Sampler sampler)
{
    bool is_buffer = sampler.dimension == DIMENSION_BUFFER;
    switch ((SamplerKind)sampler.kind) {
    case SAMPLER_COMBINED: return is_buffer ? ROLE_UNIFORM_TEXEL_BUFFER : ROLE_COMBINED_IMAGE_SAMPLER;
    case SAMPLER_TEXTURE: return is_buffer ? ROLE_UNIFORM_TEXEL_BUFFER : ROLE_SAMPLED_IMAGE;
    case SAMPLER_IMAGE: return is_buffer ? ROLE_STORAGE_TEXEL_BUFFER : ROLE_STORAGE_IMAGE;
    case SAMPLER_PURE: return ROLE_SAMPLER;
    case SAMPLER_SUBPASS: return ROLE_INPUT_ATTACHMENT;
    case SAMPLER_ATTACHMENT: break;
    }
    return ROLE_NONE;
}

static Role uniform_role(const Type *type, const Qualifier *qualifier)
{
    if (has_layout(qualifier, LAYOUT_DESCRIPTOR_HEAP))
        return ROLE_NONE;
    if (has_layout(qualifier, LAYOUT_PUSH_CONSTANT))
        return ROLE_PUSH_CONSTANTS;
    if (has_layout(qualifier, LAYOUT_SHADER_RECORD))
        return ROLE_SHADER_RECORD;
    switch (type->basic) {
    case BASIC_BLOCK: return qualifier->storage == STORAGE_BUFFER ? ROLE_STORAGE_BUFFER : ROLE_UNIFORM_BUFFER;
    case BASIC_SAMPLER: return sampler_role(type->sampler);
    case BASIC_ACCELERATION_STRUCTURE: return ROLE_ACCELERATION_STRUCTURE;
    default: return type->form == FORM_TENSOR ? ROLE_TENSOR : ROLE_UNIFORM;
    }
}

Role role_of(const Variable *variable)
{
    const Qualifier *qualifier = variable->qualifier;
    if (variable->is_builtin)
        return ROLE_NONE;
    if (is_uniform_or_buffer(qualifier))
        return uniform_role(variable->type, qualifier);
    if (has_layout(qualifier, LAYOUT_CONSTANT_ID))
        return ROLE_SPECIALIZATION_CONSTANT;
    return qualifier->storage == STORAGE_INPUT    ? ROLE_INPUT
           : qualifier->storage == STORAGE_OUTPUT ? ROLE_OUTPUT
                                                  : ROLE_NONE;
}

static void measure_block(Resource *resource, const Variable *block, const Options *options)
{
    Qualifier layout = memory_layout(block);
    Span span = block_span(options, block->type, &layout);
    /* A VkPushConstantRange need not begin at 0, but is made of whole words. */
    enum { WORD_BYTES = 4 };
    bool is_range = resource->role == ROLE_PUSH_CONSTANTS;
    resource->offset = is_range ? span.start / WORD_BYTES * WORD_BYTES : 0;
    resource->size = is_range ? align_up(span.end, WORD_BYTES) - resource->offset : span.end;
}

static int descriptor_count(const Type *type)
{
    int64_t count = 1;
    for (; is_array(type); type = type->element)
        count = MINIMUM(count * given_size(type->extent), INT32_MAX);
    return (int)count;
}

static Resource describe(const Variable *variable, Role role, const Unit *unit)
{
    const Qualifier *qualifier = variable->qualifier;
    bool is_descriptor = role <= LAST_DESCRIPTOR_ROLE;
    Resource resource = {
        .variable = variable,
        .name = interface_name(variable)->text,
        .stage = unit->language.stage,
        .role = role,
        .set = is_descriptor ? layout_value(qualifier, LAYOUT_SET) : -1,
        .binding = is_descriptor ? layout_value(qualifier, LAYOUT_BINDING)
                                 : layout_or_none(qualifier, LAYOUT_BINDING),
        .count = is_descriptor ? descriptor_count(variable->type) : -1,
        .location = layout_or_none(qualifier, LAYOUT_LOCATION),
        .constant_id = layout_or_none(qualifier, LAYOUT_CONSTANT_ID),
        .offset = -1,
        .size = role == ROLE_SPECIALIZATION_CONSTANT ? component_bytes(variable->type) : -1,
    };
    if (variable->type->basic == BASIC_BLOCK && is_uniform_or_buffer(qualifier))
        measure_block(&resource, variable, unit->options);
    return resource;
}

/* Finding what is used. A specialization constant may be named only in a size or in another constant. */

typedef struct Uses {
    Arena *arena;
    bool *is_used; /* by the index of a variable */
    Nodes roots;
    Map structures; /* already searched */
} Uses;

static void note_sizes(Uses *uses, const Type *type)
{
    for (; is_array(type); type = type->element)
        VECTOR_PUSH(uses->arena, uses->roots, type->extent->specialization);
    if (type->form != FORM_PLAIN && type->parameters)
        FOR_EACH (const Extent, parameter, type->parameters->values)
            VECTOR_PUSH(uses->arena, uses->roots, parameter->specialization);
    if (!has_members(type) || map_find(&uses->structures, type->structure))
        return;
    *map_slot(uses->arena, &uses->structures, type->structure) = type->structure;
    FOR_EACH (const Member, member, type->structure->members)
        note_sizes(uses, member->type);
}

static bool note_use(Node *node, void *state)
{
    Uses *uses = state;
    if (node->kind == NODE_VARIABLE && !uses->is_used[node->variable->index]) {
        uses->is_used[node->variable->index] = true;
        VECTOR_PUSH(uses->arena, uses->roots, node->variable->specialization);
        note_sizes(uses, node->variable->type);
    }
    return true;
}

static const bool *find_uses(const Unit *unit)
{
    Arena *arena = &unit->context->arena;
    Uses uses = {arena, NEW_ARRAY(arena, bool, unit->context->variable_count)};
    walk_unit(unit, note_use, &uses);
    while (uses.roots.count)
        walk_tree(arena, VECTOR_POP(uses.roots), note_use, &uses);
    return uses.is_used;
}

Resources list_resources(const Program *program)
{
    Resources resources = {0};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        const Unit *unit = program->stages[stage];
        if (!unit)
            continue;
        const bool *is_used = find_uses(unit);
        FOR_EACH (Variable *const, object, unit->linker_objects) {
            Role role = role_of(*object);
            if (role == ROLE_NONE)
                continue;
            VECTOR_PUSH(&program->context->arena, resources, describe(*object, role, unit));
            VECTOR_LAST(resources).is_used = is_used[(*object)->index];
        }
    }
    return resources;
}
