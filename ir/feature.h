/* Gates on language features. Each reports an error, naming `feature`, when the unit's version,
 * profile, stage, target or extensions do not allow it. */
#ifndef SHEEN_IR_FEATURE_H
#define SHEEN_IR_FEATURE_H

#include "ir/unit.h"

/* The profile must be one of these. */
void require_profile(Unit *unit, Location location, unsigned profiles, const char *feature);

/* In these profiles, the feature needs `version` (which may be NEVER) or one of `extensions`. */
void require_version(Unit *unit, Location location, unsigned profiles, int version,
                     const Extension *extensions, const char *feature);

/* One of these extensions must be on. An empty list asks for nothing. */
void require_extensions(Unit *unit, Location location, const Extension *extensions, const char *feature);

static inline void require_extension(Unit *unit, Location location, Extension extension, const char *feature)
{
    require_extensions(unit, location, EXTENSIONS(extension), feature);
}

/* Whether require_extensions() would pass. It gives the same warnings, but no error. */
bool extensions_allow(Unit *unit, Location location, const Extension *extensions, const char *feature);

/* The stage must be one of these: IN_VERTEX | IN_FRAGMENT. */
void require_stage(Unit *unit, Location location, unsigned stages, const char *feature);

/* In these profiles, the feature is deprecated, or gone, from `version` on. */
void check_deprecated(Unit *unit, Location location, unsigned profiles, int version, const char *feature);
void check_removed(Unit *unit, Location location, unsigned profiles, int version, const char *feature);

void require_vulkan(Unit *unit, Location location, const char *feature);
void require_spirv(Unit *unit, Location location, const char *feature);
void require_spirv_version(Unit *unit, Location location, SpirvVersion version, const char *feature);
void refuse_in_vulkan(Unit *unit, Location location, const char *feature); /* unless its rules are relaxed */
void refuse_in_spirv(Unit *unit, Location location, const char *feature);

/* Unsigned integers and bitwise operators: ESSL 3.00 and GLSL 1.30. */
void require_full_integers(Unit *unit, Location location, const char *feature);

/* Double precision: GLSL 4.00. */
void require_doubles(Unit *unit, Location location, const char *feature);

#endif
