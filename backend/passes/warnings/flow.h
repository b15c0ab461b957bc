/* Following a function's paths, to learn which parts of its variables are surely set at each point.
 *
 * One pass is enough, since going round a loop can only set more. The state is changed in place, and a
 * trail of the changes lets a branch be undone. */
#ifndef SHEEN_BACKEND_PASSES_WARNINGS_FLOW_H
#define SHEEN_BACKEND_PASSES_WARNINGS_FLOW_H

#include "ir/unit.h"

/* A bit for each scalar of a variable. One that has more than 64 is a single part. */
typedef uint64_t Parts;

/* A set of variables, hashed into a word. Two conditions that share one may be related, in which case a
 * path through the one and round the other may be impossible. */
typedef uint64_t Sketch;

/* A local variable or an `out` parameter. */
typedef struct Local {
    const Variable *variable;
    Parts surely_set;    /* on every path to here */
    Parts ever_set;      /* anywhere so far */
    Parts taken_as_set;  /* through an index that is not constant, which no path is held against */
    Sketch decided_by;   /* what tells whether it has been set */
    uint32_t last_write; /* as counted by Flow.clock */
    bool is_reported;
} Local;

typedef struct Change {
    Local *local;
    Parts parts;
    uint32_t time; /* by Flow.clock */
} Change;

typedef enum FindingKind {
    READ_BEFORE_SET,
    UNSET_OUT_PARAMETER,
    MISSING_RETURN,
    UNUSED_VARIABLE,
    UNREACHABLE_CODE
} FindingKind;

typedef struct Finding {
    FindingKind kind;
    Location location;
    const char *subject;
    const Local *local;
    bool is_certain; /* on every path */
    bool is_partial; /* only some of what is read is not set */
    bool is_conditional;
    uint32_t time; /* by Flow.clock */
} Finding;

/* A task of expressions.c. */
typedef struct Step {
    Node *node;
    uint8_t action;
} Step;

typedef struct Flow {
    Arena *arena;
    Local **locals;       /* by the index of the variable */
    VECTOR(Change) trail; /* with the parts that were set before */
    VECTOR(Finding) findings;
    VECTOR(Step) steps;
    uint32_t clock; /* counts writes and changes */

    bool is_dead;        /* no path comes here */
    bool is_jumped;      /* nor would one, whatever the constants in conditions were */
    Sketch guards;       /* the conditions that decide whether a path comes here */
    Sketch read;         /* by the current statement */
    Sketch written;      /* by the current branch */
    bool is_conditional; /* within the outermost loop */
} Flow;

/* Where paths meet. */
typedef struct Join {
    uint32_t fork; /* the length of the trail where they parted */
    bool is_reached;
    bool is_named; /* reached, but for constant conditions */
    VECTOR(Change) common;
    uint32_t last_length, last_time; /* of the trail and its last change, when a path last arrived */
} Join;

/* paths.c */

Join begin_join(const Flow *flow);

/* Ends the current path at a join. */
void arrive(Flow *flow, Join *join);

/* Goes back to the state of the variables at the fork, whose condition was `decider`. */
void return_to_fork(Flow *flow, const Join *join, Sketch decider);

/* Goes on from a join, with what all its paths have set. */
void leave_join(Flow *flow, const Join *join, Sketch decider);

void set_parts(Flow *flow, Local *local, Parts parts);

/* expressions.c */

/* Null for a variable that is not followed. */
Local *local_of(Flow *flow, const Variable *variable);

Parts all_parts(const Type *type);

/* Follows the reads and writes of an expression. */
void follow_expression(Flow *flow, Node *expression);

/* statements.c */

void follow_function(Flow *flow, const Node *definition);

#endif
