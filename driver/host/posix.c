/* The operating-system calls for Linux, macOS and their like. */
#ifndef _WIN32
#define _GNU_SOURCE
#define _DARWIN_C_SOURCE

#include "driver/host/platform.h"

#include <poll.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>

#ifndef __linux__
extern char **environ;
#endif

/* Files. */

int open_descriptor(const char *path, int flags, unsigned mode)
{
    return open(path, flags | O_CLOEXEC, mode);
}

bool find_status(const char *path, struct stat *status)
{
    return stat(path, status) == 0;
}

void remove_file(const char *path)
{
    unlink(path);
}

bool rename_over(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

/* Where the system can, it is in memory only. */
int temporary_file(void)
{
#ifdef MFD_CLOEXEC
    return memfd_create("sheen", MFD_CLOEXEC);
#else
    FILE *stream = tmpfile();
    if (!stream)
        return -1;
    int file = fcntl(fileno(stream), F_DUPFD_CLOEXEC, 0);
    fclose(stream);
    return file;
#endif
}

const char *system_working_directory(Arena *arena)
{
    const char *path = getcwd(arena_allocate_raw(arena, PATH_SIZE), PATH_SIZE);
    return path ? path : "";
}

/* Streams. */

int descriptor_of(Stream stream)
{
    return (int)stream;
}

bool system_has_input(void)
{
    return poll(&(struct pollfd){STREAM_INPUT, POLLIN}, 1, 0) > 0;
}

bool system_write_stream(Stream stream, const void *bytes, size_t length)
{
    return write_all((int)stream, bytes, length);
}

bool system_is_terminal(Stream stream)
{
    return isatty((int)stream);
}

bool system_wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return !(refusal && *refusal) && terminal && strcmp(terminal, "dumb") != 0;
}

/* Threads and programs. */

static void *thread_main(void *pool)
{
    take_tasks(pool);
    return NULL;
}

/* Some C libraries give a thread less stack than the compiler may need. */
bool start_thread(Thread *thread, void *pool)
{
    enum { STACK_SIZE = 8 << 20 };
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    bool started = pthread_create(thread, &attributes, thread_main, pool) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void join_thread(Thread thread)
{
    pthread_join(thread, NULL);
}

void hold_lock(Lock *lock)
{
    pthread_mutex_lock(lock);
}

void release_lock(Lock *lock)
{
    pthread_mutex_unlock(lock);
}

unsigned system_processor_count(void)
{
#ifdef _SC_NPROCESSORS_ONLN
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (unsigned)count : 1;
#else
    return 1;
#endif
}

Ending run_on_files(Arena *arena, const char *const *arguments, const int files[3])
{
    (void)arena;
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0)
        return (Ending){ENDING_UNKNOWN, ENOMEM};
    for (int stream = STREAM_INPUT; stream <= STREAM_ERROR; stream++)
        posix_spawn_file_actions_adddup2(&actions, files[stream], stream);
    pid_t child = 0;
    int error = posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        return (Ending){ENDING_NOT_STARTED, error};
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) /* as when the process ignores SIGCHLD */
            return (Ending){ENDING_UNKNOWN, errno};
    }
    return WIFEXITED(status) ? (Ending){ENDING_EXITED, WEXITSTATUS(status)}
                             : (Ending){ENDING_KILLED, WTERMSIG(status)};
}

/* Memory. */

#if defined(__GLIBC__) && defined(__linux__)

#include <malloc.h>
#include <sys/resource.h>

/* Page faults are a quarter of the time of a large shader, and most of what the threads of a batch
 * wait for. So the heap takes its addresses at once and never gives memory back, and past what a
 * small shader needs, it uses huge pages. */
void system_prepare_heap(void)
{
    enum {
        SMALL_SHADER_SIZE = 1 << 18,
        HUGE_PAGE_SIZE = 2 << 20,
        OWN_MAPPING_SIZE = 4 << 20,
        STEP = 16 << 20
    };
    struct rlimit addresses, data;
    bool is_unlimited = getrlimit(RLIMIT_AS, &addresses) == 0 && addresses.rlim_cur == RLIM_INFINITY &&
                        getrlimit(RLIMIT_DATA, &data) == 0 && data.rlim_cur == RLIM_INFINITY;
    int heap_size = is_unlimited ? 48 * STEP : 2 * STEP;
    uintptr_t small_end = (uintptr_t)sbrk(0) + SMALL_SHADER_SIZE;
    sbrk((intptr_t)(-small_end % HUGE_PAGE_SIZE));
    char *start = sbrk(0);
    mallopt(M_TOP_PAD, heap_size);
    mallopt(M_TRIM_THRESHOLD, heap_size + 2 * STEP);
    mallopt(M_MMAP_THRESHOLD, OWN_MAPPING_SIZE);
    void *volatile first = malloc(1);
    free(first);
    mallopt(M_TOP_PAD, STEP);
    char *end = sbrk(0);
    if (end - start >= heap_size)
        madvise(start + SMALL_SHADER_SIZE, (size_t)(end - start) - SMALL_SHADER_SIZE, MADV_HUGEPAGE);
}

#else

void system_prepare_heap(void)
{
}

#endif

#endif
