/* The slots, the trail of their changes, and the blocks that are written. */
#include "backend/optimize/rebuild/rebuilder.h"

static const uint32_t NO_TAIL = UINT32_MAX;

uint32_t add_slot(Rebuilder *rebuilder, Id type, uint16_t traits)
{
    VECTOR_PUSH(rebuilder->arena, rebuilder->slots, (Slot){.type = type, .traits = traits});
    return rebuilder->slots.count - 1;
}

Id read_slot(Rebuilder *rebuilder, uint32_t slot)
{
    const Slot *read = &rebuilder->slots.items[slot];
    return read->value ? resolved(rebuilder->module, read->value)
                       : undefined_value(rebuilder->module, read->type);
}

/* A slot that is younger than the construct does not outlive it. */
void write_slot(Rebuilder *rebuilder, uint32_t slot, Id value)
{
    Slot *written = &rebuilder->slots.items[slot];
    Marks marks = present_construct(rebuilder)->marks;
    if (slot < marks.slots && written->trail_end <= marks.trail) {
        VECTOR_PUSH(rebuilder->arena, rebuilder->trail, (Change){slot, written->value, written->trail_end});
        written->trail_end = rebuilder->trail.count;
    }
    written->value = value;
}

void renew_memory(Rebuilder *rebuilder, Memory memory)
{
    write_slot(rebuilder, memory, ++rebuilder->version);
}

void renew_all_memory(Rebuilder *rebuilder)
{
    for (Memory memory = 0; memory < MEMORY_KIND_COUNT; memory++)
        if (memory != MEMORY_CONSTANT)
            renew_memory(rebuilder, memory);
}

Construct *open_construct(Rebuilder *rebuilder, ConstructKind kind)
{
    Construct outer = *present_construct(rebuilder);
    bool is_breakable = kind != CONSTRUCT_SELECTION && kind != CONSTRUCT_UNROLLED;
    Construct construct = {kind,
                           {rebuilder->trail.count, rebuilder->path.count, rebuilder->slots.count},
                           rebuilder->block,
                           outer.depth + (kind != CONSTRUCT_UNROLLED),
                           is_breakable ? rebuilder->constructs.count : outer.breakable};
    VECTOR_PUSH(rebuilder->arena, rebuilder->constructs, construct);
    if (kind != CONSTRUCT_UNROLLED)
        present_construct(rebuilder)->merge = add_target(rebuilder);
    return present_construct(rebuilder);
}

void go_back(Rebuilder *rebuilder, Marks marks)
{
    while (rebuilder->trail.count > marks.trail) {
        Change change = VECTOR_POP(rebuilder->trail);
        rebuilder->slots.items[change.slot].value = change.value;
        rebuilder->slots.items[change.slot].trail_end = change.trail_end;
    }
    while (rebuilder->path.count > marks.path)
        rebuilder->module->body.blocks.items[VECTOR_POP(rebuilder->path)].dominates = false;
}

/* Targets and edges. */

uint32_t add_target(Rebuilder *rebuilder)
{
    Id label = add_value(rebuilder->module, (Value){.block = DISCARDED, .opcode = SpvOpLabel});
    VECTOR_PUSH(rebuilder->arena, rebuilder->targets, (Target){label, rebuilder->constructs.count - 1});
    return rebuilder->targets.count - 1;
}

static void note_changes(Rebuilder *rebuilder, Marks marks)
{
    if (!spend(rebuilder, rebuilder->trail.count - marks.trail))
        return;
    for (uint32_t i = marks.trail; i < rebuilder->trail.count; i++) {
        uint32_t slot = rebuilder->trail.items[i].slot;
        const Slot *changed = &rebuilder->slots.items[slot];
        if (slot < marks.slots && changed->trail_end == i + 1)
            VECTOR_PUSH(rebuilder->arena, rebuilder->changes, (Change){slot, changed->value});
    }
}

/* The cases of a switch may share a label, and are then one edge. */
Id add_edge(Rebuilder *rebuilder, uint32_t target)
{
    Target *reached = &rebuilder->targets.items[target];
    Id from = rebuilder->module->body.blocks.items[rebuilder->block].label;
    if (rebuilder->edges.items[reached->last_edge].from == from)
        return reached->label;
    Edge edge = {from, present_frame(rebuilder)->source, rebuilder->changes.count,
                 .depth = present_construct(rebuilder)->depth};
    note_changes(rebuilder, rebuilder->constructs.items[reached->construct].marks);
    edge.end_change = rebuilder->changes.count;
    *(reached->edge_count++ ? &rebuilder->edges.items[reached->last_edge].next : &reached->first_edge) =
        rebuilder->edges.count;
    reached->last_edge = rebuilder->edges.count;
    VECTOR_PUSH(rebuilder->arena, rebuilder->edges, edge);
    return reached->label;
}

/* Blocks. */

void begin_block(Rebuilder *rebuilder, Id label)
{
    Body *body = &rebuilder->module->body;
    rebuilder->block = value_of(rebuilder->module, label)->block = body->blocks.count;
    rebuilder->block_version = ++rebuilder->version;
    rebuilder->is_open = true;
    VECTOR_PUSH(rebuilder->arena, body->blocks, (Block){label, body->code.count, NO_TAIL, .dominates = true});
    VECTOR_PUSH(rebuilder->arena, rebuilder->path, rebuilder->block);
}

void begin_tail(Rebuilder *rebuilder)
{
    Body *body = &rebuilder->module->body;
    Block *block = &body->blocks.items[rebuilder->block];
    block->tail = MINIMUM(block->tail, body->code.count);
}

void end_block(Rebuilder *rebuilder, uint32_t opcode, uint32_t count, const uint32_t *operands)
{
    Body *body = &rebuilder->module->body;
    begin_tail(rebuilder);
    body->blocks.items[rebuilder->block].terminator = body->code.count;
    emit_statement(rebuilder, opcode, count, operands);
    rebuilder->is_open = false;
}

void reopen_block(Rebuilder *rebuilder, uint32_t position, uint32_t end)
{
    Body *body = &rebuilder->module->body;
    body->code.count = end;
    body->blocks.count = position + 1;
    body->blocks.items[position].tail = NO_TAIL;
    rebuilder->block = position;
    rebuilder->block_version = ++rebuilder->version;
    rebuilder->is_open = true;
}

void begin_next_block(Rebuilder *rebuilder)
{
    Id label = add_value(rebuilder->module, (Value){.opcode = SpvOpLabel});
    end_block(rebuilder, SpvOpBranch, OPERANDS(label));
    begin_block(rebuilder, label);
}
