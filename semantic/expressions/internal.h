/* What the files of this folder share, and no other needs. */
#ifndef SHEEN_SEMANTIC_EXPRESSIONS_INTERNAL_H
#define SHEEN_SEMANTIC_EXPRESSIONS_INTERNAL_H

#include "ir/type_text.h"
#include "semantic/expressions/builtins/results.h"
#include "semantic/expressions/explanations.h"
#include "semantic/expressions/expressions.h"
#include "semantic/types/small_types.h"
#include "support/messages/expressions.h"

typedef struct ExpressionState {
    Map latest_indexed;        /* overload_index.c: for each name, a Symbol */
    Map buckets;               /* and for each key, Functions */
    Map hidden_values;         /* folding_required.c: for a Variable, its constant */
    Map specialized_values[2]; /* and for a Node of specialization constants, its constant or else itself */
    bool uses_given;           /* which of those two */
    size_t hint_steps;         /* suggestions.c: the work done so far */
} ExpressionState;

/* Few units need it. */
static inline ExpressionState *expression_state(Sema *sema)
{
    if (!sema->expressions)
        sema->expressions = NEW(sema->arena, ExpressionState);
    return sema->expressions;
}

/* Types. */

static inline bool is_long_vector(const Type *type)
{
    return type->form == FORM_LONG_VECTOR && !is_array(type);
}

static inline bool is_cooperative(const Type *type)
{
    return is_cooperative_matrix(type) || type->form == FORM_COOPERATIVE_VECTOR;
}

static inline bool is_reference(const Type *type)
{
    return type->basic == BASIC_REFERENCE && !is_array(type);
}

/* Nodes. */

static inline bool is_folded(const Node *node)
{
    return node->kind == NODE_CONSTANT;
}

static inline bool is_nonuniform(const Node *node)
{
    return node->qualifier->flags & QUALIFIER_NONUNIFORM;
}

extern const Qualifier specialization_qualifier;

static inline void make_specialization_constant(Node *node)
{
    node->qualifier = &specialization_qualifier;
}

/* Both are constants, and at least one can be specialized. */
static inline bool combine_to_specialization(const Node *a, const Node *b)
{
    return (a->qualifier->flags | b->qualifier->flags) & QUALIFIER_SPECIALIZATION &&
           is_constant(a->qualifier) && is_constant(b->qualifier);
}

/* A type, as messages spell it. */
static inline const char *describe_type(Sema *sema, const Type *type, const Qualifier *qualifier)
{
    return message_type_text(sema->unit, type, qualifier);
}

static inline const char *describe(Sema *sema, const Node *node)
{
    Qualifier qualifier = node_qualifier(node);
    return describe_type(sema, node->type, &qualifier);
}

/* primaries.c */
Node *resolve_name(Sema *sema, Node *node);

Node *placeholder_node(Sema *sema, Location location); /* stands for an expression that had an error */

void add_qualifier_flags(Sema *sema, Node *node, uint32_t flags);
void inherit_as_temporary(Node *node, const Node *from);

/* access.c */
void check_sized_operands(Sema *sema, Location location, const char *token, const Node *left,
                          const Node *right);

/* folding_required.c */
void remember_hidden_value(Sema *sema, const Variable *variable, Node *initializer);

/* precision.c */
void balance_precision(Arena *arena, Node *binary);
void unify_precision(Arena *arena, Node *list);
void set_builtin_precision(Arena *arena, Node *call, const Function *function, Nodes arguments);

static inline bool takes_precision(const Type *type)
{
    return type->basic == BASIC_FLOAT || type->basic == BASIC_INT || type->basic == BASIC_UINT;
}

/* conversions.c */
bool has_explicit_types(const Language *language);
bool converts_implicitly(const Language *language, Basic from, Basic to);
bool is_promotion(Basic from, Basic to);
bool is_widening(const Language *language, Basic from, Basic to);
Node *convert_components(Sema *sema, Basic basic, Node *node);
bool convert_to_common_type(Sema *sema, Node **left, Node **right);

/* operand_types.c */
typedef struct Operation {
    Operator op;      /* the kind of product, where it is one */
    const Type *type; /* null if there is no such operation */
} Operation;

bool takes_operand(Operator op, const Type *type);
Operation binary_operation(Operator op, const Type *left, const Type *right);
bool same_value_type(const Type *a, const Type *b);

/* operators.c */
Node *operation_node(Sema *sema, Location location, Operation operation, Node *left, Node *right);
Node *build_binary(Sema *sema, Location location, Operator op, Node *left, Node *right);
void report_bad_operands(Sema *sema, Location location, const char *token, const Node *left,
                         const Node *right);

/* relaxed.c: only for the relaxed Vulkan rules. */

/* The ordinary atomic operation that stands for a call of a counter's function; or null. */
Node *call_counter_function(Sema *sema, Location location, const Name *name, Nodes arguments);

/* Follows the last argument with its opaque members. */
void lift_argument(Sema *sema, Nodes *arguments);

/* `base.field` and `base[index]` where they name such a variable, or an array of them; otherwise null. */
Node *select_lifted_field(Sema *sema, Location location, const Node *base, const Name *field);
Node *select_lifted_element(Sema *sema, Location location, const Node *base, const Node *index);

/* references.c */
Node *build_reference_arithmetic(Sema *sema, Location location, Operator op, Node *left, Node *right);
Node *index_reference(Sema *sema, Location location, Node *base, Node *index);
Node *construct_from_handle(Sema *sema, Location location, const Type *type, Node *argument);

/* indexing.c and fields.c */
int sample_mask_length(const Sema *sema);
bool is_resizable_io(Sema *sema, const Node *node);
bool is_last_member_of(const Node *node, Storage storage);
Node *select_member(Sema *sema, Location location, Node *base, Node *position);
const char *method_name(const Node *method);
Node *call_length(Sema *sema, Location location, const Node *method);

/* constructor_checks.c and constructors.c */
bool all_folded(Nodes nodes);
Nodes one_node(Sema *sema, Node *node);
const Type *constructed_type(Sema *sema, const Specifier *specifier);
bool check_constructor(Sema *sema, Location location, const Type *type, Nodes arguments);
Node *call_constructor(Sema *sema, Location location, Location list_location, const Type *type,
                       Nodes arguments);
Node *call_nonuniform(Sema *sema, Location location, Nodes arguments);
void check_sampler_constructor_place(Sema *sema, Location location, const char *token, const Node *node);

/* Counts the scalars of a value that is about to be folded; false, after an error, past a capacity. */
bool may_fold(Sema *sema, Location location, const Type *type);

/* overloads.c, overload_index.c, call_checks.c and builtins/calls.c */
void check_call(Sema *sema, Location location, Location list_location, const Function *function,
                Nodes arguments);
Functions overloads_shaped_like(Sema *sema, struct Symbol *latest, Nodes arguments);
Function *resolve_overload(Sema *sema, Location location, Name *name, Nodes arguments);

/* Whether the arguments can be converted to the parameters. */
bool is_viable(const Sema *sema, const Function *function, Nodes arguments);
/* The checks that come before those of the extensions and the arguments, such as of where a barrier is. */
void precheck_builtin_call(Sema *sema, Location location, const Function *function);
Node *call_builtin(Sema *sema, Location location, Function *function, Nodes arguments);

#endif
