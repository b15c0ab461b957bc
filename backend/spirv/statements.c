/* Statements (chapter 6), as structured control flow. */
#include "backend/spirv/lowering.h"

static void lower_optional(Generator *generator, const Node *node)
{
    if (node)
        lower_statement(generator, node);
}

/* ---- Selection ---- */

static void lower_if(Generator *generator, const Node *node)
{
    Builder *builder = generator->builder;
    /* The selections of an else-if ladder all end after its last branch. */
    uint32_t outer_count = generator->selections.count;
    do {
        Id condition = lower_value(generator, node->condition);
        Selection selection = spirv_begin_if(builder, condition, selection_control(node));
        VECTOR_PUSH(generator->arena, generator->selections, selection);
        lower_optional(generator, node->if_true);
        node = node->if_false;
        if (node)
            spirv_begin_else(builder, &selection);
    } while (node && node->kind == NODE_SELECTION && node->type->basic == BASIC_VOID);
    lower_optional(generator, node);
    while (generator->selections.count > outer_count)
        spirv_end_if(builder, &VECTOR_POP(generator->selections));
}

static bool is_label(const Node *node)
{
    return node->kind == NODE_JUMP && (node->op == OP_CASE || node->op == OP_DEFAULT);
}

/* Whether a switch's item is the first of a run of labels and the statements after them. */
static bool begins_segment(const Nodes *items, uint32_t at)
{
    return at == 0 || !is_label(items->items[at - 1]);
}

static bool has_specialized_label(const Nodes *items)
{
    FOR_EACH (Node *const, item, *items)
        if ((*item)->op == OP_CASE && (*item)->operand->kind != NODE_CONSTANT)
            return true;
    return false;
}

/* OpSwitch takes only literals, so such a switch is on the position of the label that matches. */
static Id find_label(Generator *generator, const Nodes *items, Id selector)
{
    Builder *builder = generator->builder;
    Id found = spirv_uint_constant(builder, items->count);
    for (uint32_t i = items->count; i-- > 0;) {
        if (items->items[i]->op != OP_CASE)
            continue;
        const Node *label = items->items[i]->operand;
        Id value = lower_value(generator, label);
        if (basic_bits(label->type->basic) < 32)
            value = lower_conversion(generator, (Traits){0}, spirv_int_type(builder), value,
                                     label->type->basic, BASIC_INT);
        Id matches = spirv_op(builder, SpvOpIEqual, spirv_bool_type(builder), WORDS(selector, value));
        Id position = spirv_uint_constant(builder, i);
        found = spirv_op(builder, SpvOpSelect, spirv_uint_type(builder), WORDS(matches, position, found));
    }
    return found;
}

/* Makes a block for each segment, with consecutive ids, and branches to them. Returns the first. */
static NO_INLINE Id dispatch_switch(Generator *generator, const Node *node, Id selector, Id *merge)
{
    Builder *builder = generator->builder;
    const Nodes *items = &node->body->items;
    bool is_by_position = has_specialized_label(items);
    WordList operands = {2, {is_by_position ? find_label(generator, items, selector) : selector}};
    Id first = builder->definitions.count;
    Id block = NO_ID;
    uint32_t case_count = 0;
    for (uint32_t i = 0; i < items->count; i++) {
        const Node *item = items->items[i];
        if (begins_segment(items, i))
            block = spirv_block(builder);
        if (is_label(item) && item->op == OP_DEFAULT) {
            list_items(&operands)[1] = block;
        } else if (is_label(item)) {
            spirv_push_words(builder, &operands,
                             WORDS(is_by_position ? i : (uint32_t)item->operand->cells->u, block));
            case_count++;
        }
    }
    if (case_count > MOST_CASES)
        report_capacity(generator->log, node->location, MOST_CASES);
    *merge = spirv_block(builder);
    if (!list_items(&operands)[1])
        list_items(&operands)[1] = *merge;
    spirv_selection_merge(builder, *merge, selection_control(node));
    spirv_close(builder, SpvOpSwitch, list_words(&operands));
    return first;
}

/* A break that the source does not have. Like any break, it leaves a dead block behind. */
static void break_implicitly(Builder *builder, Id merge)
{
    spirv_branch(builder, merge);
    spirv_enter(builder, spirv_block(builder));
}

static void lower_switch(Generator *generator, const Node *node)
{
    Builder *builder = generator->builder;
    const Nodes *items = &node->body->items;
    Id outer_break = generator->break_target;
    Id block =
        dispatch_switch(generator, node, lower_value(generator, node->selector), &generator->break_target);
    for (uint32_t i = 0; i < items->count; i++) {
        if (begins_segment(items, i)) {
            if (!spirv_block_is_closed(builder))
                spirv_branch(builder, block);
            spirv_enter(builder, block++);
        }
        if (!is_label(items->items[i]))
            lower_statement(generator, items->items[i]);
    }
    if (items->count && is_label(VECTOR_LAST(*items)))
        break_implicitly(builder, generator->break_target);
    if (!spirv_block_is_closed(builder))
        break_implicitly(builder, generator->break_target);
    spirv_enter(builder, generator->break_target);
    generator->break_target = outer_break;
}

/* ---- Loops ---- */

static NO_INLINE void declare_loop(Generator *generator, const Loop *loop, Id merge, Id continue_target)
{
    static const struct {
        uint32_t mask;
        uint32_t since;
        bool has_value;
    } hints[LOOP_HINT_COUNT] = {
        [LOOP_UNROLL] = {SpvLoopControlUnrollMask, SPIRV_1_0, false},
        [LOOP_DONT_UNROLL] = {SpvLoopControlDontUnrollMask, SPIRV_1_0, false},
        [LOOP_DEPENDENCY_INFINITE] = {SpvLoopControlDependencyInfiniteMask, SPIRV_1_1, false},
        [LOOP_DEPENDENCY_LENGTH] = {SpvLoopControlDependencyLengthMask, SPIRV_1_1, true},
        [LOOP_MIN_ITERATIONS] = {SpvLoopControlMinIterationsMask, SPIRV_1_4, true},
        [LOOP_MAX_ITERATIONS] = {SpvLoopControlMaxIterationsMask, SPIRV_1_4, true},
        [LOOP_ITERATION_MULTIPLE] = {SpvLoopControlIterationMultipleMask, SPIRV_1_4, true},
        [LOOP_PEEL_COUNT] = {SpvLoopControlPeelCountMask, SPIRV_1_4, true},
        [LOOP_PARTIAL_COUNT] = {SpvLoopControlPartialCountMask, SPIRV_1_4, true},
        [LOOP_MULTIPLE_WAIT_QUEUES] = {SpvLoopControlMultipleWaitQueuesQCOMMask, SPIRV_1_0, true},
    };
    uint32_t control[1 + LOOP_HINT_COUNT] = {0};
    uint32_t count = 1;
    for (int hint = 0; loop->hints && hint < LOOP_HINT_COUNT; hint++) {
        if (!(loop->hints >> hint & 1) || generator->builder->version < hints[hint].since)
            continue;
        control[0] |= hints[hint].mask;
        if (hints[hint].has_value)
            control[count++] = loop->hint_value[hint];
    }
    /* SPIR-V refuses this contradiction. */
    if (control[0] & SpvLoopControlDontUnrollMask)
        control[0] &= ~(uint32_t)SpvLoopControlUnrollMask;
    spirv_loop_merge(generator->builder, merge, continue_target, (Words){control, count});
}

static void lower_test(Generator *generator, const Node *condition, Id if_true, Id if_false)
{
    Id value = lower_value(generator, condition);
    spirv_close(generator->builder, SpvOpBranchConditional, WORDS(value, if_true, if_false));
}

static void lower_loop(Generator *generator, const Node *node)
{
    Builder *builder = generator->builder;
    const Loop *loop = node->loop;
    Id outer_break = generator->break_target;
    Id outer_continue = generator->continue_target;
    Id header = spirv_block(builder);
    Id body = spirv_block(builder);
    Id merge = generator->break_target = spirv_block(builder);
    Id continue_target = generator->continue_target = spirv_block(builder);

    spirv_branch(builder, header);
    spirv_enter(builder, header);
    mark_location(generator, node->location);
    declare_loop(generator, loop, merge, continue_target);
    if (loop->tests_first && loop->condition) {
        Id test = spirv_block(builder);
        spirv_branch(builder, test);
        spirv_enter(builder, test);
        lower_test(generator, loop->condition, body, merge);
    } else {
        spirv_branch(builder, body);
    }

    spirv_enter(builder, body);
    lower_optional(generator, loop->body);
    spirv_branch(builder, continue_target);

    spirv_enter(builder, continue_target);
    lower_optional(generator, loop->step);
    if (!loop->tests_first && loop->condition)
        lower_test(generator, loop->condition, header, merge);
    else
        spirv_branch(builder, header);
    spirv_enter(builder, merge);
    generator->break_target = outer_break;
    generator->continue_target = outer_continue;
}

/* ---- Jumps ---- */

/* SPIR-V 1.6 deprecates OpKill, and has a choice of two meanings for it. */
static void lower_discard(Generator *generator)
{
    Builder *builder = generator->builder;
    if (builder->version < SPIRV_1_6) {
        spirv_leave(builder, SpvOpKill, NO_WORDS);
    } else if (generator->unit->options->discard_is_terminate) {
        spirv_leave(builder, SpvOpTerminateInvocation, NO_WORDS);
    } else {
        spirv_capability(builder, SpvCapabilityDemoteToHelperInvocation);
        spirv_do(builder, SpvOpDemoteToHelperInvocation, NO_WORDS);
    }
}

static void lower_jump(Generator *generator, const Node *node)
{
    Builder *builder = generator->builder;
    if (node->op == OP_RETURN) {
        lower_return(generator, node);
        return;
    }
    mark_location(generator, node->location);
    switch (node->op) {
    case OP_BREAK: spirv_leave(builder, SpvOpBranch, WORDS(generator->break_target)); break;
    case OP_CONTINUE: spirv_leave(builder, SpvOpBranch, WORDS(generator->continue_target)); break;
    case OP_TERMINATE_RAY: spirv_leave(builder, SpvOpTerminateRayKHR, NO_WORDS); break;
    case OP_IGNORE_INTERSECTION: spirv_leave(builder, SpvOpIgnoreIntersectionKHR, NO_WORDS); break;
    case OP_DISCARD: lower_discard(generator); break;
    case OP_TERMINATE_INVOCATION:
        spirv_extension(builder, "SPV_KHR_terminate_invocation");
        spirv_leave(builder, SpvOpTerminateInvocation, NO_WORDS);
        break;
    case OP_DEMOTE:
        spirv_require(builder, SpvCapabilityDemoteToHelperInvocation, "SPV_EXT_demote_to_helper_invocation");
        spirv_do(builder, SpvOpDemoteToHelperInvocation, NO_WORDS);
        break;
    default: break;
    }
}

/* ---- Any statement ---- */

static void lower_sequence(Generator *generator, const Node *node)
{
    bool is_described = node->op == OP_SCOPE && tracker_describes(generator->builder);
    if (is_described)
        describe_scope(generator, node);
    FOR_EACH (Node *, item, node->items)
        lower_optional(generator, *item);
    if (is_described)
        tracker_leave_scope(generator->builder);
}

/* The value is not wanted, so a place is not read. */
static NO_INLINE void lower_for_effect(Generator *generator, const Node *node)
{
    Place unused;
    lower_place(generator, node, &unused);
}

void lower_statement(Generator *generator, const Node *node)
{
    if (node->kind == NODE_LIST && (node->op == OP_SEQUENCE || node->op == OP_SCOPE || node->op == OP_NONE))
        lower_sequence(generator, node);
    else if (node->kind == NODE_SELECTION && node->type->basic == BASIC_VOID)
        lower_if(generator, node);
    else if (node->kind == NODE_SWITCH)
        lower_switch(generator, node);
    else if (node->kind == NODE_LOOP)
        lower_loop(generator, node);
    else if (node->kind == NODE_JUMP)
        lower_jump(generator, node);
    else
        lower_for_effect(generator, node);
}
