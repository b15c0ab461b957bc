/* Section 4.9: `precise` spreads backwards from a value to all that it is computed from, wherever in the
 * unit that is assigned.
 *
 * The pass follows variables and their members. Indices and swizzles are ignored, so an array or a vector
 * is precise as a whole. */
#include "backend/link/link.h"
#include "support/capacity.h"

typedef struct Place Place;

/* A variable, or a member of a place. */
struct Place {
    Place *parent;
    Place *first_member, *next_member;
    const Type *type; /* null for the member NO_SUCH_MEMBER */
    int position;     /* in the parent */
    uint32_t number;
    Nodes assignments;
    bool is_precise;
    bool is_wholly_done; /* the assignments to it and to its members have been followed */
};

/* What a path asks of a value that has no such member. It keeps paths finite. */
enum { NO_SUCH_MEMBER = INT32_MAX };

/* The members to select, outermost first, to get from a value to its precise part. Null is the whole. */
typedef struct Path {
    int position;
    const struct Path *next;
} Path;

typedef struct Task {
    Node *node;
    const Path *path;
} Task;

typedef struct Pass {
    Arena *arena;
    Map variables; /* to places */
    Map members;   /* by the number of the parent and the position */
    uint32_t place_count;
    VECTOR(Place *) precise; /* whose assignments are still to follow */
    VECTOR(Task) tasks;
    size_t step_count;
    bool in_precise_function;
    Nodes returns;
} Pass;

/* Places. */

static Place *new_place(Pass *pass, const Type *type)
{
    return COPY(pass->arena, Place, (&(Place){.type = type, .number = ++pass->place_count}));
}

static Place *member_place(Pass *pass, Place *parent, int position)
{
    if (!parent->type)
        return parent;
    const Members *members = has_members(parent->type) || parent->type->basic == BASIC_REFERENCE
                                 ? &parent->type->structure->members
                                 : NULL;
    if (!members || (uint32_t)position >= members->count)
        position = NO_SUCH_MEMBER;
    void **slot =
        map_slot_number(pass->arena, &pass->members, (uint64_t)parent->number << 32 | (uint32_t)position);
    if (!*slot) {
        Place *member = new_place(pass, position == NO_SUCH_MEMBER ? NULL : members->items[position].type);
        member->parent = parent;
        member->position = position;
        member->next_member = parent->first_member;
        *slot = parent->first_member = member;
    }
    return *slot;
}

static bool selects(const Node *node)
{
    return node->kind == NODE_SWIZZLE || (node->kind == NODE_BINARY && is_selector(node->op));
}

static bool assigns(const Node *node)
{
    return (node->kind == NODE_BINARY && is_assignment(node->op)) ||
           (node->kind == NODE_UNARY && is_increment_or_decrement(node->op));
}

/* What a selector selects from, or an assignment assigns to. */
static Node *first_operand(const Node *node)
{
    return node->kind == NODE_BINARY ? node->left : node->operand;
}

/* The place that a variable or a selector names, or null. Where a part of a computed value is selected,
 * the reference follows only the last operand of the computation. */
static Place *place_of(Pass *pass, Node *node)
{
    const Path *path = NULL;
    while (node && node->kind != NODE_VARIABLE) {
        if (node->op == OP_MEMBER)
            path = COPY(pass->arena, Path, (&(Path){(int)node->right->cells->i, path}));
        uint32_t count = child_count(node);
        if (!count)
            return NULL;
        node = *child_slot(node, selects(node) ? 0 : count - 1);
    }
    if (!node)
        return NULL;
    void **slot = map_slot(pass->arena, &pass->variables, node->variable);
    if (!*slot)
        *slot = new_place(pass, node->variable->type);
    Place *place = *slot;
    for (; path; path = path->next)
        place = member_place(pass, place, path->position);
    return place;
}

static void make_precise(Pass *pass, Place *place)
{
    if (place && !place->is_precise) {
        place->is_precise = true;
        VECTOR_PUSH(pass->arena, pass->precise, place);
    }
}

/* Files each assignment under its place, and finds where `precise` starts. */
static bool collect(Node *node, void *state)
{
    Pass *pass = state;
    if (node->kind == NODE_FUNCTION)
        pass->in_precise_function = node->no_contraction;
    if (node->kind == NODE_JUMP && node->op == OP_RETURN && node->operand && pass->in_precise_function)
        VECTOR_PUSH(pass->arena, pass->returns, node->operand);
    Place *place = assigns(node) ? place_of(pass, first_operand(node)) : NULL;
    if (place) {
        VECTOR_PUSH(pass->arena, place->assignments, node);
        if (first_operand(node)->no_contraction)
            make_precise(pass, place);
    }
    return true;
}

/* Marking expressions. */

static bool is_arithmetic(Operator op)
{
    switch (op) {
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_MULTIPLY:
    case OP_DIVIDE:
    case OP_REMAINDER:
    case OP_NEGATE:
    case OP_VECTOR_TIMES_SCALAR:
    case OP_VECTOR_TIMES_MATRIX:
    case OP_MATRIX_TIMES_VECTOR:
    case OP_MATRIX_TIMES_SCALAR:
    case OP_MATRIX_TIMES_MATRIX:
    case OP_DOT:
    case OP_MOD: return true;
    default: return is_increment_or_decrement(op) || (op >= OP_ADD_ASSIGN && op <= OP_REMAINDER_ASSIGN);
    }
}

static void add_task(Pass *pass, Node *node, const Path *path)
{
    if (node)
        VECTOR_PUSH(pass->arena, pass->tasks, (Task){node, path});
}

static void mark_operand(Pass *pass, Node *node, const Path *path)
{
    Place *place = place_of(pass, node);
    if (!path)
        node->no_contraction = true;
    for (; place && path; path = path->next)
        place = member_place(pass, place, path->position);
    make_precise(pass, place);
}

/* Marks the operations that compute the part `path` of a value, and makes their operands precise. */
static void mark_value(Pass *pass, Node *value, const Path *path)
{
    add_task(pass, value, path);
    while (pass->tasks.count) {
        Task task = VECTOR_POP(pass->tasks);
        Node *node = task.node;
        pass->step_count++;
        if (node->kind == NODE_VARIABLE || selects(node)) {
            mark_operand(pass, node, task.path);
        } else if (task.path && node->op == OP_CONSTRUCT && has_members(node->type) &&
                   !is_array(node->type)) {
            if ((uint32_t)task.path->position < node->items.count)
                add_task(pass, node->items.items[task.path->position], task.path->next);
        } else {
            if (is_arithmetic(node->op) && (node->type->basic != BASIC_INT || node->kind == NODE_UNARY))
                node->no_contraction = true;
            for (uint32_t position = child_count(node); position-- > 0;)
                add_task(pass, *child_slot(node, position), task.path);
        }
    }
}

static void mark_assignment(Pass *pass, Node *assignment, const Path *path)
{
    pass->step_count++;
    if (is_arithmetic(assignment->op))
        assignment->no_contraction = true;
    if (assignment->kind == NODE_BINARY)
        mark_value(pass, assignment->right, path);
}

/* Marks a target from its outermost selector in to the one that names the place `precise`. */
static void mark_target(Node *target, const Place *place, const Place *precise)
{
    for (Node *node = target;; node = first_operand(node)) {
        node->no_contraction = true;
        if (!selects(node) || (node->op == OP_MEMBER && place == precise))
            return;
        if (node->op == OP_MEMBER && place->parent)
            place = place->parent;
    }
}

/* Follows the assignments to `place`, which is `precise` or a part of it. */
static void follow_whole(Pass *pass, Place *place, const Place *precise)
{
    FOR_EACH (Node *, assignment, place->assignments) {
        mark_target(first_operand(*assignment), place, precise);
        if (!place->is_wholly_done)
            mark_assignment(pass, *assignment, NULL);
    }
    place->is_wholly_done = true;
    for (Place *member = place->first_member; member; member = member->next_member)
        follow_whole(pass, member, precise);
}

/* Follows the assignments to what holds a precise place. */
static void follow_holders(Pass *pass, const Place *place)
{
    for (const Path *path = NULL; place->parent; place = place->parent) {
        path = COPY(pass->arena, Path, (&(Path){place->position, path}));
        FOR_EACH (Node *, assignment, place->parent->assignments)
            mark_assignment(pass, *assignment, path);
    }
}

void propagate_precise(Unit *unit)
{
    if (!unit->uses_precise)
        return;
    Pass pass = {.arena = &unit->context->arena};
    walk_unit(unit, collect, &pass);
    FOR_EACH (Node *, value, pass.returns)
        mark_value(&pass, *value, NULL);
    while (pass.precise.count && pass.step_count <= MOST_PRECISE_STEPS) {
        Place *place = VECTOR_POP(pass.precise);
        follow_whole(&pass, place, place);
        follow_holders(&pass, place);
    }
    if (pass.precise.count)
        report_capacity(&unit->log, NO_LOCATION, MOST_PRECISE_STEPS);
}
