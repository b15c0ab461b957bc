/* The encodings of floating-point constants. Imitates ROUNDED_TWICE. */
#include "backend/spirv/builder.h"

#include <math.h>

enum { FLOAT_FRACTION_BITS = 23, FLOAT_BIAS = 127, FLOAT_SPECIAL_EXPONENT = 255 };

typedef struct RealFormat {
    uint8_t exponent_bits;
    uint8_t fraction_bits;
    bool has_infinity; /* without one, a number that is too large sets every bit */
} RealFormat;

static uint32_t narrow_magnitude(uint32_t bits, RealFormat format)
{
    uint32_t dropped = FLOAT_FRACTION_BITS - format.fraction_bits;
    uint32_t fraction = bits & ((1U << FLOAT_FRACTION_BITS) - 1);
    int float_exponent = (int)(bits >> FLOAT_FRACTION_BITS & 0xFF);
    int top_exponent = (1 << format.exponent_bits) - 1;
    uint32_t special = (uint32_t)top_exponent << format.fraction_bits;
    if (float_exponent == FLOAT_SPECIAL_EXPONENT && fraction)
        return special | MAXIMUM(fraction >> dropped, 1);

    int exponent = float_exponent - FLOAT_BIAS + top_exponent / 2;
    if (exponent > top_exponent - format.has_infinity)
        return format.has_infinity ? special : special | ((1U << format.fraction_bits) - 1);
    if (exponent > 0)
        return (uint32_t)exponent << format.fraction_bits | fraction >> dropped;
    dropped += (uint32_t)(1 - exponent);
    return dropped < 32 ? (fraction | 1U << FLOAT_FRACTION_BITS) >> dropped : 0;
}

static uint32_t narrow(double value, RealFormat format)
{
    uint32_t bits = spirv_float_bits(value);
    return (bits >> 31) << (format.exponent_bits + format.fraction_bits) | narrow_magnitude(bits, format);
}

/* A power of two without a sign. */
static uint32_t exponent_only(double value)
{
    return value <= 0 ? 0 : spirv_float_bits(value) >> FLOAT_FRACTION_BITS & 0xFF;
}

/* Sixty-fourths, in two's complement. */
static uint32_t fixed_point(double value)
{
    return isnan(value) ? 0 : (uint8_t)lround(fmax(-127, fmin(127, (double)(float)value * 64)));
}

uint64_t spirv_real_bits(const Builder *builder, Id type, double value)
{
    Words operands = spirv_operands(builder, type);
    if (operands.items[0] == 32)
        return spirv_float_bits(value);
    if (operands.items[0] == 64) {
        uint64_t bits;
        memcpy(&bits, &value, sizeof bits);
        return bits;
    }
    if (operands.count == 1)
        return narrow(value, (RealFormat){5, 10, true});
    switch (operands.items[1]) {
    case SpvFPEncodingFloat8E4M3EXT: return narrow(value, (RealFormat){4, 3, false});
    case SpvFPEncodingFloat8E5M2EXT: return narrow(value, (RealFormat){5, 2, true});
    case SpvFPEncodingFloat6E2M3EXT: return narrow(value, (RealFormat){2, 3, false});
    case SpvFPEncodingFloat6E3M2EXT: return narrow(value, (RealFormat){3, 2, false});
    case SpvFPEncodingFloat4E2M1EXT: return narrow(value, (RealFormat){2, 1, false});
    case SpvFPEncodingFloat8UnsignedE8M0EXT: return exponent_only(value);
    case SpvFPEncodingMXInt8EXT: return fixed_point(value);
    default: return spirv_float_bits(value) >> 16; /* bfloat16 */
    }
}
