/* Whether the features of features.def are legal in a unit, by its version, profile, stage, target and
 * extensions. */
#ifndef SHEEN_IR_FEATURES_H
#define SHEEN_IR_FEATURES_H

#include "ir/unit.h"

/* A unit works each out when it is first asked, and keeps it until the next #extension. */
typedef enum Standing { STANDING_UNKNOWN, STANDING_LEGAL, STANDING_WARNED, STANDING_ILLEGAL } Standing;

Standing judge_feature(Unit *unit, Feature feature);

static inline Standing standing_of(Unit *unit, Feature feature)
{
    return unit->standings[feature] ? (Standing)unit->standings[feature] : judge_feature(unit, feature);
}

static inline void forget_standings(Unit *unit)
{
    memset(unit->standings, STANDING_UNKNOWN, sizeof unit->standings);
}

static inline bool has_feature(Unit *unit, Feature feature)
{
    return standing_of(unit, feature) != STANDING_ILLEGAL;
}

void report_feature(Unit *unit, Location location, Feature feature, const char *name);

/* Gives the errors and warnings for a use of the feature. `name` fills the `%s` of its words, if they have
 * one. */
static inline void check_feature(Unit *unit, Location location, Feature feature, const char *name)
{
    if (UNLIKELY(unit->standings[feature] != STANDING_LEGAL))
        report_feature(unit, location, feature, name);
}

/* What messages call a feature. */
const char *feature_words(Unit *unit, Feature feature, const char *name);

/* Whether the feature's row names extensions, and all of them are off. */
bool is_of_disabled_extension(const Language *language, Feature feature);

/* As the clause NEEDS, for the tables of built-ins. An empty list asks for nothing. */
void require_extensions(Unit *unit, Location location, const Extension *extensions, const char *words);

#endif
