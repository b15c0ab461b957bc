/* Loops. One that may be unrolled is tried that way first, and is walked again as a loop if its count turns
 * out to be unknown or too large. */
#include "backend/optimize/rebuild/rebuilder.h"

enum { MOST_UNROLLED_WORDS = 8192, MOST_ITERATIONS = 1024 };

static uint32_t merge_of(const Rebuilder *rebuilder, const Block *header)
{
    return block_of(rebuilder->module, tail_of(&rebuilder->input, header)[1]);
}

/* Loops that stay. */

/* Its second operands are filled in when the loop is closed. */
static Id add_loop_phi(Rebuilder *rebuilder, Operation phi, Id initial, Id entry, LoopPhi record)
{
    const uint32_t operands[] = {initial, entry, initial, entry};
    record.phi = emit(rebuilder, &(Operation){SpvOpPhi, phi.traits, phi.type, COUNT_OF(operands), operands});
    VECTOR_PUSH(rebuilder->arena, rebuilder->loop_phis, record);
    return record.phi;
}

static void add_slot_phis(Rebuilder *rebuilder, Id root, Reach reach, Id entry)
{
    const Module *module = rebuilder->module;
    uint32_t place = value_of(module, root)->mapped;
    if (!(place & IS_PLACE))
        return;
    uint32_t first = rebuilder->places.items[place & ~IS_PLACE].slot + reach.first;
    uint32_t count = reach.is_within_slot ? 1 : slot_count(module, reach.type);
    spend(rebuilder, count);
    for (uint32_t slot = first; slot < first + count; slot++) {
        Slot held = rebuilder->slots.items[slot];
        if (block_of(module, held.value) == rebuilder->block)
            continue;
        Operation phi = {.traits = held.traits, .type = held.type};
        write_slot(rebuilder, slot,
                   add_loop_phi(rebuilder, phi, read_slot(rebuilder, slot), entry, (LoopPhi){.slot = slot}));
    }
}

static void add_private_phis(Rebuilder *rebuilder, Id entry)
{
    const Usage *usage = &rebuilder->usage;
    spend(rebuilder, usage->privates.count);
    FOR_EACH (const uint32_t, position, usage->privates) {
        const Local *local = &usage->locals.items[*position];
        if (local->is_written_elsewhere)
            add_slot_phis(rebuilder, local->id, usage->reaches.items[usage->reach_of[local->id]], entry);
    }
}

/* For all that the loop may write, and that was there before it. */
static void add_phis(Rebuilder *rebuilder, uint32_t header, Id entry)
{
    const Usage *usage = &rebuilder->usage;
    uint32_t first = usage->write_range[2 * header];
    uint32_t end = usage->write_range[2 * merge_of(rebuilder, input_block(rebuilder, header))];
    bool writes_privates = false;
    for (uint32_t i = first; i < end && spend(rebuilder, 1); i++) {
        Reach reach = usage->reaches.items[usage->writes.items[i]];
        const Local *local = &usage->locals.items[reach.local];
        writes_privates |= !usage->writes.items[i];
        if (!local->escapes && !(local->birth && local->first_block >= header))
            add_slot_phis(rebuilder, local->id, reach, entry);
    }
    if (writes_privates)
        add_private_phis(rebuilder, entry);
}

static void begin_loop(Rebuilder *rebuilder)
{
    Module *module = rebuilder->module;
    const Frame *frame = present_frame(rebuilder);
    const Block *header = input_block(rebuilder, frame->block);
    Id entry = module->body.blocks.items[rebuilder->block].label;
    uint32_t first_phi = rebuilder->loop_phis.count;
    rebuilder->loop_count++;
    begin_next_block(rebuilder);
    add_phis(rebuilder, frame->block, entry);
    FOR_EACH_PHI(phi, rebuilder, header)
    {
        Id initial = incoming_value(rebuilder, phi, frame->source);
        Operation model = {.traits = traits_of(module, phi[2]), .type = phi[1]};
        Id made = add_loop_phi(rebuilder, model, initial, entry, (LoopPhi){.input = phi});
        value_of(module, phi[2])->mapped = made;
    }
    renew_all_memory(rebuilder);

    Construct *loop = open_construct(rebuilder, CONSTRUCT_LOOP);
    loop->first_phi = first_phi;
    loop->continue_target = add_target(rebuilder);
    loop->back = add_target(rebuilder);
    rebuilder->targets.items[loop->back].label = module->body.blocks.items[rebuilder->block].label;
    const uint32_t *merge = tail_of(&rebuilder->input, header);
    value_of(module, merge[1])->mapped = loop->merge;
    value_of(module, merge[2])->mapped = loop->continue_target;
    value_of(module, header->label)->mapped = loop->back;
    loop->input_label = header->label;
}

static void close_phi(Rebuilder *rebuilder, const LoopPhi *phi, const Edge *back)
{
    Module *module = rebuilder->module;
    uint32_t *words = module->body.code.items + value_of(module, phi->phi)->offset;
    Id initial = resolved(module, words[3]), again = initial;
    if (back->from)
        again = phi->input ? incoming_value(rebuilder, phi->input, back->source)
                           : read_slot(rebuilder, phi->slot);
    words[5] = again = resolved(module, again);
    words[6] = back->from;
    if (again != phi->phi && again != initial)
        return;
    replace(module, phi->phi, initial);
    rebuilder->round->is_promising |= is_constant(module, initial);
}

void close_loop(Rebuilder *rebuilder)
{
    const Construct *loop = present_construct(rebuilder);
    const Edge *back = &rebuilder->edges.items[rebuilder->targets.items[loop->back].first_edge];
    go_back(rebuilder, loop->marks);
    for (uint32_t i = back->first_change; i < back->end_change; i++)
        write_slot(rebuilder, rebuilder->changes.items[i].slot, rebuilder->changes.items[i].value);
    for (uint32_t i = loop->first_phi; i < rebuilder->loop_phis.count; i++)
        close_phi(rebuilder, &rebuilder->loop_phis.items[i], back);
    rebuilder->loop_phis.count = loop->first_phi;
    value_of(rebuilder->module, loop->input_label)->mapped = 0;
}

/* Unrolling. */

/* Whether the only way out is one test, which every iteration comes to. */
static bool has_one_way_out(Rebuilder *rebuilder, uint32_t header)
{
    const Body *input = &rebuilder->input;
    uint32_t merge = merge_of(rebuilder, input_block(rebuilder, header));
    uint32_t continue_target = block_of(rebuilder->module, tail_of(input, input_block(rebuilder, header))[2]);
    if (input_block(rebuilder, merge)->predecessor_count != 1 || !spend(rebuilder, merge - header))
        return false;
    uint32_t tests = 0, steps = 0;
    for (uint32_t i = header + 1; i < merge; i++) {
        const Block *block = input_block(rebuilder, i);
        const uint32_t *terminator = terminator_of(input, block);
        bool is_own = block->parent == header && !is_header(block);
        if (is_return(opcode_of(terminator)) && present_frame(rebuilder)->call)
            return false;
        tests += is_own && opcode_of(terminator) == SpvOpBranchConditional;
        FOR_EACH_SUCCESSOR(at, terminator)
        steps += is_own && block_of(rebuilder->module, terminator[at]) == continue_target;
    }
    return tests == 1 && steps == 1 && input_block(rebuilder, continue_target)->predecessor_count == 1;
}

/* `do { ... } while (false)` is how macros make one statement of several. */
static uint32_t iterations_allowed(const Rebuilder *rebuilder, const Block *header)
{
    const uint32_t *back =
        terminator_of(&rebuilder->input, input_block(rebuilder, merge_of(rebuilder, header) - 1));
    if (opcode_of(back) == SpvOpBranchConditional &&
        opcode_defining(rebuilder->module, back[1]) == SpvOpConstantFalse)
        return 1;
    return tail_of(&rebuilder->input, header)[3] & SpvLoopControlUnrollMask ? MOST_ITERATIONS : 0;
}

/* The phis take their values all at once. */
static void step_phis(Rebuilder *rebuilder, const Block *header)
{
    rebuilder->values.count = 0;
    FOR_EACH_PHI(phi, rebuilder, header)
    VECTOR_PUSH(rebuilder->arena, rebuilder->values,
                incoming_value(rebuilder, phi, present_frame(rebuilder)->source));
    const Id *value = rebuilder->values.items;
    FOR_EACH_PHI(phi, rebuilder, header)
    value_of(rebuilder->module, phi[2])->mapped = *value++;
}

void enter_loop(Rebuilder *rebuilder)
{
    const Module *module = rebuilder->module;
    const Frame *frame = present_frame(rebuilder);
    const Block *header = input_block(rebuilder, frame->block);
    uint32_t allowed = rebuilder->stays_rolled[frame->block] ? 0 : iterations_allowed(rebuilder, header);
    if (!allowed || !has_one_way_out(rebuilder, frame->block)) {
        begin_loop(rebuilder);
        return;
    }
    Unrolling unrolling = {frame->block,
                           0,
                           allowed,
                           .code = module->body.code.count,
                           .values = module->values.count,
                           .variables = VECTOR_LAST(module->body.functions).variables.count,
                           .loops = rebuilder->loop_count,
                           .frame = *frame};
    VECTOR_PUSH(rebuilder->arena, rebuilder->unrollings, unrolling);
    open_construct(rebuilder, CONSTRUCT_UNROLLED);
    step_phis(rebuilder, header);
}

Unrolling *present_unrolling(const Rebuilder *rebuilder)
{
    bool is_unrolling = present_construct(rebuilder)->kind == CONSTRUCT_UNROLLED;
    Unrolling *unrolling = is_unrolling ? &VECTOR_LAST(rebuilder->unrollings) : NULL;
    return unrolling && unrolling->frame.function == present_frame(rebuilder)->function ? unrolling : NULL;
}

static void resume_at_header(Rebuilder *rebuilder, uint32_t header)
{
    Frame *frame = present_frame(rebuilder);
    frame->block = header;
    frame->next = rebuilder->input.code.items + input_block(rebuilder, header)->start;
}

/* For size, the iterations may together take as much as one of them and the loop around it would. */
static bool is_too_large(const Rebuilder *rebuilder, const Unrolling *unrolling)
{
    enum { WORDS_OF_A_LOOP = 36 };
    size_t words = rebuilder->module->body.code.count - unrolling->code;
    if (unrolling->iterations == 1)
        return false;
    if (rebuilder->module->options->is_for_size)
        return words > words / unrolling->iterations + WORDS_OF_A_LOOP;
    return words > MINIMUM(MOST_UNROLLED_WORDS, rebuilder->round->unrolling_allowance);
}

/* Copies of a loop that stays would gain nothing, and the driver still has the hint. */
bool can_go_on_unrolling(const Rebuilder *rebuilder, Id label)
{
    const Unrolling *unrolling = present_unrolling(rebuilder);
    return unrolling->loops == rebuilder->loop_count ||
           label == tail_of(&rebuilder->input, input_block(rebuilder, unrolling->header))[1];
}

void repeat_unrolled(Rebuilder *rebuilder)
{
    Unrolling *unrolling = present_unrolling(rebuilder);
    if (++unrolling->iterations > unrolling->most_iterations || is_too_large(rebuilder, unrolling)) {
        abandon_unrolling(rebuilder);
        return;
    }
    const Block *header = input_block(rebuilder, unrolling->header);
    step_phis(rebuilder, header);
    resume_at_header(rebuilder, unrolling->header);
}

void finish_unrolling(Rebuilder *rebuilder)
{
    Unrolling unrolling = VECTOR_POP(rebuilder->unrollings);
    size_t *allowance = &rebuilder->round->unrolling_allowance;
    if (unrolling.iterations > 1 && !rebuilder->unrollings.count)
        *allowance -= MINIMUM(*allowance, rebuilder->module->body.code.count - unrolling.code);
    rebuilder->constructs.count--;
}

/* A first test that is not known cost little, and may be known elsewhere. Any other failure is final, or
 * nested loops would be tried exponentially often. */
void abandon_unrolling(Rebuilder *rebuilder)
{
    enum { LITTLE = 256 };
    Module *module = rebuilder->module;
    Unrolling unrolling = VECTOR_POP(rebuilder->unrollings);
    Construct construct = VECTOR_POP(rebuilder->constructs);
    rebuilder->stays_rolled[unrolling.header] =
        unrolling.iterations || module->body.code.count - unrolling.code > LITTLE;
    go_back(rebuilder, construct.marks);
    for (Id id = unrolling.values; id < module->values.count; id++)
        if (block_of(module, id) != GLOBAL)
            value_of(module, id)->block = DISCARDED;
    VECTOR_LAST(module->body.functions).variables.count = unrolling.variables;
    reopen_block(rebuilder, construct.header, unrolling.code);
    *present_frame(rebuilder) = unrolling.frame;
    begin_loop(rebuilder);
    resume_at_header(rebuilder, unrolling.header);
}
