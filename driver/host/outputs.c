/* An output is written under a temporary name beside the file that it replaces, and then renamed. */
#ifndef _WIN32
#define _DEFAULT_SOURCE
#endif

#include "driver/host/outputs.h"

#include "driver/host/platform.h"
#include "driver/text.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { MOST_LINKS = 40, MOST_TEMPORARY_NAMES = 100 };

/* Where a path leads. */
typedef struct Target {
    const char *path; /* null for what cannot be replaced */
    bool exists;
    struct stat status;
} Target;

static int folder_length(const char *path)
{
    return (int)(path_file_name(path) - path);
}

#ifdef _WIN32

static const int ending_signals[] = {SIGINT, SIGTERM, SIGBREAK};

static void prepare_other_signals(void)
{
}

static Target find_target(Arena *arena, const char *path)
{
    char *whole = _fullpath(arena_allocate_raw(arena, PATH_SIZE), path, PATH_SIZE);
    Target target = {whole};
    target.exists = find_status(path, &target.status);
    if (!whole || text_starts_with(whole, "\\\\.\\") || (target.exists && !S_ISREG(target.status.st_mode)))
        target.path = NULL;
    return target;
}

static const char *identity_of(Arena *arena, const char *path)
{
    return strlwr(arena_copy_text(arena, path, strlen(path)));
}

static bool copy_permissions(int file, const struct stat *old)
{
    (void)file, (void)old;
    return true;
}

#else

static const int ending_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGALRM, SIGTERM, SIGXCPU};

/* Unlike SIG_IGN, other programs do not inherit this. */
static void let_pass(int number)
{
    (void)number;
}

/* A file that grows past its limit is then an error of write(). */
static void prepare_other_signals(void)
{
    signal(SIGXFSZ, let_pass);
    signal(SIGCHLD, SIG_DFL);
}

/* Such as /dev/stdout leads to: whoever opened that file would not see one that replaced it. */
static bool names_descriptor(const char *path)
{
    return text_starts_with(path, "/dev/fd/") || text_starts_with(path, "/proc/");
}

static Target find_target(Arena *arena, const char *path)
{
    for (int links = 0; links < MOST_LINKS && !names_descriptor(path); links++) {
        Target target = {path};
        target.exists = lstat(path, &target.status) == 0;
        if (!target.exists || S_ISREG(target.status.st_mode))
            return target;
        char link[PATH_SIZE];
        long length = readlink(path, link, sizeof link);
        if (length <= 0)
            break;
        path = arena_format(arena, "%.*s%.*s", link[0] == '/' ? 0 : folder_length(path), path, (int)length,
                            link);
    }
    return (Target){0};
}

static const char *identity_of(Arena *arena, const char *path)
{
    struct stat folder;
    if (stat(arena_format(arena, "%.*s.", folder_length(path), path), &folder) != 0)
        return path;
    return arena_format(arena, "%ju %ju %s", (uintmax_t)folder.st_dev, (uintmax_t)folder.st_ino,
                        path_file_name(path));
}

/* Only some users may give a file away, and only some file systems have modes. */
static bool copy_permissions(int file, const struct stat *old)
{
    bool has_group = fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    return fchmod(file, old->st_mode & (has_group ? 07777 : 0777)) == 0;
}

#endif

/* Signals. */

enum { ONE_WRITER = 256, EXIT_BY_SIGNAL = 128 };

/* ONE_WRITER for each temporary file that may exist, plus the number of a signal that has come. */
static atomic_int guard;

static void end_if_due(int state)
{
    if (state > 0 && state < ONE_WRITER) {
        signal(state, SIG_DFL);
        raise(state);
    }
}

static void defer_signal(int number)
{
    int state = atomic_load(&guard);
    while (state % ONE_WRITER == 0 && !atomic_compare_exchange_weak(&guard, &state, state + number))
        continue;
    end_if_due(state % ONE_WRITER ? state : state + number);
}

/* Once a signal has come, the last writer ends the process, and the others wait for that. */
static void end_writing(void)
{
    int state = atomic_fetch_sub(&guard, ONE_WRITER) - ONE_WRITER;
    end_if_due(state);
    if (state % ONE_WRITER == 0)
        return;
    while (atomic_load(&guard) > ONE_WRITER)
        sleep(1);
    _Exit(EXIT_BY_SIGNAL + state % ONE_WRITER); /* A container's first process outlives its own signals. */
}

static void begin_writing(void)
{
    if (atomic_fetch_add(&guard, ONE_WRITER) % ONE_WRITER)
        end_writing();
}

void output_prepare_signals(void)
{
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        if (signal(ending_signals[i], defer_signal) == SIG_IGN)
            signal(ending_signals[i], SIG_IGN);
    }
    prepare_other_signals();
}

/* Writing. */

static bool write_in_place(const char *path, const void *bytes, size_t length)
{
    int file = open_descriptor(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    return file >= 0 && close_after(file, write_all(file, bytes, length));
}

static bool replace(const Target *target, const char *temporary, const void *bytes, size_t length)
{
    int file = open_descriptor(temporary, O_WRONLY | O_CREAT | O_EXCL,
                               target->exists ? target->status.st_mode & 0777 : 0666);
    if (file < 0)
        return false;
    bool is_written = write_all(file, bytes, length);
    if (is_written && target->exists)
        copy_permissions(file, &target->status);
    if (close_after(file, is_written) && rename_over(temporary, target->path))
        return true;
    int error = errno;
    remove_file(temporary);
    errno = error;
    return false;
}

bool output_write(Arena *arena, const char *path, const void *bytes, size_t length)
{
    Target target = find_target(arena, path);
    if (!target.path)
        return write_in_place(path, bytes, length);
    const char *folder = arena_copy_text(arena, target.path, (size_t)folder_length(target.path));
    bool is_written = false, is_taken = true;
    for (unsigned attempt = 0; is_taken && attempt < MOST_TEMPORARY_NAMES; attempt++) {
        /* The process and the arena's address tell concurrent writers apart. */
        const char *temporary = arena_format(arena, "%s.sheen-%d-%u", folder, (int)getpid(),
                                             (unsigned)(uintptr_t)arena + attempt);
        begin_writing();
        is_written = replace(&target, temporary, bytes, length);
        is_taken = !is_written && errno == EEXIST;
        /* A file can be writable in a folder that is not, or be a mount of its own. */
        if (!is_written && (errno == EACCES || errno == EPERM || errno == EROFS || errno == EBUSY))
            is_written = write_in_place(path, bytes, length);
        end_writing();
    }
    return is_written;
}

const char *output_identity(Arena *arena, const char *path)
{
    Target target = find_target(arena, path);
    return target.path ? identity_of(arena, target.path) : NULL;
}
