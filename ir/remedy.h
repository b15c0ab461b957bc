/* Notes that say what would make a feature legal. Each adds to the latest report, if the log explains. */
#ifndef SHEEN_IR_REMEDY_H
#define SHEEN_IR_REMEDY_H

#include "ir/unit.h"

/* The #version line for `version` of the unit's own language; nothing for NEVER. */
void suggest_version(Unit *unit, const char *feature, int version);

/* The #extension line for the best of these, and the names of the rest. */
void suggest_extensions(Unit *unit, const char *feature, const Extension *extensions);

void suggest_profiles(Unit *unit, const char *feature, unsigned profiles);
void suggest_stages(Unit *unit, const char *feature, unsigned stages);

#endif
