/* What the grammar's actions tell the index (see ir/index.h). Call these only if `sema->index` is set. */
#ifndef SHEEN_SEMANTIC_INDEXING_H
#define SHEEN_SEMANTIC_INDEXING_H

#include "ir/index.h"
#include "semantic/names.h"

/* Null for a name that only an error has declared. */
Entity *symbol_entity(Sema *sema, const Symbol *symbol);
Entity *member_entity(Sema *sema, const Member *member);
Entity *function_entity(Sema *sema, const Function *function);
Entity *swizzle_entity(Sema *sema, const Name *field, const Type *type);

/* For a name that means what find_symbol() now gives. */
void index_symbol(Sema *sema, Name *name, MentionRole role);

void index_field(Sema *sema, const Type *base, const Name *field, const Type *result);
void index_declared_parameter(Sema *sema, const Variable *parameter);

/* `members` are the structure's, or will be. */
void index_structure(Sema *sema, Name *name, const Type *type, const Members *members);

/* After the prototype or the header of a definition, whose name has been claimed as `function_name`. */
void index_function(Sema *sema, const Function *function, MentionRole role);

/* `function` is null if no overload fits. */
void index_call(Sema *sema, uint32_t mention, Name *name, const Function *function);

#endif
