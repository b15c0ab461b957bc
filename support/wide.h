/* Reals of about 106 bits, as the sum of two doubles (Dekker, 1971). They use only the operations that IEEE
 * 754 defines exactly, and need each to be rounded by itself: -ffp-contract=off. */
#ifndef SHEEN_SUPPORT_WIDE_H
#define SHEEN_SUPPORT_WIDE_H

#include <math.h>

/* `high` is the double nearest to the sum. */
typedef struct Wide {
    double high, low;
} Wide;

static inline Wide wide(double value)
{
    return (Wide){value, 0};
}

static inline Wide exact_sum(double a, double b)
{
    double sum = a + b, part_of_b = sum - a;
    return (Wide){sum, (a - (sum - part_of_b)) + (b - part_of_b)};
}

/* Two parts of 26 bits, whose products are exact. The value must be below 2^996. */
static inline Wide halves_of(double value)
{
    double spread = value * (0x1p27 + 1), high = spread - (spread - value);
    return (Wide){high, value - high};
}

static inline Wide wide_sum(Wide a, Wide b)
{
    Wide high = exact_sum(a.high, b.high), low = exact_sum(a.low, b.low);
    high = exact_sum(high.high, high.low + low.high);
    return exact_sum(high.high, high.low + low.low);
}

static inline Wide wide_negation(Wide a)
{
    return (Wide){-a.high, -a.low};
}

static inline Wide wide_difference(Wide a, Wide b)
{
    return wide_sum(a, wide_negation(b));
}

static inline Wide wide_product(Wide a, Wide b)
{
    Wide x = halves_of(a.high), y = halves_of(b.high);
    double product = a.high * b.high;
    double error = ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low;
    return exact_sum(product, error + (a.high * b.low + a.low * b.high));
}

static inline Wide wide_quotient(Wide a, Wide b)
{
    double guess = a.high / b.high;
    return exact_sum(guess, wide_difference(a, wide_product(b, wide(guess))).high / b.high);
}

static inline Wide wide_root(Wide a)
{
    Wide guess = wide(sqrt(a.high));
    if (a.high == 0)
        return guess;
    return exact_sum(guess.high, wide_difference(a, wide_product(guess, guess)).high / (2 * guess.high));
}

/* Times a power of two. */
static inline Wide wide_scaled(Wide a, int exponent)
{
    return (Wide){ldexp(a.high, exponent), ldexp(a.low, exponent)};
}

#endif
