/* The limitations on loops and indexing that ESSL 1.00 allows an implementation (its appendix A). */
#ifndef SHEEN_SEMANTIC_LIMITATIONS_H
#define SHEEN_SEMANTIC_LIMITATIONS_H

#include "semantic/sema.h"

/* Reports `feature` if the limits turn it off. */
void check_limitation(Sema *sema, Location location, Limit which, const char *feature);

/* A `for` loop must count an index towards a constant. */
void check_inductive_loop(Sema *sema, Location location, Node *initializer, const Loop *loop);

/* Call for each index that is not constant. It is checked at the end, when all loop indices are known. */
void note_variable_index(Sema *sema, const Node *base, Node *index);

void limitations_finish(Sema *sema);

#endif
