/* A shader's includes. The answers are kept, so that it can be read again without asking the caller twice. */
#ifndef SHEEN_DRIVER_COMPATIBLE_GLSLANG_HEADERS_H
#define SHEEN_DRIVER_COMPATIBLE_GLSLANG_HEADERS_H

#include "driver/compatible/bridge.h"
#include "driver/compatible/glslang/compiler.h"
#include "driver/host/include_search.h"

typedef struct Headers {
    Keeper *keeper;
    Includer includer;
    IncludeSearch disk;
    VECTOR(void *) open; /* handles, by depth */
    VECTOR(sheen_include) answers;
    uint32_t repeated;
} Headers;

/* Makes the options ask the includer, until headers_end(). */
void headers_begin(Headers *headers, Keeper *keeper, Includer includer, sheen_options *options);
void headers_end(Headers *headers);

/* Makes the options give the same answers again. */
void headers_repeat(Headers *headers, sheen_options *options);

#endif
