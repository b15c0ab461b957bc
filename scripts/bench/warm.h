/* A compiler that warm.c can time. */
#ifndef SHEEN_SCRIPTS_BENCH_WARM_H
#define SHEEN_SCRIPTS_BENCH_WARM_H

#include <stddef.h>

void warm_begin(void);

/* Compiles terminated text for Vulkan 1.0. Returns the module's size in words, or 0 for a failure. */
size_t warm_compile(int stage, const char *text, size_t length);

#endif
