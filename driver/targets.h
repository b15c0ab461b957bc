/* What the library and its users both need to know of Vulkan's versions. */
#ifndef SHEEN_DRIVER_TARGETS_H
#define SHEEN_DRIVER_TARGETS_H

/* The highest SPIR-V version that a Vulkan version promises. Both are as in sheen.h: 13 for 1.3. */
static inline int highest_spirv_of_vulkan(int vulkan)
{
    static const int versions[] = {10, 13, 15, 16, 16};
    return versions[vulkan - 10];
}

#endif
