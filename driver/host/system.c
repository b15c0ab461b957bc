/* The part of system.h that is the same on every operating system. */
#ifndef _WIN32
#define _DEFAULT_SOURCE
#endif

#include "driver/host/platform.h"

#include <stdatomic.h>

enum { READ_SIZE = 16384, MOST_THREADS = 256 };

/* Reading. */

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
    int file = open_descriptor(path, O_RDONLY, 0);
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

/* Other programs. Their streams are temporary files, which unlike pipes cannot deadlock. */

static bool rewind_file(int file)
{
    return lseek(file, 0, SEEK_SET) == 0;
}

static bool read_from_start(int file, Buffer *contents)
{
    return rewind_file(file) && read_all(file, contents);
}

Ending system_run(const char *const *arguments, const void *input, size_t length, Buffer *output,
                  Buffer *errors)
{
    int files[] = {temporary_file(), temporary_file(), temporary_file()};
    int in = files[STREAM_INPUT], out = files[STREAM_OUTPUT], error = files[STREAM_ERROR];
    bool is_ready = in >= 0 && out >= 0 && error >= 0 && write_all(in, input, length) && rewind_file(in);
    Ending ending = {ENDING_UNKNOWN, errno};
    if (is_ready) {
        ending = run_on_files(output->arena, arguments, files);
        if (!read_from_start(out, output) || !read_from_start(error, errors))
            ending = (Ending){ENDING_UNKNOWN, errno};
    }
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (files[i] >= 0)
            close(files[i]);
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

void take_tasks(void *pool)
{
    Pool *tasks = pool;
    for (size_t index; (index = atomic_fetch_add(&tasks->next, 1)) < tasks->count;) {
        tasks->work(tasks->state, index);
        hold_lock(&tasks->lock);
        tasks->done(tasks->state, index);
        release_lock(&tasks->lock);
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
