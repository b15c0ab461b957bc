/* The rules that tie layout qualifiers to each other and to a storage, whatever the type. */
#include "semantic/layout/internal.h"

/* Sections 4.4.1 and 4.4.2: locations came first to the two ends of the pipeline. */
static void require_pipe_location(Sema *sema, Location location, Stage outer_stage, const char *feature)
{
    Unit *unit = sema->unit;
    bool is_early_es = is_es(sema->language) && sema->language->version < 310;
    require_stage(unit, location, is_early_es ? 1U << outer_stage : ~(unsigned)IN_COMPUTE, feature);
    if (sema->language->stage == outer_stage) {
        require_version(unit, location, PROFILE_DESKTOP, 330,
                        EXTENSIONS(GL_ARB_separate_shader_objects, GL_ARB_explicit_attrib_location), feature);
        require_version(unit, location, PROFILE_ES, 300, NULL, feature);
    } else {
        require_version(unit, location, PROFILE_DESKTOP, 410, EXTENSIONS(GL_ARB_separate_shader_objects),
                        feature);
        require_version(unit, location, PROFILE_ES, 310, NULL, feature);
    }
}

static void require_uniform_location(Sema *sema, Location location)
{
    static const char feature[] = "location qualifier on uniform or buffer";
    require_version(sema->unit, location, PROFILE_DESKTOP, 330, EXTENSIONS(GL_ARB_explicit_attrib_location),
                    feature);
    require_version(sema->unit, location, PROFILE_DESKTOP, 430, EXTENSIONS(GL_ARB_explicit_uniform_location),
                    feature);
    require_version(sema->unit, location, PROFILE_ES, 310, NULL, feature);
}

static void check_location(Sema *sema, Location location, const Qualifier *qualifier)
{
    if (has_layout(qualifier, LAYOUT_COMPONENT) && !has_layout(qualifier, LAYOUT_LOCATION))
        report(sema, location, ERROR_LAYOUT_NEEDS_ANOTHER, "component", "location", "component");
    if (qualifier->storage == STORAGE_INPUT)
        require_pipe_location(sema, location, STAGE_VERTEX, "location qualifier on input");
    else if (qualifier->storage == STORAGE_OUTPUT)
        require_pipe_location(sema, location, STAGE_FRAGMENT, "location qualifier on output");
    else if (is_uniform_or_buffer(qualifier) || qualifier->storage == STORAGE_SUBROUTINE_UNIFORM)
        require_uniform_location(sema, location);
    if (!has_layout(qualifier, LAYOUT_INDEX))
        return;
    if (qualifier->storage != STORAGE_OUTPUT)
        report(sema, location, ERROR_LAYOUT_ONLY_ON_OUTPUT, "index");
    if (!has_layout(qualifier, LAYOUT_LOCATION))
        report(sema, location, ERROR_LAYOUT_NEEDS_LOCATION, "index");
    /* In a shader with subroutines, these could not be checked sooner. */
    require_stage(sema->unit, location, IN_FRAGMENT, "index");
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
    if (is_spirv(sema->language) && sema->language->target.spirv < SPIRV_1_4)
        report(sema, location, ERROR_SHARED_BLOCK_BEFORE_SPIRV_1_4);
    require_version(sema->unit, location, PROFILE_ES | PROFILE_CORE | PROFILE_COMPATIBILITY, NEVER,
                    EXTENSIONS(GL_EXT_shared_memory_block), "shared block");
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
