/* Sizes and alignments in memory and in locations. Every result saturates at INT32_MAX, so that a huge
 * type can be refused and never wraps. */
#include "ir/block_layout.h"

enum { VEC4_BYTES = 16, REFERENCE_BYTES = 8 };

static int saturate(int64_t value)
{
    return (int)MINIMUM(value, INT32_MAX);
}

int align_up(int offset, int alignment)
{
    if (alignment <= 1)
        return offset;
    int64_t last = (int64_t)offset + alignment - 1;
    bool is_power_of_two = !(alignment & (alignment - 1));
    return saturate(is_power_of_two && offset >= 0 ? last & -alignment : last / alignment * alignment);
}

int add_sizes(int a, int b)
{
    return saturate((int64_t)a + b);
}

static int multiply_sizes(int a, int b)
{
    return saturate((int64_t)a * b);
}

int component_bytes(const Type *type)
{
    if (type->basic == BASIC_REFERENCE)
        return REFERENCE_BYTES;

    return basic_is_numeric(type->basic) ? (basic_bits(type->basic) + 7) / 8 : 4;
}

bool member_is_row_major(const Qualifier *member, bool enclosing_is_row_major)
{
    return member->order == ORDER_NONE ? enclosing_is_row_major : member->order == ORDER_ROW_MAJOR;
}

/* Rules 1 to 3. */
static Footprint vector_footprint(int component, int count, Packing packing)
{
    int aligned_count = packing == PACKING_SCALAR ? 1 : count > 2 ? 4 : count;
    return (Footprint){.alignment = component * aligned_count, .size = multiply_sizes(component, count)};
}

static int aggregate_alignment(int alignment, Packing packing)
{
    return packing == PACKING_STD140 ? MAXIMUM(alignment, VEC4_BYTES) : alignment;
}

static int stride_of(Footprint element, Packing packing)
{
    return align_up(element.size, aggregate_alignment(element.alignment, packing));
}

/* Rules 4, 6, 8 and 10. Scalar packing leaves no padding after the last element. */
static Footprint repeat(Footprint element, int count, Packing packing)
{
    int stride = stride_of(element, packing);
    int last = packing == PACKING_SCALAR ? element.size : stride;
    return (Footprint){aggregate_alignment(element.alignment, packing),
                       add_sizes(multiply_sizes(stride, count - 1), last)};
}

/* Rules 5 and 7: a matrix is an array of these. */
static Footprint line_footprint(const Type *matrix, Packing packing, bool row_major)
{
    return vector_footprint(component_bytes(matrix), row_major ? matrix->columns : matrix->rows, packing);
}

/* Rule 9. */
static Footprint members_footprint(const Structure *structure, Packing packing, bool row_major)
{
    Footprint result = {.alignment = aggregate_alignment(1, packing)};
    FOR_EACH (const Member, member, structure->members) {
        Footprint part =
            type_footprint(member->type, packing, member_is_row_major(&member->qualifier, row_major));
        result.alignment = MAXIMUM(result.alignment, part.alignment);
        result.size = add_sizes(align_up(result.size, part.alignment), part.size);
    }
    if (packing != PACKING_SCALAR)
        result.size = align_up(result.size, result.alignment);
    return result;
}

/* A block's members can change, but a struct's cannot. */
static Footprint struct_footprint(Structure *structure, Packing packing, bool row_major)
{
    if (!structure->footprint.alignment || structure->footprint.packing != packing ||
        structure->footprint.row_major != row_major) {
        Footprint footprint = members_footprint(structure, packing, row_major);
        structure->footprint =
            (KnownFootprint){footprint.alignment, footprint.size, (uint8_t)packing, row_major};
    }
    return (Footprint){structure->footprint.alignment, structure->footprint.size};
}

static int vector_length(const Type *type)
{
    bool is_long = type->form == FORM_LONG_VECTOR && type->parameters && type->parameters->values.count;
    return is_long ? default_size(type->parameters->values.items) : type->rows;
}

Footprint type_footprint(const Type *type, Packing packing, bool row_major)
{
    if (is_array(type))
        return repeat(type_footprint(type->element, packing, row_major),
                      MAXIMUM(default_size(type->extent), 1), packing);
    if (type->basic == BASIC_STRUCT)
        return struct_footprint(type->structure, packing, row_major);
    if (type->basic == BASIC_BLOCK)
        return members_footprint(type->structure, packing, row_major);

    if (!has_matrix_shape(type))
        return vector_footprint(component_bytes(type), vector_length(type), packing);
    return repeat(line_footprint(type, packing, row_major), row_major ? type->rows : type->columns, packing);
}

int type_stride(const Type *type, Packing packing, bool row_major)
{
    if (is_array(type))
        return stride_of(type_footprint(type->element, packing, row_major), packing);
    return has_matrix_shape(type) ? stride_of(line_footprint(type, packing, row_major), packing) : 0;
}

int location_count(const Type *type, const Qualifier *qualifier, const Language *language)
{
    if (is_array(type)) {
        /* The outermost dimension of a per-view output counts views, which share their locations. */
        Qualifier element = *qualifier;
        element.flags &= ~(uint32_t)QUALIFIER_PER_VIEW;
        int count = qualifier->flags & QUALIFIER_PER_VIEW ? 1 : MAXIMUM(default_size(type->extent), 1);
        return multiply_sizes(count, location_count(type->element, &element, language));
    }
    if (has_members(type)) {
        int count = 0;
        FOR_EACH (const Member, member, type->structure->members)
            count = add_sizes(count, location_count(member->type, &member->qualifier, language));
        return count;
    }
    /* Section 4.4.1: only OpenGL gives any vertex input a single location. */
    bool is_attribute = language->stage == STAGE_VERTEX && is_pipe_input(qualifier) && !is_vulkan(language);
    bool is_wide = basic_bits(type->basic) == 64 && type->rows > 2 && !is_attribute;
    return MAXIMUM(type->columns, 1) * (is_wide ? 2 : 1);
}

int uniform_location_count(const Type *type)
{
    if (is_array(type))
        return multiply_sizes(MAXIMUM(default_size(type->extent), 1), uniform_location_count(type->element));
    if (!has_members(type))
        return 1;
    int count = 0;
    FOR_EACH (const Member, member, type->structure->members)
        count = add_sizes(count, uniform_location_count(member->type));
    return count;
}

Footprint feedback_footprint(const Type *type)
{
    if (is_array(type)) {
        Footprint element = feedback_footprint(type->element);
        return (Footprint){element.alignment,
                           multiply_sizes(element.size, MAXIMUM(default_size(type->extent), 1))};
    }
    if (!has_members(type)) {
        int bytes = basic_is_numeric(type->basic) ? component_bytes(type) : 4;
        return (Footprint){bytes, bytes * type->rows * MAXIMUM(type->columns, 1)};
    }
    Footprint result = {.alignment = 1};
    FOR_EACH (const Member, member, type->structure->members) {
        Footprint part = feedback_footprint(member->type);
        result.alignment = MAXIMUM(result.alignment, part.alignment);
        result.size = add_sizes(align_up(result.size, part.alignment), part.size);
    }
    result.size = align_up(result.size, result.alignment);
    return result;
}

bool straddles_improperly(const Type *type, int size, int offset)
{
    if (!is_vector(type))
        return false;
    if (size > VEC4_BYTES)
        return offset % VEC4_BYTES != 0;
    return offset % VEC4_BYTES + size > VEC4_BYTES;
}

uint32_t reference_alignment(const Type *type)
{
    enum { DEFAULT_ALIGNMENT = 16 };
    if (type->basic != BASIC_REFERENCE)
        return 0;
    const Qualifier *qualifier = &type->structure->qualifier;
    return has_layout(qualifier, LAYOUT_BUFFER_REFERENCE_ALIGN)
               ? (uint32_t)layout_value(qualifier, LAYOUT_BUFFER_REFERENCE_ALIGN)
               : DEFAULT_ALIGNMENT;
}
