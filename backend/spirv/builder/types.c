/* SPIR-V types: making them, and asking about them. */
#include "backend/spirv/builder/internal.h"
#include "backend/spirv/builder/tracker.h"

void spirv_type_declared(Builder *builder, Id type)
{
    uint32_t opcode = spirv_opcode(builder, type);
    if (opcode == SpvOpTypeInt || opcode == SpvOpTypeFloat) {
        uint32_t width = spirv_operand(builder, type, 0);
        builder->has_small_types |= width < 32;
        if (width == 64)
            spirv_capability(builder, opcode == SpvOpTypeInt ? SpvCapabilityInt64 : SpvCapabilityFloat64);
    }
    if (builder->tracker)
        tracker_describe_type(builder, type);
}

Id spirv_void_type(Builder *builder)
{
    return spirv_intern(builder, SpvOpTypeVoid, NO_ID, NO_WORDS);
}

Id spirv_bool_type(Builder *builder)
{
    if (!builder->bool_type)
        builder->bool_type = spirv_intern(builder, SpvOpTypeBool, NO_ID, NO_WORDS);
    return builder->bool_type;
}

Id spirv_integer_type(Builder *builder, uint32_t width, bool is_signed)
{
    ASSERT(width == 8 || width == 16 || width == 32 || width == 64);
    Id type = spirv_intern(builder, SpvOpTypeInt, NO_ID, WORDS(width, is_signed));
    if (width == 32)
        builder->integer_types[is_signed] = type;
    return type;
}

Id spirv_float_type(Builder *builder, uint32_t width)
{
    return spirv_intern(builder, SpvOpTypeFloat, NO_ID, WORDS(width));
}

Id spirv_encoded_float_type(Builder *builder, uint32_t width, uint32_t encoding)
{
    return spirv_intern(builder, SpvOpTypeFloat, NO_ID, WORDS(width, encoding));
}

/* A type of two operands, of which the second is not 0, and the place where it would be if it were recent. */
static inline Id recent_type(Builder *builder, struct RecentType *recent, uint32_t opcode, uint32_t first,
                             uint32_t second)
{
    if (UNLIKELY(recent->operands[0] != first || recent->operands[1] != second))
        *recent =
            (struct RecentType){{first, second}, spirv_intern(builder, opcode, NO_ID, WORDS(first, second))};
    return recent->id;
}

Id spirv_vector_type(Builder *builder, Id component, uint32_t count)
{
    ASSERT(count > 0);
    size_t at = (component * 3 + count) % COUNT_OF(builder->recent_vectors);
    return count == 1 ? component
                      : recent_type(builder, &builder->recent_vectors[at], SpvOpTypeVector, component, count);
}

Id spirv_matrix_type(Builder *builder, Id component, uint32_t columns, uint32_t rows)
{
    ASSERT(columns >= 2 && columns <= 4 && rows >= 2 && rows <= 4);
    Id column = spirv_vector_type(builder, component, rows);
    return spirv_intern(builder, SpvOpTypeMatrix, NO_ID, WORDS(column, columns));
}

Id spirv_pointer_type(Builder *builder, uint32_t storage_class, Id pointee)
{
    size_t at = (pointee * 5 + storage_class) % COUNT_OF(builder->recent_pointers);
    return recent_type(builder, &builder->recent_pointers[at], SpvOpTypePointer, storage_class, pointee);
}

Id spirv_untyped_pointer_type(Builder *builder, uint32_t storage_class)
{
    return spirv_intern(builder, SpvOpTypeUntypedPointerKHR, NO_ID, WORDS(storage_class));
}

Id spirv_forward_pointer(Builder *builder, uint32_t storage_class)
{
    Id pointer = spirv_declare(builder, SpvOpTypeForwardPointer, NO_ID, WORDS(storage_class));
    if (tracker_describes(builder))
        tracker_describe_forward_pointer(builder, pointer, storage_class);
    return pointer;
}

void spirv_complete_pointer(Builder *builder, Id pointer, uint32_t storage_class, Id pointee)
{
    spirv_declare_as(builder, SpvOpTypePointer, NO_ID, pointer, WORDS(storage_class, pointee));
    spirv_offer(builder, pointer);
    if (tracker_describes(builder))
        tracker_complete_forward_pointer(builder, pointer);
}

Id spirv_array_type(Builder *builder, Id element, Id length, uint32_t stride)
{
    if (length && !stride)
        return spirv_intern(builder, SpvOpTypeArray, NO_ID, WORDS(element, length));
    Id type = length ? spirv_declare(builder, SpvOpTypeArray, NO_ID, WORDS(element, length))
                     : spirv_declare(builder, SpvOpTypeRuntimeArray, NO_ID, WORDS(element));
    spirv_type_declared(builder, type);
    if (stride)
        spirv_decorate_with(builder, type, SpvDecorationArrayStride, stride);
    return type;
}

Id spirv_struct_type(Builder *builder, Words members, const char *name)
{
    Id type = spirv_declare(builder, SpvOpTypeStruct, NO_ID, members);
    spirv_name(builder, type, name);
    if (members.count == 2)
        spirv_offer(builder, type);
    return type;
}

Id spirv_pair_type(Builder *builder, Id first, Id second)
{
    Id type = spirv_find(builder, SpvOpTypeStruct, NO_ID, WORDS(first, second));
    return type ? type : spirv_struct_type(builder, WORDS(first, second), "ResType");
}

Id spirv_with_component(Builder *builder, Id type, Id component)
{
    uint32_t opcode = spirv_opcode(builder, type);
    if (opcode == SpvOpTypeVector && spirv_type_operand(builder, type, 1) > 1)
        return spirv_vector_type(builder, component, spirv_type_operand(builder, type, 1));
    if (opcode != SpvOpTypeVector && !spirv_is_id_vector_type(builder, type))
        return component;
    return spirv_intern(builder, opcode, NO_ID, WORDS(component, spirv_operand(builder, type, 1)));
}

/* ---- Questions ---- */

bool spirv_is_cooperative_matrix_type(const Builder *builder, Id type)
{
    uint32_t opcode = spirv_opcode(builder, type);
    return opcode == SpvOpTypeCooperativeMatrixKHR || opcode == SpvOpTypeCooperativeMatrixNV;
}

bool spirv_is_scalar_type(const Builder *builder, Id type)
{
    uint32_t opcode = spirv_opcode(builder, type);
    return opcode == SpvOpTypeFloat || opcode == SpvOpTypeInt || opcode == SpvOpTypeBool;
}

static inline Id part_type(const Builder *builder, Id type, uint32_t index)
{
    switch (spirv_opcode(builder, type)) {
    case SpvOpTypeVector:
    case SpvOpTypeMatrix:
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
    case SpvOpTypeCooperativeMatrixKHR:
    case SpvOpTypeCooperativeMatrixNV:
    case SpvOpTypeCooperativeVectorNV: return spirv_type_operand(builder, type, 0);
    case SpvOpTypePointer: return spirv_type_operand(builder, type, 1);
    case SpvOpTypeStruct: return spirv_type_operand(builder, type, index);
    default: return NO_ID;
    }
}

Id spirv_part_type(const Builder *builder, Id type, uint32_t index)
{
    return part_type(builder, type, index);
}

Id spirv_indexed_type(const Builder *builder, Id type, Words indices)
{
    for (uint32_t i = 0; i < indices.count; i++) {
        bool is_struct = spirv_opcode(builder, type) == SpvOpTypeStruct;
        type = part_type(builder, type, is_struct ? spirv_operand(builder, indices.items[i], 0) : 0);
    }
    return type;
}

Id spirv_scalar_type(const Builder *builder, Id type)
{
    for (Id part; spirv_opcode(builder, type) != SpvOpTypeStruct && (part = part_type(builder, type, 0));)
        type = part;
    return type;
}

/* A length as far as it is known before specialization. */
static uint32_t default_length(const Builder *builder, Id length)
{
    uint32_t opcode = spirv_opcode(builder, length);
    return opcode == SpvOpConstant || opcode == SpvOpSpecConstant ? spirv_operand(builder, length, 0) : 1;
}

uint32_t spirv_part_count(const Builder *builder, Id type)
{
    switch (spirv_opcode(builder, type)) {
    case SpvOpTypeVector:
    case SpvOpTypeMatrix: return spirv_operand(builder, type, 1);
    case SpvOpTypeArray:
    case SpvOpTypeCooperativeVectorNV: return default_length(builder, spirv_operand(builder, type, 1));
    case SpvOpTypeStruct: return spirv_operands(builder, type).count;
    default: return 1;
    }
}

uint32_t spirv_width(const Builder *builder, Id type)
{
    Id scalar = spirv_scalar_type(builder, type);
    uint32_t opcode = spirv_opcode(builder, scalar);
    return opcode == SpvOpTypeInt || opcode == SpvOpTypeFloat ? spirv_operand(builder, scalar, 0) : 0;
}
