/* The warnings of -Wall about what a shader declares to the outside. Linking repeats them between stages. */
#ifndef SHEEN_BACKEND_PASSES_WARNINGS_INTERFACES_H
#define SHEEN_BACKEND_PASSES_WARNINGS_INTERFACES_H

#include "ir/unit.h"

/* Within one unit; or, of several, only between them. */
void warn_of_bindings(Log *log, Unit *const *units, size_t count);

/* For an input and the output that has its location. */
void warn_of_input(Log *log, const Variable *output, Stage from, const Variable *input, Stage to);

#endif
