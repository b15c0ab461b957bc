/* The public functions that turn names into enumerators, and back. */
#include "driver/text.h"
#include "ir/language.h"
#include "sheen.h"

_Static_assert((int)SHEEN_STAGE_VERTEX == STAGE_VERTEX && (int)SHEEN_STAGE_COMPUTE == STAGE_COMPUTE &&
                   (int)SHEEN_STAGE_MESH == STAGE_COUNT - 1,
               "the public stages are the compiler's");

const char *sheen_version(void)
{
    return SHEEN_VERSION;
}

const char *sheen_stage_suffix(sheen_stage stage)
{
    return (unsigned)stage < STAGE_COUNT ? stage_suffix((Stage)stage) : NULL;
}

sheen_stage sheen_stage_with_suffix(const char *suffix)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        if (text_is(suffix, stage_suffix((Stage)stage)))
            return (sheen_stage)stage;
    }
    return SHEEN_STAGE_NONE;
}

sheen_stage sheen_stage_with_name(const char *name)
{
    static const char names[][12] = {"vertex", "tesscontrol", "tesseval", "geometry", "fragment", "compute"};
    for (size_t stage = 0; stage < COUNT_OF(names); stage++) {
        if (text_is(name, names[stage]))
            return (sheen_stage)stage;
    }
    return sheen_stage_with_suffix(name);
}

bool sheen_parse_version(const char *text, int *version, sheen_profile *profile)
{
    static const char versions[][4] = {"100", "110", "120", "130", "140", "150", "300", "310", "320",
                                       "330", "400", "410", "420", "430", "440", "450", "460"};
    static const char profiles[][14] = {[SHEEN_PROFILE_NONE] = "",
                                        [SHEEN_PROFILE_CORE] = "core",
                                        [SHEEN_PROFILE_COMPATIBILITY] = "compatibility",
                                        [SHEEN_PROFILE_ES] = "es"};
    for (size_t number = 0; number < COUNT_OF(versions); number++) {
        for (size_t name = 0; text_starts_with(text, versions[number]) && name < COUNT_OF(profiles); name++) {
            if (text_is(text + strlen(versions[number]), profiles[name])) {
                *profile = (sheen_profile)name;
                return text_to_int(versions[number], version);
            }
        }
    }
    return false;
}
