/* The values of numbers (sections 4.1.3 and 4.1.4).
 *
 * A number is read when it is used, not when it is scanned: until then it may be pasted into another,
 * or lie in a macro that is never expanded. Its text is always followed by a character that is no digit. */
#include "lexer/preprocessor.h"

#include "support/messages/lexer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Number {
    Lexer *lexer;
    const Token *token;
    const char *at, *end;
    bool is_checked, is_quiet;
    bool has_bad_digit, is_too_big;
    bool has_lost_bits; /* where the reference does not notice */
} Number;

/* A fault in a macro's number is reported where it was written, and once. */
static bool should_report(Number *number)
{
    const Token *token = number->token;
    if (!number->is_checked && token->flags & FROM_MACRO && token->location) {
        void **slot =
            map_slot_number(number->lexer->arena, &number->lexer->checked_literals, token->location);
        number->is_quiet = *slot != NULL;
        *slot = number->lexer;
    }
    number->is_checked = true;
    return !number->is_quiet;
}

#define REPORT_NUMBER(number, ...) \
    (should_report(number) ? REPORT((number)->lexer, (number)->token->location, __VA_ARGS__) : (void)0)

#define REPORT_NUMBER_QUIRK(number, ...) \
    (void)(should_report(number) && REPORT_QUIRK((number)->lexer, (number)->token->location, __VA_ARGS__))

/* Imitates SUFFIX_CHECKED_TWICE. */
static bool should_check_suffix(Number *number)
{
    return number->token->flags & OUTSIDE_IF && !number->lexer->scan.only_preprocessing &&
           should_report(number);
}

static bool take_letter(Number *number, char lower_case)
{
    bool is_next = number->at != number->end && (*number->at | 0x20) == lower_case;
    number->at += is_next;
    return is_next;
}

/* Integers. */

typedef struct Radix {
    unsigned base;
    uint64_t most_before_digit; /* a larger value has no room for another */
    char name[12];
    char label[13]; /* in the messages about suffixes */
} Radix;

static const Radix decimal = {10, UINT64_MAX / 10, "numeric", ""};
static const Radix octal = {8, UINT64_MAX / 8, "octal", "octal "};
static const Radix hexadecimal = {16, UINT64_MAX / 16, "hexadecimal", "hexadecimal "};

static const Radix *read_radix(Number *number)
{
    if (*number->at != '0')
        return &decimal;
    number->at++;
    return take_letter(number, 'x') ? &hexadecimal : &octal;
}

/* A value with one more digit. The reference lets the last hexadecimal digit push bits out unnoticed. */
static uint64_t with_digit(Number *number, const Radix *radix, uint64_t value, unsigned digit)
{
    number->has_bad_digit |= digit >= radix->base;
    if (value >= radix->most_before_digit && value > (UINT64_MAX - digit) / radix->base) {
        number->has_lost_bits = true;
        number->is_too_big |= radix != &hexadecimal || value > INT64_MAX;
    }
    return number->is_too_big || number->has_bad_digit ? value : value * radix->base + digit;
}

static uint64_t read_digits(Number *number, const Radix *radix)
{
    const char *at = number->at;
    uint64_t value = 0;
    unsigned digit;
    while ((digit = (unsigned)digit_value(*at)) < radix->base && value < radix->most_before_digit) {
        value = value * radix->base + digit;
        at++;
    }
    for (; digit < MAXIMUM(radix->base, 10); digit = (unsigned)digit_value(*++at))
        value = with_digit(number, radix, value, digit);
    number->at = at;
    if (number->token->length > LONGEST_TOKEN && (!number->is_too_big || radix != &hexadecimal))
        REPORT_NUMBER(number, ERROR_LITERAL_TOO_LONG, radix == &hexadecimal ? radix->name : decimal.name);
    if (number->has_bad_digit)
        REPORT_NUMBER(number, ERROR_BAD_OCTAL_DIGIT);
    if (radix == &hexadecimal && number->at == number->token->text + strlen("0x"))
        REPORT_NUMBER(number, ERROR_BAD_HEXADECIMAL_DIGIT);
    return value;
}

static void check_integer_suffix(Number *number, const Radix *radix, int bits)
{
    if (bits == 32 || !should_check_suffix(number))
        return;
    Unit *unit = number->lexer->unit;
    Location location = number->token->location;
    if (bits == 16)
        check_feature(unit, location, FEATURE_SUFFIX_S_PROFILE, *radix->label ? radix->label : " ");
    check_feature(unit, location, bits == 16 ? FEATURE_SUFFIX_S : FEATURE_SUFFIX_L, radix->label);
}

static int integer_literal(uint64_t value, int bits, bool is_unsigned, Literal *literal)
{
    switch (bits) {
    case 16:
        *literal = is_unsigned ? (Literal){{.u = (uint16_t)value}, BASIC_UINT16}
                               : (Literal){{.i = (int16_t)value}, BASIC_INT16};
        return is_unsigned ? TOKEN_UINT16CONSTANT : TOKEN_INT16CONSTANT;
    case 32:
        *literal = is_unsigned ? (Literal){{.u = (uint32_t)value}, BASIC_UINT}
                               : (Literal){{.i = (int32_t)value}, BASIC_INT};
        return is_unsigned ? TOKEN_UINTCONSTANT : TOKEN_INTCONSTANT;
    default:
        *literal = (Literal){{.u = value}, is_unsigned ? BASIC_UINT64 : BASIC_INT64};
        return is_unsigned ? TOKEN_UINT64CONSTANT : TOKEN_INT64CONSTANT;
    }
}

/* Any pattern of the type's bits is allowed, so 4294967295 is the int -1. */
static int read_integer(Number *number, Literal *literal)
{
    const Radix *radix = read_radix(number);
    uint64_t value = read_digits(number, radix);
    bool fits = !number->is_too_big;
    bool is_unsigned = take_letter(number, 'u');
    int bits = take_letter(number, 'l') ? 64 : take_letter(number, 's') ? 16 : 32;
    int checked_bits = bits == 16 && radix != &decimal ? 32 : bits;
    if (!fits || (checked_bits < 64 && value >> checked_bits)) {
        REPORT_NUMBER(number, ERROR_LITERAL_TOO_BIG, radix->name);
        if (radix == &decimal || (radix == &hexadecimal && !fits))
            value = UINT64_MAX;
    } else if (number->has_lost_bits || (bits < 64 && value >> bits)) {
        REPORT_NUMBER_QUIRK(number, QUIRK_LITERAL_OVERFLOW, radix->name);
    }
    check_integer_suffix(number, radix, bits);
    return integer_literal(value, bits, is_unsigned, literal);
}

/* Floating-point numbers. */

typedef struct FloatSuffix {
    char text[8];
    uint8_t basic;
    uint8_t token;
} FloatSuffix;

/* Longest first. Those of GL_EXT_float_e2m1 and its like are in lower case only. */
static const FloatSuffix float_suffixes[] = {
    {"fmxint8", BASIC_FLOAT_MXINT8, TOKEN_FLOATMXINT8CONSTANT},
    {"fue8m0", BASIC_FLOAT_UE8M0, TOKEN_FLOATUE8M0CONSTANT},
    {"fe2m1", BASIC_FLOAT_E2M1, TOKEN_FLOATE2M1CONSTANT},
    {"fe2m3", BASIC_FLOAT_E2M3, TOKEN_FLOATE2M3CONSTANT},
    {"fe3m2", BASIC_FLOAT_E3M2, TOKEN_FLOATE3M2CONSTANT},
    {"lf", BASIC_DOUBLE, TOKEN_DOUBLECONSTANT},
    {"hf", BASIC_FLOAT16, TOKEN_FLOAT16CONSTANT},
    {"f", BASIC_FLOAT, TOKEN_FLOATCONSTANT},
};

/* The suffix that the text begins with; or else that of a plain float. */
static const FloatSuffix *find_float_suffix(const char *at, const char *end)
{
    const FloatSuffix *plain = &float_suffixes[COUNT_OF(float_suffixes) - 1];
    if (end - at <= 1)
        return plain;
    for (const FloatSuffix *suffix = float_suffixes; suffix != plain; suffix++) {
        size_t length = strlen(suffix->text);
        if (length == 2 ? (*at | 0x20) == *suffix->text
                        : (size_t)(end - at) >= length && memcmp(at, suffix->text, length) == 0)
            return suffix;
    }
    return plain;
}

size_t float_literal_length(const char *text, size_t length)
{
    const char *suffix = memchr(text, 'f', length);
    return (size_t)(suffix - text) + strlen(find_float_suffix(suffix, text + length)->text);
}

/* Digits with or without a point, times ten to the `exponent`. */
typedef struct Decimal {
    const char *start, *end;
    uint64_t whole; /* the digits as one number, if they are few enough */
    int exponent;   /* of that number */
    bool has_point;
} Decimal;

static const char *add_digits(const char *at, uint64_t *whole)
{
    for (uint64_t digit; (digit = (unsigned char)*at - (uint64_t)'0') < 10; at++)
        *whole = 10 * *whole + digit;
    return at;
}

static Decimal read_significand(const char *text)
{
    uint64_t whole = 0;
    const char *point = add_digits(text, &whole);
    bool has_point = *point == '.';
    const char *end = has_point ? add_digits(point + 1, &whole) : point;
    return (Decimal){text, end, whole, (int)(point + has_point - end), has_point};
}

static int read_exponent(Number *number)
{
    enum { BEYOND_ANY_RANGE = 1000000 };
    bool is_negative = number->at != number->end && *number->at == '-';
    number->at += is_negative || (number->at != number->end && *number->at == '+');
    const char *start = number->at;
    int exponent = 0;
    for (; digit_value(*number->at) < 10; number->at++)
        exponent = MINIMUM(10 * exponent + digit_value(*number->at), BEYOND_ANY_RANGE);
    if (number->at == start)
        REPORT_NUMBER(number, ERROR_BAD_EXPONENT);
    return is_negative ? -exponent : exponent;
}

/* The text goes to strtod() without its decimal point, whose spelling depends on the locale. */
static double convert_as_text(Decimal value)
{
    char text[LONGEST_TOKEN + sizeof "0e-2147483648"] = "0";
    size_t length = 1;
    for (const char *at = value.start; at != value.end; at++) {
        if (*at == '.' || (length == 1 && *at == '0'))
            continue;
        if (length <= LONGEST_TOKEN)
            text[length++] = *at;
        else
            value.exponent++;
    }
    (void)snprintf(text + length, sizeof text - length, "e%d", value.exponent);
    return strtod(text, NULL);
}

static const double exact_powers_of_ten[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                             1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                             1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/* Whether a number is the product or quotient of two exact doubles, as most are. */
static bool is_exact(Decimal value)
{
    enum { DIGITS_THAT_FIT = 19, EXACT_BITS = 53 };
    return value.end - value.start <= DIGITS_THAT_FIT && !(value.whole >> EXACT_BITS) &&
           abs(value.exponent) < (int)COUNT_OF(exact_powers_of_ten);
}

/* Correctly rounded. */
static double exact_value(Decimal value)
{
    double whole = (double)(int64_t)value.whole;
    double power = exact_powers_of_ten[abs(value.exponent)];
    return value.exponent < 0 ? whole / power : whole * power;
}

/* ESSL 3.20, section 4.1.4. The bounds are where rounding to single precision gives infinity or zero. */
static double within_float_range(double value)
{
    return value >= 0x1.ffffffp127 ? INFINITY : value <= 0x1p-150 ? 0 : value;
}

static void check_float_suffix(Number *number, Basic basic)
{
    Unit *unit = number->lexer->unit;
    Feature feature = basic == BASIC_DOUBLE    ? FEATURE_SUFFIX_LF
                      : basic == BASIC_FLOAT16 ? FEATURE_SUFFIX_HF
                                               : FEATURE_SUFFIX_F;
    if (standing_of(unit, feature) != STANDING_LEGAL && should_check_suffix(number))
        check_feature(unit, number->token->location, feature, NULL);
}

static int read_float(Number *number, Literal *literal)
{
    const Token *token = number->token;
    Decimal value = read_significand(number->at);
    number->at = value.end;
    bool has_exponent = take_letter(number, 'e');
    if (has_exponent)
        value.exponent += read_exponent(number);

    const FloatSuffix *suffix = find_float_suffix(number->at, number->end);
    if (number->at != number->end)
        check_float_suffix(number, suffix->basic);
    else if (token->text == number->lexer->scan.before_h && !(token->flags & FROM_MACRO))
        check_float_suffix(number, BASIC_FLOAT16); /* Imitates HALF_SUFFIX. */
    if (!value.has_point && !has_exponent && token->flags & OUTSIDE_IF)
        REPORT_NUMBER(number, ERROR_FLOAT_WITHOUT_POINT);
    else if (!value.has_point && !has_exponent)
        REPORT_NUMBER_QUIRK(number, QUIRK_FLOAT_WITHOUT_POINT);
    if (token->length > LONGEST_TOKEN)
        REPORT_NUMBER(number, ERROR_LITERAL_TOO_LONG, "float");

    *literal = (Literal){{.f = is_exact(value) ? exact_value(value) : convert_as_text(value)}, suffix->basic};
    if (is_es(&number->lexer->unit->language) && suffix->basic == BASIC_FLOAT)
        literal->value.f = within_float_range(literal->value.f);
    return suffix->token;
}

static int read_file_number(Lexer *lexer, const Token *token, Literal *literal)
{
    int string = source_position(&lexer->unit->context->sources, token->location).string;
    return integer_literal((uint32_t)string, 32, false, literal);
}

int read_number(Lexer *lexer, const Token *token, Literal *literal)
{
    ASSERT(token_is_number(token) || token->kind == PP_FILE_NAME);
    if (token->kind == PP_FILE_NAME)
        return read_file_number(lexer, token, literal);
    Number number = {lexer, token, token->text, token->text + token->length};
    return token->kind == PP_INTEGER ? read_integer(&number, literal) : read_float(&number, literal);
}

bool read_int(Lexer *lexer, const Token *token, int32_t *value)
{
    Literal literal;
    if ((!token_is_number(token) && token->kind != PP_FILE_NAME) ||
        read_number(lexer, token, &literal) != TOKEN_INTCONSTANT)
        return false;
    *value = (int32_t)literal.value.i;
    return true;
}
