/* The passes over one unit's finished tree, which come before it is printed or linked. */
#ifndef SHEEN_BACKEND_PASSES_PASSES_H
#define SHEEN_BACKEND_PASSES_PASSES_H

#include "ir/unit.h"

/* Runs those that the unit's options ask for. */
void run_passes(Unit *unit);

/* The passes themselves. passes.c has their order, and each file says what its own does. */
void describe_declarations(Unit *unit);
void drop_hollow_statements(Unit *unit);
void find_warnings(Unit *unit);
void propagate_precise(Unit *unit);
void invert_assigned_positions(Unit *unit);
void combine_sampled_textures(Unit *unit);

#endif
