/* Expressions (chapter 5): what the grammar calls, and what the other subjects share. */
#ifndef SHEEN_SEMANTIC_EXPRESSIONS_EXPRESSIONS_H
#define SHEEN_SEMANTIC_EXPRESSIONS_EXPRESSIONS_H

#include "semantic/sema.h"
#include "semantic/types/specifier.h"

typedef struct PendingCall PendingCall;

/* A name may yet turn out to be a function's, so an undeclared one is reported by sema_operand(),
 * or by the postfix operator that is applied to it. */
Node *sema_name(Sema *sema, Location location, Name *name);
Node *resolve_operand(Sema *sema, Node *postfix_expression);

static inline Node *sema_operand(Sema *sema, Node *postfix_expression)
{
    bool is_value =
        postfix_expression->kind != NODE_METHOD && postfix_expression->type != scalar_type(BASIC_VOID);
    return is_value ? postfix_expression : resolve_operand(sema, postfix_expression);
}

Node *sema_literal(Sema *sema, Location location, const Literal *literal);
Node *sema_parenthesized(Sema *sema, Node *expression);

Node *sema_index(Sema *sema, Location location, Node *base, Node *index);
Node *sema_field(Sema *sema, Location location, Node *base, Name *field);

/* Checks that the version has the operator, and gives it back. */
Operator sema_operator(Sema *sema, Location location, Operator op);

/* Increments and decrements too. OP_NONE is unary plus. */
Node *sema_unary(Sema *sema, Location location, Operator op, Node *operand);
Node *sema_cast(Sema *sema, Location location, Specifier *specifier, Node *operand);

/* OP_MULTIPLY and OP_MULTIPLY_ASSIGN stand for every kind of product. */
Node *sema_binary(Sema *sema, Location location, Operator op, Node *left, Node *right);
Node *sema_assignment(Sema *sema, Location location, Operator op, Node *left, Node *right);
Node *sema_conditional(Sema *sema, Location location, Node *condition, Node *if_true, Location colon_location,
                       Node *if_false);
Node *sema_comma(Sema *sema, Location location, Node *left, Node *right);
Node *sema_constant_expression(Sema *sema, Node *expression);
Node *sema_integer_expression(Sema *sema, Node *expression);

PendingCall *sema_call_of_type(Sema *sema, Specifier *type);
PendingCall *sema_call_of_expression(Sema *sema, Node *callee);
PendingCall *sema_call_of_nonuniform(Sema *sema, Specifier *qualifier);

/* `location` is that of the comma before the argument, or NO_LOCATION for the first. */
PendingCall *sema_argument(Sema *sema, PendingCall *call, Location location, Node *argument);

/* `location` is that of the closing parenthesis. */
Node *sema_call(Sema *sema, Location location, PendingCall *call);

/* For the other subjects. */

/* The node converted as `op` allows (OP_ASSIGN, OP_RETURN, OP_CALL...), or null if it cannot be.
 * Only the component type changes: compare the result's type afterwards. */
Node *convert_implicitly(Sema *sema, Operator op, const Type *type, Node *node);

/* `left = right` for an initialiser, with conversion and precision but no l-value check; or null. */
Node *build_assignment(Sema *sema, Location location, Node *left, Node *right);

void report_bad_assignment(Sema *sema, Location location, const char *token, const Node *left,
                           const Node *right);

/* `type(arguments)` for an initialiser list, converted and folded; or null after an error. */
Node *build_constructor(Sema *sema, Location location, const Type *type, const Qualifier *qualifier,
                        Nodes arguments);

/* The constant that the expression stands for, if the language makes it one (section 4.3.3); otherwise
 * the expression. Elsewhere, calls of the built-ins that the reference does not fold stay calls. */
Node *fold_where_required(Sema *sema, Node *node);

/* What an expression of specialization constants comes to by their defaults, or by the values that were given
 * for reflection; 0 if that is no size. */
int value_of_size(Sema *sema, Node *size, bool uses_given);

/* Report a type that holds a sampler, or an array sized by a specialization constant. */
void check_opaque(Sema *sema, Location location, const Type *type, const char *token);
void check_specialization_size(Sema *sema, Location location, const Type *type, const char *token);

void check_boolean(Sema *sema, Location location, const Type *type);
void check_constant(Sema *sema, const Node *node, const char *token);
void check_integer(Sema *sema, const Node *node, const char *token);
void check_readable(Sema *sema, Location location, const char *token, const Node *node);

/* The same, where the reference does not look, so that what is found is a quirk. */
void check_overlooked_read(Sema *sema, Location location, const char *token, const Node *node);
void check_overlooked_write(Sema *sema, Location location, const char *token, const Node *node);

/* True after an error. */
bool check_writable(Sema *sema, Location location, const char *token, const Node *node);

#endif
