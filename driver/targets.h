/* What the library and its users both need to know of versions: Vulkan's, and the reference's. */
#ifndef SHEEN_DRIVER_TARGETS_H
#define SHEEN_DRIVER_TARGETS_H

#include "sheen.h"

/* The release of glslang that sheen matches. */
#define REFERENCE_MAJOR 16
#define REFERENCE_MINOR 6
#define REFERENCE_PATCH 0
#define REFERENCE_TOOL 8
#define REFERENCE_GENERATOR 11

#define TEXT_OF(number) QUOTED(number)
#define QUOTED(tokens) #tokens
#define REFERENCE_VERSION TEXT_OF(REFERENCE_MAJOR) "." TEXT_OF(REFERENCE_MINOR) "." TEXT_OF(REFERENCE_PATCH)
#define REFERENCE_ESSL_VERSION "OpenGL ES GLSL 3.20 glslang Khronos. " REFERENCE_VERSION
#define REFERENCE_GLSL_VERSION "4.60 glslang Khronos. " REFERENCE_VERSION
#define REFERENCE_SPIRV_VERSION "0x00010600, Revision 1"

/* The highest SPIR-V version that a Vulkan version promises. Both are as in sheen.h: 13 for 1.3. */
static inline int highest_spirv_of_vulkan(int vulkan)
{
    static const int versions[] = {10, 13, 15, 16, 16};
    return versions[vulkan - 10];
}

/* From the three switches that glslang has for it. */
static inline sheen_optimization optimization_of(bool is_off, bool for_size, bool for_speed)
{
    if (is_off || !(for_size || for_speed))
        return SHEEN_OPTIMIZE_NOTHING;
    return for_size ? SHEEN_OPTIMIZE_SIZE : SHEEN_OPTIMIZE_SPEED;
}

#endif
