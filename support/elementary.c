#include "support/elementary.h"

#include "support/compiler.h"
#include "support/wide.h"

static const Wide one = {1, 0}, half_pi = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54},
                  log_of_two = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

/* Below this, x squared is lost beside 1; and above the other, 1 beside x squared. */
#define TINY 0x1p-30
#define VAST 0x1p60

/* Exponentials and logarithms. */

/* e^x - 1 for |x| up to log(2) / 2, by Taylor's series. */
static Wide small_growth(Wide x)
{
    Wide sum = wide(0);
    for (int term = 22; term > 0; term--)
        sum = wide_product(wide_sum(one, sum), wide_quotient(x, wide(term)));
    return sum;
}

/* Gives e^x / 2^doublings - 1. */
static Wide reduced_growth(Wide x, int *doublings)
{
    *doublings = (int)floor(x.high / log_of_two.high + 0.5);
    return small_growth(wide_difference(x, wide_product(log_of_two, wide(*doublings))));
}

/* e^x - 1, for |x| up to 100. */
static Wide growth(double x)
{
    int doublings;
    Wide reduced = reduced_growth(wide(x), &doublings);
    return wide_sum(wide_scaled(reduced, doublings), exact_sum(ldexp(1, doublings), -1));
}

static double rounded_exponential(Wide x)
{
    if (!(fabs(x.high) < 800))
        return x.high < 0 ? 0 : x.high * INFINITY;
    int doublings;
    Wide reduced = reduced_growth(x, &doublings);
    return ldexp(wide_sum(one, reduced).high, doublings);
}

/* x + x s / 3 + x s^2 / 5 + ... for |x| up to 0.2: atanh(x) where s is x squared, and atan(x) where it is
 * minus that. */
static Wide odd_series(Wide x, Wide step)
{
    Wide sum = wide(0);
    for (int divisor = 45; divisor > 0; divisor -= 2)
        sum = wide_sum(wide_quotient(one, wide(divisor)), wide_product(sum, step));
    return wide_product(sum, x);
}

/* log(1 + x), for x from -1/3 to 1/2. */
static Wide small_logarithm(Wide x)
{
    Wide ratio = wide_quotient(x, wide_sum(wide(2), x));
    return wide_scaled(odd_series(ratio, wide_product(ratio, ratio)), 1);
}

static Wide logarithm(Wide x)
{
    int exponent;
    if (frexp(x.high, &exponent) < 0.7)
        exponent--;
    Wide rest = small_logarithm(wide_difference(wide_scaled(x, -exponent), one));
    return wide_sum(wide_product(log_of_two, wide(exponent)), rest);
}

/* log(1 + x), for a positive x. */
static Wide logarithm_above_one(Wide x)
{
    return x.high < 0.4 ? small_logarithm(x) : logarithm(wide_sum(one, x));
}

static double logarithm_in_units(double x, Wide unit)
{
    if (x > 0 && x < INFINITY)
        return wide_quotient(logarithm(wide(x)), unit).high;
    return x == 0 ? -INFINITY : x > 0 ? x : NAN;
}

double exponential(double x)
{
    return rounded_exponential(wide(x));
}

double natural_logarithm(double x)
{
    return logarithm_in_units(x, one);
}

double binary_logarithm(double x)
{
    return logarithm_in_units(x, log_of_two);
}

static double power_of_magnitude(double base, double exponent)
{
    if (base == 1)
        return 1;
    if (base == 0 || base == INFINITY || fabs(exponent) > 0x1p70)
        return (base > 1) == (exponent > 0) ? INFINITY : 0;
    return rounded_exponential(wide_product(logarithm(wide(base)), wide(exponent)));
}

double power(double base, double exponent)
{
    if (exponent == 0 || base == 1)
        return 1;
    bool is_whole = floor(exponent) == exponent, is_odd = is_whole && floor(exponent / 2) != exponent / 2;
    if (isnan(base) || isnan(exponent) || (base < 0 && base > -INFINITY && !is_whole))
        return NAN;
    return copysign(power_of_magnitude(fabs(base), exponent), is_odd ? base : 1);
}

/* Hyperbolic functions. Past this, e^-x is lost beside e^x. */

enum { ONE_SIDED = 40 };

static double half_exponential(double x)
{
    return isfinite(x) ? rounded_exponential(wide_difference(wide(x), log_of_two)) : x;
}

double hyperbolic_sine(double x)
{
    if (!(fabs(x) >= TINY && fabs(x) < ONE_SIDED))
        return fabs(x) < TINY ? x : copysign(half_exponential(fabs(x)), x);
    Wide grown = growth(fabs(x));
    return copysign(wide_sum(grown, wide_quotient(grown, wide_sum(grown, one))).high / 2, x);
}

double hyperbolic_cosine(double x)
{
    if (!(fabs(x) < ONE_SIDED))
        return half_exponential(fabs(x));
    Wide raised = wide_sum(growth(fabs(x)), one);
    return wide_sum(raised, wide_quotient(one, raised)).high / 2;
}

double hyperbolic_tangent(double x)
{
    if (!(fabs(x) >= TINY && fabs(x) < ONE_SIDED))
        return fabs(x) >= ONE_SIDED ? copysign(1, x) : x;
    Wide grown = growth(2 * fabs(x));
    return copysign(wide_quotient(grown, wide_sum(grown, wide(2))).high, x);
}

static double logarithm_of_twice(double x)
{
    return isfinite(x) ? wide_sum(logarithm(wide(x)), log_of_two).high : x;
}

double area_sine(double x)
{
    if (!(fabs(x) >= TINY && fabs(x) < VAST))
        return fabs(x) < TINY ? x : copysign(logarithm_of_twice(fabs(x)), x);
    Wide square = wide_product(wide(x), wide(x));
    Wide excess = wide_quotient(square, wide_sum(one, wide_root(wide_sum(one, square))));
    return copysign(logarithm_above_one(wide_sum(wide(fabs(x)), excess)).high, x);
}

double area_cosine(double x)
{
    if (!(x >= 1 && x < VAST))
        return x < 1 ? NAN : logarithm_of_twice(x);
    Wide excess = exact_sum(x, -1);
    return logarithm_above_one(wide_sum(excess, wide_root(wide_product(excess, exact_sum(x, 1))))).high;
}

double area_tangent(double x)
{
    if (!(fabs(x) >= TINY && fabs(x) < 1))
        return fabs(x) < TINY ? x : fabs(x) == 1 ? x * INFINITY : NAN;
    return copysign(logarithm_above_one(wide_quotient(wide(2 * fabs(x)), exact_sum(1, -fabs(x)))).high / 2,
                    x);
}

/* Circular functions. */

enum { WORD_BITS = 32, WINDOW_WORDS = 8 };

/* The bits of 2 / pi, from this many places after its point. */
static uint32_t bits_of_two_over_pi(int place)
{
    static const uint32_t words[] = {0,          0,          0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0,
                                     0xdb629599, 0x3c439041, 0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0,
                                     0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e, 0xe88235f5, 0x2ebb4484,
                                     0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b,
                                     0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7,
                                     0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea,
                                     0x6bfb5fb1, 0x1f8d5d08, 0x56033046, 0xfc7b6bab, 0xf0cfbc20, 0x9af4361d};
    int at = place + 2 * WORD_BITS;
    uint64_t pair = (uint64_t)words[at / WORD_BITS] << WORD_BITS | words[at / WORD_BITS + 1];
    return (uint32_t)(pair >> (WORD_BITS - at % WORD_BITS));
}

/* What is left of a positive angle after its nearest number of quarter turns (Payne and Hanek, 1983). The
 * angle is multiplied by only those bits of 2 / pi that are worth less than a whole turn. */
static Wide reduce_angle(double angle, unsigned *quarters)
{
    *quarters = 0;
    if (angle <= half_pi.high / 2)
        return wide(angle);
    int exponent;
    uint64_t significand = (uint64_t)ldexp(frexp(angle, &exponent), 53), carry = 0;
    uint32_t turns[WINDOW_WORDS];
    for (int i = WINDOW_WORDS - 1; i >= 0; i--) {
        uint64_t word = bits_of_two_over_pi(exponent - 53 - 2 + i * WORD_BITS);
        uint64_t low = word * (uint32_t)significand + (uint32_t)carry;
        turns[i] = (uint32_t)low;
        carry = (carry >> WORD_BITS) + (low >> WORD_BITS) + word * (significand >> WORD_BITS);
    }
    *quarters = (turns[0] + (1U << 29)) >> 30;
    Wide rest = wide(ldexp((int32_t)(turns[0] - (*quarters << 30)), -30));
    for (int i = 1; i < WINDOW_WORDS; i++)
        rest = wide_sum(rest, wide(ldexp(turns[i], -30 - i * WORD_BITS)));
    return wide_product(rest, half_pi);
}

/* sin(angle + quarters pi / 2), by Taylor's series for the sine or the cosine. */
static Wide shifted_sine(Wide angle, unsigned quarters)
{
    bool is_cosine = quarters % 2;
    Wide square = wide_product(angle, angle), sum = one;
    for (int term = 27 - is_cosine; term > 1; term -= 2)
        sum = wide_difference(one, wide_quotient(wide_product(sum, square), wide(term * (term - 1))));
    sum = is_cosine ? sum : wide_product(sum, angle);
    return quarters & 2 ? wide_negation(sum) : sum;
}

double sine(double angle)
{
    if (!isfinite(angle) || fabs(angle) < TINY)
        return isfinite(angle) ? angle : NAN;
    unsigned quarters;
    Wide rest = reduce_angle(fabs(angle), &quarters);
    return shifted_sine(rest, quarters + (angle < 0 ? 2 : 0)).high;
}

double cosine(double angle)
{
    if (!isfinite(angle))
        return NAN;
    unsigned quarters;
    Wide rest = reduce_angle(fabs(angle), &quarters);
    return shifted_sine(rest, quarters + 1).high;
}

double tangent(double angle)
{
    if (!isfinite(angle) || fabs(angle) < TINY)
        return isfinite(angle) ? angle : NAN;
    unsigned quarters;
    Wide rest = reduce_angle(fabs(angle), &quarters);
    return wide_quotient(shifted_sine(rest, quarters + (angle < 0 ? 2 : 0)), shifted_sine(rest, quarters + 1))
        .high;
}

/* For a slope from 0 to 1. Halving the angle twice brings it within reach of the series. */
static Wide angle_of_slope(Wide rise, Wide run)
{
    if (rise.high <= run.high / VAST)
        return wide(rise.high == 0 ? 0 : rise.high / run.high);
    int exponent = ilogb(run.high);
    Wide slope = wide_quotient(wide_scaled(rise, -exponent), wide_scaled(run, -exponent));
    for (int i = 0; i < 2; i++)
        slope = wide_quotient(slope, wide_sum(one, wide_root(wide_sum(one, wide_product(slope, slope)))));
    return wide_scaled(odd_series(slope, wide_negation(wide_product(slope, slope))), 2);
}

static double angle_of_point(Wide y, Wide x)
{
    Wide rise = signbit(y.high) ? wide_negation(y) : y, run = signbit(x.high) ? wide_negation(x) : x;
    Wide angle = rise.high <= run.high ? angle_of_slope(rise, run)
                                       : wide_difference(half_pi, angle_of_slope(run, rise));
    return copysign(signbit(x.high) ? wide_difference(wide_scaled(half_pi, 1), angle).high : angle.high,
                    y.high);
}

/* The other leg of a right triangle whose hypotenuse is 1. */
static Wide other_leg(double leg)
{
    return wide_root(wide_product(exact_sum(1, -leg), exact_sum(1, leg)));
}

double arc_sine(double x)
{
    return fabs(x) <= 1 ? angle_of_point(wide(x), other_leg(x)) : NAN;
}

double arc_cosine(double x)
{
    return fabs(x) <= 1 ? angle_of_point(other_leg(x), wide(x)) : NAN;
}

double arc_tangent(double y, double x)
{
    if (isnan(y) || isnan(x))
        return NAN;
    if (isinf(y) || isinf(x))
        return angle_of_point(wide(copysign(isinf(y) != 0, y)), wide(copysign(isinf(x) != 0, x)));
    return angle_of_point(wide(y), wide(x));
}
