/* The operating-system calls, for POSIX and for Windows. The two differ in the first half only. */
#ifndef _WIN32
#define _GNU_SOURCE
#endif

#include "driver/host/system.h"

#include "driver/host/descriptors.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { READ_SIZE = 16384, MOST_THREADS = 256 };

static void take_tasks(void *pool);

#ifdef _WIN32

#include <direct.h>
#include <windows.h>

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

static int descriptor_of(Stream stream)
{
    setmode((int)stream, O_BINARY);
    return (int)stream;
}

bool system_has_input(void)
{
    DWORD available = 0;
    return !PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), NULL, 0, NULL, &available, NULL) || available > 0;
}

/* The arguments are sheen's own, or paths of files, which can hold no quotation mark. */
static Ending run_on_files(Arena *arena, const char *const *arguments, const int files[3])
{
    Buffer line = {.arena = arena};
    for (; *arguments; arguments++)
        buffer_format(&line, "\"%s\" ", *arguments);
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = (HANDLE)_get_osfhandle(files[STREAM_INPUT]),
                          .hStdOutput = (HANDLE)_get_osfhandle(files[STREAM_OUTPUT]),
                          .hStdError = (HANDLE)_get_osfhandle(files[STREAM_ERROR])};
    PROCESS_INFORMATION child;
    if (!CreateProcessA(NULL, buffer_text(&line), NULL, NULL, TRUE, 0, NULL, NULL, &start, &child))
        return (Ending){ENDING_NOT_STARTED, ENOENT};
    DWORD status = 1;
    bool has_ended = WaitForSingleObject(child.hProcess, INFINITE) == WAIT_OBJECT_0 &&
                     GetExitCodeProcess(child.hProcess, &status);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return has_ended ? (Ending){ENDING_EXITED, (int)status} : (Ending){ENDING_UNKNOWN, ECHILD};
}

#else

#include <poll.h>
#include <pthread.h>
#include <spawn.h>
#include <sys/wait.h>

#ifndef __linux__
extern char **environ;
#endif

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

static int descriptor_of(Stream stream)
{
    return (int)stream;
}

bool system_has_input(void)
{
    return poll(&(struct pollfd){STREAM_INPUT, POLLIN}, 1, 0) > 0;
}

static Ending run_on_files(Arena *arena, const char *const *arguments, const int files[3])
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

bool system_read_file(const char *path, Buffer *contents)
{
    int file = open(path, O_RDONLY | OPEN_FLAGS);
    return file >= 0 && close_after(file, read_all(file, contents));
}

bool system_read_input(Buffer *contents)
{
    return read_all(descriptor_of(STREAM_INPUT), contents);
}

bool system_read_some_input(Buffer *contents)
{
    if (contents->capacity - contents->length <= READ_SIZE)
        buffer_grow(contents, READ_SIZE);
    size_t room = MINIMUM(contents->capacity - contents->length - 1, LARGEST_TRANSFER);
    long count = read(descriptor_of(STREAM_INPUT), contents->bytes + contents->length, (unsigned)room);
    contents->length += (size_t)MAXIMUM(count, 0);
    return count > 0 || (count < 0 && errno == EINTR);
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

/* Where the system can, it is in memory only. */
static FILE *temporary_file(void)
{
#ifdef MFD_CLOEXEC
    int file = memfd_create("sheen", MFD_CLOEXEC);
    return file < 0 ? NULL : fdopen(file, "w+");
#else
    return tmpfile();
#endif
}

static bool rewind_file(int file)
{
    return lseek(file, 0, SEEK_SET) == 0;
}

static bool read_from_start(FILE *stream, Buffer *contents)
{
    return rewind_file(fileno(stream)) && read_all(fileno(stream), contents);
}

Ending system_run(const char *const *arguments, const void *input, size_t length, Buffer *output,
                  Buffer *errors)
{
    FILE *in = temporary_file(), *out = temporary_file(), *error = temporary_file();
    bool is_ready = in && out && error && write_all(fileno(in), input, length) && rewind_file(fileno(in));
    Ending ending = {ENDING_UNKNOWN, errno};
    if (is_ready) {
        ending = run_on_files(output->arena, arguments, (int[]){fileno(in), fileno(out), fileno(error)});
        if (!read_from_start(out, output) || !read_from_start(error, errors))
            ending = (Ending){ENDING_UNKNOWN, errno};
    }
    FILE *streams[] = {in, out, error};
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        if (streams[i])
            fclose(streams[i]);
    }
    return ending;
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
