/* Frames, and the returns of inlined functions.
 *
 * A function that returns early is put in a switch of one case, which its returns break out of. One inside a
 * loop or a switch can only break out of that; it sets a flag, which is tested after the merge block. */
#include "backend/optimize/rebuild/rebuilder.h"

static bool returns_early(Rebuilder *rebuilder, const Function *function)
{
    for (uint32_t i = function->first_block; i < function->end_block; i++) {
        const Block *block = input_block(rebuilder, i);
        if (block->depth && is_return(opcode_of(terminator_of(&rebuilder->input, block))))
            return true;
    }
    return false;
}

static void bind_parameters(Rebuilder *rebuilder, const Function *function, const uint32_t *call)
{
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        uint32_t argument = mapped_pointer(rebuilder, call[4 + i], call);
        value_of(rebuilder->module, parameter_id(function, i))->mapped = argument;
    }
}

static void prepare_for_returns(Rebuilder *rebuilder, Frame *frame)
{
    Module *module = rebuilder->module;
    Id id = function_id(frame->function);
    frame->result_slot = add_slot(rebuilder, type_of(module, id), traits_of(module, id));
    if (!returns_early(rebuilder, frame->function))
        return;
    frame->wrapper = rebuilder->constructs.count;
    open_wrapper(rebuilder);
    frame->flag_slot = add_slot(rebuilder, bool_type(module), 0);
    write_slot(rebuilder, frame->flag_slot, bool_constant(module, false));
}

void enter_function(Rebuilder *rebuilder, const Function *function, const uint32_t *call)
{
    Frame frame = {function, function->first_block,
                   .falls_into = input_block(rebuilder, function->first_block)->label, .call = call,
                   .inlined_at = call ? describe_call(rebuilder) : 0};
    if (call) {
        bind_parameters(rebuilder, function, call);
        prepare_for_returns(rebuilder, &frame);
    } else if (rebuilder->module->debug_set) {
        keep_definition(rebuilder, function);
    }
    VECTOR_PUSH(rebuilder->arena, rebuilder->frames, frame);
    spend(rebuilder, function->variables.count);
    FOR_EACH (const uint32_t, variable, function->variables) {
        const Local *local = local_of(&rebuilder->usage, *variable);
        if (local->first_block && (local->escapes || !local->birth))
            begin_variable(rebuilder, *variable);
    }
}

void leave_function(Rebuilder *rebuilder)
{
    const Module *module = rebuilder->module;
    Frame frame = *present_frame(rebuilder);
    if (frame.wrapper)
        arrive_at(rebuilder, present_construct(rebuilder)->merge, NULL);
    rebuilder->frames.count--;
    if (!frame.call || !rebuilder->is_open)
        return;
    repeat_marks(rebuilder);
    if (opcode_defining(module, frame.call[1]) != SpvOpTypeVoid)
        set_result(rebuilder, frame.call, read_slot(rebuilder, frame.result_slot));
}

/* The label at which a return goes on. */
static Id break_out(Rebuilder *rebuilder)
{
    const Frame *frame = present_frame(rebuilder);
    uint32_t position = present_construct(rebuilder)->breakable;
    if (position != frame->wrapper) {
        rebuilder->constructs.items[position].is_returned_from = true;
        write_slot(rebuilder, frame->flag_slot, bool_constant(rebuilder->module, true));
    }
    return add_edge(rebuilder, rebuilder->constructs.items[position].merge);
}

void rebuild_return(Rebuilder *rebuilder, const uint32_t *terminator)
{
    Frame *frame = present_frame(rebuilder);
    if (opcode_of(terminator) == SpvOpReturnValue)
        write_slot(rebuilder, frame->result_slot, mapped(rebuilder, terminator[1]));
    if (frame->wrapper)
        end_block(rebuilder, SpvOpBranch, OPERANDS(break_out(rebuilder)));
    else
        frame->block = frame->function->end_block;
}

void go_on_returning(Rebuilder *rebuilder)
{
    Module *module = rebuilder->module;
    uint32_t flag_slot = present_frame(rebuilder)->flag_slot;
    Id has_returned = read_slot(rebuilder, flag_slot);
    if (opcode_defining(module, has_returned) == SpvOpConstantTrue) {
        end_block(rebuilder, SpvOpBranch, OPERANDS(break_out(rebuilder)));
        return;
    }
    Id rest = add_value(module, (Value){.opcode = SpvOpLabel});
    Id outside = break_out(rebuilder);
    begin_tail(rebuilder);
    emit_statement(rebuilder, SpvOpSelectionMerge, OPERANDS(rest, SpvSelectionControlMaskNone));
    end_block(rebuilder, SpvOpBranchConditional, OPERANDS(has_returned, outside, rest));
    begin_block(rebuilder, rest);
    write_slot(rebuilder, flag_slot, bool_constant(module, false));
}
