#include "backend/reflect/pipeline_layout.h"

uint32_t descriptor_type(Role role)
{
    static const uint32_t types[] = {
#define ROLE(name, text, descriptor) descriptor,
        RESOURCE_ROLES(ROLE)
#undef ROLE
    };
    return types[role];
}

uint32_t vulkan_stage_flags(unsigned stages)
{
    /* VkShaderStageFlagBits, by Stage. */
    static const uint16_t bits[STAGE_COUNT] = {0x1,    0x2,   0x4,   0x8,   0x10,   0x20, 0x100,
                                               0x1000, 0x200, 0x400, 0x800, 0x2000, 0x40, 0x80};
    uint32_t flags = 0;
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        flags |= stages >> stage & 1 ? bits[stage] : 0;
    return flags;
}

/* By set and binding; then those that are used first, since they decide what a binding is. */
static int compare_descriptors(const void *left, const void *right)
{
    const Resource *a = left, *b = right;
    if (a->set != b->set)
        return a->set < b->set ? -1 : 1;
    if (a->binding != b->binding)
        return a->binding < b->binding ? -1 : 1;
    return a->is_used != b->is_used ? b->is_used - a->is_used : (int)a->role - (int)b->role;
}

/* A combined image sampler may be declared as either of its halves (Vulkan, "Shader Resource Interface"). */
bool can_share(Role a, Role b)
{
    return a == b || (a <= ROLE_SAMPLED_IMAGE && b <= ROLE_SAMPLED_IMAGE);
}

static void add_descriptor(Arena *arena, PipelineLayout *layout, const Resource *resource)
{
    Binding *bindings = layout->bindings.items;
    uint32_t first = layout->bindings.count;
    while (first && bindings[first - 1].set == resource->set &&
           bindings[first - 1].binding == resource->binding) {
        Binding *binding = &bindings[--first];
        if (!can_share(binding->role, resource->role))
            continue;
        binding->role = binding->role == resource->role ? binding->role : ROLE_COMBINED_IMAGE_SAMPLER;
        binding->count = binding->count && resource->count ? MAXIMUM(binding->count, resource->count) : 0;
        binding->stages |= 1U << resource->stage;
        return;
    }
    bool has_conflict = first < layout->bindings.count;
    if (has_conflict && !resource->is_used)
        return;
    if (has_conflict)
        bindings[first].has_conflict = true;
    VECTOR_PUSH(arena, layout->bindings,
                (Binding){resource->set, resource->binding, resource->role, resource->count,
                          1U << resource->stage, has_conflict});
}

static void add_push_range(Arena *arena, PipelineLayout *layout, const Resource *resource)
{
    FOR_EACH (PushRange, range, layout->push_ranges)
        if (range->offset == resource->offset && range->size == resource->size) {
            range->stages |= 1U << resource->stage;
            return;
        }
    VECTOR_PUSH(arena, layout->push_ranges,
                (PushRange){resource->offset, resource->size, 1U << resource->stage});
}

PipelineLayout merge_layout(Arena *arena, Resources resources)
{
    PipelineLayout layout = {0};
    Resources descriptors = {0};
    FOR_EACH (const Resource, resource, resources) {
        if (resource->role <= LAST_DESCRIPTOR_ROLE)
            VECTOR_PUSH(arena, descriptors, *resource);
        else if (resource->role == ROLE_PUSH_CONSTANTS && resource->size > 0)
            add_push_range(arena, &layout, resource);
    }
    VECTOR_SORT(arena, descriptors, compare_descriptors);
    FOR_EACH (const Resource, descriptor, descriptors)
        add_descriptor(arena, &layout, descriptor);
    return layout;
}
