/* Parting and joining paths. The work at a fork is in proportion to what its branches set. */
#include "backend/passes/warnings/flow.h"

void set_parts(Flow *flow, Local *local, Parts parts)
{
    if (parts & ~local->surely_set) {
        VECTOR_PUSH(flow->arena, flow->trail, (Change){local, local->surely_set, ++flow->clock});
        local->surely_set |= parts;
    }
}

Join begin_join(const Flow *flow)
{
    return (Join){.fork = flow->trail.count};
}

static uint32_t time_at(const Flow *flow, uint32_t length)
{
    return length > 0 && length <= flow->trail.count ? flow->trail.items[length - 1].time : 0;
}

static void keep_common_parts(const Flow *flow, Join *join)
{
    /* If nothing has been undone since the last path arrived, this one has set no less. */
    if (time_at(flow, join->last_length) == join->last_time)
        return;
    uint32_t kept = 0;
    FOR_EACH (Change, change, join->common) {
        change->parts &= change->local->surely_set;
        if (change->parts)
            join->common.items[kept++] = *change;
    }
    join->common.count = kept;
}

static void take_all_parts(Flow *flow, Join *join)
{
    for (uint32_t i = join->fork; i < flow->trail.count; i++) {
        Local *local = flow->trail.items[i].local;
        VECTOR_PUSH(flow->arena, join->common, (Change){local, local->surely_set});
    }
}

void arrive(Flow *flow, Join *join)
{
    if (!flow->is_dead) {
        if (join->is_reached)
            keep_common_parts(flow, join);
        else
            take_all_parts(flow, join);
        join->is_reached = true;
        join->last_length = flow->trail.count;
        join->last_time = time_at(flow, flow->trail.count);
    }
    join->is_named |= !flow->is_jumped;
    flow->is_dead = flow->is_jumped = true;
}

void return_to_fork(Flow *flow, const Join *join, Sketch decider)
{
    while (flow->trail.count > join->fork) {
        Change change = VECTOR_POP(flow->trail);
        change.local->surely_set = change.parts;
        /* A flag that is set in the same branch tells as much as the condition. */
        change.local->decided_by |= decider | flow->written;
    }
}

void leave_join(Flow *flow, const Join *join, Sketch decider)
{
    return_to_fork(flow, join, decider);
    FOR_EACH (const Change, change, join->common)
        set_parts(flow, change->local, change->parts);
    flow->is_dead = !join->is_reached;
    flow->is_jumped = !join->is_named;
}
