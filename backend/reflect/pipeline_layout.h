/* The resources of all stages, merged into what a VkPipelineLayout is made from. */
#ifndef SHEEN_BACKEND_REFLECT_PIPELINE_LAYOUT_H
#define SHEEN_BACKEND_REFLECT_PIPELINE_LAYOUT_H

#include "backend/reflect/resources.h"

typedef struct Binding {
    int set, binding;
    Role role;
    int count;
    unsigned stages;   /* IN_VERTEX | ... */
    bool has_conflict; /* a neighbour has the same numbers */
} Binding;

typedef struct PushRange {
    int offset, size;
    unsigned stages;
} PushRange;

typedef struct PipelineLayout {
    VECTOR(Binding) bindings; /* in order */
    VECTOR(PushRange) push_ranges;
} PipelineLayout;

PipelineLayout merge_layout(Arena *arena, Resources resources);

/* Whether one descriptor can serve both. */
bool can_share(Role a, Role b);

uint32_t descriptor_type(Role role);
uint32_t vulkan_stage_flags(unsigned stages);

#endif
