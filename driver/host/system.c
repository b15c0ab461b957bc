/* The operating-system calls, for POSIX and for Windows. The two differ in the first half only. */
#ifndef _WIN32
#define _DEFAULT_SOURCE
#endif

#include "driver/host/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { READ_SIZE = 16384, LARGEST_TRANSFER = 1 << 30, MOST_THREADS = 256, PATH_SIZE = 4096 };

static void take_tasks(void *pool);

#ifdef _WIN32

#include <direct.h>
#include <io.h>
#include <process.h>
#include <windows.h>

#define OPEN_FLAGS (O_BINARY | O_NOINHERIT)
#define lstat stat

typedef HANDLE Thread;
typedef SRWLOCK Lock;
#define LOCK_INITIALIZER SRWLOCK_INIT

static DWORD WINAPI thread_main(void *pool)
{
    take_tasks(pool);
    return 0;
}

static bool start_thread(Thread *thread, void *pool)
{
    *thread = CreateThread(NULL, 0, thread_main, pool, 0, NULL);
    return *thread != NULL;
}

static void join_thread(Thread thread)
{
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

static void hold(Lock *lock)
{
    AcquireSRWLockExclusive(lock);
}

static void release(Lock *lock)
{
    ReleaseSRWLockExclusive(lock);
}

unsigned system_processor_count(void)
{
    SYSTEM_INFO information;
    GetSystemInfo(&information);
    return information.dwNumberOfProcessors;
}

static bool replace_file(const char *from, const char *to)
{
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}

static int descriptor_of(Stream stream)
{
    setmode((int)stream, O_BINARY);
    return (int)stream;
}

/* The arguments are sheen's own, and need no quoting. */
static int run_on_files(Arena *arena, const char *const *arguments, const int files[3])
{
    Buffer line = {.arena = arena};
    for (; *arguments; arguments++)
        buffer_format(&line, "%s ", *arguments);
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = (HANDLE)_get_osfhandle(files[STREAM_INPUT]),
                          .hStdOutput = (HANDLE)_get_osfhandle(files[STREAM_OUTPUT]),
                          .hStdError = (HANDLE)_get_osfhandle(files[STREAM_ERROR])};
    PROCESS_INFORMATION child;
    errno = ENOENT;
    if (!CreateProcessA(NULL, buffer_text(&line), NULL, NULL, TRUE, 0, NULL, NULL, &start, &child))
        return -1;
    DWORD status = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return status == 0 ? 0 : 1;
}

#else

#include <pthread.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#define OPEN_FLAGS O_CLOEXEC

extern char **environ;

typedef pthread_t Thread;
typedef pthread_mutex_t Lock;
#define LOCK_INITIALIZER PTHREAD_MUTEX_INITIALIZER

static void *thread_main(void *pool)
{
    take_tasks(pool);
    return NULL;
}

/* Some C libraries give a thread less stack than the compiler may need. */
static bool start_thread(Thread *thread, void *pool)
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

static void join_thread(Thread thread)
{
    pthread_join(thread, NULL);
}

static void hold(Lock *lock)
{
    pthread_mutex_lock(lock);
}

static void release(Lock *lock)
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

static bool replace_file(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

static int descriptor_of(Stream stream)
{
    return (int)stream;
}

static int run_on_files(Arena *arena, const char *const *arguments, const int files[3])
{
    (void)arena;
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0)
        return -1;
    for (int stream = STREAM_INPUT; stream <= STREAM_ERROR; stream++)
        posix_spawn_file_actions_adddup2(&actions, files[stream], stream);
    pid_t child = 0;
    int error = posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error) {
        errno = error;
        return -1;
    }
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

#endif

#if defined(__GLIBC__) && defined(__linux__)

#include <malloc.h>
#include <sys/mman.h>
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

/* Reading and writing. */

static bool read_all(int file, Buffer *contents)
{
    struct stat status;
    size_t size = fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
    size_t end = contents->length + size;
    if (size)
        buffer_grow(contents, size + 2);
    for (;;) {
        if (contents->capacity - contents->length < 2)
            buffer_grow(contents, READ_SIZE);
        size_t room = MINIMUM(contents->capacity - contents->length - 1, LARGEST_TRANSFER);
        long count = read(file, contents->bytes + contents->length, (unsigned)room);
        if (count > 0)
            contents->length += (size_t)count;
        else if (count == 0 || errno != EINTR)
            return count == 0;
        /* There was room for more, so a file that has given its stated size has ended. */
        if (size && contents->length == end)
            return true;
    }
}

static bool write_all(int file, const char *bytes, size_t length)
{
    while (length > 0) {
        long count = write(file, bytes, (unsigned)MINIMUM(length, LARGEST_TRANSFER));
        if (count < 0 && errno != EINTR)
            return false;
        if (count > 0) {
            bytes += count;
            length -= (size_t)count;
        }
    }
    return true;
}

/* Closes a file after some work on it, and keeps the reason for the first failure. */
static bool close_after(int file, bool succeeded)
{
    int error = errno;
    bool closed = close(file) == 0;
    if (!succeeded)
        errno = error;
    return succeeded && closed;
}

bool system_read_file(const char *path, Buffer *contents)
{
    int file = open(path, O_RDONLY | OPEN_FLAGS);
    return file >= 0 && close_after(file, read_all(file, contents));
}

bool system_read_input(Buffer *contents)
{
    return read_all(descriptor_of(STREAM_INPUT), contents);
}

static bool write_in_place(const char *path, const void *bytes, size_t length)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | OPEN_FLAGS, 0666);
    return file >= 0 && close_after(file, write_all(file, bytes, length));
}

bool system_write_file(Arena *arena, const char *path, const void *bytes, size_t length)
{
    struct stat old;
    bool exists = lstat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return write_in_place(path, bytes, length);

    /* The process and the arena's address tell concurrent writers apart. */
    const char *temporary = arena_format(arena, "%s.%d-%u", path, (int)getpid(), (unsigned)(uintptr_t)arena);
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | OPEN_FLAGS, exists ? old.st_mode & 0777 : 0666);
    if (file < 0) /* A file can be writable in a folder that is not. */
        return errno != ENOSPC && write_in_place(path, bytes, length);
    if (close_after(file, write_all(file, bytes, length)) && replace_file(temporary, path))
        return true;
    int error = errno;
    unlink(temporary);
    errno = error;
    return false;
}

bool system_write_stream(Stream stream, const void *bytes, size_t length)
{
    return write_all(descriptor_of(stream), bytes, length);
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

const char *system_working_directory(Arena *arena)
{
    const char *path = getcwd(arena_allocate_raw(arena, PATH_SIZE), PATH_SIZE);
    return path ? path : "";
}

/* Other programs. Their streams are temporary files, which unlike pipes cannot deadlock. */

static bool rewind_file(int file)
{
    return lseek(file, 0, SEEK_SET) == 0;
}

int system_run(const char *const *arguments, const void *input, size_t length, Buffer *output, Buffer *errors)
{
    FILE *streams[] = {tmpfile(), tmpfile(), tmpfile()};
    int status = -1;
    if (streams[STREAM_INPUT] && streams[STREAM_OUTPUT] && streams[STREAM_ERROR]) {
        int files[] = {fileno(streams[0]), fileno(streams[1]), fileno(streams[2])};
        if (write_all(files[STREAM_INPUT], input, length) && rewind_file(files[STREAM_INPUT]))
            status = run_on_files(output->arena, arguments, files);
        if (status >= 0 && !(rewind_file(files[STREAM_OUTPUT]) && read_all(files[STREAM_OUTPUT], output) &&
                             rewind_file(files[STREAM_ERROR]) && read_all(files[STREAM_ERROR], errors)))
            status = -1;
    }
    int error = errno;
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        if (streams[i])
            fclose(streams[i]);
    }
    errno = error;
    return status;
}

/* Threads. */

typedef struct Pool {
    atomic_size_t next;
    size_t count;
    SystemTask *work, *done;
    void *state;
    Lock lock;
} Pool;

static void take_tasks(void *pool)
{
    Pool *tasks = pool;
    for (size_t index; (index = atomic_fetch_add(&tasks->next, 1)) < tasks->count;) {
        tasks->work(tasks->state, index);
        hold(&tasks->lock);
        tasks->done(tasks->state, index);
        release(&tasks->lock);
    }
}

void system_run_tasks(size_t count, unsigned threads, SystemTask *work, SystemTask *done, void *state)
{
    Pool pool = {.count = count, .work = work, .done = done, .state = state, .lock = LOCK_INITIALIZER};
    Thread helpers[MOST_THREADS];
    size_t wanted = MINIMUM(MINIMUM(threads, MOST_THREADS), count);
    size_t started = 0;
    while (started + 1 < wanted && start_thread(&helpers[started], &pool))
        started++;
    take_tasks(&pool);
    while (started > 0)
        join_thread(helpers[--started]);
}
