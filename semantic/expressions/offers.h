/* Completion in expressions. These add to the index's offers, or to its signatures. */
#ifndef SHEEN_SEMANTIC_EXPRESSIONS_OFFERS_H
#define SHEEN_SEMANTIC_EXPRESSIONS_OFFERS_H

#include "semantic/sema.h"

/* Those that are in scope, with the built-ins of this version, stage and set of extensions. */
void offer_names(Sema *sema, bool only_types);

/* What may follow the dot after a value of this type. */
void offer_fields(Sema *sema, const Type *type);

void offer_signatures(Sema *sema, Name *name);
void offer_constructor(Sema *sema, const Name *name, const Type *type);

#endif
