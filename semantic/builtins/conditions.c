/* A shader's situation, which conditions are tested against. */
#include "semantic/builtins/conditions.h"

static int version_bit(const Language *language)
{
    if (is_es(language)) {
        int version = MINIMUM(language->version, 320);
        return SITUATION_ES + ES_RANK(version);
    }
    int version = MINIMUM(MAXIMUM(language->version, 110), 460);
    int first = language->profile == PROFILE_COMPATIBILITY ? SITUATION_COMPATIBILITY : SITUATION_CORE;
    return first + DESKTOP_RANK(version);
}

static int target_bit(const Language *language)
{
    if (is_vulkan(language))
        return language->target.vulkan_relaxed ? TARGET_BIT_RELAXED_VULKAN : TARGET_BIT_VULKAN;
    return is_spirv(language) ? TARGET_BIT_OPENGL : TARGET_BIT_NONE;
}

Situation situation_of(const Language *language)
{
    return UINT64_C(1) << version_bit(language) | UINT64_C(1) << (SITUATION_TARGET + target_bit(language)) |
           UINT64_C(1) << (SITUATION_STAGE + language->stage);
}
