/* The public functions that turn names into enumerators, and back. */
#include "driver/text.h"
#include "ir/language.h"
#include "sheen.h"

#include <stdlib.h>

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

const char *sheen_stage_title(sheen_stage stage)
{
    return (unsigned)stage < STAGE_COUNT ? stage_name((Stage)stage) : NULL;
}

sheen_stage sheen_stage_with_suffix(const char *suffix)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        if (text_is_in_any_case(suffix, stage_suffix((Stage)stage)))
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
    sheen_stage stage = sheen_stage_with_suffix(name);
    return stage != SHEEN_STAGE_NONE && text_is(name, sheen_stage_suffix(stage)) ? stage : SHEEN_STAGE_NONE;
}

/* As shaderc reads it: a number, and then a word, with or without spaces before it. */
bool sheen_parse_version(const char *text, int *version, sheen_profile *profile)
{
    enum { LONGEST = sizeof "450compatibility" - 1 };
    static const short versions[] = {100, 110, 120, 130, 140, 150, 300, 310, 320,
                                     330, 400, 410, 420, 430, 440, 450, 460};
    static const char profiles[][14] = {[SHEEN_PROFILE_NONE] = "",
                                        [SHEEN_PROFILE_CORE] = "core",
                                        [SHEEN_PROFILE_COMPATIBILITY] = "compatibility",
                                        [SHEEN_PROFILE_ES] = "es"};
    static const char SPACES[] = " \t\r\n";
    if (!is_digit(*text) || strlen(text) > LONGEST)
        return false;
    char *word = NULL;
    long long number = strtoll(text, &word, 10);
    word += strspn(word, SPACES);
    size_t length = strcspn(word, SPACES), known = 0, name = 0;
    while (known < COUNT_OF(versions) && versions[known] != number)
        known++;
    while (name < COUNT_OF(profiles) &&
           !(strlen(profiles[name]) == length && text_starts_with(word, profiles[name])))
        name++;
    if (known == COUNT_OF(versions) || name == COUNT_OF(profiles))
        return false;
    *version = versions[known];
    *profile = (sheen_profile)name;
    return true;
}
