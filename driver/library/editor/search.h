/* Following one spelling through several shaders. Each is compiled in turn, and leaves only its sightings. */
#ifndef SHEEN_DRIVER_LIBRARY_EDITOR_SEARCH_H
#define SHEEN_DRIVER_LIBRARY_EDITOR_SEARCH_H

#include "driver/library/editor/editor.h"

/* A file that holds the spelling. */
typedef struct SearchedFile {
    const Name *name;
    const char *text;
    size_t length;
    Map places;               /* by offset, plus one */
    VECTOR(uint32_t) readers; /* the shaders that read it */
} SearchedFile;

/* Where the spelling is written. Places that stand for one thing are joined in a group. */
typedef struct Place {
    SearchedFile *file; /* null for the one that stands for all built-ins */
    size_t start;
    struct Place *group; /* towards the group's head, whose own is null */
    bool is_sought;      /* of a head */
    bool is_chosen, declares;
    const struct Sighting *latest;
} Place;

/* What one shader makes of a place. */
typedef struct Sighting {
    uint32_t shader;
    Place *place, *declaration;
    const SearchedFile *scope_file; /* null at global scope */
    size_t scope_start, scope_end;
    EntityKind kind;
    bool declares, is_pasted;
    const char *objection; /* to renaming it: a row of the catalogue, or null */
} Sighting;

/* What renaming must leave as it is. */
typedef struct Meaning {
    uint64_t hash; /* of what each name stands for */
    uint32_t error_count;
} Meaning;

typedef struct Search {
    const sheen_source *shaders;
    size_t count;
    const char *file;
    size_t offset;
    const char *new_name;

    sheen_workspace *workspace;
    sheen_result *compiled; /* held here, so that running out of memory frees it */
    sheen_result *result;
    Arena *arena;
    const Name *word;
    Place *start, builtin;
    Map files_by_name;
    VECTOR(SearchedFile *) files;
    VECTOR(Sighting *) sightings;
    VECTOR(Place *) chosen;
    Meaning *meanings; /* by shader */
} Search;

/* Runs `work` on a new result, and frees what else the search took. */
sheen_result *run_search(Search *search, Work *work);

/* Fills in the sightings, and marks the groups that are sought. With `joins_uses`, all that one place may
 * stand for is one group. False if there is no name at the start. */
bool gather_sightings(Search *search, sheen_result *result, bool joins_uses);

/* Compiles into `compiled`. Null if it has no unit. */
const Unit *compile_shader(Search *search, size_t shader, Probe *probe);

Meaning meaning_of(const Unit *unit);
Place *place_at(Search *search, SearchedFile *file, size_t offset);
bool is_sought(Place *place);
void choose_place(Search *search, Place *place);

/* Sorts the chosen places, and makes them the result's uses. */
void publish_places(Search *search);

/* objections.c: by entity, why it cannot be renamed, or null. */
const char **find_objections(const Unit *unit);

#endif
