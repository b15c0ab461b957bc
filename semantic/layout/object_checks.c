/* The rules that tie layout qualifiers to the type of a variable, block or member. */
#include "semantic/layout/internal.h"

/* Section 4.4.1. */
static void check_component(Sema *sema, Location location, const Type *type, int component)
{
    bool is_double = basic_bits(type->basic) == 64;
    int taken = has_matrix_shape(type) ? 0 : type->rows * (is_double ? 2 : 1);
    if (component + taken > COMPONENTS_OF_A_LOCATION)
        report(sema, location, ERROR_COMPONENTS_OVERFLOW);
    if (has_matrix_shape(type) || has_members(type))
        report(sema, location, ERROR_COMPONENT_OF_AGGREGATE);
    if (is_double && component % 2)
        report(sema, location, ERROR_ODD_COMPONENT_OF_DOUBLE);
}

static void check_location_storage(Sema *sema, Location location, const Type *type,
                                   const Qualifier *qualifier)
{
    switch (qualifier->storage) {
    case STORAGE_INPUT:
    case STORAGE_OUTPUT:
        if (type->basic == BASIC_BLOCK)
            require_feature(sema, location, FEATURE_BLOCK_LOCATION);
        if (qualifier->flags & QUALIFIER_PER_TASK)
            report(sema, location, ERROR_LOCATION_OF_TASK_BLOCK);
        break;
    case STORAGE_UNIFORM:
    case STORAGE_BUFFER:
        if (type->basic == BASIC_BLOCK)
            report(sema, location, ERROR_LOCATION_OF_RESOURCE_BLOCK);
        else if (type->basic == BASIC_SAMPLER && type->sampler.kind == SAMPLER_ATTACHMENT)
            report(sema, location, ERROR_LOCATION_OF_UNIFORM_ATTACHMENT);
        break;
    case STORAGE_TASK_PAYLOAD: report(sema, location, ERROR_LOCATION_OF_TASK_PAYLOAD); break;
    case STORAGE_RAY_PAYLOAD:
    case STORAGE_RAY_PAYLOAD_IN:
    case STORAGE_HIT_ATTRIBUTE:
    case STORAGE_CALLABLE_DATA:
    case STORAGE_CALLABLE_DATA_IN:
    case STORAGE_HIT_OBJECT_ATTRIBUTE_NV:
    case STORAGE_HIT_OBJECT_ATTRIBUTE_EXT:
    case STORAGE_SUBROUTINE_UNIFORM:
    case STORAGE_SPIRV_CLASS:
    case STORAGE_TILE_IMAGE: break;
    default: report(sema, location, ERROR_LOCATION_OF_OTHER_STORAGE); break;
    }
}

static void check_location(Sema *sema, Location location, const Type *type, const Qualifier *qualifier)
{
    bool is_color = qualifier->storage == STORAGE_OUTPUT && sema->language->stage == STAGE_FRAGMENT;
    if (is_color && has_layout(qualifier, LAYOUT_LOCATION) &&
        layout_value(qualifier, LAYOUT_LOCATION) >= limit(sema, LIMIT_MAX_DRAW_BUFFERS))
        report_limit(sema, location, LIMIT_MAX_DRAW_BUFFERS, ERROR_LOCATION_BEYOND_DRAW_BUFFERS);
    if (has_layout(qualifier, LAYOUT_COMPONENT))
        check_component(sema, location, type, layout_value(qualifier, LAYOUT_COMPONENT));
    check_location_storage(sema, location, type, qualifier);
    claim_locations(sema, location, type, qualifier);
}

/* Section 4.4.2.1. */
/* `alignment` is the size of the widest component captured. */
static void check_feedback_alignment(Sema *sema, Location location, int offset, int alignment)
{
    if (alignment == 8 && offset % 8)
        report(sema, location, ERROR_XFB_OFFSET_OF_64_BITS);
    else if (alignment >= 4 && offset % 4)
        report(sema, location, ERROR_XFB_OFFSET_MISALIGNED);
    else if (alignment == 2 && offset % 2)
        report(sema, location, ERROR_XFB_OFFSET_OF_16_BITS);
}

static void check_feedback_offset(Sema *sema, Location location, const Type *type, const Qualifier *qualifier)
{
    if (is_unsized_array(type))
        report(sema, location, ERROR_XFB_OF_UNSIZED_ARRAY, layout_value(qualifier, LAYOUT_XFB_BUFFER));
    else
        claim_feedback(sema, location, type, qualifier);
    check_feedback_alignment(sema, location, layout_value(qualifier, LAYOUT_XFB_OFFSET),
                             feedback_footprint(type).alignment);
}

/* Section 4.4.6: in OpenGL, each element of an array takes a texture unit. */
static void check_texture_units(Sema *sema, Location location, const Type *type, int binding)
{
    if (is_vulkan(sema->language))
        return;
    if (is_unsized_array(type))
        report(sema, location, WARNING_BINDINGS_OF_UNSIZED_ARRAY);
    if (add_sizes(binding, MAXIMUM(element_count(type), 1) - 1) >=
        limit(sema, LIMIT_MAX_COMBINED_TEXTURE_IMAGE_UNITS))
        report_limit(sema, location, LIMIT_MAX_COMBINED_TEXTURE_IMAGE_UNITS,
                     ERROR_BINDING_BEYOND_TEXTURE_UNITS, is_array(type) ? "(using array)" : "");
}

/* False if the object is not worth checking further. */
static bool check_binding(Sema *sema, Location location, const Type *type, int binding)
{
    if (type->basic != BASIC_ATOMIC_UINT && defers_binding_feature(sema))
        require_named_feature(sema, location, FEATURE_LAYOUT_BINDING, "binding");
    if (!is_opaque(type) && type->basic != BASIC_BLOCK && type->basic != BASIC_SPIRV_TYPE)
        report(sema, location, ERROR_BINDING_OF_OTHER_TYPE);
    if (type->basic == BASIC_SAMPLER)
        check_texture_units(sema, location, type, binding);
    if (type->basic == BASIC_ATOMIC_UINT && !sema->language->target.vulkan_relaxed &&
        binding >= limit(sema, LIMIT_MAX_ATOMIC_COUNTER_BINDINGS)) {
        report_limit(sema, location, LIMIT_MAX_ATOMIC_COUNTER_BINDINGS, ERROR_COUNTER_BINDING_TOO_LARGE);
        return false;
    }
    return true;
}

/* Whether a block is reached through something other than a descriptor. */
static bool needs_no_descriptor(const Qualifier *qualifier)
{
    return has_layout(qualifier, LAYOUT_PUSH_CONSTANT) || has_layout(qualifier, LAYOUT_SHADER_RECORD) ||
           has_layout(qualifier, LAYOUT_INPUT_ATTACHMENT_INDEX) ||
           has_layout(qualifier, LAYOUT_BUFFER_REFERENCE) || has_layout(qualifier, LAYOUT_BUFFER_TYPE);
}

static void check_missing_binding(Sema *sema, Location location, const Type *type, const Qualifier *qualifier)
{
    if (sema->options->auto_map_bindings)
        return;
    if (type->basic == BASIC_ATOMIC_UINT)
        report(sema, location, ERROR_COUNTER_WITHOUT_BINDING);
    if (!is_spirv(sema->language) || !is_uniform_or_buffer(qualifier) ||
        extension_is_on(sema->language, GL_EXT_descriptor_heap))
        return;
    if (type->basic == BASIC_BLOCK && !needs_no_descriptor(qualifier))
        report(sema, location, ERROR_BLOCK_WITHOUT_BINDING);
    else if (type->basic == BASIC_SAMPLER && is_vulkan(sema->language) &&
             type->sampler.kind != SAMPLER_ATTACHMENT)
        report(sema, location, ERROR_SAMPLER_WITHOUT_BINDING);
}

static void check_needs_block(Sema *sema, Location location, const Type *type, const Qualifier *qualifier)
{
    bool is_block = type->basic == BASIC_BLOCK;
    if (has_layout(qualifier, LAYOUT_PUSH_CONSTANT) && !is_block)
        report(sema, location, ERROR_LAYOUT_ONLY_WITH, "push_constant", "a block");
    if (has_layout(qualifier, LAYOUT_PUSH_CONSTANT) && is_array(type))
        report(sema, location, ERROR_PUSH_CONSTANT_ARRAY);
    if (has_layout(qualifier, LAYOUT_BUFFER_REFERENCE) && !is_block)
        report(sema, location, ERROR_LAYOUT_ONLY_WITH, "buffer_reference", "a block");
    if (has_layout(qualifier, LAYOUT_SHADER_RECORD) && !is_block)
        report(sema, location, ERROR_LAYOUT_ONLY_WITH, "shaderRecordNV", "a block");
}

/* Section 4.4.8. */
static void check_input_attachment(Sema *sema, Location location, const Type *type,
                                   const Qualifier *qualifier)
{
    bool has_index = has_layout(qualifier, LAYOUT_INPUT_ATTACHMENT_INDEX);
    if (type->basic != BASIC_SAMPLER || type->sampler.kind != SAMPLER_SUBPASS) {
        if (has_index)
            report(sema, location, ERROR_LAYOUT_ONLY_WITH, "input_attachment_index", "a subpass");
        return;
    }
    if (extension_is_on(sema->language, GL_EXT_shader_tile_image))
        report(sema, location, ERROR_SUBPASS_WITH_TILE_IMAGE);
    bool is_optional =
        !is_array(type) && extension_is_on(sema->language, GL_EXT_optional_input_attachment_index);
    if (!has_index && !is_optional)
        report(sema, location, ERROR_SUBPASS_WITHOUT_INDEX);
}

/* Section 4.11. */
static void check_constant_id(Sema *sema, Location location, const Type *type, const Qualifier *qualifier)
{
    if (qualifier->storage != STORAGE_CONST)
        report(sema, location, ERROR_CONSTANT_ID_NOT_CONST);
    if (!is_scalar(type))
        report(sema, location, ERROR_CONSTANT_ID_NOT_SCALAR);
    if (!basic_is_numeric(type->basic))
        report(sema, location, ERROR_CONSTANT_ID_OF_OTHER_TYPE);
}

void check_layout_of_type(Sema *sema, Location location, const Type *type, const Qualifier *qualifier)
{
    check_layout_of_qualifier(sema, location, qualifier);
    if (has_location_layout(qualifier))
        check_location(sema, location, type, qualifier);
    if (has_layout(qualifier, LAYOUT_XFB_BUFFER)) {
        if (has_layout(qualifier, LAYOUT_XFB_OFFSET))
            check_feedback_offset(sema, location, type, qualifier);
        check_feedback_stride(sema, location, layout_value(qualifier, LAYOUT_XFB_BUFFER), qualifier);
    }
    if (!has_layout(qualifier, LAYOUT_BINDING))
        check_missing_binding(sema, location, type, qualifier);
    else if (!check_binding(sema, location, type, layout_value(qualifier, LAYOUT_BINDING)))
        return;
    bool is_resource = is_opaque(type) || (type->basic == BASIC_BLOCK && is_uniform_or_buffer(qualifier));
    if (is_resource && is_array_of_arrays(type) && is_vulkan(sema->language))
        report(sema, location, WARNING_RESOURCE_ARRAY_OF_ARRAYS);
    if (has_layout(qualifier, LAYOUT_OFFSET) && type->basic == BASIC_BLOCK)
        report(sema, location, ERROR_OFFSET_OF_BLOCK);
    check_image_format(sema, location, type, qualifier);
    check_needs_block(sema, location, type, qualifier);
    check_input_attachment(sema, location, type, qualifier);
    if (has_layout(qualifier, LAYOUT_CONSTANT_ID))
        check_constant_id(sema, location, type, qualifier);
}

static bool is_decorated(const Qualifier *qualifier)
{
    return qualifier->layout && qualifier->layout->decorations;
}

/* SPIR-V matches inputs and outputs by location alone. A block's members may have them instead. */
static bool lacks_needed_location(const Sema *sema, const Variable *variable)
{
    const Qualifier *qualifier = variable->qualifier;
    if (!is_spirv(sema->language) || sema->options->auto_map_locations ||
        has_layout(qualifier, LAYOUT_LOCATION))
        return false;
    if (qualifier->storage != STORAGE_INPUT && qualifier->storage != STORAGE_OUTPUT)
        return false;
    if (qualifier->builtin || qualifier->flags & QUALIFIER_PER_TASK || is_decorated(qualifier))
        return false;
    if (variable->type->basic != BASIC_BLOCK || variable->type->structure->members.count == 0)
        return true;
    const Qualifier *first = &variable->type->structure->members.items[0].qualifier;
    return !has_layout(first, LAYOUT_LOCATION) && !first->builtin;
}

/* Section 4.4.5: these are for blocks and their members. */
static void check_uniform_variable(Sema *sema, Location location, const Type *type,
                                   const Qualifier *qualifier)
{
    bool is_counter = type->basic == BASIC_ATOMIC_UINT;
    if (qualifier->order)
        report(sema, location, ERROR_LAYOUT_PART_ON_VARIABLE, "matrix layout");
    if (qualifier->packing)
        report(sema, location, ERROR_LAYOUT_PART_ON_VARIABLE, "packing");
    if (has_layout(qualifier, LAYOUT_OFFSET) && !is_counter)
        report(sema, location, ERROR_LAYOUT_ON_VARIABLE, "offset");
    if (has_layout(qualifier, LAYOUT_ALIGN))
        report(sema, location, ERROR_LAYOUT_ON_VARIABLE, "align");
    if (has_layout(qualifier, LAYOUT_PUSH_CONSTANT))
        report(sema, location, ERROR_LAYOUT_ONLY_ON_BLOCK, "push_constant", "uniform");
    if (has_layout(qualifier, LAYOUT_SHADER_RECORD))
        report(sema, location, ERROR_LAYOUT_ONLY_ON_BLOCK, "shaderRecordNV", "buffer");
    if (has_layout(qualifier, LAYOUT_LOCATION) && is_counter)
        report(sema, location, ERROR_LOCATION_OF_COUNTER);
}

static bool has_resource_layout(const Qualifier *qualifier)
{
    return qualifier->order || qualifier->packing || has_layout(qualifier, LAYOUT_OFFSET) ||
           has_layout(qualifier, LAYOUT_ALIGN) || has_layout(qualifier, LAYOUT_BINDING) ||
           has_layout(qualifier, LAYOUT_SET);
}

void check_layout_of_object(Sema *sema, Location location, const Variable *variable)
{
    const Qualifier *qualifier = variable->qualifier;
    /* Only an opaque type can ask for a qualifier that is missing. */
    if (is_plain_temporary(qualifier) && !is_opaque(variable->type))
        return;
    check_layout_of_type(sema, location, variable->type, qualifier);
    check_object_quirks(sema, location, variable);
    if (lacks_needed_location(sema, variable))
        report(sema, location, ERROR_SPIRV_NEEDS_LOCATION);
    if (is_uniform_or_buffer(qualifier) && variable->type->basic != BASIC_BLOCK &&
        has_resource_layout(qualifier))
        check_uniform_variable(sema, location, variable->type, qualifier);
}
