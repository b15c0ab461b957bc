/* Where a built-in exists, as constant expressions for tables.
 *
 * A shader has three aspects: its version with its profile, its stage, and its target. A `Situation`
 * has one bit set for each, and a `Condition` has the bits of all that it accepts. Each macro here
 * narrows one aspect and accepts anything for the others. So `&` joins any conditions, while `|` may
 * only join those of one aspect:
 *
 *     (ES_SINCE(320) | DESKTOP_SINCE(450)) & STAGES(IN_TASK | IN_MESH) & FOR_VULKAN
 */
#ifndef SHEEN_SEMANTIC_BUILTINS_CONDITIONS_H
#define SHEEN_SEMANTIC_BUILTINS_CONDITIONS_H

#include "ir/language.h"

typedef uint64_t Condition;
typedef uint64_t Situation;

/* The first bit of each field. Desktop versions before 1.50, which have no profile, count as core. */
enum {
    SITUATION_ES = 0,
    SITUATION_CORE = 4,
    SITUATION_COMPATIBILITY = 17,
    SITUATION_TARGET = 30,
    SITUATION_STAGE = 34,
    SITUATION_END = SITUATION_STAGE + STAGE_COUNT
};

#define SITUATION_BITS(first, end) ((UINT64_C(1) << (end)) - (UINT64_C(1) << (first)))
#define ES_RANK(version) ((version) < 300 ? 0 : (version) / 10 - 29)
#define DESKTOP_RANK(version) \
    ((version) <= 150 ? (version) / 10 - 11 : (version) < 400 ? 5 : (version) / 10 - 34)

#define EVERYWHERE (~UINT64_C(0))
#define NOWHERE UINT64_C(0)

/* Versions and profiles. UNTIL includes its version. */
#define VERSIONS(first, end) (~SITUATION_BITS(0, SITUATION_TARGET) | SITUATION_BITS(first, end))
#define ES_SINCE(version) VERSIONS(ES_RANK(version), SITUATION_CORE)
#define ES_UNTIL(version) VERSIONS(SITUATION_ES, ES_RANK(version) + 1)
#define CORE_SINCE(version) VERSIONS(SITUATION_CORE + DESKTOP_RANK(version), SITUATION_COMPATIBILITY)
#define CORE_UNTIL(version) VERSIONS(SITUATION_CORE, SITUATION_CORE + DESKTOP_RANK(version) + 1)
#define COMPATIBILITY_SINCE(version) \
    VERSIONS(SITUATION_COMPATIBILITY + DESKTOP_RANK(version), SITUATION_TARGET)
#define COMPATIBILITY_UNTIL(version) \
    VERSIONS(SITUATION_COMPATIBILITY, SITUATION_COMPATIBILITY + DESKTOP_RANK(version) + 1)
#define DESKTOP_SINCE(version) (CORE_SINCE(version) | COMPATIBILITY_SINCE(version))
#define DESKTOP_UNTIL(version) (CORE_UNTIL(version) | COMPATIBILITY_UNTIL(version))
#define DESKTOP_BETWEEN(first, last) (DESKTOP_SINCE(first) & DESKTOP_UNTIL(last))
#define ES_ONLY(version) (ES_SINCE(version) & ES_UNTIL(version))
#define SINCE(es, desktop) (ES_SINCE(es) | DESKTOP_SINCE(desktop))
#define ES ES_SINCE(100)
#define DESKTOP DESKTOP_SINCE(110)
#define COMPATIBILITY COMPATIBILITY_SINCE(110)

/* Targets. */
enum { TARGET_BIT_NONE, TARGET_BIT_OPENGL, TARGET_BIT_VULKAN, TARGET_BIT_RELAXED_VULKAN };
#define FOR_TARGET(bit) \
    (~SITUATION_BITS(SITUATION_TARGET, SITUATION_STAGE) | UINT64_C(1) << (SITUATION_TARGET + (bit)))
#define WITHOUT_SPIRV FOR_TARGET(TARGET_BIT_NONE)
#define FOR_OPENGL_SPIRV FOR_TARGET(TARGET_BIT_OPENGL)
#define FOR_STRICT_VULKAN FOR_TARGET(TARGET_BIT_VULKAN)
#define FOR_RELAXED_VULKAN FOR_TARGET(TARGET_BIT_RELAXED_VULKAN)
#define FOR_VULKAN (FOR_STRICT_VULKAN | FOR_RELAXED_VULKAN)
#define FOR_SPIRV (FOR_OPENGL_SPIRV | FOR_VULKAN)
#define OUTSIDE_VULKAN (WITHOUT_SPIRV | FOR_OPENGL_SPIRV)

/* Stages. */
#define ALL_STAGE_BITS SITUATION_BITS(SITUATION_STAGE, SITUATION_END)
#define STAGES(set) (~ALL_STAGE_BITS | (uint64_t)((set)&IN_ANY_STAGE) << SITUATION_STAGE)
#define OUTSIDE_FRAGMENT STAGES(~IN_FRAGMENT)
#define WITH_DERIVATIVES STAGES(IN_FRAGMENT | IN_COMPUTE | IN_TASK | IN_MESH)

/* The versions that have a feature, or can have it through an extension. */
#define HAS_INTEGERS SINCE(300, 130)
#define HAS_DOUBLES SINCE(310, 150)
#define HAS_SIZED_TYPES SINCE(310, 450)
#define HAS_CUBE_ARRAYS SINCE(310, 130)
#define HAS_SUBGROUPS SINCE(310, 140)
#define HAS_COMPUTE SINCE(310, 420)
#define HAS_MESH SINCE(320, 450)
#define HAS_LEGACY_TEXTURING (DESKTOP_UNTIL(410) | COMPATIBILITY)
#define HAS_FIXED_FUNCTION ((DESKTOP_UNTIL(140) | COMPATIBILITY) & WITHOUT_SPIRV)

Situation situation_of(const Language *language);

static inline bool condition_holds(Condition condition, Situation situation)
{
    return (condition & situation) == situation;
}

static inline bool condition_depends_on_stage(Condition condition)
{
    return (condition & ALL_STAGE_BITS) != ALL_STAGE_BITS;
}

#endif
