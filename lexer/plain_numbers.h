/* The values of the numbers that most shaders are full of: short ones, about which there is nothing to check.
 *
 * Each function takes the whole text of a token, and returns its number in the grammar. For any other
 * number it returns 0, and literals.c has the general rule. */
#ifndef SHEEN_LEXER_PLAIN_NUMBERS_H
#define SHEEN_LEXER_PLAIN_NUMBERS_H

#include "ir/constant.h"
#include "ir/language.h"
#include "ir/type.h"
#include "lexer/token.h"

/* So few digits cannot overflow, and are exact in a double. */
enum { LONGEST_PLAIN_NUMBER = 15, EXACT_POWER_COUNT = 23 };

static inline double power_of_ten(ptrdiff_t exponent)
{
    static const double powers[EXACT_POWER_COUNT] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                     1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                     1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    return powers[exponent];
}

static inline bool has_float_suffix(const Language *language)
{
    return version_at_least(language, 300, 120);
}

/* Some character that is no digit follows every token. Returns the first. */
static ALWAYS_INLINE const char *add_decimal_digits(const char *at, uint64_t *value)
{
    for (uint64_t digit; (digit = (unsigned char)*at - (uint64_t)'0') < 10; at++)
        *value = 10 * *value + digit;
    return at;
}

/* Decimal or hexadecimal, of 32 bits, with no suffix but `u`. */
static ALWAYS_INLINE int read_plain_integer(const char *start, const char *end, Literal *literal)
{
    if (end - start > LONGEST_PLAIN_NUMBER)
        return 0;
    uint64_t value = 0;
    const char *at = start + 1;
    if (*start != '0')
        at = add_decimal_digits(start, &value);
    else if (end - start > 2 && (*at | 0x20) == 'x' && digit_value(at[1]) < 16)
        for (unsigned digit; (digit = (unsigned)digit_value(*++at)) < 16;)
            value = 16 * value + digit;
    if (value >> 32)
        return 0;
    if (at == end) {
        *literal = (Literal){{.i = (int32_t)value}, BASIC_INT};
        return TOKEN_INTCONSTANT;
    }
    *literal = (Literal){{.u = value}, BASIC_UINT};
    return at + 1 == end && (*at | 0x20) == 'u' ? TOKEN_UINTCONSTANT : 0;
}

/* With a point, no exponent, and no suffix but `f`. The quotient of two exact doubles is correctly
   rounded. */
static ALWAYS_INLINE int read_plain_float(const Language *language, const char *start, const char *end,
                                          Literal *literal)
{
    if (end - start > LONGEST_PLAIN_NUMBER)
        return 0;
    uint64_t digits = 0;
    const char *point = add_decimal_digits(start, &digits);
    if (*point != '.')
        return 0;
    const char *at = add_decimal_digits(point + 1, &digits);
    if (at != end && !(at + 1 == end && *at == 'f' && has_float_suffix(language)))
        return 0;
    *literal = (Literal){{.f = (double)(int64_t)digits / power_of_ten(at - point - 1)}, BASIC_FLOAT};
    return TOKEN_FLOATCONSTANT;
}

#endif
