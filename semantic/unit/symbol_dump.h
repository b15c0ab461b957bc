/* --dump-builtin-symbols: every built-in that a unit can see. */
#ifndef SHEEN_SEMANTIC_UNIT_SYMBOL_DUMP_H
#define SHEEN_SEMANTIC_UNIT_SYMBOL_DUMP_H

#include "ir/unit.h"

/* The built-ins as they were before the shader changed any. Call once the unit is parsed: this
 * forgets what the context's names mean. */
void dump_builtin_symbols(Buffer *out, const Unit *unit);

#endif
