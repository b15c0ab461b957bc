/* The rules that tie layout qualifiers to each other and to a storage, whatever the type. */
#include "semantic/layout/internal.h"

static void check_location(Sema *sema, Location location, const Qualifier *qualifier)
{
    if (has_layout(qualifier, LAYOUT_COMPONENT) && !has_layout(qualifier, LAYOUT_LOCATION))
        report(sema, location, ERROR_LAYOUT_NEEDS_ANOTHER, "component", "location", "component");
    if (qualifier->storage == STORAGE_INPUT)
        require_feature(sema, location,
                        in_stages(sema->language, IN_VERTEX) ? FEATURE_VERTEX_INPUT_LOCATION
                                                             : FEATURE_INPUT_LOCATION);
    else if (qualifier->storage == STORAGE_OUTPUT)
        require_feature(sema, location,
                        in_stages(sema->language, IN_FRAGMENT) ? FEATURE_FRAGMENT_OUTPUT_LOCATION
                                                               : FEATURE_OUTPUT_LOCATION);
    else if (is_uniform_or_buffer(qualifier) || qualifier->storage == STORAGE_SUBROUTINE_UNIFORM)
        require_feature(sema, location, FEATURE_UNIFORM_LOCATION);
    if (!has_layout(qualifier, LAYOUT_INDEX))
        return;
    if (qualifier->storage != STORAGE_OUTPUT)
        report(sema, location, ERROR_LAYOUT_ONLY_ON_OUTPUT, "index");
    if (!has_layout(qualifier, LAYOUT_LOCATION))
        report(sema, location, ERROR_LAYOUT_NEEDS_LOCATION, "index");
    /* In a shader with subroutines, these could not be checked sooner. */
    require_feature(sema, location, FEATURE_OUTPUT_INDEX);
    if (layout_value(qualifier, LAYOUT_INDEX) > 1)
        report(sema, location, ERROR_INDEX_VALUE);
}

bool has_memory_layout(const Qualifier *qualifier)
{
    return is_uniform_or_buffer(qualifier) || qualifier->flags & QUALIFIER_PER_TASK ||
           qualifier->storage == STORAGE_SHARED || is_heap(qualifier);
}

static void check_shared_block(Sema *sema, Location location)
{
    if (obeys_spirv(sema, location) && sema->language->target.spirv < SPIRV_1_4)
        report(sema, location, ERROR_SHARED_BLOCK_BEFORE_SPIRV_1_4);
    require_feature(sema, location, FEATURE_SHARED_BLOCK);
}

static void check_storage(Sema *sema, Location location, const Qualifier *qualifier)
{
    if (has_layout(qualifier, LAYOUT_BINDING) && !is_uniform_or_buffer(qualifier) &&
        !(qualifier->flags & QUALIFIER_PER_TASK) && !has_layout(qualifier, LAYOUT_TILE_ATTACHMENT))
        report(sema, location, ERROR_BINDING_OF_OTHER_STORAGE);
    if (has_layout(qualifier, LAYOUT_STREAM) && !is_pipe_output(qualifier))
        report(sema, location, ERROR_LAYOUT_ONLY_ON_OUTPUT, "stream");
    if (has_feedback_layout(qualifier) && !is_pipe_output(qualifier))
        report(sema, location, ERROR_LAYOUT_ONLY_ON_OUTPUT, "xfb layout qualifier");
    if (has_memory_layout(qualifier))
        return;
    if (qualifier->order || qualifier->packing)
        report(sema, location, ERROR_PACKING_OF_OTHER_STORAGE);
    if (has_layout(qualifier, LAYOUT_OFFSET) || has_layout(qualifier, LAYOUT_ALIGN))
        report(sema, location, ERROR_OFFSET_OF_OTHER_STORAGE);
}

static void refuse_with(Sema *sema, Location location, const Qualifier *qualifier, LayoutId id,
                        const char *other)
{
    if (has_layout(qualifier, id))
        report(sema, location, ERROR_LAYOUTS_CLASH, id == LAYOUT_SET ? "set" : "binding", other);
}

static void check_push_constant(Sema *sema, Location location, const Qualifier *qualifier)
{
    if (qualifier->storage != STORAGE_UNIFORM)
        report(sema, location, ERROR_LAYOUT_ONLY_WITH, "push_constant", "a uniform");
    refuse_with(sema, location, qualifier, LAYOUT_SET, "push_constant");
    refuse_with(sema, location, qualifier, LAYOUT_BINDING, "push_constant");
}

/* GL_NV_push_constant_bank. */
static void check_no_bank(Sema *sema, Location location, const Qualifier *qualifier)
{
    if (has_layout(qualifier, LAYOUT_BANK))
        report(sema, location, ERROR_LAYOUT_ONLY_WITH, "bank", "push_constant");
    if (has_layout(qualifier, LAYOUT_MEMBER_OFFSET))
        report(sema, location, ERROR_LAYOUT_ONLY_WITH, "member_offset", "push_constant");
}

static void check_buffer_kind(Sema *sema, Location location, const Qualifier *qualifier)
{
    if (has_layout(qualifier, LAYOUT_BUFFER_REFERENCE) && qualifier->storage != STORAGE_BUFFER)
        report(sema, location, ERROR_LAYOUT_ONLY_WITH, "buffer_reference", "buffer");
    if (has_layout(qualifier, LAYOUT_BUFFER_TYPE) && !is_uniform_or_buffer(qualifier))
        report(sema, location, ERROR_LAYOUT_ONLY_WITH, "buffer_type", "uniform or buffer");
    if (has_layout(qualifier, LAYOUT_SHADER_RECORD)) {
        if (qualifier->storage != STORAGE_BUFFER)
            report(sema, location, ERROR_LAYOUT_ONLY_WITH, "shaderRecordNV", "a buffer");
        refuse_with(sema, location, qualifier, LAYOUT_BINDING, "shaderRecordNV");
        refuse_with(sema, location, qualifier, LAYOUT_SET, "shaderRecordNV");
    }
}

static void check_heap(Sema *sema, Location location, const Qualifier *qualifier)
{
    if (has_layout(qualifier, LAYOUT_DESCRIPTOR_HEAP))
        return;
    if (has_layout(qualifier, LAYOUT_DESCRIPTOR_STRIDE))
        report(sema, location, ERROR_LAYOUT_NEEDS_ANOTHER, "descriptor_stride", "descriptor_heap",
               "descriptor_stride");
    if (has_layout(qualifier, LAYOUT_HEAP_OFFSET) && !is_heap(qualifier))
        report(sema, location, ERROR_LAYOUT_NEEDS_ANOTHER, "heap_offset", "descriptor_heap", "heap_offset");
}

void check_layout_of_block_type(Sema *sema, Location location, const Qualifier *block, bool has_instance)
{
    if (has_layout(block, LAYOUT_BUFFER_REFERENCE) && block->storage != STORAGE_BUFFER)
        report(sema, location, ERROR_LAYOUT_ONLY_WITH, "buffer_reference", "buffer");
    if (!has_layout(block, LAYOUT_BUFFER_TYPE))
        return;
    if (!is_uniform_or_buffer(block))
        report(sema, location, ERROR_LAYOUT_ONLY_WITH, "buffer_type", "uniform or buffer");
    if (has_instance)
        report(sema, location, ERROR_BUFFER_TYPE_WITH_INSTANCE);
    refuse_with(sema, location, block, LAYOUT_BINDING, "buffer_type");
    refuse_with(sema, location, block, LAYOUT_SET, "buffer_type");
}

void check_layout_of_qualifier(Sema *sema, Location location, const Qualifier *qualifier)
{
    if (qualifier->storage == STORAGE_SHARED && has_object_layout(qualifier))
        check_shared_block(sema, location);
    if (has_location_layout(qualifier))
        check_location(sema, location, qualifier);
    check_storage(sema, location, qualifier);
    if (has_layout(qualifier, LAYOUT_PUSH_CONSTANT))
        check_push_constant(sema, location, qualifier);
    check_buffer_kind(sema, location, qualifier);
    if (!has_layout(qualifier, LAYOUT_PUSH_CONSTANT))
        check_no_bank(sema, location, qualifier);
    check_heap(sema, location, qualifier);
    if (qualifier->storage == STORAGE_TILE_IMAGE) {
        refuse_with(sema, location, qualifier, LAYOUT_SET, "tileImageEXT");
        if (!has_layout(qualifier, LAYOUT_LOCATION))
            report(sema, location, ERROR_LAYOUT_NEEDS_LOCATION, "tileImageEXT");
    }
    if (qualifier->storage == STORAGE_HIT_ATTRIBUTE && has_object_layout(qualifier))
        report(sema, location, ERROR_LAYOUT_ON_HIT_ATTRIBUTE);
}
