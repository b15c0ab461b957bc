/* The operating system of the command line is Node.js: see web/source/system.ts. */
#define _DEFAULT_SOURCE

#include "driver/host/outputs.h"
#include "driver/host/platform.h"
#include "driver/text.h"
#include "driver/web/boundary.h"

/* These leave replies to be taken in order. One that fails leaves only the name of its errno. */
IMPORTED(readFile) bool host_read_file(const char *path); /* null for standard input */
IMPORTED(isFile) bool host_is_file(const char *path);
IMPORTED(writeFile) bool host_write_file(const char *path, const void *bytes, size_t length);
IMPORTED(writeStream) bool host_write_stream(Stream stream, const void *bytes, size_t length);
IMPORTED(identify) bool host_identify(const char *path);
IMPORTED(workingDirectory) bool host_working_directory(void);
/* Its replies are the two streams, and `status` is minus the number of a signal that ended it. */
IMPORTED(run) bool host_run(const char *const *arguments, const void *input, size_t length, int *status);

IMPORTED(replyLength) size_t host_reply_length(void);
IMPORTED(takeReply) void host_take_reply(char *room);

IMPORTED(isTerminal) bool host_is_terminal(Stream stream);
IMPORTED(wantsColour) bool host_wants_colour(void);

static bool take_reply(Buffer *contents)
{
    host_take_reply(buffer_extend(contents, host_reply_length()));
    return true;
}

static bool take_error(void)
{
#define ROW(name)   \
    {               \
#name, name \
    }
    static const struct {
        char name[16];
        int number;
    } rows[] = {ROW(EACCES), ROW(EBUSY),  ROW(EDQUOT),      ROW(EFBIG),   ROW(EISDIR),
                ROW(ELOOP),  ROW(ENOENT), ROW(ENOSPC),      ROW(ENOTDIR), ROW(EPERM),
                ROW(EPIPE),  ROW(EROFS),  ROW(ENAMETOOLONG)};
    char name[sizeof rows->name] = "";
    host_take_reply(host_reply_length() < sizeof name ? name : NULL);
    errno = EIO;
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        errno = text_is(name, rows[i].name) ? rows[i].number : errno;
    return false;
}

static const char *take_text(Arena *arena)
{
    Buffer text = {.arena = arena};
    take_reply(&text);
    return buffer_text(&text);
}

bool system_read_file(const char *path, Buffer *contents)
{
    return host_read_file(path) ? take_reply(contents) : take_error();
}

bool system_read_input(Buffer *contents)
{
    return system_read_file(NULL, contents);
}

bool find_status(const char *path, struct stat *status)
{
    *status = (struct stat){.st_mode = S_IFREG};
    return host_is_file(path) || take_error();
}

bool system_write_stream(Stream stream, const void *bytes, size_t length)
{
    return host_write_stream(stream, bytes, length) || take_error();
}

bool system_is_terminal(Stream stream)
{
    return host_is_terminal(stream);
}

bool system_wants_colour(void)
{
    return host_wants_colour();
}

const char *system_working_directory(Arena *arena)
{
    return host_working_directory() || take_error() ? take_text(arena) : "";
}

Ending system_run(const char *const *arguments, const void *input, size_t length, Buffer *output,
                  Buffer *errors)
{
    int status = 0;
    if (!host_run(arguments, input, length, &status)) {
        take_error();
        return (Ending){ENDING_NOT_STARTED, errno};
    }
    take_reply(output);
    take_reply(errors);
    return status < 0 ? (Ending){ENDING_KILLED, -status} : (Ending){ENDING_EXITED, status};
}

bool output_write(Arena *arena, const char *path, const void *bytes, size_t length)
{
    (void)arena;
    return host_write_file(path, bytes, length) || take_error();
}

const char *output_identity(Arena *arena, const char *path)
{
    return host_identify(path) || take_error() ? take_text(arena) : NULL;
}

/* There is one thread, and neither the heap nor the signals are the module's to set up. */

unsigned system_processor_count(void)
{
    return 1;
}

void system_run_tasks(size_t count, unsigned threads, SystemTask *work, SystemTask *done, void *state)
{
    (void)threads;
    for (size_t index = 0; index < count; index++) {
        work(state, index);
        done(state, index);
    }
}

void system_prepare_heap(void)
{
}

void output_prepare_signals(void)
{
}
