/* Joining layout qualifiers: several in one declaration, and the defaults that declarations inherit. */
#include "semantic/builtins/variables.h"
#include "semantic/layout/internal.h"

#define BIT(id) (UINT64_C(1) << LAYOUT_##id)

/* What a block's members take from the block, and the block from the defaults. */
#define INHERITED_LAYOUTS (BIT(STREAM) | BIT(XFB_BUFFER) | BIT(ALIGN) | BIT(BUFFER_REFERENCE_ALIGN))

#define LOCATION_LAYOUTS (BIT(LOCATION) | BIT(COMPONENT) | BIT(INDEX))
#define FEEDBACK_LAYOUTS (BIT(XFB_BUFFER) | BIT(XFB_OFFSET) | BIT(XFB_STRIDE))
#define RESOURCE_LAYOUTS (BIT(OFFSET) | BIT(ALIGN) | BIT(SET) | BIT(BINDING))
#define BLOCK_KIND_LAYOUTS \
    (BIT(PUSH_CONSTANT) | BIT(SHADER_RECORD) | BIT(BUFFER_REFERENCE) | BIT(BUFFER_TYPE))

static uint64_t present_layouts(const Qualifier *qualifier)
{
    return qualifier->layout ? qualifier->layout->present : 0;
}

bool has_location_layout(const Qualifier *qualifier)
{
    return present_layouts(qualifier) & LOCATION_LAYOUTS;
}

bool has_feedback_layout(const Qualifier *qualifier)
{
    return present_layouts(qualifier) & FEEDBACK_LAYOUTS;
}

bool has_non_feedback_layout(const Qualifier *qualifier)
{
    return qualifier->order || qualifier->packing || qualifier->format ||
           present_layouts(qualifier) &
               (LOCATION_LAYOUTS | RESOURCE_LAYOUTS | BLOCK_KIND_LAYOUTS | BIT(STREAM));
}

static void merge_layout_records(Sema *sema, Qualifier *into, const Layout *from, uint64_t wanted)
{
    wanted &= from->present;
    if (!wanted)
        return;
    if (!into->layout && wanted == from->present && !from->decorations && !from->spirv_storage_class) {
        into->layout = from;
        return;
    }
    Layout *layout = layout_extend(sema->arena, into, wanted);
    if (wanted & BIT(HEAP_OFFSET))
        layout->heap_offset = from->heap_offset;
    for (LayoutId id = 0; wanted; id++, wanted >>= 1)
        if (wanted & 1)
            layout->value[id] = from->value[id];
}

void merge_object_layout(Sema *sema, Qualifier *into, const Qualifier *from, bool inherited_only)
{
    if (from->order)
        into->order = from->order;
    if (from->packing)
        into->packing = from->packing;
    if (from->format)
        into->format = from->format;
    if (from->layout)
        merge_layout_records(sema, into, from->layout, inherited_only ? INHERITED_LAYOUTS : UINT64_MAX);
}

void set_mode(Sema *sema, Specifier *specifier, ModeId id, int value)
{
    if (!specifier->stage_layout)
        specifier->stage_layout = NEW(sema->arena, StageLayout);
    specifier->stage_layout->present |= UINT64_C(1) << id;
    specifier->stage_layout->value[id] = value;
}

void merge_layouts(Sema *sema, Specifier *earlier, const Specifier *later)
{
    for (ModeId id = 0; later->stage_layout && id < MODE_COUNT; id++)
        if (has_mode(later, id))
            set_mode(sema, earlier, id, mode_value(later, id));
    merge_object_layout(sema, &earlier->qualifier, &later->qualifier, false);
}

Specifier *sema_merge_layouts(Sema *sema, Specifier *earlier, Specifier *later)
{
    merge_layouts(sema, earlier, later);
    return earlier;
}

void layouts_begin(Sema *sema)
{
    LayoutState *state = sema->layouts = NEW(sema->arena, LayoutState);
    bool for_spirv = is_spirv(sema->language);
    state->uniform_default =
        (Qualifier){.order = ORDER_COLUMN_MAJOR, .packing = for_spirv ? PACKING_STD140 : PACKING_SHARED};
    state->buffer_default =
        (Qualifier){.order = ORDER_COLUMN_MAJOR, .packing = for_spirv ? PACKING_STD430 : PACKING_SHARED};
    state->shared_default = (Qualifier){.order = ORDER_COLUMN_MAJOR, .packing = PACKING_STD430};
    state->output_default = initial_output_layout(sema);
    sema->unit->modes.origin_upper_left =
        is_vulkan(sema->language) && sema->language->stage == STAGE_FRAGMENT;
}

const Qualifier *default_layout(const Sema *sema, Storage storage)
{
    switch (storage) {
    case STORAGE_UNIFORM: return &sema->layouts->uniform_default;
    case STORAGE_BUFFER: return &sema->layouts->buffer_default;
    case STORAGE_SHARED: return &sema->layouts->shared_default;
    case STORAGE_OUTPUT: return &sema->layouts->output_default;
    default: return plain_qualifier(STORAGE_TEMPORARY);
    }
}

void complete_variable_layout(Sema *sema, const Type *type, Qualifier *qualifier)
{
    const Layout *defaults = sema->layouts->output_default.layout;
    if (qualifier->storage == STORAGE_OUTPUT && defaults)
        merge_layout_records(sema, qualifier, defaults, ~present_layouts(qualifier));
    qualifier->format = (uint8_t)resolve_size_format(qualifier->format, type);
}

void copy_layout(Sema *sema, Qualifier *into, const Qualifier *from, LayoutId id)
{
    if (has_layout(from, id))
        layout_set(sema->arena, into, id, layout_value(from, id));
    else
        layout_clear(sema->arena, into, id);
}
