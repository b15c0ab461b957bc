/* The names of stages and profiles. */
#include "ir/language.h"

static const struct {
    char name[24];
    char suffix[6];
} stages[] = {
#define STAGE(enumerator, name, suffix) {name, suffix},
#include "ir/stages.def"
#undef STAGE
};

const char *stage_name(Stage stage)
{
    return stages[stage].name;
}

const char *stage_suffix(Stage stage)
{
    return stages[stage].suffix;
}

const char *profile_name(Profile profile)
{
    switch (profile) {
    case PROFILE_NONE: return "none";
    case PROFILE_CORE: return "core";
    case PROFILE_COMPATIBILITY: return "compatibility";
    case PROFILE_ES: return "es";
    default: return "unknown profile";
    }
}

bool any_extension_is_on(const Language *language, const Extension *extensions)
{
    for (; extensions && *extensions; extensions++)
        if (extension_is_on(language, *extensions))
            return true;
    return false;
}
