/* Each function gives the latest report plainer words or notes, in the formats that explain;
 * otherwise it does nothing. */
#ifndef SHEEN_SEMANTIC_EXPRESSIONS_EXPLANATIONS_H
#define SHEEN_SEMANTIC_EXPRESSIONS_EXPLANATIONS_H

#include "semantic/builtins/functions.h"

/* explanations.c */

void explain_operand(Sema *sema, const char *token, const Type *type);
void explain_operands(Sema *sema, const char *token, const Type *left, const Type *right);
void explain_assignment(Sema *sema, const Type *left, const Type *right);
void explain_expected(Sema *sema, const char *expected, const Type *type);
void explain_unwritable(Sema *sema, const Node *node, const char *objection);
void explain_index(Sema *sema, const Type *type, int64_t index, int size);
void explain_component(Sema *sema, const Type *type, char letter);
void explain_amount(Sema *sema, const Type *type, Nodes arguments, int64_t components);

/* `wanted` is null where any number would do. */
void explain_argument(Sema *sema, const Type *type, uint32_t position, const Type *given, const Type *wanted);

/* suggestions.c */

void explain_undeclared(Sema *sema, const Name *name);
void explain_missing_member(Sema *sema, const Type *type, const Name *field);
void explain_no_overload(Sema *sema, Name *name, Nodes arguments);
void explain_ambiguity(Sema *sema, Functions viable, Nodes arguments);

/* The overloads that this shader could call, with the extensions that are on. */
Functions usable_builtins(Sema *sema, Name *name);

/* early_uses.c */

/* The latest report is of a name that may be declared further down. `arguments` are those of a call that none
 * of the overloads so far takes, or null. */
void remember_early_use(Sema *sema, const Name *name, const Nodes *arguments);

/* Call for each global declaration. `function` is null for a variable's. */
void explain_early_uses(Sema *sema, const Name *name, Location location, const Function *function);

#endif
