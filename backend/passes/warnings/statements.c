/* The paths through statements: where they part, meet and end. */
#include "backend/passes/warnings/flow.h"

/* What the statements of a function are inside of. */
typedef struct Walk {
    Flow *flow;
    const Function *function;
    Join *breaks, *continues;
    bool reported_jumped; /* since the last statement that could be reached */
} Walk;

static void follow_statement(Walk *walk, Node *node);

static bool is_constantly(const Node *condition, bool value)
{
    return condition->kind == NODE_CONSTANT && (condition->cells->u != 0) == value;
}

/* A function that returns a value may use it to say that it has set nothing. */
static void check_out_parameters(Walk *walk, Location location)
{
    Flow *flow = walk->flow;
    if (flow->is_dead || walk->function->type->basic != BASIC_VOID)
        return;
    FOR_EACH (Variable *const, parameter, walk->function->parameters) {
        Local *local = local_of(flow, *parameter);
        if (!local || local->is_reported || local->surely_set || local->taken_as_set ||
            !(*parameter)->name->length)
            continue;
        local->is_reported = true;
        VECTOR_PUSH(
            flow->arena, flow->findings,
            (Finding){UNSET_OUT_PARAMETER, location, (*parameter)->name->text, local, !local->ever_set});
    }
}

static void follow_jump(Walk *walk, const Node *node)
{
    Flow *flow = walk->flow;
    follow_expression(flow, node->operand);
    if (node->op == OP_RETURN)
        check_out_parameters(walk, node->location);
    if (node->op == OP_BREAK || node->op == OP_CONTINUE)
        arrive(flow, node->op == OP_BREAK ? walk->breaks : walk->continues);
    else if (node->op != OP_DEMOTE)
        flow->is_dead = flow->is_jumped = true;
}

/* What holds before a fork, and again at the start of each branch. */
typedef struct Fork {
    Sketch decider, guards, written;
    bool is_dead, is_jumped, is_conditional;
} Fork;

static Fork begin_fork(Flow *flow, Node *condition)
{
    follow_expression(flow, condition);
    Fork fork = {flow->read,    flow->guards,    flow->written,
                 flow->is_dead, flow->is_jumped, flow->is_conditional};
    flow->written = 0;
    return fork;
}

static void begin_branch(Flow *flow, const Fork *fork, const Join *join, bool is_ruled_out)
{
    return_to_fork(flow, join, fork->decider);
    flow->is_dead = fork->is_dead || is_ruled_out;
    flow->is_jumped = fork->is_jumped;
    flow->guards = fork->guards | fork->decider;
    flow->is_conditional = true;
}

static void end_fork(Flow *flow, const Fork *fork, const Join *join)
{
    leave_join(flow, join, fork->decider);
    flow->guards = fork->guards;
    flow->written |= fork->written;
    flow->is_conditional = fork->is_conditional;
}

static void follow_if(Walk *walk, const Node *node)
{
    Flow *flow = walk->flow;
    Fork fork = begin_fork(flow, node->condition);
    Join join = begin_join(flow);
    bool has_exit = false;
    for (int is_else = 0; is_else < 2; is_else++) {
        begin_branch(flow, &fork, &join, is_constantly(node->condition, is_else));
        follow_statement(walk, is_else ? node->if_false : node->if_true);
        has_exit |= flow->is_jumped;
        arrive(flow, &join);
    }
    end_fork(flow, &fork, &join);
    /* After `if (!found) return;` the rest depends on `found`. */
    if (has_exit) {
        flow->guards |= fork.decider;
        flow->is_conditional = true;
    }
}

static void follow_switch(Walk *walk, const Node *node)
{
    Flow *flow = walk->flow;
    Fork fork = begin_fork(flow, node->selector);
    Join join = begin_join(flow);
    Join *outer = walk->breaks;
    bool has_default = false;
    walk->breaks = &join;
    /* Falling into a label brings no less than jumping to it, so each starts from the fork. */
    FOR_EACH (Node *const, item, node->body->items) {
        has_default |= (*item)->op == OP_DEFAULT;
        if ((*item)->op == OP_CASE || (*item)->op == OP_DEFAULT)
            begin_branch(flow, &fork, &join, false);
        else
            follow_statement(walk, *item);
    }
    arrive(flow, &join);
    /* Whoever specializes a constant is trusted to give it one of the labels' values. */
    if (!has_default) {
        begin_branch(flow, &fork, &join, is_constant(node->selector->qualifier));
        arrive(flow, &join);
    }
    walk->breaks = outer;
    end_fork(flow, &fork, &join);
}

/* A loop that counts up to a constant, or down to one, is taken to run at least once. */
static bool has_fixed_count(const Loop *loop)
{
    const Node *test = loop->condition;
    return loop->step && test->kind == NODE_BINARY && test->op >= OP_COMPARE_NOT_EQUAL &&
           test->op <= OP_COMPARE_GREATER_EQUAL &&
           (is_constant(test->left->qualifier) || is_constant(test->right->qualifier));
}

static void follow_iteration(Walk *walk, const Loop *loop, Join *breaks)
{
    Flow *flow = walk->flow;
    Walk outer = *walk;
    Join continues = begin_join(flow);
    walk->breaks = breaks;
    walk->continues = &continues;
    follow_statement(walk, loop->body);
    arrive(flow, &continues);
    leave_join(flow, &continues, 0);
    follow_expression(flow, loop->tests_first ? loop->step : loop->condition);
    walk->breaks = outer.breaks;
    walk->continues = outer.continues;
}

/* A read under a condition may be of what an earlier iteration set, as in `if (i > 0) use(previous);`. */
static void excuse_carried_values(Flow *flow, uint32_t first_finding)
{
    uint32_t kept = first_finding;
    for (uint32_t i = first_finding; i < flow->findings.count; i++) {
        const Finding *finding = &flow->findings.items[i];
        if (!finding->is_conditional || finding->local->last_write <= finding->time)
            flow->findings.items[kept++] = *finding;
    }
    flow->findings.count = kept;
}

static void follow_loop(Walk *walk, const Loop *loop)
{
    Flow *flow = walk->flow;
    uint32_t first_finding = flow->findings.count;
    bool can_end = loop->condition && !is_constantly(loop->condition, true);
    Fork fork = begin_fork(flow, loop->tests_first ? loop->condition : NULL);
    Join join = begin_join(flow);
    if (can_end && loop->tests_first && !has_fixed_count(loop))
        arrive(flow, &join);
    begin_branch(flow, &fork, &join, loop->tests_first && can_end && is_constantly(loop->condition, false));
    flow->is_conditional = walk->continues != NULL;
    follow_iteration(walk, loop, &join);
    if (can_end)
        arrive(flow, &join);
    /* Whether the count is really above 0 is not known, so what follows is not called unreachable. */
    join.is_named |= can_end && loop->tests_first && !fork.is_jumped;
    if (!walk->continues)
        excuse_carried_values(flow, first_finding);
    end_fork(flow, &fork, &join);
}

/* A jump that cannot be reached is a habit, as `break` after `return`, or there to quiet some compiler. */
static void check_reachable(Walk *walk, const Node *node)
{
    Flow *flow = walk->flow;
    if (flow->is_jumped && !walk->reported_jumped && node->kind != NODE_JUMP)
        VECTOR_PUSH(flow->arena, flow->findings, (Finding){UNREACHABLE_CODE, node->location});
    walk->reported_jumped = flow->is_jumped && (walk->reported_jumped || node->kind != NODE_JUMP);
}

static void follow_statement(Walk *walk, Node *node)
{
    if (!node)
        return;
    if (node->op == OP_SEQUENCE || node->op == OP_SCOPE || node->op == OP_DECLARATION) {
        FOR_EACH (Node *, item, node->items)
            follow_statement(walk, *item);
        return;
    }
    check_reachable(walk, node);
    if (node->kind == NODE_JUMP)
        follow_jump(walk, node);
    else if (node->kind == NODE_SWITCH)
        follow_switch(walk, node);
    else if (node->kind == NODE_LOOP)
        follow_loop(walk, node->loop);
    else if (node->kind == NODE_SELECTION && node->type->basic == BASIC_VOID)
        follow_if(walk, node);
    else
        follow_expression(walk->flow, node);
}

void follow_function(Flow *flow, const Node *definition)
{
    const Function *function = definition->function;
    Walk walk = {flow, function};
    flow->is_dead = flow->is_jumped = flow->is_conditional = false;
    flow->guards = flow->written = 0;
    flow->trail.count = 0;
    follow_statement(&walk, definition->body);

    Location end = definition->body && definition->body->end ? definition->body->end : definition->location;
    check_out_parameters(&walk, end);
    if (!flow->is_dead && function->type->basic != BASIC_VOID)
        VECTOR_PUSH(flow->arena, flow->findings, (Finding){MISSING_RETURN, end, function->name->text});
}
