/* Paths and folders. The paths that are made here have `/` between their steps, on every system. */
#ifndef SHEEN_DRIVER_HOST_PATHS_H
#define SHEEN_DRIVER_HOST_PATHS_H

#include "support/buffer.h"
#include "support/vector.h"

/* A backslash, and a letter and a colon, mean something only on Windows. */
bool is_path_separator(char character);
bool path_has_drive(const char *path);

bool path_is_absolute(const char *path);

/* `path` itself if it is absolute. */
const char *path_in(Arena *arena, const char *folder, const char *path);

/* The folder that holds it; null for a root. */
const char *path_parent(Arena *arena, const char *path);

/* One spelling for all routes to a folder, whether it exists or not. */
const char *path_of_folder(Arena *arena, const char *path);

/* RFC 3986 and 8089: a relative reference, or a file URI for an absolute path. */
const char *path_to_uri(Arena *arena, const char *path);

/* Null for a URI of anything but a file. */
const char *uri_to_path(Arena *arena, const char *uri);

/* What shows that a file has changed. All zeros for anything but a regular file. */
typedef struct Stamp {
    int64_t time, size, number;
} Stamp;

Stamp path_stamp(const char *path);

static inline bool path_is_file(const char *path)
{
    return path_stamp(path).number != 0;
}

typedef struct FolderEntry {
    const char *name;
    bool is_folder, is_link;
} FolderEntry;

typedef VECTOR(FolderEntry) FolderEntries;

/* In order of name, without those that are hidden. */
FolderEntries list_folder(Arena *arena, const char *path);

/* Its path, from the absolute folders of the PATH; or null. */
const char *find_program(Arena *arena, const char *name);

#endif
