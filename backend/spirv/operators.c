/* The arithmetic, bitwise, logical and relational operators (section 5.9), on values. */
#include "backend/spirv/heaps.h"

/* An operator's opcode for each class of operand. */
static const uint16_t opcodes[LANGUAGE_OPERATOR_COUNT][CLASS_FLOAT + 1] = {
#define OPCODES(op, on_bool, on_signed, on_unsigned, on_float) \
    [op] = {SpvOpNop, SpvOp##on_bool, SpvOp##on_signed, SpvOp##on_unsigned, SpvOp##on_float}
    /* clang-format off */
    OPCODES(OP_NEGATE,                Nop,             SNegate,              SNegate,           FNegate),
    OPCODES(OP_LOGICAL_NOT,           LogicalNot,      Nop,                  Nop,               Nop),
    OPCODES(OP_BITWISE_NOT,           Nop,             Not,                  Not,               Nop),
    OPCODES(OP_ADD,                   Nop,             IAdd,                 IAdd,              FAdd),
    OPCODES(OP_SUBTRACT,              Nop,             ISub,                 ISub,              FSub),
    OPCODES(OP_MULTIPLY,              Nop,             IMul,                 IMul,              FMul),
    OPCODES(OP_VECTOR_TIMES_SCALAR,   Nop,             IMul,                 IMul,              FMul),
    OPCODES(OP_DIVIDE,                Nop,             SDiv,                 UDiv,              FDiv),
    OPCODES(OP_REMAINDER,             Nop,             SMod,                 UMod,              FMod),
    OPCODES(OP_SHIFT_RIGHT,           Nop,             ShiftRightArithmetic, ShiftRightLogical, Nop),
    OPCODES(OP_SHIFT_LEFT,            Nop,             ShiftLeftLogical,     ShiftLeftLogical,  Nop),
    OPCODES(OP_BITWISE_AND,           Nop,             BitwiseAnd,           BitwiseAnd,        Nop),
    OPCODES(OP_BITWISE_OR,            Nop,             BitwiseOr,            BitwiseOr,         Nop),
    OPCODES(OP_BITWISE_XOR,           Nop,             BitwiseXor,           BitwiseXor,        Nop),
    OPCODES(OP_LOGICAL_AND,           LogicalAnd,      Nop,                  Nop,               Nop),
    OPCODES(OP_LOGICAL_OR,            LogicalOr,       Nop,                  Nop,               Nop),
    OPCODES(OP_LOGICAL_XOR,           LogicalNotEqual, Nop,                  Nop,               Nop),
    OPCODES(OP_COMPARE_EQUAL,         LogicalEqual,    IEqual,               IEqual,            FOrdEqual),
    OPCODES(OP_COMPARE_NOT_EQUAL,     LogicalNotEqual, INotEqual,            INotEqual,         FUnordNotEqual),
    OPCODES(OP_COMPARE_LESS,          Nop,             SLessThan,            ULessThan,         FOrdLessThan),
    OPCODES(OP_COMPARE_GREATER,       Nop,             SGreaterThan,         UGreaterThan,      FOrdGreaterThan),
    OPCODES(OP_COMPARE_LESS_EQUAL,    Nop,             SLessThanEqual,       ULessThanEqual,    FOrdLessThanEqual),
    OPCODES(OP_COMPARE_GREATER_EQUAL, Nop,             SGreaterThanEqual,    UGreaterThanEqual, FOrdGreaterThanEqual),
/* clang-format on */
#undef OPCODES
};

static Id emit(Generator *generator, uint32_t opcode, Traits traits, Id type, Words operands)
{
    return apply_traits(generator, spirv_op(generator->builder, opcode, type, operands), traits);
}

static bool is_any_vector(const Builder *builder, Id value)
{
    Id type = spirv_type_of(builder, value);
    return spirv_is_vector_type(builder, type) || spirv_is_id_vector_type(builder, type);
}

Id lower_operation(Generator *generator, Operator op, Traits traits, Id type, Id left, Id right, Basic basic)
{
    Builder *builder = generator->builder;
    if (op == OP_VECTOR_TIMES_SCALAR && basic_is_float(basic)) {
        if (spirv_is_vector_type(builder, spirv_type_of(builder, right)))
            return emit(generator, SpvOpVectorTimesScalar, traits, type, WORDS(right, left));
        if (spirv_is_vector_type(builder, spirv_type_of(builder, left)))
            return emit(generator, SpvOpVectorTimesScalar, traits, type, WORDS(left, right));
    }
    if (spirv_type_of(builder, left) != spirv_type_of(builder, right) &&
        is_any_vector(builder, left) != is_any_vector(builder, right))
        spirv_match_shapes(builder, &left, &right, traits.relaxed);
    return emit(generator, opcodes[op][basic_class(basic)], traits, type, WORDS(left, right));
}

/* ---- Matrices ---- */

static bool is_matrix_value(const Builder *builder, Id value)
{
    return spirv_is_matrix_type(builder, spirv_type_of(builder, value));
}

Id lower_by_columns(Generator *generator, uint32_t opcode, Traits traits, Id type, Id left, Id right)
{
    ASSERT(spirv_is_matrix_type(generator->builder, type));
    Builder *builder = generator->builder;
    Id column_type = spirv_part_type(builder, type, 0);
    Id operands[2] = {left, right};
    uint32_t operand_count = right ? 2 : 1;
    for (uint32_t i = 0; i < operand_count; i++)
        if (!is_matrix_value(builder, operands[i]))
            operands[i] = spirv_splat(builder, column_type, operands[i], traits.relaxed);

    Id columns[4];
    uint32_t column_count = spirv_part_count(builder, type);
    for (uint32_t column = 0; column < column_count; column++) {
        Id parts[2] = {operands[0], operands[1]};
        for (uint32_t i = 0; i < operand_count; i++)
            if (is_matrix_value(builder, parts[i]))
                parts[i] = spirv_extract(
                    builder, spirv_part_type(builder, spirv_type_of(builder, parts[i]), 0), parts[i], column);
        columns[column] = emit(generator, opcode, traits, column_type, (Words){parts, operand_count});
    }
    traits.no_contraction = false;
    return apply_traits(generator, spirv_construct(builder, type, (Words){columns, column_count}), traits);
}

static Id scale_matrix(Generator *generator, Traits traits, Id type, Id left, Id right)
{
    bool is_reversed = spirv_is_scalar(generator->builder, left);
    return emit(generator, SpvOpMatrixTimesScalar, traits, type,
                is_reversed ? WORDS(right, left) : WORDS(left, right));
}

static Id lower_matrix_operation(Generator *generator, Operator op, Traits traits, Id type, Id left, Id right,
                                 Basic basic)
{
    Builder *builder = generator->builder;
    switch (op) {
    case OP_VECTOR_TIMES_MATRIX:
        return emit(generator, SpvOpVectorTimesMatrix, traits, type, WORDS(left, right));
    case OP_MATRIX_TIMES_VECTOR:
        return emit(generator, SpvOpMatrixTimesVector, traits, type, WORDS(left, right));
    case OP_MATRIX_TIMES_MATRIX:
        return emit(generator, SpvOpMatrixTimesMatrix, traits, type, WORDS(left, right));
    case OP_MATRIX_TIMES_SCALAR: return scale_matrix(generator, traits, type, left, right);
    default: break;
    }
    uint32_t opcode = opcodes[op][basic_class(basic)];
    if (spirv_is_cooperative_matrix_type(builder, type))
        return emit(generator, opcode, traits, type, WORDS(left, right));
    if (op == OP_DIVIDE && spirv_is_scalar(builder, right)) {
        Id scalar_type = spirv_type_of(builder, right);
        Id one = spirv_real_constant(builder, scalar_type, 1);
        return scale_matrix(generator, traits, type, left,
                            spirv_op(builder, SpvOpFDiv, scalar_type, WORDS(one, right)));
    }
    return lower_by_columns(generator, opcode, traits, type, left, right);
}

/* ---- Equality of whole values ---- */

static BasicClass class_of_type(const Builder *builder, Id type)
{
    uint32_t opcode = spirv_opcode(builder, spirv_scalar_type(builder, type));
    return opcode == SpvOpTypeFloat ? CLASS_FLOAT : opcode == SpvOpTypeBool ? CLASS_BOOL : CLASS_UNSIGNED;
}

static Id compare_vectors(Generator *generator, Operator op, bool relaxed, Id left, Id right)
{
    Builder *builder = generator->builder;
    Id bool_type = spirv_bool_type(builder);
    Id type = spirv_type_of(builder, left);
    BasicClass class = class_of_type(builder, type);
    relaxed &= class != CLASS_BOOL;
    Id each_type = spirv_with_component(builder, type, bool_type);
    Id result =
        spirv_relax(builder, spirv_op(builder, opcodes[op][class], each_type, WORDS(left, right)), relaxed);
    if (each_type == bool_type)
        return result;
    return spirv_relax(
        builder, spirv_op(builder, op == OP_COMPARE_EQUAL ? SpvOpAll : SpvOpAny, bool_type, WORDS(result)),
        relaxed);
}

static Id address_of(Builder *builder, Id pointer)
{
    return spirv_op(builder, SpvOpConvertPtrToU, spirv_integer_type(builder, 64, false), WORDS(pointer));
}

static Id compare_values(Generator *generator, Operator op, bool relaxed, Id left, Id right)
{
    Builder *builder = generator->builder;
    Id bool_type = spirv_bool_type(builder);
    Id left_type = spirv_type_of(builder, left);
    Id right_type = spirv_type_of(builder, right);
    if (spirv_opcode(builder, left_type) == SpvOpTypePointer) {
        left = address_of(builder, left);
        return compare_vectors(generator, op, false, left, address_of(builder, right));
    }
    /* OpSpecConstantOp has neither All nor Any. */
    if (spirv_is_scalar_type(builder, left_type) ||
        (is_any_vector(builder, left) && !builder->specializing)) {
        /* One side may come from memory, which holds a bool as a uint. */
        if (class_of_type(builder, left_type) == CLASS_BOOL)
            right = change_layout(generator, left_type, right);
        else if (class_of_type(builder, right_type) == CLASS_BOOL)
            left = change_layout(generator, right_type, left);
        return compare_vectors(generator, op, relaxed, left, right);
    }
    Id result = NO_ID;
    uint32_t count = spirv_part_count(builder, left_type);
    for (uint32_t i = 0; i < count; i++) {
        Id left_part = spirv_extract(builder, spirv_part_type(builder, left_type, i), left, i);
        Id right_part = spirv_extract(builder, spirv_part_type(builder, right_type, i), right, i);
        Id part = compare_values(generator, op, relaxed, left_part, right_part);
        uint32_t join = op == OP_COMPARE_EQUAL ? SpvOpLogicalAnd : SpvOpLogicalOr;
        result = result
                     ? spirv_relax(builder, spirv_op(builder, join, bool_type, WORDS(result, part)), relaxed)
                     : part;
    }
    return result ? result : spirv_bool_constant(builder, op == OP_COMPARE_EQUAL);
}

/* ---- Nodes ---- */

Id lower_binary_operation(Generator *generator, const Node *node, Operator op, Id left, Id right)
{
    const Type *left_type = node->left->type;
    const Type *right_type = node->right->type;
    Traits traits = traits_of(node);
    if (is_assignment(node->op))
        traits.nonuniform =
            (node->left->qualifier->flags | node->right->qualifier->flags) & QUALIFIER_NONUNIFORM;
    Id type = lower_type(generator, node->type);
    if ((op == OP_COMPARE_EQUAL || op == OP_COMPARE_NOT_EQUAL) &&
        !(is_scalar(left_type) && basic_is_numeric(left_type->basic))) {
        if (!can_take_apart(generator, node->left))
            return spirv_bool_constant(generator->builder, false);
        Id result = compare_values(generator, op, traits.relaxed, left, right);
        return apply_traits(generator, result, (Traits){.nonuniform = traits.nonuniform});
    }
    if (op == OP_VECTOR_TIMES_SCALAR && node->type->form == FORM_COOPERATIVE_VECTOR) {
        Id vector = is_scalar(left_type) ? right : left;
        Id scalar = is_scalar(left_type) ? left : right;
        return basic_is_float(node->type->basic)
                   ? emit(generator, SpvOpVectorTimesScalar, traits, type, WORDS(vector, scalar))
                   : lower_operation(generator, op, traits, type, vector, scalar, node->type->basic);
    }
    if (left_type->columns || right_type->columns || is_cooperative_matrix(node->type))
        return lower_matrix_operation(generator, op, traits, type, left, right, node->type->basic);
    return lower_operation(generator, op, traits, type, left, right, left_type->basic);
}

static Id lower_step(Generator *generator, const Node *node)
{
    Builder *builder = generator->builder;
    Place place;
    lower_place(generator, node->operand, &place);
    Id old = load_place(generator, &place, node->operand);
    Basic basic = node->type->basic;
    /* Imitates SIGNED_STEP. */
    Id one = basic_is_float(basic)
                 ? spirv_real_constant(builder, lower_type(generator, scalar_type(basic)), 1)
                 : spirv_integer_constant(builder,
                                          spirv_integer_type(builder, (uint32_t)basic_bits(basic), true), 1);
    Operator op = node->op == OP_PRE_INCREMENT || node->op == OP_POST_INCREMENT ? OP_ADD : OP_SUBTRACT;
    Id type = lower_type(generator, node->type);
    if (is_cooperative_matrix(node->type))
        one = spirv_splat_constant(
            builder, type,
            basic_is_float(basic) ? one
                                  : spirv_integer_constant(builder, spirv_scalar_type(builder, type), 1));
    Id stepped = spirv_is_matrix_type(builder, type)
                     ? lower_by_columns(generator, opcodes[op][CLASS_FLOAT], traits_of(node), type, old, one)
                     : lower_operation(generator, op, traits_of(node), type, old, one, basic);
    /* Imitates STEP_ALIGNMENT. */
    place.alignment = 0;
    store_raw(generator, &place, access_of(node->operand), stepped);
    return node->op == OP_PRE_INCREMENT || node->op == OP_PRE_DECREMENT ? stepped : old;
}

static Id signed_length(Builder *builder, Id length)
{
    Id type = spirv_int_type(builder);
    if (builder->specializing)
        return spirv_op(builder, SpvOpIAdd, type, WORDS(length, spirv_int_constant(builder, 0)));
    return spirv_op(builder, SpvOpBitcast, type, WORDS(length));
}

static Id lower_matrix_length(Generator *generator, const Type *matrix)
{
    Builder *builder = generator->builder;
    Id type = lower_type(generator, matrix);
    bool is_standard = matrix->form == FORM_COOPERATIVE_MATRIX;
    bool was_specializing = builder->specializing;
    builder->specializing |= !is_standard;
    Id length =
        spirv_op(builder, is_standard ? SpvOpCooperativeMatrixLengthKHR : SpvOpCooperativeMatrixLengthNV,
                 spirv_uint_type(builder), WORDS(type));
    length = signed_length(builder, length);
    builder->specializing = was_specializing;
    return length;
}

static Id lower_vector_length(Generator *generator, const Type *vector)
{
    Builder *builder = generator->builder;
    Id type = lower_type(generator, vector);
    Id length = spirv_is_vector_type(builder, type)
                    ? spirv_int_constant(builder, (int32_t)spirv_part_count(builder, type))
                    : spirv_operand(builder, type, 1);
    return signed_length(builder, length);
}

/* The length of a buffer's last member. */
static NO_INLINE Id lower_runtime_length(Generator *generator, const Node *node)
{
    Builder *builder = generator->builder;
    const Node *block = node->operand->left;
    Place place;
    lower_place(generator, block, &place);
    if (place.heap)
        enter_heap_buffer(generator, &place, block);
    Id pointer = block->type->basic == BASIC_REFERENCE ? load_place(generator, &place, block)
                                                       : accessed_pointer(generator, &place);
    Id length_type = spirv_integer_type(builder, (uint32_t)basic_bits(node->type->basic), false);
    Id length = spirv_op(builder, SpvOpArrayLength, length_type,
                         WORDS(pointer, (uint32_t)node->operand->right->cells->u));
    Id type = lower_type(generator, node->type);
    return type == length_type ? length : spirv_op(builder, SpvOpBitcast, type, WORDS(length));
}

static Id lower_length(Generator *generator, const Node *node)
{
    const Type *type = node->operand->type;
    if (!is_array(type))
        return is_cooperative_matrix(type) ? lower_matrix_length(generator, type)
                                           : lower_vector_length(generator, type);
    /* Linking may have sized the array. */
    if (is_sized_array(type))
        return spirv_int_constant(generator->builder, type->extent->size);
    if (node->operand->op == OP_MEMBER)
        return lower_runtime_length(generator, node);
    log_report(generator->log, node->location, ERROR_UNKNOWN_LENGTH);
    return spirv_int_constant(generator->builder, 0);
}

static uint32_t unary_opcode(const Node *node)
{
    switch (node->op) {
    case OP_COPY_OBJECT: return SpvOpCopyObject;
    case OP_UINT64_TO_REFERENCE: return SpvOpConvertUToPtr;
    case OP_REFERENCE_TO_UINT64: return SpvOpConvertPtrToU;
    case OP_UVEC2_TO_REFERENCE:
    case OP_REFERENCE_TO_UVEC2:
    case OP_CAST_REFERENCE: return SpvOpBitcast;
    case OP_UINT64_TO_ACCELERATION_STRUCTURE:
    case OP_UVEC2_TO_ACCELERATION_STRUCTURE: return SpvOpConvertUToAccelerationStructureKHR;
    default: return opcodes[node->op][basic_class(node->type->basic)];
    }
}

Id lower_unary_on_place(Generator *generator, const Node *node)
{
    return node->op == OP_ARRAY_LENGTH ? lower_length(generator, node) : lower_step(generator, node);
}

Id lower_unary_operation(Generator *generator, const Node *node, Id operand)
{
    Builder *builder = generator->builder;
    if (node->op == OP_CONVERT)
        return lower_conversion_node(generator, node, operand);
    if (node->op == OP_UVEC2_TO_REFERENCE || node->op == OP_REFERENCE_TO_UVEC2)
        spirv_extension_before(builder, "SPV_KHR_physical_storage_buffer", SPIRV_1_5);
    Id type =
        node->op == OP_COPY_OBJECT ? spirv_type_of(builder, operand) : lower_type(generator, node->type);
    if (node->op == OP_NEGATE && is_matrix(node->type))
        return lower_by_columns(generator, SpvOpFNegate, traits_of(node), type, operand, NO_ID);
    return emit(generator, unary_opcode(node), traits_of(node), type, WORDS(operand));
}
