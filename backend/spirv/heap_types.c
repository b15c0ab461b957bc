/* The types of descriptor heaps' contents. Only the driver knows a descriptor's size, so the offsets and
 * strides of what contains one are computed by specialization constant operations. */
#include "backend/spirv/heaps.h"
#include "ir/block_layout.h"

const Qualifier *buffer_qualifier(const Type *type, const Qualifier *qualifier)
{
    return type->basic == BASIC_STRUCT ? &type->structure->qualifier : qualifier;
}

static bool holds_descriptors(const Type *type)
{
    FOR_EACH (const Member, member, type->structure->members)
        if (type_contains(member->type, is_heap_descriptor))
            return true;
    return false;
}

static Id lower_descriptor(Generator *generator, const Type *type, const Qualifier *qualifier)
{
    if (!is_buffer_type(type))
        return lower_qualified_type(generator, type, qualifier);
    bool is_storage = buffer_qualifier(type, qualifier)->storage == STORAGE_BUFFER;
    return spirv_intern(generator->builder, SpvOpTypeBufferEXT, NO_ID,
                        WORDS(is_storage ? SpvStorageClassStorageBuffer : SpvStorageClassUniform));
}

/* ---- Arithmetic on sizes ---- */

static Id compute(Builder *builder, uint32_t opcode, Id left, Id right)
{
    return spirv_declare(builder, SpvOpSpecConstantOp, spirv_uint_type(builder), WORDS(opcode, left, right));
}

static Id round_up(Builder *builder, Id offset, Id alignment)
{
    Id excess = compute(builder, SpvOpUMod, offset, alignment);
    Id padding = compute(builder, SpvOpUMod, compute(builder, SpvOpISub, alignment, excess), alignment);
    return compute(builder, SpvOpIAdd, offset, padding);
}

static Id larger(Builder *builder, Id a, Id b)
{
    if (a == b || !a)
        return b;
    if (spirv_is_literal(builder, a) && spirv_is_literal(builder, b))
        return spirv_operand(builder, a, 0) > spirv_operand(builder, b, 0) ? a : b;
    Id is_greater =
        spirv_declare(builder, SpvOpSpecConstantOp, spirv_bool_type(builder), WORDS(SpvOpUGreaterThan, a, b));
    return spirv_declare(builder, SpvOpSpecConstantOp, spirv_uint_type(builder),
                         WORDS(SpvOpSelect, is_greater, a, b));
}

/* ---- Types ---- */

/* A type in a heap. Its size and alignment are constants that are made only when they are wanted. */
typedef struct Content {
    const Type *type;
    bool row_major;
    bool is_plain;            /* it holds no descriptor */
    uint32_t descriptor_size; /* as the shader states it, or 0 */
    Id id;
    Id size, alignment;
    Id last_offset;        /* of a struct's last member */
    struct Content *parts; /* an array's element, or a struct's members */
} Content;

static Id size_of_descriptor(Builder *builder, const Content *content)
{
    if (content->descriptor_size)
        return spirv_uint_constant(builder, content->descriptor_size);
    return spirv_intern(builder, SpvOpConstantSizeOfEXT, spirv_uint_type(builder), WORDS(content->id));
}

static Id alignment_of(Builder *builder, Content *content)
{
    const Type *type = content->type;
    if (content->alignment)
        return content->alignment;
    if (content->is_plain) {
        content->alignment =
            spirv_uint_constant(builder, (uint32_t)type_footprint(type, PACKING_SCALAR, false).alignment);
    } else if (is_array(type)) {
        content->alignment = alignment_of(builder, content->parts);
    } else if (!content->parts) {
        content->alignment = size_of_descriptor(builder, content);
    } else {
        for (uint32_t i = 0; i < type->structure->members.count; i++)
            content->alignment =
                larger(builder, content->alignment, alignment_of(builder, &content->parts[i]));
    }
    return content->alignment;
}

static Id size_of(Generator *generator, Content *content)
{
    Builder *builder = generator->builder;
    const Type *type = content->type;
    if (content->size)
        return content->size;
    if (content->is_plain) {
        content->size = spirv_uint_constant(
            builder, (uint32_t)type_footprint(type, PACKING_SCALAR, content->row_major).size);
    } else if (is_array(type)) {
        Id element = size_of(generator, content->parts);
        content->size = compute(builder, SpvOpIMul, element, lower_extent(generator, type->extent));
    } else if (!content->parts) {
        content->size = size_of_descriptor(builder, content);
    } else {
        Id last = size_of(generator, &content->parts[type->structure->members.count - 1]);
        Id end = compute(builder, SpvOpIAdd, content->last_offset, last);
        content->size = round_up(builder, end, alignment_of(builder, content));
    }
    return content->size;
}

static void lower_content(Generator *generator, Content *content, const Type *type,
                          const Qualifier *qualifier);

static void lower_array_content(Generator *generator, Content *content, const Qualifier *qualifier)
{
    Builder *builder = generator->builder;
    const Type *type = content->type;
    content->parts = NEW(generator->arena, Content);
    lower_content(generator, content->parts, type->element, qualifier);
    if (has_layout(qualifier, LAYOUT_DESCRIPTOR_STRIDE) && !is_array(type->element))
        content->parts->size =
            spirv_uint_constant(builder, (uint32_t)layout_value(qualifier, LAYOUT_DESCRIPTOR_STRIDE));
    Id stride = size_of(generator, content->parts);
    /* Linking has sized an array that is indexed only by constants, but it may still reach the whole heap. */
    if (is_sized_array(type) && (qualifier->storage == STORAGE_TEMPORARY || !type->extent->implicit_size)) {
        Id length = lower_extent(generator, type->extent);
        content->id = spirv_declare(builder, SpvOpTypeArray, NO_ID, WORDS(content->parts->id, length));
        if (builder->tracker)
            tracker_describe_type(builder, content->id);
    } else {
        content->id = spirv_array_type(builder, content->parts->id, NO_ID, 0);
    }
    spirv_need_version(builder, SPIRV_1_2, "OpDecorateId");
    spirv_annotate(builder, SpvOpDecorateId, content->id, WORDS(SpvDecorationArrayStrideIdEXT, stride));
}

static Qualifier member_qualifier(const Member *member, const Qualifier *parent)
{
    Qualifier qualifier = member->qualifier;
    qualifier.storage = STORAGE_TEMPORARY;
    if (qualifier.order == ORDER_NONE)
        qualifier.order = parent->order;
    return qualifier;
}

static void decorate_content(Generator *generator, Decorated target, const Member *member,
                             const Qualifier *parent, Id offset)
{
    Qualifier qualifier = member_qualifier(member, parent);

    if (has_matrix_shape(member->type))
        decorate_matrix(generator, target, member->type, &qualifier, PACKING_SCALAR);
    /* An image has no variable to say how it is accessed. A buffer says that for itself. */
    qualifier.memory &= member->type->basic == BASIC_SAMPLER ? MEMORY_COHERENT | MEMORY_VOLATILE : 0;
    decorate_memory(generator, target, &qualifier);
    spirv_annotate(generator->builder, SpvOpMemberDecorateIdEXT, target.id,
                   WORDS((uint32_t)target.member, SpvDecorationOffsetIdEXT, offset));
}

static void lower_struct_content(Generator *generator, Content *content, const Qualifier *parent)
{
    Builder *builder = generator->builder;
    const Structure *structure = content->type->structure;
    uint32_t count = structure->members.count;
    Content *parts = content->parts = NEW_ARRAY(generator->arena, Content, count);
    Id *types = NEW_ARRAY(generator->arena, Id, 2 * (size_t)count);
    Id *offsets = types + count;
    for (uint32_t i = 0; i < count; i++) {
        Qualifier qualifier = member_qualifier(&structure->members.items[i], parent);
        lower_content(generator, &parts[i], structure->members.items[i].type, &qualifier);
        types[i] = parts[i].id;
    }
    for (uint32_t i = 0; i < count; i++) {
        const Qualifier *qualifier = &structure->members.items[i].qualifier;
        if (i == 0 || has_layout(qualifier, LAYOUT_EXPLICIT_OFFSET)) {
            offsets[i] = spirv_uint_constant(builder, (uint32_t)layout_value(qualifier, LAYOUT_OFFSET));
            continue;
        }
        Id end = compute(builder, SpvOpIAdd, offsets[i - 1], size_of(generator, &parts[i - 1]));
        offsets[i] = round_up(builder, end, alignment_of(builder, &parts[i]));
    }
    content->last_offset = offsets[count - 1];
    content->id = spirv_struct_type(builder, (Words){types, count}, structure->name->text);
    for (uint32_t i = 0; i < count; i++)
        decorate_content(generator, (Decorated){content->id, (int)i}, &structure->members.items[i], parent,
                         offsets[i]);
    for (uint32_t i = 0; i < count; i++)
        if (parts[i].type->basic == BASIC_REFERENCE)
            lower_reference(generator, innermost_type(parts[i].type), false);
}

static void lower_content(Generator *generator, Content *content, const Type *type,
                          const Qualifier *qualifier)
{
    *content = (Content){type, qualifier->order == ORDER_ROW_MAJOR, !type_contains(type, is_heap_descriptor),
                         (uint32_t)layout_value(qualifier, LAYOUT_DESCRIPTOR_SIZE)};
    if (content->is_plain)
        content->id =
            lower_arranged_type(generator, type, qualifier, (Arrangement){PACKING_SCALAR, true, true});
    else if (is_array(type))
        lower_array_content(generator, content, qualifier);
    else if (!is_heap_descriptor(type))
        lower_struct_content(generator, content, qualifier);
    else
        content->id = lower_descriptor(generator, type, qualifier);
}

/* ---- Views ---- */

static Id lower_heap_block(Generator *generator, const Type *type, const Qualifier *qualifier)
{
    if (!holds_descriptors(type))
        return lower_structure(generator, type, qualifier, PACKING_SCALAR);
    Content content = {type};
    lower_struct_content(generator, &content, qualifier);
    if (is_unsized_array(VECTOR_LAST(type->structure->members).type))
        spirv_decorate(generator->builder, content.id, SpvDecorationBlock);
    return content.id;
}

/* Only a member can carry an image's memory qualifiers, so the array is wrapped in a block. */
static Id wrap_images(Generator *generator, const Variable *variable, Id array)
{
    Builder *builder = generator->builder;
    Id offset = spirv_uint_constant(builder, 0);
    Id block = spirv_struct_type(builder, WORDS(array),
                                 arena_format(generator->arena, "%s_heap", variable->name->text));
    spirv_member_name(builder, block, 0, variable->name->text);
    spirv_decorate(builder, block, SpvDecorationBlock);
    decorate_memory(generator, (Decorated){block, 0}, variable->qualifier);
    spirv_annotate(builder, SpvOpMemberDecorateIdEXT, block, WORDS(0, SpvDecorationOffsetIdEXT, offset));
    return block;
}

Id lower_heap_view(Generator *generator, const Variable *variable)
{
    const Type *type = variable->type;
    if (!is_array(type)) {
        Qualifier qualifier = *variable->qualifier;
        if (!qualifier.order && type_contains(type, has_matrix_shape))
            qualifier.order = ORDER_COLUMN_MAJOR;
        return lower_heap_block(generator, type, &qualifier);
    }
    Content content;
    lower_content(generator, &content, type, variable->qualifier);
    bool is_qualified_image = type->basic == BASIC_SAMPLER && variable->qualifier->memory;
    return is_qualified_image ? wrap_images(generator, variable, content.id) : content.id;
}
