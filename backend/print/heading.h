/* The lines of the -i dump that come before the tree. */
#ifndef SHEEN_BACKEND_PRINT_HEADING_H
#define SHEEN_BACKEND_PRINT_HEADING_H

#include "ir/unit.h"

/* The version, the extensions and the modes of the stage. */
void print_heading(Buffer *out, const Unit *unit);

#endif
