/* The rules about layout that the reference does not enforce. */
#include "semantic/layout/internal.h"

/* GL_ARB_bindless_texture, section 4.4.6. */
static const struct {
    char name[17];
    uint8_t id, opposite;
} handle_layouts[] = {
    {"bindless_sampler", LAYOUT_BINDLESS_SAMPLER, LAYOUT_BOUND_SAMPLER},
    {"bindless_image", LAYOUT_BINDLESS_IMAGE, LAYOUT_BOUND_IMAGE},
    {"bound_sampler", LAYOUT_BOUND_SAMPLER, LAYOUT_BINDLESS_SAMPLER},
    {"bound_image", LAYOUT_BOUND_IMAGE, LAYOUT_BINDLESS_IMAGE},
};

void check_default_quirks(Sema *sema, Location location, const Qualifier *qualifier)
{
    uint64_t *declared = &sema->layouts->handle_defaults;
    for (size_t i = 0; i < COUNT_OF(handle_layouts); i++) {
        if (!has_layout(qualifier, handle_layouts[i].id))
            continue;
        if (*declared >> handle_layouts[i].opposite & 1)
            report_quirk(sema, location, QUIRK_HANDLE_DEFAULTS_DIFFER, handle_layouts[i].name,
                         "layout value");
        *declared |= UINT64_C(1) << handle_layouts[i].id;
    }
}

static void check_handle_layouts(Sema *sema, Location location, const Variable *variable)
{
    if (variable->qualifier->storage == STORAGE_UNIFORM || variable->type->basic == BASIC_SAMPLER)
        return;
    for (size_t i = 0; i < COUNT_OF(handle_layouts); i++)
        if (has_layout(variable->qualifier, handle_layouts[i].id))
            report_quirk(sema, location, QUIRK_IDLE_HANDLE_LAYOUT, handle_layouts[i].name, "a uniform");
}

/* Section 4.4.2: every element of a fragment output needs a draw buffer, not only the first. */
static void check_draw_buffers(Sema *sema, Location location, const Variable *variable)
{
    const Qualifier *qualifier = variable->qualifier;
    if (sema->language->stage != STAGE_FRAGMENT || qualifier->storage != STORAGE_OUTPUT ||
        !has_layout(qualifier, LAYOUT_LOCATION))
        return;
    int first = layout_value(qualifier, LAYOUT_LOCATION);
    int buffers = limit(sema, LIMIT_MAX_DRAW_BUFFERS);
    if (first < buffers &&
        add_sizes(first, location_count(variable->type, qualifier, sema->language)) > buffers &&
        report_quirk(sema, location, QUIRK_PAST_DRAW_BUFFERS))
        note_limit(&sema->unit->log, sema->unit->limits, LIMIT_MAX_DRAW_BUFFERS);
}

/* Section 4.4.2.1: each element of an array of blocks is captured by the next buffer. */
static void claim_feedback_of_later_elements(Sema *sema, Location location, const Variable *block)
{
    int first = layout_value(block->qualifier, LAYOUT_XFB_BUFFER);
    int buffers = limit(sema, LIMIT_MAX_TRANSFORM_FEEDBACK_BUFFERS);
    int end = add_sizes(first, element_count(block->type));
    const Members *members = &block->type->structure->members;
    if (end > buffers && any_member_has(members, LAYOUT_XFB_OFFSET) &&
        report_quirk(sema, location, QUIRK_PAST_FEEDBACK_BUFFERS, buffers))
        note_limit(&sema->unit->log, sema->unit->limits, LIMIT_MAX_TRANSFORM_FEEDBACK_BUFFERS);
    for (int buffer = first + 1; buffer < MINIMUM(end, FEEDBACK_BUFFER_COUNT); buffer++)
        FOR_EACH (const Member, member, *members)
            if (has_layout(&member->qualifier, LAYOUT_XFB_OFFSET))
                claim_later_feedback(sema, member, buffer);
}

void check_object_quirks(Sema *sema, Location location, const Variable *variable)
{
    if (!variable->qualifier->layout)
        return;
    check_handle_layouts(sema, location, variable);
    check_draw_buffers(sema, location, variable);
    if (variable->type->basic == BASIC_BLOCK && is_array(variable->type) &&
        has_layout(variable->qualifier, LAYOUT_XFB_BUFFER) &&
        !is_arrayed_io(variable->qualifier, (int)sema->language->stage))
        claim_feedback_of_later_elements(sema, location, variable);
}

void check_block_capture(Sema *sema, Location location, const Qualifier *block, const Members *members)
{
    if (!has_layout(block, LAYOUT_XFB_OFFSET))
        return;
    int alignment = 1;
    FOR_EACH (const Member, member, *members)
        alignment = MAXIMUM(alignment, feedback_footprint(member->type).alignment);
    if (layout_value(block, LAYOUT_XFB_OFFSET) % alignment)
        report_quirk(sema, location, QUIRK_CAPTURE_MISALIGNED);
}
