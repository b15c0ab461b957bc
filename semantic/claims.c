/* Finding collisions between claims. */
#include "semantic/claims.h"

/* Section 4.4.1: those that share a location have the same kind and width of number. */
static bool may_alias(Basic a, Basic b)
{
    return a == b || (basic_is_integer(a) && basic_is_integer(b) && basic_bits(a) == basic_bits(b));
}

static Conflict conflict_between(const Claim *a, const Claim *b)
{
    if (!spans_overlap(a->span, b->span))
        return NO_CONFLICT;
    if (spans_overlap(a->components, b->components) && a->index == b->index)
        return CONFLICT_OVERLAP;
    return may_alias(a->basic, b->basic) && a->interpolation == b->interpolation ? NO_CONFLICT
                                                                                 : CONFLICT_ALIAS;
}

Collision find_collision(const Claims *claims, const Claim *claim)
{
    if (claim->span.first > claims->highest)
        return (Collision){NO_CONFLICT};
    FOR_EACH (const Claim, earlier, claims->list) {
        Conflict conflict = conflict_between(earlier, claim);
        if (conflict)
            return (Collision){conflict, MAXIMUM(earlier->span.first, claim->span.first), earlier->location};
    }
    return (Collision){NO_CONFLICT};
}

Collision stake(Sema *sema, Claims *claims, Claim claim)
{
    Collision collision = find_collision(claims, &claim);
    if (!collision.conflict) {
        VECTOR_PUSH(sema->arena, claims->list, claim);
        claims->highest = MAXIMUM(claims->highest, claim.span.last);
    }
    return collision;
}

Interface interface_of(Storage storage)
{
    switch (storage) {
    case STORAGE_UNIFORM: return INTERFACE_UNIFORM;
    case STORAGE_BUFFER: return INTERFACE_BUFFER;
    case STORAGE_SUBROUTINE_UNIFORM: return INTERFACE_SUBROUTINE;
    case STORAGE_TILE_IMAGE: return INTERFACE_TILE_IMAGE;
    case STORAGE_RAY_PAYLOAD:
    case STORAGE_RAY_PAYLOAD_IN: return INTERFACE_RAY_PAYLOAD;
    case STORAGE_CALLABLE_DATA:
    case STORAGE_CALLABLE_DATA_IN: return INTERFACE_CALLABLE_DATA;
    case STORAGE_HIT_OBJECT_ATTRIBUTE_NV:
    case STORAGE_HIT_OBJECT_ATTRIBUTE_EXT: return INTERFACE_HIT_OBJECT_ATTRIBUTE;
    default:
        return storage_pipe(storage) == PIPE_INPUT    ? INTERFACE_INPUT
               : storage_pipe(storage) == PIPE_OUTPUT ? INTERFACE_OUTPUT
                                                      : INTERFACE_COUNT;
    }
}

bool location_is_claimed(const Sema *sema, Storage storage, int location)
{
    Claim claim = {.span = {location, location}};
    return find_collision(&sema->locations[interface_of(storage)], &claim).conflict != NO_CONFLICT;
}
