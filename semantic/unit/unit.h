/* The beginning and the end of a unit's analysis, and what stands between its declarations. */
#ifndef SHEEN_SEMANTIC_UNIT_UNIT_H
#define SHEEN_SEMANTIC_UNIT_UNIT_H

#include "semantic/sema.h"

/* Call once the unit's version and profile are known. */
void sema_begin(Sema *sema, Unit *unit, const Location *reading_at);

/* The checks that wait for the end of the unit. Call even after a syntax error. */
void sema_finish(Sema *sema);

/* A definition or a declaration's initialisers at global scope; null adds nothing. */
void sema_external_declaration(Sema *sema, Node *node);
void sema_extraneous_semicolon(Sema *sema, Location location);

/* The spellings of the tokens after #pragma. */
void sema_pragma(Sema *sema, Location location, const char *const *words, size_t count);

#endif
