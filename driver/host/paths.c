#ifndef _WIN32
#define _DEFAULT_SOURCE
#endif

#include "driver/host/paths.h"

#include "driver/host/platform.h"
#include "driver/text.h"

#include <dirent.h>
#include <stdlib.h>

#ifdef _WIN32
enum { IS_WINDOWS = true };
#define realpath(path, room) _fullpath(room, path, PATH_SIZE)
#define lstat stat
#else
enum { IS_WINDOWS = false };
#endif

bool is_path_separator(char character)
{
    return character == '/' || (IS_WINDOWS && character == '\\');
}

bool path_has_drive(const char *path)
{
    return IS_WINDOWS && is_letter(path[0]) && path[1] == ':';
}

bool path_is_absolute(const char *path)
{
    return is_path_separator(path[0]) || path_has_drive(path);
}

const char *path_in(Arena *arena, const char *folder, const char *path)
{
    if (path_is_absolute(path))
        return path;
    return arena_format(arena, "%s%s%s", folder,
                        *folder && is_path_separator(folder[strlen(folder) - 1]) ? "" : "/", path);
}

const char *path_parent(Arena *arena, const char *path)
{
    size_t root = path_has_drive(path) ? strlen("c:/") : 1, end = strlen(path);
    if (end <= root || !path_is_absolute(path))
        return NULL;
    while (end > root && !is_path_separator(path[--end]))
        continue;
    return arena_copy_text(arena, path, end);
}

/* Editors write a drive's letter in either case. */
const char *path_of_folder(Arena *arena, const char *path)
{
    char room[PATH_SIZE];
    if (strlen(path) >= PATH_SIZE || !realpath(path, room))
        return path;
    for (char *at = room; *at; at++)
        *at = is_path_separator(*at) ? '/' : at == room && path_has_drive(room) ? lower_case(*at) : *at;
    return arena_copy_text(arena, room, strlen(room));
}

/* URIs. */

const char *path_to_uri(Arena *arena, const char *path)
{
    Buffer uri = {.arena = arena};
    bool has_host = IS_WINDOWS && is_path_separator(path[0]) && is_path_separator(path[1]);
    buffer_add(&uri, has_host                 ? "file:"
                     : path_has_drive(path)   ? "file:///"
                     : path_is_absolute(path) ? "file://"
                                              : "");
    for (const char *at = path; *at; at++) {
        if (is_word_character(*at) || strchr("/-.~", *at) || (at == path + 1 && path_has_drive(path)))
            buffer_add_character(&uri, *at);
        else
            buffer_format(&uri, is_path_separator(*at) ? "/" : "%%%02X", (unsigned char)*at);
    }
    return buffer_text(&uri);
}

const char *uri_to_path(Arena *arena, const char *uri)
{
    if (!text_is_in_any_case(arena_copy_text(arena, uri, strcspn(uri, ":")), "file") || !strchr(uri, ':'))
        return NULL;
    uri += strlen("file:");
    uri += text_starts_with(uri, "///")            ? strlen("//")
           : text_starts_with(uri, "//localhost/") ? strlen("//localhost")
                                                   : 0;
    Buffer path = {.arena = arena};
    for (; *uri; uri++) {
        bool is_escape = *uri == '%' && strspn(uri + 1, "0123456789abcdefABCDEF") >= 2;
        buffer_add_character(&path,
                             is_escape ? (char)strtol((char[]){uri[1], uri[2], '\0'}, NULL, 16) : *uri);
        uri += is_escape ? 2 : 0;
    }
    const char *text = buffer_text(&path);
    return *text != '/' ? NULL : path_has_drive(text + 1) ? text + 1 : text;
}

/* The file system. */

Stamp path_stamp(const char *path)
{
    struct stat status;
    if (!find_status(path, &status) || !S_ISREG(status.st_mode))
        return (Stamp){0};
    Stamp stamp = {(int64_t)status.st_mtime, (int64_t)status.st_size, (int64_t)status.st_ino << 1 | 1};
#if defined(__linux__)
    stamp.time = stamp.time * 1000000000 + status.st_mtim.tv_nsec;
#endif
    return stamp;
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const FolderEntry *)a)->name, ((const FolderEntry *)b)->name);
}

static FolderEntry describe_entry(Arena *arena, const char *folder, const struct dirent *found)
{
    FolderEntry entry = {arena_copy_text(arena, found->d_name, strlen(found->d_name))};
#ifdef DT_REG
    entry.is_folder = found->d_type == DT_DIR;
    if (found->d_type == DT_REG || entry.is_folder)
        return entry;
#endif
    const char *path = path_in(arena, folder, entry.name);
    struct stat status;
    entry.is_folder = find_status(path, &status) && S_ISDIR(status.st_mode);
    entry.is_link = entry.is_folder && lstat(path, &status) == 0 && !S_ISDIR(status.st_mode);
    return entry;
}

FolderEntries list_folder(Arena *arena, const char *path)
{
    FolderEntries entries = {0};
    DIR *folder = opendir(path);
    if (!folder)
        return entries;
    for (const struct dirent *found; (found = readdir(folder));)
        if (found->d_name[0] != '.')
            VECTOR_PUSH(arena, entries, describe_entry(arena, path, found));
    closedir(folder);
    VECTOR_SORT(arena, entries, compare_entries);
    return entries;
}

const char *find_program(Arena *arena, const char *name)
{
    const char *folders = getenv("PATH");
    for (size_t length; folders && *folders; folders += length + (folders[length] != '\0')) {
        length = strcspn(folders, IS_WINDOWS ? ";" : ":");
        const char *path =
            arena_format(arena, "%.*s/%s%s", (int)length, folders, name, IS_WINDOWS ? ".exe" : "");
        if (length && path_is_absolute(path) && path_is_file(path))
            return path;
    }
    return NULL;
}
