/* Which versions and stages have blocks of each storage (section 4.3.9, and the extensions). */
#include "semantic/declarations/internal.h"

static void check_input_block(Sema *sema, const Block *block)
{
    Location location = block->location;
    require_feature(sema, location, FEATURE_INPUT_BLOCK);
    if (in_stages(sema->language, IN_FRAGMENT))
        require_feature(sema, location, FEATURE_FRAGMENT_INPUT_BLOCK);
    else if (in_stages(sema->language, IN_MESH) && !(block->qualifier.flags & QUALIFIER_PER_TASK))
        report(sema, location, ERROR_BLOCK_IN_STAGE, "input", "mesh");
}

static void check_output_block(Sema *sema, const Block *block)
{
    Location location = block->location;
    bool is_task_memory = block->qualifier.flags & QUALIFIER_PER_TASK;
    require_feature(sema, location, FEATURE_OUTPUT_BLOCK);
    if (in_stages(sema->language, IN_VERTEX))
        require_feature(sema, location, FEATURE_VERTEX_OUTPUT_BLOCK);
    else if (in_stages(sema->language, IN_MESH) && is_task_memory)
        report(sema, location, ERROR_TASK_MEMORY_OUTPUT);
    else if (in_stages(sema->language, IN_TASK) && !is_task_memory)
        report(sema, location, ERROR_BLOCK_IN_STAGE, "output", "task");
}

static void check_shared_block(Sema *sema, Location location)
{
    if (obeys_spirv(sema, location) && sema->language->target.spirv < SPIRV_1_4)
        report(sema, location, ERROR_SHARED_BLOCK_SPIRV);
    require_feature(sema, location, FEATURE_SHARED_BLOCK);
}

/* False if the storage is not one of ray tracing. */
static bool check_ray_tracing_block(Sema *sema, const Block *block)
{
    static const struct {
        uint8_t storage;
        uint16_t version, stages; /* a Feature each */
        char name[28];
    } rows[] = {
        {STORAGE_RAY_PAYLOAD, FEATURE_RAY_BLOCK, FEATURE_RAY_PAYLOAD, "rayPayloadNV block"},
        {STORAGE_RAY_PAYLOAD_IN, FEATURE_RAY_BLOCK, FEATURE_RAY_PAYLOAD_IN, "rayPayloadInNV block"},
        {STORAGE_HIT_ATTRIBUTE, FEATURE_RAY_BLOCK, FEATURE_HIT_ATTRIBUTE, "hitAttributeNV block"},
        {STORAGE_CALLABLE_DATA, FEATURE_RAY_BLOCK, FEATURE_CALLABLE_DATA, "callableDataNV block"},
        {STORAGE_CALLABLE_DATA_IN, FEATURE_RAY_BLOCK, FEATURE_CALLABLE_DATA_IN, "callableDataInNV block"},
        {STORAGE_HIT_OBJECT_ATTRIBUTE_NV, FEATURE_REORDER_BLOCK_NV, FEATURE_HIT_OBJECT_ATTRIBUTE,
         "hitObjectAttributeNV block"},
        {STORAGE_HIT_OBJECT_ATTRIBUTE_EXT, FEATURE_REORDER_BLOCK_EXT, FEATURE_HIT_OBJECT_ATTRIBUTE,
         "hitObjectAttributeEXT block"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].storage == block->qualifier.storage) {
            require_named_feature(sema, block->location, rows[i].version, rows[i].name);
            require_named_feature(sema, block->location, rows[i].stages, rows[i].name);
            return true;
        }
    }
    return false;
}

void check_block_storage(Sema *sema, const Block *block)
{
    Location location = block->location;
    switch (block->qualifier.storage) {
    case STORAGE_UNIFORM:
        require_feature(sema, location, FEATURE_UNIFORM_BLOCK);
        if (block->qualifier.packing == PACKING_STD430 &&
            !has_layout(&block->qualifier, LAYOUT_PUSH_CONSTANT))
            require_feature(sema, location, FEATURE_STD430_UNIFORM_BLOCK);
        break;
    case STORAGE_BUFFER: require_feature(sema, location, FEATURE_BUFFER_BLOCK); break;
    case STORAGE_INPUT: check_input_block(sema, block); break;
    case STORAGE_OUTPUT: check_output_block(sema, block); break;
    case STORAGE_SHARED: check_shared_block(sema, location); break;
    default:
        if (!is_heap(&block->qualifier) && !check_ray_tracing_block(sema, block))
            report(sema, location, ERROR_BLOCK_STORAGE, block->name->text);
        break;
    }
}
