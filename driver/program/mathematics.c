/* Loading libm is a twelfth of a small run, and few shaders have a constant that needs it. So the default
 * build of the program has these stand-ins, which load it on first use. The libraries link to it as usual,
 * and so does the program if it calls a function that is missing here. */
#define _DEFAULT_SOURCE

#include <math.h>

#if defined(LOADS_LIBM_LATE) && defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 34)

#include "driver/program/command.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <stdio.h>
#include <stdlib.h>

static void *find_function(_Atomic(void *) *known, const char *name)
{
    if (*known)
        return *known;
    void *library = dlopen(LIBM_SO, RTLD_LAZY);
    void *function = library ? dlsym(library, name) : NULL;
    if (!function) {
        fprintf(stderr, "sheen: %s\n", dlerror());
        _Exit(EXIT_USAGE);
    }
    *known = function;
    return function;
}

#define STAND_IN(Result, name, parameters, ...)                                \
    Result name parameters                                                     \
    {                                                                          \
        static _Atomic(void *) known;                                          \
        return ((__typeof__(&name))find_function(&known, #name))(__VA_ARGS__); \
    }

#define UNARY(name) STAND_IN(double, name, (double x), x)
#define BINARY(name) STAND_IN(double, name, (double x, double y), x, y)

/* clang-format off */
UNARY(sin) UNARY(cos) UNARY(tan) UNARY(asin) UNARY(acos) UNARY(atan) BINARY(atan2)
UNARY(sinh) UNARY(cosh) UNARY(tanh) UNARY(asinh) UNARY(acosh) UNARY(atanh)
UNARY(exp) UNARY(exp2) UNARY(log) UNARY(log2) UNARY(sqrt) BINARY(pow)
UNARY(ceil) UNARY(floor) UNARY(trunc) UNARY(round) UNARY(nearbyint) STAND_IN(long, lround, (double x), x)
BINARY(fmax) BINARY(fmin) BINARY(fmod)
STAND_IN(int, ilogb, (double x), x) STAND_IN(double, ldexp, (double x, int power), x, power)
/* clang-format on */

#endif
