/* Which versions and stages have blocks of each storage (section 4.3.9, and the extensions). */
#include "semantic/declarations/internal.h"

static void require_io_blocks(Unit *unit, Location location, const char *feature)
{
    require_version(unit, location, PROFILE_ES, 320,
                    EXTENSIONS(GL_EXT_shader_io_blocks, GL_OES_shader_io_blocks), feature);
}

static void check_input_block(Sema *sema, const Block *block)
{
    Unit *unit = sema->unit;
    Location location = block->location;
    require_version(unit, location, PROFILE_DESKTOP, 150, EXTENSIONS(GL_ARB_separate_shader_objects),
                    "input block");
    require_stage(unit, location, IN_TESSELLATION | IN_GEOMETRY | IN_FRAGMENT | IN_MESH, "input block");
    if (in_stages(sema->language, IN_FRAGMENT))
        require_io_blocks(unit, location, "fragment input block");
    else if (in_stages(sema->language, IN_MESH) && !(block->qualifier.flags & QUALIFIER_PER_TASK))
        report(sema, location, ERROR_BLOCK_IN_STAGE, "input", "mesh");
}

static void check_output_block(Sema *sema, const Block *block)
{
    Unit *unit = sema->unit;
    Location location = block->location;
    bool is_task_memory = block->qualifier.flags & QUALIFIER_PER_TASK;
    require_version(unit, location, PROFILE_DESKTOP, 150, EXTENSIONS(GL_ARB_separate_shader_objects),
                    "output block");
    require_stage(unit, location, IN_VERTEX | IN_TESSELLATION | IN_GEOMETRY | IN_TASK | IN_MESH,
                  "output block");
    if (in_stages(sema->language, IN_VERTEX))
        require_io_blocks(unit, location, "vertex output block");
    else if (in_stages(sema->language, IN_MESH) && is_task_memory)
        report(sema, location, ERROR_TASK_MEMORY_OUTPUT);
    else if (in_stages(sema->language, IN_TASK) && !is_task_memory)
        report(sema, location, ERROR_BLOCK_IN_STAGE, "output", "task");
}

static void check_shared_block(Sema *sema, Location location)
{
    if (is_spirv(sema->language) && sema->language->target.spirv < SPIRV_1_4)
        report(sema, location, ERROR_SHARED_BLOCK_SPIRV);
    require_version(sema->unit, location, PROFILE_ES | PROFILE_MODERN, NEVER,
                    EXTENSIONS(GL_EXT_shared_memory_block), "shared block");
}

#define RAY_TRACING GL_NV_ray_tracing, GL_EXT_ray_tracing

/* False if the storage is not one of ray tracing. */
static bool check_ray_tracing_block(Sema *sema, const Block *block)
{
    static const struct {
        uint8_t storage;
        uint16_t stages;
        Extension extensions[3];
        char feature[28];
    } rows[] = {
        {STORAGE_RAY_PAYLOAD, IN_RAY_CALLERS | IN_ANY_HIT, {RAY_TRACING}, "rayPayloadNV block"},
        {STORAGE_RAY_PAYLOAD_IN, IN_HIT | IN_MISS, {RAY_TRACING}, "rayPayloadInNV block"},
        {STORAGE_HIT_ATTRIBUTE, IN_HIT | IN_INTERSECTION, {RAY_TRACING}, "hitAttributeNV block"},
        {STORAGE_CALLABLE_DATA, IN_RAY_CALLERS | IN_CALLABLE, {RAY_TRACING}, "callableDataNV block"},
        {STORAGE_CALLABLE_DATA_IN, IN_CALLABLE, {RAY_TRACING}, "callableDataInNV block"},
        {STORAGE_HIT_OBJECT_ATTRIBUTE_NV,
         IN_RAY_CALLERS,
         {GL_NV_shader_invocation_reorder},
         "hitObjectAttributeNV block"},
        {STORAGE_HIT_OBJECT_ATTRIBUTE_EXT,
         IN_RAY_CALLERS,
         {GL_EXT_shader_invocation_reorder},
         "hitObjectAttributeEXT block"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].storage == block->qualifier.storage) {
            require_version(sema->unit, block->location, PROFILE_DESKTOP, 460, rows[i].extensions,
                            rows[i].feature);
            require_stage(sema->unit, block->location, rows[i].stages, rows[i].feature);
            return true;
        }
    }
    return false;
}

void check_block_storage(Sema *sema, const Block *block)
{
    Unit *unit = sema->unit;
    Location location = block->location;
    switch (block->qualifier.storage) {
    case STORAGE_UNIFORM:
        require_version(unit, location, PROFILE_ES, 300, NULL, "uniform block");
        require_version(unit, location, PROFILE_NONE, 140, EXTENSIONS(GL_ARB_uniform_buffer_object),
                        "uniform block");
        if (block->qualifier.packing == PACKING_STD430 &&
            !has_layout(&block->qualifier, LAYOUT_PUSH_CONSTANT))
            require_extension(unit, location, GL_EXT_scalar_block_layout,
                              "std430 requires the buffer storage qualifier");
        break;
    case STORAGE_BUFFER:
        require_profile(unit, location, PROFILE_ES | PROFILE_MODERN, "buffer block");
        require_version(unit, location, PROFILE_MODERN, 430, EXTENSIONS(GL_ARB_shader_storage_buffer_object),
                        "buffer block");
        require_version(unit, location, PROFILE_ES, 310, NULL, "buffer block");
        break;
    case STORAGE_INPUT: check_input_block(sema, block); break;
    case STORAGE_OUTPUT: check_output_block(sema, block); break;
    case STORAGE_SHARED: check_shared_block(sema, location); break;
    default:
        if (!is_heap(&block->qualifier) && !check_ray_tracing_block(sema, block))
            report(sema, location, ERROR_BLOCK_STORAGE, block->name->text);
        break;
    }
}
