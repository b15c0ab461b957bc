/* Section 4.9: `precise` spreads backwards from a value to all that it is computed from, wherever in the
 * unit that is assigned.
 *
 * The pass follows variables and their members. Indices and swizzles are ignored, so an array or a vector
 * is precise as a whole. */
#include "backend/passes/passes.h"
#include "support/capacity.h"

typedef struct Place Place;

typedef struct Write {
    Node *writer, *target;
} Write;

/* A variable, or a member of a place. */
struct Place {
    Place *parent;
    Place *first_member, *next_member;
    const Type *type; /* null for the member NO_SUCH_MEMBER */
    int position;     /* in the parent */
    uint32_t number;
    VECTOR(Write) writes;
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
    Nodes values; /* that are precise where they stand */
} Pass;

/* Places. */

static Place *new_place(Pass *pass, const Type *type)
{
    return COPY(pass->arena, Place, (&(Place){.type = type, .number = ++pass->place_count}));
}

/* The links of a list are one place, or `link = link.next` would lead to ever longer paths. */
static Place *first_link(Place *place)
{
    const Type *type = place->type;
    if (type->basic == BASIC_REFERENCE)
        for (Place *holder = place->parent; holder; holder = holder->parent)
            if (holder->type->basic == BASIC_REFERENCE && holder->type->structure == type->structure)
                return holder;
    return place;
}

static Place *member_place(Pass *pass, Place *parent, int position)
{
    if (!parent->type)
        return parent;
    parent = first_link(parent);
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

/* Takes the selectors off a node, and puts the members that they select before `*path`. */
static Node *root_of(Pass *pass, Node *node, const Path **path)
{
    for (; selects(node); node = first_operand(node))
        if (node->op == OP_MEMBER)
            *path = COPY(pass->arena, Path, (&(Path){(int)node->right->cells->i, *path}));
    return node;
}

static Place *place_in(Pass *pass, const Variable *variable, const Path *path)
{
    void **slot = map_slot(pass->arena, &pass->variables, variable);
    if (!*slot)
        *slot = new_place(pass, variable->type);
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

/* A variable may be made `precise` after it is assigned. */
static bool is_declared_precise(const Node *target)
{
    for (; selects(target); target = first_operand(target))
        if (target->no_contraction)
            return true;
    return target->no_contraction ||
           (target->kind == NODE_VARIABLE && target->variable->qualifier->flags & QUALIFIER_PRECISE);
}

/* `writer` is an assignment, or a call with `target` for an output. A target that lies behind a computed
 * reference has no place, and can be precise only by its declaration. */
static void file_write(Pass *pass, Node *writer, Node *target)
{
    const Path *path = NULL;
    const Node *root = root_of(pass, target, &path);
    Place *place = root->kind == NODE_VARIABLE ? place_in(pass, root->variable, path) : new_place(pass, NULL);
    VECTOR_PUSH(pass->arena, place->writes, (Write){writer, target});
    if (is_declared_precise(target))
        make_precise(pass, place);
}

static bool is_call(const Node *node)
{
    return (node->op == OP_CALL || is_builtin_operator(node->op)) && node->function;
}

static bool is_output_of(const Node *call, uint32_t position)
{
    const Variables *parameters = &call->function->parameters;
    return position < parameters->count && is_output_parameter(parameters->items[position]->qualifier);
}

static bool constructs_struct(const Node *node)
{
    return node->op == OP_CONSTRUCT && has_members(node->type) && !is_array(node->type);
}

/* Files each write under its place, and finds where `precise` starts. A struct's constructor assigns to
 * its members. */
static bool collect(Node *node, void *state)
{
    Pass *pass = state;
    if (node->kind == NODE_FUNCTION)
        pass->in_precise_function = node->no_contraction;
    if (node->kind == NODE_JUMP && node->op == OP_RETURN && node->operand && pass->in_precise_function)
        VECTOR_PUSH(pass->arena, pass->values, node->operand);
    if (assigns(node))
        file_write(pass, node, first_operand(node));
    for (uint32_t i = 0; is_call(node) && i < child_count(node); i++)
        if (is_output_of(node, i))
            file_write(pass, node, *child_slot(node, i));
    for (uint32_t i = 0; constructs_struct(node) && i < node->items.count; i++)
        if (node->type->structure->members.items[i].qualifier.flags & QUALIFIER_PRECISE)
            VECTOR_PUSH(pass->arena, pass->values, node->items.items[i]);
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
    case OP_FMA:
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
    if (!path)
        node->no_contraction = true;
    Node *root = root_of(pass, node, &path);
    if (root->kind == NODE_VARIABLE)
        make_precise(pass, place_in(pass, root->variable, path));
    else
        add_task(pass, root, path);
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
        } else if (task.path && constructs_struct(node)) {
            if ((uint32_t)task.path->position < node->items.count)
                add_task(pass, node->items.items[task.path->position], task.path->next);
        } else {
            if (is_arithmetic(node->op) && (node->type->basic != BASIC_INT || node->kind == NODE_UNARY))
                node->no_contraction = true;
            /* Any part of a call's result may come from any part of an argument. */
            for (uint32_t position = child_count(node); position-- > 0;)
                add_task(pass, *child_slot(node, position), is_call(node) ? NULL : task.path);
        }
    }
}

static void mark_writer(Pass *pass, Node *writer, const Path *path)
{
    pass->step_count++;
    if (is_arithmetic(writer->op))
        writer->no_contraction = true;
    if (writer->kind == NODE_BINARY)
        mark_value(pass, writer->right, path);
    for (uint32_t i = 0; is_call(writer) && i < child_count(writer); i++)
        if (!is_output_of(writer, i) ||
            writer->function->parameters.items[i]->qualifier->storage == STORAGE_INOUT)
            mark_value(pass, *child_slot(writer, i), NULL);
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
    FOR_EACH (const Write, write, place->writes) {
        if (assigns(write->writer))
            mark_target(write->target, place, precise);
        if (!place->is_wholly_done)
            mark_writer(pass, write->writer, NULL);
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
        FOR_EACH (const Write, write, place->parent->writes)
            mark_writer(pass, write->writer, path);
    }
}

void propagate_precise(Unit *unit)
{
    Pass pass = {.arena = &unit->context->arena};
    walk_unit(unit, collect, &pass);
    FOR_EACH (Node *, value, pass.values)
        mark_value(&pass, *value, NULL);
    while (pass.precise.count && pass.step_count <= MOST_PRECISE_STEPS) {
        Place *place = VECTOR_POP(pass.precise);
        follow_whole(&pass, place, place);
        follow_holders(&pass, place);
    }
    if (pass.precise.count)
        report_capacity(&unit->log, NO_LOCATION, MOST_PRECISE_STEPS);
}
