/* `[[attributes]]` on selections, loops and functions: GL_EXT_control_flow_attributes and its successors. */
#ifndef SHEEN_SEMANTIC_STATEMENTS_ATTRIBUTES_H
#define SHEEN_SEMANTIC_STATEMENTS_ATTRIBUTES_H

#include "semantic/sema.h"

typedef struct Attributes Attributes;

Attributes *sema_attribute(Sema *sema, Name *name, Node *argument /* or null */);
Attributes *sema_join_attributes(Sema *sema, Attributes *earlier, const Attributes *later);

Node *sema_selection_attributes(Sema *sema, Node *statement, const Attributes *attributes);
Node *sema_loop_attributes(Sema *sema, Node *statement, const Attributes *attributes);
Function *sema_function_attributes(Sema *sema, Function *function, const Attributes *attributes);

#endif
