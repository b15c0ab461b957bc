/* Ranges of locations or bytes that objects have taken, and whether another collides with them. */
#ifndef SHEEN_SEMANTIC_CLAIMS_H
#define SHEEN_SEMANTIC_CLAIMS_H

#include "semantic/sema.h"

typedef struct Span {
    int first, last;
} Span;

/* What one object takes. Only inputs and outputs have more than a span. */
typedef struct Claim {
    Span span;
    Span components;
    int index;
    Basic basic;
    uint32_t interpolation;
    Location location;
} Claim;

typedef struct Claims {
    VECTOR(Claim) list;
    int highest; /* a claim that begins above this needs no search */
} Claims;

/* Each kind of interface numbers its locations apart. */
typedef enum Interface {
    INTERFACE_INPUT,
    INTERFACE_OUTPUT,
    INTERFACE_UNIFORM,
    INTERFACE_BUFFER,
    INTERFACE_SUBROUTINE,
    INTERFACE_TILE_IMAGE,
    INTERFACE_RAY_PAYLOAD,
    INTERFACE_CALLABLE_DATA,
    INTERFACE_HIT_OBJECT_ATTRIBUTE,
    INTERFACE_COUNT
} Interface;

typedef enum Conflict { NO_CONFLICT, CONFLICT_OVERLAP, CONFLICT_ALIAS } Conflict;

typedef struct Collision {
    Conflict conflict;
    int at;
    Location earlier;
} Collision;

static inline bool spans_overlap(Span a, Span b)
{
    return a.first <= b.last && b.first <= a.last;
}

Collision find_collision(const Claims *claims, const Claim *claim);

/* Records the claim, unless it collides. */
Collision stake(Sema *sema, Claims *claims, Claim claim);

/* INTERFACE_COUNT for a storage that has no locations. */
Interface interface_of(Storage storage);

/* Whether a ray payload, or other data of this storage, has been declared at a location. */
bool location_is_claimed(const Sema *sema, Storage storage, int location);

#endif
