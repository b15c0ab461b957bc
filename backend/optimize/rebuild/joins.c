/* Where edges meet: what differs between them gets a phi or, after a small enough selection, a select. */
#include "backend/optimize/rebuild/rebuilder.h"

/* An instruction has at most 65,535 words. */
enum { MOST_EDGES = 32766 };

enum { MOST_SPECULATED = 6 };

const uint32_t *next_phi(const Module *module, const uint32_t *instruction)
{
    while (effect_of(module, row_of(module, instruction), instruction) == EFFECT_MARKS)
        instruction += length_of(instruction);
    return opcode_of(instruction) == SpvOpPhi ? instruction : NULL;
}

Id incoming_value(Rebuilder *rebuilder, const uint32_t *phi, Id source)
{
    uint32_t at = 3;
    while (at + 2 < length_of(phi) && phi[at + 1] != source)
        at += 2;
    return value_of(rebuilder->module, phi[at])->mapped;
}

/* Rows. */

static uint32_t *add_row(Rebuilder *rebuilder, const Target *target, Row row)
{
    VECTOR_PUSH(rebuilder->arena, rebuilder->rows, row);
    spend(rebuilder, target->edge_count);
    return add_words(rebuilder->arena, &rebuilder->values, target->edge_count);
}

/* The slots are as they were before the construct, which is what an edge without a change has. */
static void gather_changes(Rebuilder *rebuilder, const Target *target)
{
    uint32_t column = 0;
    for (uint32_t at = target->first_edge; at; at = rebuilder->edges.items[at].next, column++) {
        const Edge *edge = &rebuilder->edges.items[at];
        for (uint32_t i = edge->first_change; i < edge->end_change && rebuilder->steps_left; i++) {
            Change change = rebuilder->changes.items[i];
            Slot *slot = &rebuilder->slots.items[change.slot];
            if (!slot->row) {
                uint32_t *values = add_row(rebuilder, target, (Row){change.slot});
                for (uint32_t other = 0; other < target->edge_count; other++)
                    values[other] = slot->value;
                slot->row = rebuilder->rows.count;
            }
            rebuilder->values.items[(slot->row - 1) * target->edge_count + column] = change.value;
        }
    }
    FOR_EACH (const Row, row, rebuilder->rows)
        rebuilder->slots.items[row->slot].row = 0;
}

/* A label holds its operand for the moment, which spares a search for each edge. */
static void gather_phi(Rebuilder *rebuilder, const Target *target, const uint32_t *phi)
{
    const Module *module = rebuilder->module;
    for (uint32_t at = 3; at < length_of(phi); at += 2)
        value_of(module, phi[at + 1])->held = phi[at];
    uint32_t *values = add_row(rebuilder, target, (Row){.phi = phi});
    for (uint32_t at = target->first_edge; at; at = rebuilder->edges.items[at].next)
        *values++ = value_of(module, value_of(module, rebuilder->edges.items[at].source)->held)->mapped;
}

static bool is_memory(const Row *row)
{
    return !row->phi && row->slot < MEMORY_KIND_COUNT;
}

static Operation operation_for(const Rebuilder *rebuilder, const Row *row, uint16_t opcode)
{
    const Slot *slot = &rebuilder->slots.items[row->slot];
    return row->phi ? (Operation){opcode, traits_of(rebuilder->module, row->phi[2]), row->phi[1]}
                    : (Operation){opcode, slot->traits, slot->type};
}

static void settle_row(Rebuilder *rebuilder, const Row *row, Id value)
{
    if (row->phi)
        value_of(rebuilder->module, row->phi[2])->mapped = value;
    else if (value != rebuilder->slots.items[row->slot].value)
        write_slot(rebuilder, row->slot, value);
}

/* Phis. */

static Id join_values(Rebuilder *rebuilder, const Target *target, const Row *row, const Id *values)
{
    Module *module = rebuilder->module;
    uint32_t same = 1;
    while (same < target->edge_count &&
           (is_memory(row) ? values[same] == *values
                           : resolved(module, values[same]) == resolved(module, *values)))
        same++;
    if (same == target->edge_count)
        return *values;
    if (is_memory(row))
        return ++rebuilder->version;

    Operation phi = operation_for(rebuilder, row, SpvOpPhi);
    phi.count = 2 * target->edge_count;
    VECTOR_RESERVE(rebuilder->arena, rebuilder->operands, phi.count);
    uint32_t *operand = rebuilder->operands.items;
    phi.operands = operand;
    for (uint32_t at = target->first_edge; at; at = rebuilder->edges.items[at].next, values++) {
        *operand++ = *values ? *values : undefined_value(module, phi.type);
        *operand++ = rebuilder->edges.items[at].from;
    }
    return number(rebuilder, &phi);
}

/* Selects. */

static bool is_cheap_arm(const Module *module, const Block *arm, uint32_t *cost)
{
    FOR_EACH_IN_BLOCK(instruction, &module->body, arm)
    {
        OpcodeRow row = row_of(module, instruction);
        if (effect_of(module, row, instruction) == EFFECT_MARKS)
            continue;
        if (!row.result_at || !(value_of(module, instruction[row.result_at])->flags & IS_SPECULATIVE))
            return false;
        uint32_t opcode = opcode_of(instruction);
        *cost += !is_access_chain(opcode) && (opcode < SpvOpVectorShuffle || opcode > SpvOpCopyObject);
    }
    return true;
}

/* Whether each arm is empty, or one block that may run whatever the condition is. */
static bool can_select(const Rebuilder *rebuilder, const Construct *construct, const Target *target)
{
    const Module *module = rebuilder->module;
    const Body *body = &module->body;
    const Block *header = &body->blocks.items[construct->header];
    if (target->edge_count != 2 || tail_of(body, header)[2] & SpvSelectionControlDontFlattenMask)
        return false;
    uint32_t arm_count = 0, cost = 0;
    for (uint32_t at = target->first_edge; at; at = rebuilder->edges.items[at].next) {
        const Block *arm = &body->blocks.items[block_of(module, rebuilder->edges.items[at].from)];
        if (arm != header &&
            (opcode_of(tail_of(body, arm)) != SpvOpBranch || !is_cheap_arm(module, arm, &cost)))
            return false;
        arm_count += arm != header;
    }
    FOR_EACH (const Row, row, rebuilder->rows)
        if (is_memory(row) ||
            scalar_of(module, operation_for(rebuilder, row, SpvOpSelect).type).kind == SCALAR_OTHER)
            return false;
    return construct->header + 1 + arm_count == body->blocks.count && cost <= MOST_SPECULATED;
}

static void move_arms_to_header(Rebuilder *rebuilder, uint32_t header)
{
    Module *module = rebuilder->module;
    Body *body = &module->body;
    uint32_t end = body->blocks.items[header].tail;
    for (uint32_t i = header + 1; i < body->blocks.count; i++) {
        const Block *arm = &body->blocks.items[i];
        uint32_t *start = memmove(body->code.items + end, body->code.items + arm->start,
                                  (arm->tail - arm->start) * sizeof *start);
        end += arm->tail - arm->start;
        FOR_EACH_INSTRUCTION(instruction, start, body->code.items + end)
        {
            if (row_of(module, instruction).result_at) {
                value_of(module, instruction[2])->offset = (uint32_t)(instruction - body->code.items);
                value_of(module, instruction[2])->block = header;
            }
        }
    }
    reopen_block(rebuilder, header, end);
}

/* Before SPIR-V 1.4, each lane has its own condition. */
static Id condition_for(Rebuilder *rebuilder, Id condition, Id type)
{
    enum { SPIRV_1_4 = 0x10400 };
    Module *module = rebuilder->module;
    uint32_t lanes = lane_count(module, type);
    if (!lanes || module->original->words[VERSION_WORD] >= SPIRV_1_4)
        return condition;
    Id vector =
        intern_global(module, &(Operation){SpvOpTypeVector, 0, 0, OPERANDS(bool_type(module), lanes)});
    const Id copies[MOST_LANES] = {condition, condition, condition, condition};
    return number(rebuilder, &(Operation){SpvOpCompositeConstruct, 0, vector, lanes, copies});
}

static void join_by_selects(Rebuilder *rebuilder, const Construct *construct, const Target *target)
{
    const Body *body = &rebuilder->module->body;
    const Block *header = &body->blocks.items[construct->header];
    const uint32_t *branch = terminator_of(body, header);
    Id condition = branch[1];
    Id from_if_true = branch[2] == target->label ? header->label : branch[2];
    uint32_t true_column = rebuilder->edges.items[target->first_edge].from != from_if_true;
    move_arms_to_header(rebuilder, construct->header);
    for (uint32_t i = 0; i < rebuilder->rows.count; i++) {
        const Row *row = &rebuilder->rows.items[i];
        Id if_true = rebuilder->values.items[2 * i + true_column];
        Id if_false = rebuilder->values.items[2 * i + !true_column];
        Operation select = operation_for(rebuilder, row, SpvOpSelect);
        if (if_true && if_false && if_true != if_false) {
            const Id operands[] = {condition_for(rebuilder, condition, select.type), if_true, if_false};
            if_true =
                compute(rebuilder, &(Operation){select.opcode, select.traits, select.type, 3, operands});
        }
        settle_row(rebuilder, row, if_true ? if_true : if_false);
    }
}

/* Arriving. */

/* Nothing breaks out of it. */
static void dissolve_wrapper(const Rebuilder *rebuilder, const Construct *wrapper)
{
    Body *body = &rebuilder->module->body;
    Block *header = &body->blocks.items[wrapper->header];
    Id only_case = terminator_of(body, header)[2];
    header->terminator = header->tail;
    body->code.items[header->tail] = first_word(SpvOpBranch, 2);
    body->code.items[header->tail + 1] = only_case;
}

/* A construct needs its merge block and its continue target even if nothing leads there. */
static void write_unreached(Rebuilder *rebuilder, const Construct *construct, uint32_t target)
{
    const Body *body = &rebuilder->module->body;
    go_back(rebuilder, construct->marks);
    begin_block(rebuilder, rebuilder->targets.items[target].label);
    if (target == construct->merge)
        end_block(rebuilder, SpvOpUnreachable, 0, NULL);
    else
        end_block(rebuilder, SpvOpBranch, OPERANDS(body->blocks.items[construct->header].label));
}

static void join(Rebuilder *rebuilder, const Construct *construct, uint32_t position, const Block *block)
{
    Target target = rebuilder->targets.items[position];
    rebuilder->rows.count = rebuilder->values.count = 0;
    go_back(rebuilder, construct->marks);
    if (target.edge_count > MOST_EDGES)
        spend(rebuilder, SIZE_MAX);
    gather_changes(rebuilder, &target);
    if (block && !is_loop_header(&rebuilder->input, block))
        FOR_EACH_PHI(phi, rebuilder, block)
    gather_phi(rebuilder, &target, phi);
    if (construct->kind == CONSTRUCT_SELECTION && position == construct->merge &&
        can_select(rebuilder, construct, &target)) {
        join_by_selects(rebuilder, construct, &target);
        return;
    }
    begin_block(rebuilder, target.label);
    for (uint32_t i = 0; i < rebuilder->rows.count && rebuilder->steps_left; i++) {
        const Row *row = &rebuilder->rows.items[i];
        settle_row(rebuilder, row,
                   join_values(rebuilder, &target, row, rebuilder->values.items + i * target.edge_count));
    }
}

/* What was true at the end of the last block still is, if that is the only way here. */
static void go_straight_on(Rebuilder *rebuilder, const Target *target, const Block *block)
{
    begin_block(rebuilder, target->label);
    if (block && !is_loop_header(&rebuilder->input, block))
        FOR_EACH_PHI(phi, rebuilder, block)
    set_result(rebuilder, phi,
               incoming_value(rebuilder, phi, rebuilder->edges.items[target->first_edge].source));
}

bool arrive_at(Rebuilder *rebuilder, uint32_t position, const Block *block)
{
    const Target *target = &rebuilder->targets.items[position];
    const Edge *edge = &rebuilder->edges.items[target->first_edge];
    Construct construct = *present_construct(rebuilder);
    bool ends_construct = position == construct.merge;
    if (ends_construct && construct.kind == CONSTRUCT_LOOP)
        close_loop(rebuilder);
    if (construct.kind == CONSTRUCT_WRAPPER && ends_construct && target->edge_count == 1 &&
        edge->depth == construct.depth && !construct.is_returned_from)
        dissolve_wrapper(rebuilder, &construct);
    rebuilder->constructs.count -= ends_construct;

    const Block *last = &rebuilder->module->body.blocks.items[rebuilder->block];
    if (!target->edge_count) {
        write_unreached(rebuilder, &construct, position);
        return false;
    }
    if (target->edge_count == 1 && edge->from == last->label &&
        !(ends_construct && construct.kind == CONSTRUCT_LOOP))
        go_straight_on(rebuilder, target, block);
    else
        join(rebuilder, &construct, position, block);
    if (ends_construct && construct.is_returned_from)
        go_on_returning(rebuilder);
    return rebuilder->is_open;
}
