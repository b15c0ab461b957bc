/* Handing out the locations that a shader leaves open (sections 4.4.1 to 4.4.3). */
#ifndef SHEEN_BACKEND_LINK_LOCATIONS_H
#define SHEEN_BACKEND_LINK_LOCATIONS_H

#include "backend/link/link.h"

typedef struct Range {
    int first, count;
} Range;

typedef VECTOR(Range) Ranges;

/* Adds the locations that an input or an output names, itself or in its members. */
void add_named_ranges(Arena *arena, Ranges *ranges, const Variable *variable, const Language *language);

/* The inputs or the outputs of a stage, or the uniforms of a program. */
typedef struct LocationSpace {
    Arena *arena;
    Ranges named;    /* in order */
    uint32_t passed; /* how many of those lie before `next` */
    int next;        /* locations only ever count up. Imitates LOCATIONS_COUNT_UP. */
    Map by_name;     /* to the Range of what has that name */
} LocationSpace;

/* `consumer` is the next stage, or null; `outputs` are those of the stage before, all placed, or empty. */
LocationSpace output_space(Arena *arena, const Unit *unit, const Unit *consumer);
LocationSpace input_space(Arena *arena, const Unit *unit, const LocationSpace *outputs);
LocationSpace uniform_space(const Program *program, const MapOptions *options);

/* Each is the location for a variable that names none, or NO_PLACE if it takes none. */
enum { NO_PLACE = -1 };
int place_in_interface(LocationSpace *space, const Variable *variable, const Language *language);
int place_uniform(LocationSpace *space, const Variable *variable, const Language *language);

#endif
