/* What the programs and libraries ask of the operating system. Nothing here prints, and a function
 * that fails leaves the reason in errno. */
#ifndef SHEEN_DRIVER_HOST_SYSTEM_H
#define SHEEN_DRIVER_HOST_SYSTEM_H

#include "support/buffer.h"

typedef enum Stream { STREAM_INPUT, STREAM_OUTPUT, STREAM_ERROR } Stream;

/* Tunes the allocator of the whole process, so it is for main() alone, to call first. */
void system_prepare_heap(void);

/* These append to `contents`. */
bool system_read_file(const char *path, Buffer *contents);
bool system_read_input(Buffer *contents);

/* Waits for some of standard input, and appends it. False at its end. */
bool system_read_some_input(Buffer *contents);

/* True only if that would not wait. */
bool system_has_input(void);

bool system_write_stream(Stream stream, const void *bytes, size_t length);
bool system_is_terminal(Stream stream);

/* False if the environment has NO_COLOR, or names no terminal that shows colours. */
bool system_wants_colour(void);

/* Empty if it cannot be found. */
const char *system_working_directory(Arena *arena);

/* How another program ended. */
typedef struct Ending {
    enum { ENDING_EXITED, ENDING_KILLED, ENDING_NOT_STARTED, ENDING_UNKNOWN } kind;
    int number; /* its exit status; the signal; or for the last two, an errno */
} Ending;

/* Runs a program from the PATH on some input, and appends what it prints. `arguments` ends in null. */
Ending system_run(const char *const *arguments, const void *input, size_t length, Buffer *output,
                  Buffer *errors);

unsigned system_processor_count(void);

/* Calls `work` for each index below `count`, on up to `threads` threads. After each it calls `done`
 * with that index, never on two threads at once. */
typedef void SystemTask(void *state, size_t index);
void system_run_tasks(size_t count, unsigned threads, SystemTask *work, SystemTask *done, void *state);

#endif
