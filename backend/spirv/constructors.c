/* Constructors (section 5.4). The front end has already converted each argument's components.  */
#include "backend/spirv/lowering.h"

/* ---- Scalars and vectors ---- */

/* Appends the scalars of the arguments, in order, until there are `wanted` of them. */
static void gather_scalars(Builder *builder, Words arguments, uint32_t wanted, bool relaxed,
                           WordList *scalars)
{
    for (uint32_t i = 0; i < arguments.count && scalars->count < wanted; i++) {
        Id argument = arguments.items[i];
        Id type = spirv_type_of(builder, argument);
        Id scalar = spirv_scalar_type(builder, type);
        if (type == scalar) {
            spirv_push(builder, scalars, argument);
            continue;
        }
        bool is_matrix = spirv_is_matrix_type(builder, type);
        uint32_t columns = is_matrix ? spirv_part_count(builder, type) : 1;
        uint32_t rows = spirv_part_count(builder, is_matrix ? spirv_part_type(builder, type, 0) : type);
        for (uint32_t at = 0; at < columns * rows && scalars->count < wanted; at++) {
            Id part = is_matrix ? spirv_op(builder, SpvOpCompositeExtract, scalar,
                                           WORDS(argument, at / rows, at % rows))
                                : spirv_extract(builder, scalar, argument, at);
            spirv_push(builder, scalars, spirv_relax(builder, part, relaxed && !is_matrix));
        }
    }
}

static bool has_fixed_length(const Builder *builder, Id vector)
{
    return spirv_is_vector_type(builder, vector) ||
           (spirv_is_id_vector_type(builder, vector) &&
            spirv_is_literal(builder, spirv_operand(builder, vector, 1)));
}

/* Whether two types are one vector, as a cooperative one and as a plain one. */
static bool differ_in_form(const Builder *builder, Id a, Id b)
{
    return has_fixed_length(builder, a) && has_fixed_length(builder, b) &&
           spirv_part_count(builder, a) == spirv_part_count(builder, b);
}

static Id construct_vector(Builder *builder, Id type, Words arguments, bool relaxed)
{
    Id first = arguments.items[0];
    bool is_scalar = spirv_is_scalar_type(builder, type);
    if (arguments.count == 1 && !is_scalar && spirv_is_scalar(builder, first))
        return spirv_splat(builder, type, first, relaxed);
    if (arguments.count == 1 && spirv_type_of(builder, first) == type)
        return first;
    if (arguments.count == 1 && !builder->specializing &&
        differ_in_form(builder, spirv_type_of(builder, first), type))
        return spirv_op(builder, SpvOpBitcast, type, arguments);
    WordList scalars = {0};
    gather_scalars(builder, arguments, spirv_part_count(builder, type), relaxed, &scalars);
    if (is_scalar)
        return list_items(&scalars)[0];
    return spirv_relax(builder, spirv_construct(builder, type, list_words(&scalars)), relaxed);
}

/* ---- Matrices ---- */

typedef struct MatrixShape {
    Id type, column;
    uint32_t columns, rows;
} MatrixShape;

static MatrixShape matrix_shape(const Builder *builder, Id type)
{
    Id column = spirv_part_type(builder, type, 0);
    return (MatrixShape){type, column, spirv_part_count(builder, type), spirv_part_count(builder, column)};
}

/* The upper left corner of a matrix that is at least as large. */
static Id crop_matrix(Builder *builder, MatrixShape shape, Id matrix, bool relaxed)
{
    static const uint32_t lanes[] = {0, 1, 2, 3};
    MatrixShape source = matrix_shape(builder, spirv_type_of(builder, matrix));
    Id columns[4];
    for (uint32_t i = 0; i < shape.columns; i++) {
        columns[i] = spirv_relax(builder, spirv_extract(builder, source.column, matrix, i), relaxed);
        if (source.rows != shape.rows)
            columns[i] =
                spirv_swizzle(builder, shape.column, columns[i], (Words){lanes, shape.rows}, relaxed);
    }
    return spirv_construct(builder, shape.type, (Words){columns, shape.columns});
}

static void copy_corner(Builder *builder, MatrixShape shape, Id matrix, bool relaxed, Id cells[4][4])
{
    MatrixShape source = matrix_shape(builder, spirv_type_of(builder, matrix));
    Id scalar = spirv_scalar_type(builder, shape.type);
    for (uint32_t column = 0; column < MINIMUM(shape.columns, source.columns); column++)
        for (uint32_t row = 0; row < MINIMUM(shape.rows, source.rows); row++)
            cells[column][row] = spirv_relax(
                builder, spirv_op(builder, SpvOpCompositeExtract, scalar, WORDS(matrix, column, row)),
                relaxed);
}

/* Starts from the identity, and puts the arguments over it. */
static Id assemble_matrix(Builder *builder, MatrixShape shape, Words arguments, bool relaxed)
{
    Id scalar = spirv_scalar_type(builder, shape.type);
    Id first = arguments.items[0];
    Id one = spirv_real_constant(builder, scalar, 1);
    Id zero = spirv_real_constant(builder, scalar, 0);
    bool is_diagonal = arguments.count == 1 && spirv_is_scalar(builder, first);
    Id cells[4][4];
    for (uint32_t at = 0; at < 16; at++)
        cells[at / 4][at % 4] = at / 4 != at % 4 ? zero : is_diagonal ? first : one;
    if (spirv_is_matrix_type(builder, spirv_type_of(builder, first))) {
        copy_corner(builder, shape, first, relaxed, cells);
    } else if (!is_diagonal) {
        WordList scalars = {0};
        gather_scalars(builder, arguments, shape.columns * shape.rows, relaxed, &scalars);
        for (uint32_t at = 0; at < scalars.count; at++)
            cells[at / shape.rows][at % shape.rows] = list_items(&scalars)[at];
    }
    Id columns[4];
    for (uint32_t i = 0; i < shape.columns; i++)
        columns[i] = spirv_relax(
            builder, spirv_construct(builder, shape.column, (Words){cells[i], shape.rows}), relaxed);
    return spirv_construct(builder, shape.type, (Words){columns, shape.columns});
}

static bool repeats_one_column(const Builder *builder, MatrixShape shape, Words arguments)
{
    for (uint32_t i = 1; i < arguments.count; i++)
        if (arguments.items[i] != arguments.items[0])
            return false;
    return arguments.count == shape.columns && spirv_type_of(builder, arguments.items[0]) == shape.column;
}

static Id construct_matrix(Builder *builder, Id type, Words arguments, bool relaxed)
{
    MatrixShape shape = matrix_shape(builder, type);
    Id first_type = spirv_type_of(builder, arguments.items[0]);
    if (spirv_is_matrix_type(builder, first_type)) {
        MatrixShape source = matrix_shape(builder, first_type);
        if (source.columns >= shape.columns && source.rows >= shape.rows)
            return spirv_relax(builder, crop_matrix(builder, shape, arguments.items[0], relaxed), relaxed);
    }
    Id matrix = repeats_one_column(builder, shape, arguments)
                    ? spirv_construct(builder, type, arguments)
                    : assemble_matrix(builder, shape, arguments, relaxed);
    return spirv_relax(builder, matrix, relaxed);
}

/* ---- Others ---- */

static Id construct_aggregate(Generator *generator, Id type, WordList *arguments)
{
    Builder *builder = generator->builder;
    Id *parts = list_items(arguments);
    for (uint32_t i = 0; i < arguments->count; i++)
        parts[i] = change_layout(generator, spirv_part_type(builder, type, i), parts[i]);
    return spirv_construct(builder, type, list_words(arguments));
}

static Id construct_cooperative_matrix(Builder *builder, Id type, Id argument)
{
    if (spirv_is_scalar(builder, argument))
        return spirv_construct(builder, type, WORDS(argument));
    if (spirv_type_of(builder, argument) == type)
        return argument;
    spirv_require(builder, SpvCapabilityCooperativeMatrixConversionsNV, "SPV_NV_cooperative_matrix2");
    return spirv_op(builder, SpvOpCooperativeMatrixConvertNV, type, WORDS(argument));
}

static Id combine_sampler(Builder *builder, Id type, Words arguments)
{
    /* SPIR-V 1.6 has no sampled image of a buffer. */
    if (spirv_opcode(builder, type) != SpvOpTypeSampledImage)
        return arguments.items[0];
    return spirv_op(builder, SpvOpSampledImage, type, arguments);
}

Id lower_argument(Generator *generator, const Node *call, uint32_t position, Id previous)
{
    const Node *argument = call->items.items[position];
    const Node *before = position ? call->items.items[position - 1] : NULL;
    bool is_repeated = before && previous && before->kind == NODE_VARIABLE &&
                       argument->kind == NODE_VARIABLE &&
                       before->variable->index == argument->variable->index;
    return is_repeated ? previous : lower_value(generator, argument);
}

Id lower_constructor(Generator *generator, const Node *node, Words values)
{
    Builder *builder = generator->builder;
    WordList arguments = {0};
    spirv_push_words(builder, &arguments, values);
    mark_location(generator, node->location);
    Id type = lower_type(generator, node->type);
    Traits traits = traits_of(node);
    Id result;
    if (node->op == OP_CONSTRUCT_COMBINED_SAMPLER)
        result = combine_sampler(builder, type, list_words(&arguments));
    else if (node->op == OP_CAST_REFERENCE)
        result = spirv_op(builder, SpvOpBitcast, type, list_words(&arguments));
    else if (is_array(node->type) || has_members(node->type))
        result = construct_aggregate(generator, type, &arguments);
    else if (is_cooperative_matrix(node->type))
        result = construct_cooperative_matrix(builder, type, list_items(&arguments)[0]);
    else if (is_matrix(node->type))
        result = construct_matrix(builder, type, list_words(&arguments), traits.relaxed);
    else
        result = construct_vector(builder, type, list_words(&arguments), traits.relaxed);
    return apply_traits(generator, result, (Traits){.nonuniform = traits.nonuniform});
}
