/* Source texts and locations in them.
 *
 * Each text read gets a range of one 32-bit space, so a location is a single number. It becomes a
 * file, line and column only when it is printed. */
#ifndef SHEEN_SUPPORT_SOURCE_H
#define SHEEN_SUPPORT_SOURCE_H

#include "support/vector.h"

typedef uint32_t Location;

enum { NO_LOCATION = 0, UNKNOWN_LOCATION = 1 /* printed as 0:0 */ };

/* Some nodes have no location, but a message about one still shows a place. */
static inline Location or_unknown(Location location)
{
    return location == NO_LOCATION ? UNKNOWN_LOCATION : location;
}

/* Added to a location, this gives the place just before its character: column 0, if it starts a line. */
#define JUST_BEFORE UINT32_C(0x80000000)

static inline Location character_at(Location location)
{
    return location & ~JUST_BEFORE;
}

/* A location as people see it, after #line. */
typedef struct Position {
    const char *file; /* null where the source string is known by its number */
    int string;
    int line;   /* from 1; 0 for NO_LOCATION */
    int column; /* from 1; at the end of the text, the length of its last line */
} Position;

/* From the line `physical_line` (counted from 0) on, lines count from `position`. */
typedef struct Renumbering {
    uint32_t physical_line;
    uint32_t part; /* how many of the source's parts had begun at the directive */
    Position position;
} Renumbering;

/* Where one of the strings that make up a shader begins, after the first (section 3.2). */
typedef struct SourcePart {
    uint32_t offset;
    const char *name; /* or null */
} SourcePart;

typedef VECTOR(SourcePart) SourceParts;

/* One reading of a text: a file included twice is two sources. */
typedef struct Source {
    const char *text;
    uint32_t length;
    uint32_t skipped;             /* the bytes of a byte order mark before `text` */
    Location start;               /* of the first byte; start + length is the end of the text */
    Location included_from;       /* NO_LOCATION unless it was included */
    const char *path;             /* null for text from memory */
    VECTOR(uint32_t) line_starts; /* found on first need */
    VECTOR(Renumbering) renumberings;
    SourceParts parts;
    uint32_t recent_line; /* most look-ups are near the one before */
} Source;

typedef struct SourceMap {
    Arena *arena;
    VECTOR(Source *) sources;
} SourceMap;

/* Adds a text that outlives the map, whose first line is `first`. Null if locations have run out. */
Source *source_add(SourceMap *map, const char *text, size_t length, Position first);

/* Carries out #line: the line after the one that holds `location` is `next`. */
void source_renumber(SourceMap *map, Location location, Position next);

/* The source that holds a location, or null for NO_LOCATION and UNKNOWN_LOCATION. */
Source *source_at(const SourceMap *map, Location location);

Position source_position(const SourceMap *map, Location location);

#endif
