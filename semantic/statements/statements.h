/* Statements (sections 6.2 to 6.4). Wherever a statement is taken or given, null is an empty one. */
#ifndef SHEEN_SEMANTIC_STATEMENTS_STATEMENTS_H
#define SHEEN_SEMANTIC_STATEMENTS_STATEMENTS_H

#include "semantic/sema.h"

/* Adds a statement to a list, which is null at first and after each label of a switch. */
Node *sema_first_statement(Sema *sema, Node *statement);
Node *sema_statement(Sema *sema, Node *list, Node *statement);

/* The scope of a statement inside another. */
void sema_nest(Sema *sema);
void sema_unnest(Sema *sema);

/* Close a list: braces that are a scope, and braces that share the scope around them. */
Node *sema_compound(Node *list, Location end);
Node *sema_body(Node *list, Location end);

/* The scope of a statement that may not be executed. */
void sema_branch_begin(Sema *sema);
void sema_branch_end(Sema *sema);

Node *sema_if(Sema *sema, Location location, Node *condition, Node *if_true, Node *if_false);

void sema_switch_begin(Sema *sema);
Node *sema_label(Sema *sema, Location location, Node *value /* null for `default` */);
Node *sema_switch_end(Sema *sema, Location location, Node *selector, Node *last_statements);

/* Ends the statements before a label of the innermost switch, and adds the label. */
void add_label_to_switch(Sema *sema, Node *statements, Node *label);
void add_empty_statement_to_switch(Sema *sema);

void sema_loop_begin(Sema *sema);
void sema_while_begin(Sema *sema, Location location);
Node *sema_condition(Sema *sema, Node *condition);
Node *sema_while_end(Sema *sema, Location location, Node *condition, Node *body);
void sema_do_test(Sema *sema);
Node *sema_do_end(Sema *sema, Location location, Node *body, Location while_location, Node *condition,
                  Location end);
Node *sema_for_end(Sema *sema, Location location, Node *initializer, Node *condition, Node *step, Node *body);

Node *jump_node(Sema *sema, Location location, Operator op, Node *operand);
Node *sema_jump(Sema *sema, Location location, Operator op);
Node *sema_return(Sema *sema, Location location, Node *value);

#endif
