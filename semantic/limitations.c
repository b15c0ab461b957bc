/* Inductive loops and constant-index-expressions (ESSL 1.00, appendix A, sections 4 and 5). */
#include "semantic/limitations.h"

#include "runtime-limits/limits.h"
#include "support/messages/statements.h"

typedef struct LimitationState {
    Map loop_indices; /* the variables of all inductive loops */
    Nodes indices;    /* to check at the end */
} LimitationState;

/* A search of a subtree, which reports the last offender. */
typedef struct Search {
    Sema *sema;
    const Variable *loop_index;
    const Node *found;
} Search;

static LimitationState *state_of(Sema *sema)
{
    if (!sema->limitations)
        sema->limitations = NEW(sema->arena, LimitationState);
    return sema->limitations;
}

void check_limitation(Sema *sema, Location location, Limit which, const char *feature)
{
    if (limit(sema, which))
        return;
    report(sema, location, ERROR_LIMITATION, feature);
    note_limit(&sema->unit->log, sema->unit->limits, which);
}

static bool names(const Node *node, const Variable *variable)
{
    return node->kind == NODE_VARIABLE && node->variable == variable;
}

/* `index op constant` */
static bool relates_to_constant(const Node *node, const Variable *index)
{
    return node->kind == NODE_BINARY && names(node->left, index) && node->right->kind == NODE_CONSTANT;
}

static bool is_inductive_condition(const Node *node, const Variable *index)
{
    return node && node->op >= OP_COMPARE_EQUAL && node->op <= OP_COMPARE_GREATER_EQUAL &&
           relates_to_constant(node, index);
}

static bool is_inductive_step(const Node *node, const Variable *index)
{
    if (node && (node->op == OP_POST_INCREMENT || node->op == OP_POST_DECREMENT))
        return names(node->operand, index);
    return node && (node->op == OP_ADD_ASSIGN || node->op == OP_SUBTRACT_ASSIGN) &&
           relates_to_constant(node, index);
}

static bool passes_for_writing(const Node *call, const Variable *variable)
{
    const Variables *parameters = &call->function->parameters;
    for (uint32_t i = 0; i < MINIMUM(call->items.count, parameters->count); i++)
        if (names(call->items.items[i], variable) && is_output_parameter(parameters->items[i]->qualifier))
            return true;
    return false;
}

static bool find_write(Node *node, void *state)
{
    Search *search = state;
    if ((is_assignment(node->op) && names(node->left, search->loop_index)) ||
        (is_increment_or_decrement(node->op) && names(node->operand, search->loop_index)) ||
        (node->op == OP_CALL && node->kind == NODE_LIST && node->function &&
         passes_for_writing(node, search->loop_index)))
        search->found = node;
    return true;
}

/* The loop's index, or null after an error. */
static const Variable *declared_index(Sema *sema, Location location, const Node *initializer)
{
    const Node *assignment = NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; initializer && initializer->kind == NODE_LIST && i < initializer->items.count; i++) {
        if (!initializer->items.items[i]->is_hollow && !count++)
            assignment = initializer->items.items[i];
    }
    if (count != 1 || assignment->kind != NODE_BINARY) {
        report(sema, location, ERROR_LOOP_INITIALIZER);
        return NULL;
    }
    if (assignment->type != scalar_type(BASIC_INT) && assignment->type != scalar_type(BASIC_FLOAT)) {
        report(sema, location, ERROR_LOOP_INDEX_TYPE);
        return NULL;
    }
    if (assignment->op != OP_ASSIGN || assignment->left->kind != NODE_VARIABLE ||
        assignment->right->kind != NODE_CONSTANT) {
        report(sema, location, ERROR_LOOP_INITIALIZER);
        return NULL;
    }
    return assignment->left->variable;
}

void check_inductive_loop(Sema *sema, Location location, Node *initializer, const Loop *loop)
{
    if (limit(sema, LIMIT_NON_INDUCTIVE_FOR_LOOPS))
        return;
    const Variable *index = declared_index(sema, location, initializer);
    if (!index)
        return;
    *map_slot(sema->arena, &state_of(sema)->loop_indices, index) = initializer;
    if (!is_inductive_condition(loop->condition, index)) {
        report(sema, location, ERROR_LOOP_CONDITION);
    } else if (!is_inductive_step(loop->step, index)) {
        report(sema, location, ERROR_LOOP_STEP);
    } else {
        Search search = {sema, index, NULL};
        walk_tree(sema->arena, loop->body, find_write, &search);
        if (search.found)
            report(sema, search.found->location, ERROR_LOOP_INDEX_WRITTEN);
    }
}

static bool may_index_freely(const Sema *sema, const Node *base)
{
    const Qualifier *qualifier = base->qualifier;
    bool in_vertex_stage = sema->language->stage == STAGE_VERTEX;
    bool is_varying = is_pipe_input(qualifier) || is_pipe_output(qualifier);
    bool has_components = has_matrix_shape(base->type) || has_vector_shape(base->type);
    const struct {
        bool applies;
        Limit allowed_by;
    } rules[] = {
        {base->type->basic == BASIC_SAMPLER, LIMIT_GENERAL_SAMPLER_INDEXING},
        {is_uniform_or_buffer(qualifier) && !in_vertex_stage, LIMIT_GENERAL_UNIFORM_INDEXING},
        {is_pipe_input(qualifier) && in_vertex_stage && has_components,
         LIMIT_GENERAL_ATTRIBUTE_MATRIX_VECTOR_INDEXING},
        {base->kind == NODE_CONSTANT, LIMIT_GENERAL_CONSTANT_MATRIX_VECTOR_INDEXING},
        {!is_uniform_or_buffer(qualifier) && !is_varying && !is_constant(qualifier),
         LIMIT_GENERAL_VARIABLE_INDEXING},
        {is_varying, LIMIT_GENERAL_VARYING_INDEXING},
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].applies && !limit(sema, rules[i].allowed_by))
            return false;
    return true;
}

void note_variable_index(Sema *sema, const Node *base, Node *index)
{
    if (may_index_freely(sema, base))
        return;
    LimitationState *state = state_of(sema);
    VECTOR_PUSH(sema->arena, state->indices, index);
}

static bool find_non_inductive(Node *node, void *state)
{
    Search *search = state;
    if (node->op == OP_CALL ||
        (node->kind == NODE_VARIABLE && !map_find(&search->sema->limitations->loop_indices, node->variable)))
        search->found = node;
    return true;
}

void limitations_finish(Sema *sema)
{
    if (!sema->limitations)
        return;
    FOR_EACH (Node *, index, sema->limitations->indices) {
        Search search = {sema, NULL, NULL};
        walk_tree(sema->arena, *index, find_non_inductive, &search);
        if (search.found)
            report(sema, search.found->location, ERROR_INDEX_NOT_INDUCTIVE);
    }
}
