/* -Wall: legal code that is probably a mistake. */
#ifndef SHEEN_BACKEND_WARNINGS_WARNINGS_H
#define SHEEN_BACKEND_WARNINGS_WARNINGS_H

#include "ir/unit.h"

/* Adds warnings, in source order, to the log of a unit that parsed without errors. */
void find_warnings(Unit *unit);

#endif
