/* Finished trees as text. Each stops once its text is_overlong(). */
#ifndef SHEEN_BACKEND_PRINT_PRINT_H
#define SHEEN_BACKEND_PRINT_PRINT_H

#include "ir/unit.h"

/* The reference's -i dump of a unit or a linked stage, from "Shader version" to the last linker object. */
void print_unit(Buffer *out, const Unit *unit);

/* The same tree with sheen's own names: a JSON object, and a graph for Graphviz. */
void print_unit_json(Buffer *out, const Unit *unit);
void print_unit_dot(Buffer *out, const Unit *unit);

#endif
