/* --invert-y, a rewrite of a finished tree. */
#ifndef SHEEN_BACKEND_LINK_INVERT_Y_H
#define SHEEN_BACKEND_LINK_INVERT_Y_H

#include "ir/unit.h"

/* Call after the `precise` pass, which must not reach the negation. */
void invert_assigned_positions(Unit *unit);

#endif
