/* Finds included files on disk, by the rules of either dialect. */
#ifndef SHEEN_DRIVER_HOST_INCLUDE_SEARCH_H
#define SHEEN_DRIVER_HOST_INCLUDE_SEARCH_H

#include "sheen.h"
#include "support/buffer.h"
#include "support/map.h"
#include "support/name.h"
#include "support/vector.h"

typedef VECTOR(const char *) Words;

/* The caller sets the first group of fields, and leaves the rest zero. */
typedef struct IncludeSearch {
    Arena *arena;
    bool is_glslc;
    Words folders;
    Words named; /* on the command line, and so first sought from the working directory */
    bool (*open)(void *user, const char *path, sheen_include *include); /* or null, to read the disk */
    void *user;

    Words includers; /* by depth, outermost first */
    Buffer path;
    NameTable paths;
    Map files; /* from a path to its Buffer, which has no arena if the file is missing */
} IncludeSearch;

/* As a sheen_include_callback, but it may run out of memory. */
bool include_search_find(IncludeSearch *search, sheen_include *include);

#endif
