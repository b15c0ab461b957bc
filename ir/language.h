/* Which language a unit is written in: version, profile, stage, target and extensions. */
#ifndef SHEEN_IR_LANGUAGE_H
#define SHEEN_IR_LANGUAGE_H

#include "ir/extensions.h"
#include "support/compiler.h"

typedef enum Stage {
#define STAGE(name, ...) STAGE_##name,
#include "ir/stages.def"
#undef STAGE
    STAGE_COUNT
} Stage;

/* Sets of stages: IN_VERTEX | IN_FRAGMENT. */
enum {
#define STAGE(name, ...) IN_##name = 1 << STAGE_##name,
#include "ir/stages.def"
#undef STAGE
    IN_TESSELLATION = IN_TESSELLATION_CONTROL | IN_TESSELLATION_EVALUATION,
    IN_RAY_TRACING =
        IN_RAY_GENERATION | IN_INTERSECTION | IN_ANY_HIT | IN_CLOSEST_HIT | IN_MISS | IN_CALLABLE,
    IN_VERTEX_PROCESSING = IN_VERTEX | IN_TESSELLATION | IN_GEOMETRY,
    IN_HIT = IN_ANY_HIT | IN_CLOSEST_HIT,
    IN_RAY_CALLERS = IN_RAY_GENERATION | IN_CLOSEST_HIT | IN_MISS,
    IN_ANY_STAGE = (1 << STAGE_COUNT) - 1
};

/* A profile, or a set of them. */
typedef enum Profile {
    PROFILE_NONE = 1, /* desktop versions before 150 */
    PROFILE_CORE = 2,
    PROFILE_COMPATIBILITY = 4,
    PROFILE_ES = 8,
    PROFILE_MODERN = PROFILE_CORE | PROFILE_COMPATIBILITY,
    PROFILE_DESKTOP = PROFILE_NONE | PROFILE_MODERN,
    PROFILE_ANY = PROFILE_DESKTOP | PROFILE_ES
} Profile;

/* As in a module's header. */
typedef enum SpirvVersion {
    NO_SPIRV = 0,
    SPIRV_1_0 = 0x10000,
    SPIRV_1_1 = 0x10100,
    SPIRV_1_2 = 0x10200,
    SPIRV_1_3 = 0x10300,
    SPIRV_1_4 = 0x10400,
    SPIRV_1_5 = 0x10500,
    SPIRV_1_6 = 0x10600
} SpirvVersion;

/* What the shader is compiled for. All zeros is plain validation. */
typedef struct Target {
    SpirvVersion spirv;
    int vulkan;          /* 10 to 14 for Vulkan 1.0 to 1.4; 0 otherwise */
    int vulkan_glsl;     /* the value of the macro VULKAN; 0 if it is not defined */
    int opengl;          /* the value of the macro GL_SPIRV; 0 if it is not defined */
    bool vulkan_relaxed; /* GL_EXT_vulkan_glsl_relaxed */
} Target;

/* Section 3.3. */
typedef enum Behavior { BEHAVIOR_DISABLE, BEHAVIOR_WARN, BEHAVIOR_ENABLE, BEHAVIOR_REQUIRE } Behavior;

typedef enum Feature {
    FEATURE_NONE, /* which is always legal */
#define FEATURE(name, ...) FEATURE_##name,
#include "ir/features.def"
#undef FEATURE
    FEATURE_COUNT
} Feature;

typedef struct Language {
    int version;
    Profile profile;
    Stage stage;
    Target target;
    uint8_t behavior[EXTENSION_COUNT]; /* a Behavior each, as of the token last read */
    bool requested[EXTENSION_COUNT];   /* ever turned on, by name or by implication */
} Language;

/* A list of extensions, any one of which will do. It ends with NO_EXTENSION, and null is empty. */
#define EXTENSIONS(...) ((const Extension[]){__VA_ARGS__, NO_EXTENSION})

const char *stage_name(Stage stage);
const char *stage_suffix(Stage stage);
const char *profile_name(Profile profile);

static inline bool is_es(const Language *language)
{
    return language->profile == PROFILE_ES;
}

static inline bool is_vulkan(const Language *language)
{
    return language->target.vulkan > 0;
}

static inline bool is_spirv(const Language *language)
{
    return language->target.spirv != NO_SPIRV;
}

static inline bool in_stages(const Language *language, unsigned stages)
{
    return stages >> language->stage & 1;
}

enum { NEVER = 10000 };

/* Whether the version is at least `es` for ESSL, or `desktop` for GLSL. Either may be NEVER. */
static inline bool version_at_least(const Language *language, int es, int desktop)
{
    return language->version >= (is_es(language) ? es : desktop);
}

static inline bool extension_is_on(const Language *language, Extension extension)
{
    return language->behavior[extension] != BEHAVIOR_DISABLE;
}

bool any_extension_is_on(const Language *language, const Extension *extensions);

#endif
