/* Hints for the C compiler, and the few macros that every file uses. */
#ifndef SHEEN_SUPPORT_COMPILER_H
#define SHEEN_SUPPORT_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__MINGW32__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

#if defined(__GNUC__)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define NO_INLINE __attribute__((noinline))
#define ALWAYS_INLINE inline __attribute__((always_inline))
/* gcc drops a call of a function that does nothing else, so such a function must be ALWAYS_INLINE. */
#define PREFETCH(address) __builtin_prefetch((const void *)(address))
#else
#define UNLIKELY(condition) (condition)
#define NO_INLINE
#define ALWAYS_INLINE inline
#define PREFETCH(address) ((void)(address))
#endif

/* What a caller guarantees. Only the checked, sanitized and fuzzed builds test it; bad input never fails one.
 */
#ifdef SHEEN_CHECKED
#include <assert.h>
#define ASSERT(condition) assert(condition)
#else
#define ASSERT(condition) ((void)sizeof(!(condition)))
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MINIMUM(a, b) ((a) < (b) ? (a) : (b))
#define MAXIMUM(a, b) ((a) > (b) ? (a) : (b))

#endif
