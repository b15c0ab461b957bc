/* Folding of the built-in functions that the reference does not fold (sections 8.3, 8.4, 8.6 and 8.8). */
#include "semantic/expressions/folding.h"

#include <math.h>

/* Matrices. */

enum { LARGEST_MATRIX = 4 * 4 };

/* The square matrix without one column and one row. */
static void take_minor(const Cell *matrix, int size, int column, int row, Cell *minor)
{
    for (int i = 0; i < size * size; i++)
        if (i / size != column && i % size != row)
            *minor++ = matrix[i];
}

static double determinant(const Cell *matrix, int size);

static double cofactor(const Cell *matrix, int size, int column, int row)
{
    Cell minor[LARGEST_MATRIX] = {0};
    take_minor(matrix, size, column, row, minor);
    return ((column + row) % 2 ? -1 : 1) * determinant(minor, size - 1);
}

static double determinant(const Cell *matrix, int size)
{
    double sum = size == 0;
    for (int row = 0; row < size; row++)
        sum += matrix[row].f * cofactor(matrix, size, 0, row);
    return sum;
}

static bool matrix_function(Operator op, const Node *matrix, Cell *result)
{
    int columns = matrix->type->columns;
    int rows = matrix->type->rows;
    if (op == OP_TRANSPOSE) {
        for (int i = 0; i < columns * rows; i++)
            result[i % rows * columns + i / rows] = matrix->cells[i];
    } else if (op == OP_DETERMINANT) {
        result->f = determinant(matrix->cells, rows);
    } else if (op == OP_INVERSE) {
        for (int i = 0; i < rows * rows; i++)
            result[i].f =
                cofactor(matrix->cells, rows, i % rows, i / rows) / determinant(matrix->cells, rows);
    } else {
        return false;
    }
    return true;
}

/* Packing. */

enum {
    HALF_SIGN = 0x8000,
    HALF_INFINITY = 0x7c00,
    HALF_NAN = 0x7e00,
    HALF_FRACTION_BITS = 10,
    HALF_BIAS = 15
};

static uint64_t bits_of_half(double value)
{
    if (isnan(value))
        return HALF_NAN;
    uint64_t sign = signbit(value) ? HALF_SIGN : 0;
    if (fabs(value) >= 0x1p16)
        return sign | HALF_INFINITY;
    /* The leading one of a normal number adds one to the exponent's field, as does a carry. */
    int exponent = value == 0 ? 1 - HALF_BIAS : MAXIMUM(ilogb(value), 1 - HALF_BIAS);
    uint64_t significand = (uint64_t)nearbyint(ldexp(fabs(value), HALF_FRACTION_BITS - exponent));
    return sign | (((uint64_t)(exponent + HALF_BIAS - 1) << HALF_FRACTION_BITS) + significand);
}

static double half_of_bits(uint64_t bits)
{
    int field = (int)(bits & HALF_INFINITY) >> HALF_FRACTION_BITS;
    int fraction = (int)(bits & ((1 << HALF_FRACTION_BITS) - 1));
    double magnitude;
    if ((bits & HALF_INFINITY) == HALF_INFINITY)
        magnitude = fraction ? NAN : INFINITY;
    else
        magnitude = ldexp(field ? fraction + (1 << HALF_FRACTION_BITS) : fraction,
                          MAXIMUM(field, 1) - HALF_BIAS - HALF_FRACTION_BITS);
    return bits & HALF_SIGN ? -magnitude : magnitude;
}

/* How a component lies in its share of a packed value. */
typedef enum Encoding { NOT_PACKED, AS_INTEGER, AS_UNORM, AS_SNORM, AS_HALF } Encoding;

static Encoding encoding_of(Operator op)
{
    switch (op) {
    case OP_PACK_UNORM2X16:
    case OP_UNPACK_UNORM2X16:
    case OP_PACK_UNORM4X8:
    case OP_UNPACK_UNORM4X8: return AS_UNORM;
    case OP_PACK_SNORM2X16:
    case OP_UNPACK_SNORM2X16:
    case OP_PACK_SNORM4X8:
    case OP_UNPACK_SNORM4X8: return AS_SNORM;
    case OP_PACK_HALF2X16:
    case OP_UNPACK_HALF2X16:
    case OP_PACK_FLOAT2X16:
    case OP_UNPACK_FLOAT2X16: return AS_HALF;
    case OP_PACK_DOUBLE2X32:
    case OP_UNPACK_DOUBLE2X32:
    case OP_PACK_INT2X32:
    case OP_UNPACK_INT2X32:
    case OP_PACK_UINT2X32:
    case OP_UNPACK_UINT2X32:
    case OP_PACK_INT2X16:
    case OP_UNPACK_INT2X16:
    case OP_PACK_UINT2X16:
    case OP_UNPACK_UINT2X16:
    case OP_PACK_INT4X16:
    case OP_UNPACK_INT4X16:
    case OP_PACK_UINT4X16:
    case OP_UNPACK_UINT4X16:
    case OP_PACK16:
    case OP_PACK32:
    case OP_PACK64:
    case OP_UNPACK8:
    case OP_UNPACK16:
    case OP_UNPACK32: return AS_INTEGER;
    default: return NOT_PACKED;
    }
}

static double clamp_to_unit(double value, double lowest)
{
    return value > lowest ? MINIMUM(value, 1) : lowest;
}

static uint64_t encode(Encoding encoding, Cell value, uint64_t mask)
{
    switch (encoding) {
    case AS_UNORM: return (uint64_t)round(clamp_to_unit(value.f, 0) * (double)mask);
    case AS_SNORM: return (uint64_t)(int64_t)round(clamp_to_unit(value.f, -1) * (double)(mask >> 1)) & mask;
    case AS_HALF: return bits_of_half(value.f);
    default: return value.u & mask;
    }
}

static Cell decode(Encoding encoding, Basic basic, uint64_t bits, uint64_t mask)
{
    uint64_t highest = mask >> 1;
    switch (encoding) {
    case AS_UNORM: return (Cell){.f = (double)bits / (double)mask};
    case AS_SNORM:
        return (Cell){
            .f = fmax((double)(int64_t)(bits > highest ? bits | ~mask : bits) / (double)highest, -1)};
    case AS_HALF: return (Cell){.f = half_of_bits(bits)};
    default: return wrap_integer(basic, bits);
    }
}

/* The first component takes the least significant bits. A packed double is its cell's own bits. */
static bool packing_function(Operator op, const Type *type, const Node *argument, Cell *result)
{
    Encoding encoding = encoding_of(op);
    if (encoding == NOT_PACKED)
        return false;
    bool packs = is_scalar(type);
    int count = packs ? argument->type->rows : type->rows;
    int width = basic_bits(packs ? type->basic : argument->type->basic) / count;
    uint64_t mask = UINT64_MAX >> (64 - width);
    uint64_t packed = 0;
    for (int i = 0; i < count; i++)
        if (packs)
            packed |= encode(encoding, argument->cells[i], mask) << i * width;
        else
            result[i] = decode(encoding, type->basic, argument->cells->u >> i * width & mask, mask);
    if (packs)
        *result = basic_is_float(type->basic) ? (Cell){.u = packed} : wrap_integer(type->basic, packed);
    return true;
}

/* Integers. */

static int64_t count_bits(uint64_t bits)
{
    int count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

static int64_t highest_bit(uint64_t bits)
{
    int position = -1;
    for (; bits; bits >>= 1)
        position++;
    return position;
}

static uint64_t reverse_bits(uint64_t bits, int width)
{
    uint64_t reversed = 0;
    for (int i = 0; i < width; i++)
        reversed = reversed << 1 | (bits >> i & 1);
    return reversed;
}

static uint64_t low_bits(Cell count)
{
    return count.u >= 64 ? UINT64_MAX : ((uint64_t)1 << count.u) - 1;
}

static uint64_t extract_bits(Basic basic, Cell value, Cell offset, Cell count)
{
    uint64_t mask = low_bits(count);
    uint64_t field = value.u >> (offset.u & 63) & mask;
    return basic_class(basic) == CLASS_SIGNED && field > mask >> 1 ? field | ~mask : field;
}

static uint64_t insert_bits(Cell base, Cell insert, Cell offset, Cell count)
{
    uint64_t mask = low_bits(count) << (offset.u & 63);
    return (base.u & ~mask) | (insert.u << (offset.u & 63) & mask);
}

/* GL_AMD_shader_trinary_minmax: the least, the middle or the greatest of three. */
static Cell of_rank(Basic basic, Cell *three, int rank)
{
    for (int pass = 0; pass < 3; pass++) {
        Cell *pair = three + pass % 2;
        if (cell_is_less(basic, pair[1], pair[0])) {
            Cell first = pair[0];
            pair[0] = pair[1];
            pair[1] = first;
        }
    }
    return three[rank];
}

/* `x` holds the same component of each argument, and `basic` is the first argument's. */
static bool component_function(Operator op, Basic basic, Cell *x, Cell *result)
{
    uint64_t bits = x[0].u & low_bits((Cell){.i = basic_bits(basic)});
    switch (op) {
    case OP_FMA: result->f = x[0].f * x[1].f + x[2].f; break;
    case OP_LDEXP: result->f = ldexp(x[0].f, (int)MAXIMUM(MINIMUM(x[1].i, INT16_MAX), INT16_MIN)); break;
    case OP_MIX: *result = x[2].u ? x[1] : x[0]; break;
    case OP_MIN3: *result = of_rank(basic, x, 0); break;
    case OP_MID3: *result = of_rank(basic, x, 1); break;
    case OP_MAX3: *result = of_rank(basic, x, 2); break;
    case OP_FLOAT16_BITS_TO_INT16: *result = wrap_integer(BASIC_INT16, bits_of_half(x[0].f)); break;
    case OP_FLOAT16_BITS_TO_UINT16: result->u = bits_of_half(x[0].f); break;
    case OP_INT16_BITS_TO_FLOAT16:
    case OP_UINT16_BITS_TO_FLOAT16: result->f = half_of_bits(bits); break;
    case OP_BIT_COUNT: result->i = count_bits(bits); break;
    case OP_FIND_LSB: result->i = highest_bit(bits & (0 - bits)); break;
    case OP_FIND_MSB:
        result->i = highest_bit(basic_class(basic) == CLASS_SIGNED && x[0].i < 0 ? ~x[0].u : bits);
        break;
    case OP_BITFIELD_REVERSE: *result = wrap_integer(basic, reverse_bits(bits, basic_bits(basic))); break;
    case OP_BITFIELD_EXTRACT: *result = wrap_integer(basic, extract_bits(basic, x[0], x[1], x[2])); break;
    case OP_BITFIELD_INSERT: *result = wrap_integer(basic, insert_bits(x[0], x[1], x[2], x[3])); break;
    default: return false;
    }
    return true;
}

Node *fold_further_builtin(Arena *arena, Location location, Operator op, const Type *type, Nodes arguments)
{
    Cell components[4] = {0};
    if (!arguments.count || arguments.count > COUNT_OF(components) || !basic_is_numeric(type->basic))
        return NULL;
    const Node *first = arguments.items[0];
    Cell *cells;
    Node *result = new_constant(arena, location, type, &cells);
    if (matrix_function(op, first, cells) || packing_function(op, type, first, cells))
        return settle_nans(result, cells, op, arguments);
    int count = component_count(type);
    FOR_EACH (Node *, argument, arguments)
        if (!is_scalar((*argument)->type) && component_count((*argument)->type) != count)
            return NULL;
    for (int i = 0; i < count; i++) {
        for (uint32_t position = 0; position < arguments.count; position++)
            components[position] = cell_at(arguments.items[position], i);
        if (!component_function(op, first->type->basic, components, &cells[i]))
            return NULL;
    }
    return settle_nans(result, cells, op, arguments);
}
