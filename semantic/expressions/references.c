/* Buffer references as numbers: their conversions (GL_EXT_buffer_reference and its _uvec2) and their
 * arithmetic (GL_EXT_buffer_reference2). Acceleration structures are made from the same handles. */
#include "ir/block_layout.h"
#include "semantic/expressions/internal.h"

static Node *convert_handle(Sema *sema, Location location, Operator op, const Type *type, Node *handle)
{
    /* A constant address is a constant of the other type with the same bits. */
    if (is_folded(handle) && (op == OP_UINT64_TO_REFERENCE || op == OP_REFERENCE_TO_UINT64))
        return constant_node(sema->arena, location, type, handle->cells);
    return unary_node(sema->arena, location, op, type, handle);
}

static Operator handle_conversion(const Type *from, const Type *to)
{
    const Type *uint64 = scalar_type(BASIC_UINT64);
    const Type *uvec2 = vector_type(BASIC_UINT, 2);
    if (is_reference(from)) {
        if (is_reference(to))
            return OP_CAST_REFERENCE;
        return to == uint64 ? OP_REFERENCE_TO_UINT64 : to == uvec2 ? OP_REFERENCE_TO_UVEC2 : OP_NONE;
    }
    if (is_reference(to))
        return from == uint64 ? OP_UINT64_TO_REFERENCE : from == uvec2 ? OP_UVEC2_TO_REFERENCE : OP_NONE;
    if (to->basic == BASIC_ACCELERATION_STRUCTURE)
        return from == uint64  ? OP_UINT64_TO_ACCELERATION_STRUCTURE
               : from == uvec2 ? OP_UVEC2_TO_ACCELERATION_STRUCTURE
                               : OP_NONE;
    return OP_NONE;
}

/* `type(argument)` where one of the two is a reference or an acceleration structure; or null. */
Node *construct_from_handle(Sema *sema, Location location, const Type *type, Node *argument)
{
    Operator op = handle_conversion(argument->type, type);
    if (op == OP_NONE)
        return NULL;
    if (op == OP_CAST_REFERENCE) {
        if (is_folded(argument))
            return constant_node(sema->arena, argument->location, type, argument->cells);
        Node *cast = new_node(sema->arena, NODE_LIST, op, argument->location, type);
        list_add(sema->arena, cast, argument);
        return cast;
    }
    sema_operator(sema, location, op);
    Node *node = convert_handle(sema, argument->location, op, type, argument);
    if (is_folded(argument))
        node->qualifier = plain_qualifier(STORAGE_CONST);
    return node;
}

static bool has_unsized_referent(const Type *type)
{
    if (type->basic != BASIC_REFERENCE)
        return false;
    FOR_EACH (const Member, member, type->structure->members)
        if (type_contains(member->type, is_unsized_array))
            return true;
    return false;
}

/* How far apart consecutive referents lie. */
static int64_t referent_stride(const Structure *block)
{
    enum { DEFAULT_ALIGNMENT = 16 };
    const Qualifier *qualifier = &block->qualifier;
    int64_t size = 0;
    FOR_EACH (const Member, member, block->members) {
        MatrixOrder order = member->qualifier.order ? member->qualifier.order : qualifier->order;
        Footprint footprint = type_footprint(member->type, qualifier->packing, order == ORDER_ROW_MAJOR);
        int64_t alignment = MAXIMUM(footprint.alignment, 1);
        size = has_layout(&member->qualifier, LAYOUT_OFFSET) ? layout_value(&member->qualifier, LAYOUT_OFFSET)
                                                             : (size + alignment - 1) / alignment * alignment;
        size += footprint.size;
    }
    int64_t alignment = layout_value(qualifier, LAYOUT_BUFFER_REFERENCE_ALIGN);
    if (alignment <= 0)
        alignment = DEFAULT_ALIGNMENT;
    return (size + alignment - 1) / alignment * alignment;
}

static Node *address_of(Sema *sema, Location location, Node *reference)
{
    return convert_handle(sema, location, OP_REFERENCE_TO_UINT64, scalar_type(BASIC_UINT64), reference);
}

/* The bytes in `count` referents. The count is sign-extended first. */
static Node *byte_offset(Sema *sema, Location location, const Type *reference, Node *count)
{
    Node *stride =
        scalar_node(sema->arena, location, BASIC_UINT64, (Cell){.i = referent_stride(reference->structure)});
    if (count->type->basic != BASIC_UINT64)
        count = convert_components(sema, BASIC_INT64, count);
    return build_binary(sema, location, OP_MULTIPLY, convert_components(sema, BASIC_UINT64, count), stride);
}

static Node *distance_between(Sema *sema, Location location, Node *left, Node *right)
{
    Node *stride =
        scalar_node(sema->arena, location, BASIC_INT64, (Cell){.i = referent_stride(left->type->structure)});
    Node *first = convert_components(sema, BASIC_INT64, address_of(sema, location, left));
    Node *second = convert_components(sema, BASIC_INT64, address_of(sema, location, right));
    return build_binary(sema, location, OP_DIVIDE, build_binary(sema, location, OP_SUBTRACT, first, second),
                        stride);
}

static bool is_count(const Node *node)
{
    return is_scalar(node->type) && basic_is_integer(node->type->basic);
}

/* `left op right` where an operand is a reference; or null. */
Node *build_reference_arithmetic(Sema *sema, Location location, Operator op, Node *left, Node *right)
{
    if ((op != OP_ADD && op != OP_SUBTRACT) || has_unsized_referent(left->type) ||
        has_unsized_referent(right->type))
        return NULL;
    if (op == OP_SUBTRACT && is_reference(left->type) && is_reference(right->type))
        return distance_between(sema, location, left, right);

    const Type *type;
    if (is_reference(left->type) && is_count(right)) {
        type = left->type;
        left = address_of(sema, location, left);
        right = byte_offset(sema, location, type, right);
    } else if (op == OP_ADD && is_count(left) && is_reference(right->type)) {
        type = right->type;
        left = byte_offset(sema, location, type, left);
        right = address_of(sema, location, right);
    } else {
        return NULL;
    }
    return convert_handle(sema, location, OP_UINT64_TO_REFERENCE, type,
                          build_binary(sema, location, op, left, right));
}

/* `reference[n]` is `reference + n`. */
Node *index_reference(Sema *sema, Location location, Node *base, Node *index)
{
    require_feature(sema, location, FEATURE_REFERENCE_INDEXING);
    if (has_unsized_referent(base->type))
        report(sema, location, ERROR_INDEX_OF_UNSIZED_REFERENT);
    Node *element = build_reference_arithmetic(sema, location, OP_ADD, base, index);
    if (!element) {
        report(sema, location, ERROR_INDEX_OF_REFERENCE);
        return placeholder_node(sema, location);
    }
    set_qualifier(element, base->qualifier);
    return element;
}
