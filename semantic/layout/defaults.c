/* Declarations of layout qualifiers without an object: `layout(std140) uniform;` (sections 4.4.2 to 4.4.6).
 */
#include "semantic/layout/internal.h"

void check_feedback_stride(Sema *sema, Location location, int buffer, const Qualifier *qualifier)
{
    Setting *stride = &sema->unit->modes.feedback_buffers[buffer].stride;
    if (has_layout(qualifier, LAYOUT_XFB_STRIDE) &&
        !settle(stride, layout_value(qualifier, LAYOUT_XFB_STRIDE)))
        report(sema, location, ERROR_XFB_STRIDES_DIFFER,
               layout_value_or(qualifier, LAYOUT_XFB_BUFFER, FEEDBACK_BUFFER_COUNT));
}

static void update_block_default(Qualifier *current, const Qualifier *qualifier)
{
    if (qualifier->order)
        current->order = qualifier->order;
    if (qualifier->packing)
        current->packing = qualifier->packing;
}

static void update_output_default(Sema *sema, Location location, const Qualifier *qualifier)
{
    Qualifier *current = &sema->layouts->output_default;
    if (has_layout(qualifier, LAYOUT_STREAM))
        layout_set(sema->arena, current, LAYOUT_STREAM, layout_value(qualifier, LAYOUT_STREAM));
    if (has_layout(qualifier, LAYOUT_XFB_BUFFER))
        layout_set(sema->arena, current, LAYOUT_XFB_BUFFER, layout_value(qualifier, LAYOUT_XFB_BUFFER));
    if (has_layout(current, LAYOUT_XFB_BUFFER))
        check_feedback_stride(sema, location, layout_value(current, LAYOUT_XFB_BUFFER), qualifier);
}

static bool update_default(Sema *sema, Location location, const Qualifier *qualifier)
{
    switch (qualifier->storage) {
    case STORAGE_UNIFORM: update_block_default(&sema->layouts->uniform_default, qualifier); return true;
    case STORAGE_BUFFER: update_block_default(&sema->layouts->buffer_default, qualifier); return true;
    case STORAGE_SHARED: update_block_default(&sema->layouts->shared_default, qualifier); return true;
    case STORAGE_OUTPUT: update_output_default(sema, location, qualifier); return true;
    case STORAGE_INPUT: return true;
    default: report(sema, location, ERROR_DEFAULT_WITHOUT_STORAGE); return false;
    }
}

static void check_can_be_default(Sema *sema, Location location, const Qualifier *qualifier)
{
    if (has_layout(qualifier, LAYOUT_BINDING))
        report(sema, location, ERROR_DEFAULT_BINDING);
    if (has_location_layout(qualifier))
        report(sema, location, ERROR_DEFAULT_NEEDS_DECLARATION, "location/component/index");
    if (has_layout(qualifier, LAYOUT_XFB_OFFSET))
        report(sema, location, ERROR_DEFAULT_NEEDS_DECLARATION, "xfb_offset");
    if (has_layout(qualifier, LAYOUT_PUSH_CONSTANT))
        report(sema, location, ERROR_DEFAULT_NEEDS_OBJECT, "push_constant", "block");
    if (has_layout(qualifier, LAYOUT_BUFFER_REFERENCE))
        report(sema, location, ERROR_DEFAULT_NEEDS_OBJECT, "buffer_reference", "block");
    if (has_layout(qualifier, LAYOUT_BUFFER_TYPE))
        report(sema, location, ERROR_DEFAULT_NEEDS_OBJECT, "buffer_type", "block");
    if (has_layout(qualifier, LAYOUT_CONSTANT_ID))
        report(sema, location, ERROR_DEFAULT_NEEDS_OBJECT, "constant_id", "scalar");
    if (has_layout(qualifier, LAYOUT_SHADER_RECORD))
        report(sema, location, ERROR_DEFAULT_NEEDS_OBJECT, "shaderRecordNV", "block");
}

void declare_layout_defaults(Sema *sema, const Specifier *specifier)
{
    Location location = specifier->location;
    const Qualifier *qualifier = &specifier->qualifier;
    if (specifier->stage_layout && !declare_modes(sema, specifier))
        return;
    if (qualifier->flags & (QUALIFIERS_AUXILIARY | QUALIFIERS_INTERPOLATION) || qualifier->memory ||
        qualifier->precision)
        report(sema, location, ERROR_DEFAULT_WITH_OTHER_QUALIFIER);
    if (has_layout(qualifier, LAYOUT_OFFSET) || has_layout(qualifier, LAYOUT_ALIGN))
        report(sema, location, ERROR_DEFAULT_WITH_OFFSET);
    check_layout_of_qualifier(sema, location, qualifier);
    check_default_quirks(sema, location, qualifier);
    if (update_default(sema, location, qualifier))
        check_can_be_default(sema, location, qualifier);
}

void declare_layout_of_bare_type(Sema *sema, Location location, const Specifier *specifier)
{
    const Qualifier *qualifier = &specifier->qualifier;
    if (specifier->type->basic == BASIC_ATOMIC_UINT && has_layout(qualifier, LAYOUT_BINDING)) {
        int binding = layout_value(qualifier, LAYOUT_BINDING);
        if (binding >= limit(sema, LIMIT_MAX_ATOMIC_COUNTER_BINDINGS))
            report_limit(sema, location, LIMIT_MAX_ATOMIC_COUNTER_BINDINGS,
                         ERROR_DEFAULT_COUNTER_BINDING_TOO_LARGE);
        else if (has_layout(qualifier, LAYOUT_OFFSET))
            set_next_counter_offset(sema, binding, layout_value(qualifier, LAYOUT_OFFSET));
        return;
    }
    if (has_object_layout(qualifier) && !has_layout(qualifier, LAYOUT_BUFFER_REFERENCE))
        report(sema, location, WARNING_USELESS_LAYOUT);
}
