/* Reflection in the reference's -q format. */
#include "backend/reflect/reflect.h"

static void print_reflected(Buffer *out, const Reflected *item)
{
    buffer_format(out, "%s: offset %d, type %x, size %d, index %d, binding %d, stages %u", item->name,
                  item->offset, (unsigned)item->gl_type, item->size, item->index, item->binding,
                  item->stages);
    if (item->member_count != -1)
        buffer_format(out, ", numMembers %d", item->member_count);
    if (item->array_stride)
        buffer_format(out, ", arrayStride %d", item->array_stride);
    if (item->top_level_array_stride)
        buffer_format(out, ", topLevelArrayStride %d", item->top_level_array_stride);
    buffer_add_character(out, '\n');
}

/* Imitates NARROW_WORKGROUP. */
static void print_local_size(Buffer *out, const int size[3])
{
    if (size[0] <= 1)
        return;
    for (int axis = 0; axis < 3; axis++)
        if (size[axis] > 1)
            buffer_format(out, "Local size %c: %d\n", "XYZ"[axis], size[axis]);
    buffer_add_character(out, '\n');
}

static void print_tile_shading_rate(Buffer *out, const int rate[3])
{
    if (rate[0] <= 1 && rate[1] <= 1 && rate[2] <= 1)
        return;
    for (int axis = 0; axis < 3; axis++)
        buffer_format(out, "Tile shading rate QCOM %c: %d\n", "XYZ"[axis], rate[axis]);
    buffer_add_character(out, '\n');
}

void print_reflection(Buffer *out, const Reflection *reflection)
{
    static const char titles[REFLECTED_KIND_COUNT][16] = {
        "Uniform", "Uniform block", "Buffer variable", "Buffer block", "Pipeline input", "Pipeline output"};
    for (int kind = 0; kind < REFLECTED_KIND_COUNT; kind++) {
        buffer_format(out, "%s reflection:\n", titles[kind]);
        FOR_EACH (const Reflected, item, reflection->lists[kind])
            print_reflected(out, item);
        buffer_add_character(out, '\n');
    }
    print_local_size(out, reflection->local_size);
    print_tile_shading_rate(out, reflection->tile_shading_rate);
}
