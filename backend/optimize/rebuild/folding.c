/* Folds operations on constants, lane by lane.
 *
 * Only what has one answer on every device is folded. So a result that SPIR-V leaves undefined is not, nor
 * arithmetic with a NaN, an infinity or a denormal on either side, nor what Vulkan lets a device approximate.
 */
#include "backend/optimize/rebuild/rebuilder.h"

#include <float.h>

enum { MOST_OPERANDS = 3 };

/* One lane of an operation. An extended instruction's number is after the opcodes. */
enum { EXTENDED = 0x10000 };

typedef struct Fold {
    uint32_t opcode;
    Scalar from, to;
    uint64_t bits[MOST_OPERANDS];
} Fold;

/* Integers and Booleans. */

static bool fold_division(const Fold *fold, uint64_t *result)
{
    uint64_t a = fold->bits[0], b = fold->bits[1];
    int64_t x = signed_value(a, fold->from.width), y = signed_value(b, fold->from.width);
    bool is_unsigned = fold->opcode == SpvOpUDiv || fold->opcode == SpvOpUMod;
    /* Vulkan leaves the remainders of negative numbers undefined. */
    if (!b || (!is_unsigned && (y == -1 || (fold->opcode != SpvOpSDiv && (x < 0 || y < 0)))))
        return false;
    *result = fold->opcode == SpvOpSDiv ? (uint64_t)(x / y) : fold->opcode == SpvOpUDiv ? a / b : a % b;
    return true;
}

static bool fold_shift(const Fold *fold, uint64_t *result)
{
    uint64_t count = fold->bits[1], extended = (uint64_t)signed_value(fold->bits[0], fold->from.width);
    if (count >= fold->from.width)
        return false;
    if (fold->opcode == SpvOpShiftLeftLogical)
        *result = fold->bits[0] << count;
    else if (fold->opcode == SpvOpShiftRightArithmetic && extended >> 63)
        *result = ~(~extended >> count);
    else
        *result = fold->bits[0] >> count;
    return true;
}

static bool fold_integers(const Fold *fold, uint64_t *result)
{
    uint64_t a = fold->bits[0], b = fold->bits[1];
    int64_t x = signed_value(a, fold->from.width), y = signed_value(b, fold->from.width);
    switch (fold->opcode) {
    case SpvOpIAdd: *result = a + b; return true;
    case SpvOpISub: *result = a - b; return true;
    case SpvOpIMul: *result = a * b; return true;
    case SpvOpSNegate: *result = 0 - a; return true;
    case SpvOpUConvert: *result = a; return true;
    case SpvOpSConvert: *result = (uint64_t)x; return true;
    case SpvOpNot: *result = ~a; return true;
    case SpvOpLogicalNot: *result = !a; return true;
    case SpvOpLogicalAnd:
    case SpvOpBitwiseAnd: *result = a & b; return true;
    case SpvOpLogicalOr:
    case SpvOpBitwiseOr: *result = a | b; return true;
    case SpvOpBitwiseXor: *result = a ^ b; return true;
    case SpvOpLogicalEqual:
    case SpvOpIEqual: *result = a == b; return true;
    case SpvOpLogicalNotEqual:
    case SpvOpINotEqual: *result = a != b; return true;
    case SpvOpULessThan: *result = a < b; return true;
    case SpvOpULessThanEqual: *result = a <= b; return true;
    case SpvOpUGreaterThan: *result = a > b; return true;
    case SpvOpUGreaterThanEqual: *result = a >= b; return true;
    case SpvOpSLessThan: *result = x < y; return true;
    case SpvOpSLessThanEqual: *result = x <= y; return true;
    case SpvOpSGreaterThan: *result = x > y; return true;
    case SpvOpSGreaterThanEqual: *result = x >= y; return true;
    case EXTENDED + GLSLstd450UMin: *result = MINIMUM(a, b); return true;
    case EXTENDED + GLSLstd450UMax: *result = MAXIMUM(a, b); return true;
    case EXTENDED + GLSLstd450SMin: *result = x < y ? a : b; return true;
    case EXTENDED + GLSLstd450SMax: *result = x > y ? a : b; return true;
    case EXTENDED + GLSLstd450SAbs: *result = x < 0 ? 0 - a : a; return true;
    case SpvOpShiftLeftLogical:
    case SpvOpShiftRightLogical:
    case SpvOpShiftRightArithmetic: return fold_shift(fold, result);
    default: return fold->opcode >= SpvOpUDiv && fold->opcode <= SpvOpSMod && fold_division(fold, result);
    }
}

/* Floating point. A double holds any sum or product of two floats closely enough to round to the right one.
 */

typedef struct Format {
    uint32_t fraction_bits;
    int bias;
} Format;

enum { DOUBLE_FRACTION_BITS = DBL_MANT_DIG - 1, DOUBLE_BIAS = DBL_MAX_EXP - 1 };

static Format format_of(uint32_t width)
{
    return width == 16   ? (Format){10, 15}
           : width == 32 ? (Format){23, 127}
                         : (Format){DOUBLE_FRACTION_BITS, DOUBLE_BIAS};
}

/* False unless the number is normal or zero. */
static bool decode(uint64_t bits, uint32_t width, double *value)
{
    Format format = format_of(width);
    uint64_t sign = bits >> (width - 1) << 63, magnitude = bits & width_mask(width - 1);
    int exponent = (int)(magnitude >> format.fraction_bits);
    uint64_t fraction = (magnitude & width_mask(format.fraction_bits))
                        << (DOUBLE_FRACTION_BITS - format.fraction_bits);
    bits =
        sign |
        (magnitude ? (uint64_t)(exponent - format.bias + DOUBLE_BIAS) << DOUBLE_FRACTION_BITS | fraction : 0);
    memcpy(value, &bits, sizeof bits);
    return !magnitude || (exponent > 0 && exponent <= 2 * format.bias);
}

/* False unless the format holds the number exactly, as a normal one or as zero. */
static bool encode(double value, uint32_t width, uint64_t *result)
{
    Format format = format_of(width);
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    uint32_t dropped = DOUBLE_FRACTION_BITS - format.fraction_bits;
    int exponent = (int)(bits << 1 >> (DOUBLE_FRACTION_BITS + 1)) - DOUBLE_BIAS + format.bias;
    uint64_t fraction = bits & width_mask(DOUBLE_FRACTION_BITS);
    *result = bits >> 63 << (width - 1);
    if (!(bits << 1))
        return true;
    *result |= (uint64_t)exponent << format.fraction_bits | fraction >> dropped;
    return exponent > 0 && exponent <= 2 * format.bias && fraction >> dropped << dropped == fraction;
}

/* Only single precision is rounded here; a product that vanishes has underflowed. */
static bool encode_rounded(double value, bool may_be_zero, uint32_t width, uint64_t *result)
{
    if (width == 32 && value >= -FLT_MAX && value <= FLT_MAX && (value >= FLT_MIN || value <= -FLT_MIN))
        value = (float)value;
    return (may_be_zero || value != 0) && encode(value, width, result);
}

static bool fold_to_integer(const Fold *fold, double a, uint64_t *result)
{
    double bound = (double)((uint64_t)1 << (fold->to.width - 1));
    if (a <= (fold->opcode == SpvOpConvertFToS ? -bound : -1) || a >= bound)
        return false;
    *result = (uint64_t)(int64_t)a;
    return true;
}

/* Devices approximate division, so a quotient is folded only where it is exact. */
static bool fold_floats(const Fold *fold, uint64_t *result)
{
    double a, b;
    uint32_t width = fold->to.width;
    if (!decode(fold->bits[0], fold->from.width, &a) || !decode(fold->bits[1], fold->from.width, &b))
        return false;
    switch (fold->opcode) {
    case SpvOpFAdd: return encode_rounded(a + b, a == -b, width, result);
    case SpvOpFSub: return encode_rounded(a - b, a == b, width, result);
    case SpvOpVectorTimesScalar:
    case SpvOpFMul: return encode_rounded(a * b, a == 0 || b == 0, width, result);
    case SpvOpFDiv: return width <= 32 && b != 0 && a / b * b == a && encode(a / b, width, result);
    case SpvOpFNegate: return encode(-a, width, result);
    case SpvOpFConvert: return encode(a, width, result);
    case SpvOpConvertFToS:
    case SpvOpConvertFToU: return fold_to_integer(fold, a, result);
    case SpvOpFOrdEqual: *result = a == b; return true;
    case SpvOpFOrdNotEqual:
    case SpvOpFUnordNotEqual: *result = a != b; return true;
    case SpvOpFOrdLessThan: *result = a < b; return true;
    case SpvOpFOrdLessThanEqual: *result = a <= b; return true;
    case SpvOpFOrdGreaterThan: *result = a > b; return true;
    case SpvOpFOrdGreaterThanEqual: *result = a >= b; return true;
    case EXTENDED + GLSLstd450FAbs: *result = fold->bits[0] & width_mask(width - 1); return true;
    case EXTENDED + GLSLstd450FMin:
        *result = fold->bits[b < a];
        return a != b || fold->bits[0] == fold->bits[1];
    case EXTENDED + GLSLstd450FMax:
        *result = fold->bits[b > a];
        return a != b || fold->bits[0] == fold->bits[1];
    default: return false;
    }
}

static bool fold_to_float(const Fold *fold, uint64_t *result)
{
    int64_t value = fold->opcode == SpvOpConvertSToF ? signed_value(fold->bits[0], fold->from.width)
                                                     : (int64_t)fold->bits[0];
    const int64_t exact = (int64_t)1 << DBL_MANT_DIG;
    bool is_exact = value <= exact && value >= (fold->opcode == SpvOpConvertSToF ? -exact : 0);
    return is_exact && encode((double)value, fold->to.width, result);
}

static bool fold_lane(const Module *module, const Fold *fold, uint64_t *result)
{
    if (fold->opcode == SpvOpBitcast) {
        *result = fold->bits[0];
        return fold->from.width == fold->to.width;
    }
    if (fold->opcode == SpvOpConvertSToF || fold->opcode == SpvOpConvertUToF)
        return fold_to_float(fold, result);
    if (fold->from.kind == SCALAR_FLOAT)
        return !module->has_float_controls && fold_floats(fold, result);
    return fold_integers(fold, result);
}

/* A scalar stands for every lane. */
static bool read_lane(Module *module, Id constant, uint32_t lane, uint64_t *bits)
{
    uint32_t lanes = lane_count(module, type_of(module, constant));
    if (scalar_of(module, type_of(module, constant)).kind == SCALAR_OTHER || (lanes && lane >= lanes))
        return false;
    return read_constant(module, lanes ? constant_part(module, constant, lane) : constant, bits);
}

Id fold(Module *module, const Operation *operation)
{
    bool is_extended = operation->opcode == SpvOpExtInst;
    const Id *operands = operation->operands + (is_extended ? 2 : 0);
    uint32_t count = operation->count - (is_extended ? 2 : 0);
    for (uint32_t i = 0; i < count; i++)
        if (count > MOST_OPERANDS || operands[i] >= module->values.count || !is_constant(module, operands[i]))
            return 0;
    Fold lane = {is_extended ? EXTENDED + operation->operands[1] : operation->opcode,
                 scalar_of(module, count ? type_of(module, operands[0]) : 0),
                 scalar_of(module, operation->type)};
    uint32_t lanes = lane_count(module, operation->type);
    if (lane.from.kind == SCALAR_OTHER || lane.to.kind == SCALAR_OTHER ||
        lanes != lane_count(module, type_of(module, operands[0])))
        return 0;
    Id parts[MOST_LANES];
    for (uint32_t position = 0; position < MAXIMUM(lanes, 1); position++) {
        uint64_t result;
        for (uint32_t i = 0; i < count; i++)
            if (!read_lane(module, operands[i], position, &lane.bits[i]))
                return 0;
        if (!fold_lane(module, &lane, &result))
            return 0;
        parts[position] =
            scalar_constant(module, lanes ? part_type(module, operation->type, 0) : operation->type, result);
    }
    return lanes
               ? intern_global(module, &(Operation){SpvOpConstantComposite, 0, operation->type, lanes, parts})
               : parts[0];
}
