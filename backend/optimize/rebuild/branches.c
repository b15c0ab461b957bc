/* Terminators: following those whose way is known, and opening constructs for the others. */
#include "backend/optimize/rebuild/rebuilder.h"

static Id edge_to(Rebuilder *rebuilder, Id label)
{
    if (!value_of(rebuilder->module, label)->mapped) {
        uint32_t target = add_target(rebuilder);
        value_of(rebuilder->module, label)->mapped = target;
    }
    return add_edge(rebuilder, value_of(rebuilder->module, label)->mapped);
}

/* A block that only this one leads to needs no label. */
void go_to(Rebuilder *rebuilder, Id label)
{
    const Unrolling *unrolling = present_unrolling(rebuilder);
    if (unrolling && input_block(rebuilder, unrolling->header)->label == label)
        repeat_unrolled(rebuilder);
    else if (value_of(rebuilder->module, label)->mapped)
        end_block(rebuilder, SpvOpBranch, OPERANDS(edge_to(rebuilder, label)));
    else
        present_frame(rebuilder)->falls_into = label;
}

static Construct *open_selection(Rebuilder *rebuilder, ConstructKind kind, uint32_t control)
{
    Construct *construct = open_construct(rebuilder, kind);
    begin_tail(rebuilder);
    emit_statement(rebuilder, SpvOpSelectionMerge,
                   OPERANDS(rebuilder->targets.items[construct->merge].label, control));
    return construct;
}

void open_wrapper(Rebuilder *rebuilder)
{
    Module *module = rebuilder->module;
    Id only_case = add_value(module, (Value){.opcode = SpvOpLabel});
    Id selector = uint_constant(module, 0);
    open_selection(rebuilder, CONSTRUCT_WRAPPER, SpvSelectionControlMaskNone);
    end_block(rebuilder, SpvOpSwitch, OPERANDS(selector, only_case));
    begin_block(rebuilder, only_case);
}

static void take_merge(Rebuilder *rebuilder, const uint32_t *merge)
{
    value_of(rebuilder->module, merge[1])->mapped = present_construct(rebuilder)->merge;
}

/* A loop must keep its back edge, even one that is never taken. */
static bool is_back_edge(const Rebuilder *rebuilder, Id label)
{
    const Construct *construct = present_construct(rebuilder);
    return construct->kind == CONSTRUCT_LOOP && value_of(rebuilder->module, label)->mapped == construct->back;
}

static void rebuild_conditional(Rebuilder *rebuilder, const Block *block, const uint32_t *branch)
{
    Module *module = rebuilder->module;
    const uint32_t *tail = tail_of(&rebuilder->input, block);
    Id condition = resolved(module, mapped(rebuilder, branch[1]));
    Id labels[] = {branch[2], branch[3]};
    uint64_t is_true;
    bool is_known = read_constant(module, condition, &is_true);
    bool is_selection = opcode_of(tail) == SpvOpSelectionMerge;
    if (!is_selection && present_unrolling(rebuilder) &&
        !(is_known && can_go_on_unrolling(rebuilder, labels[!is_true]))) {
        abandon_unrolling(rebuilder);
        return;
    }
    if (is_known && !is_back_edge(rebuilder, labels[is_true])) {
        go_to(rebuilder, labels[!is_true]);
        return;
    }
    if (is_selection) {
        open_selection(rebuilder, CONSTRUCT_SELECTION, tail[2]);
        take_merge(rebuilder, tail);
    }
    const Block *header = &module->body.blocks.items[present_construct(rebuilder)->header];
    for (uint32_t i = 0; i < 2; i++)
        labels[i] = is_known && i == is_true ? header->label : edge_to(rebuilder, labels[i]);
    end_block(rebuilder, SpvOpBranchConditional, OPERANDS(condition, labels[0], labels[1]));
}

static Id chosen_case(const uint32_t *branch, uint32_t selector)
{
    for (uint32_t at = 3; at < length_of(branch); at += 2)
        if (branch[at] == selector)
            return branch[at + 1];
    return branch[2];
}

static void rebuild_switch(Rebuilder *rebuilder, const uint32_t *merge, const uint32_t *branch)
{
    uint64_t selector;
    Id value = resolved(rebuilder->module, mapped(rebuilder, branch[1]));
    if (read_constant(rebuilder->module, value, &selector) || length_of(branch) == 3) {
        open_wrapper(rebuilder);
        take_merge(rebuilder, merge);
        go_to(rebuilder, chosen_case(branch, (uint32_t)selector));
        return;
    }
    open_selection(rebuilder, CONSTRUCT_SWITCH, merge[2]);
    take_merge(rebuilder, merge);
    rebuilder->operands.count = 0;
    uint32_t *operands =
        copy_words(rebuilder->arena, &rebuilder->operands, branch + 1, length_of(branch) - 1);
    rebuilder->operands.count = 0;
    *operands = value;
    FOR_EACH_SUCCESSOR(at, branch)
    operands[at - 1] = edge_to(rebuilder, branch[at]);
    end_block(rebuilder, SpvOpSwitch, length_of(branch) - 1, operands);
}

/* What the header computes comes before the loop's own merge instruction, in a block that always ends there.
 */
static void leave_loop_header(Rebuilder *rebuilder, const uint32_t *merge)
{
    const Construct *loop = present_construct(rebuilder);
    begin_tail(rebuilder);
    uint32_t *copy = copy_words(rebuilder->arena, &rebuilder->module->body.code, merge, length_of(merge));
    copy[1] = rebuilder->targets.items[loop->merge].label;
    copy[2] = rebuilder->targets.items[loop->continue_target].label;
    begin_next_block(rebuilder);
}

void rebuild_terminator(Rebuilder *rebuilder, const Block *block)
{
    const uint32_t *tail = tail_of(&rebuilder->input, block);
    const uint32_t *terminator = terminator_of(&rebuilder->input, block);
    uint32_t opcode = opcode_of(terminator);
    if (opcode_of(tail) == SpvOpLoopMerge && present_construct(rebuilder)->kind == CONSTRUCT_LOOP)
        leave_loop_header(rebuilder, tail);
    if (opcode == SpvOpBranch) {
        go_to(rebuilder, terminator[1]);
    } else if (opcode == SpvOpBranchConditional) {
        rebuild_conditional(rebuilder, block, terminator);
    } else if (opcode == SpvOpSwitch) {
        rebuild_switch(rebuilder, tail, terminator);
    } else if (is_return(opcode) && present_frame(rebuilder)->call) {
        rebuild_return(rebuilder, terminator);
    } else {
        Operation end = map_operation(rebuilder, terminator);
        end_block(rebuilder, opcode, end.count, end.operands);
    }
}
