/* Each line of a batch is a command of its own. They run in any order and are heard in the file's. */
#include "driver/program/batch.h"

#include "driver/host/system.h"
#include "driver/program/words.h"

#include <stdio.h>

typedef struct Line {
    Words arguments;
    bool has_run;
} Line;

typedef struct Batch {
    const Command *parent;
    VECTOR(Line) lines;
    Command *commands; /* by line; each is set up by the thread that runs it */
    uint32_t run_count;
    uint32_t finished_count; /* the first lines, whose messages have been printed */
    uint32_t failed_count;
    int status;
    bool shows_progress;
} Batch;

static void run_line(void *state, size_t index)
{
    const Batch *batch = state;
    batch->commands[index] = (Command){.program = batch->parent->program,
                                       .dialect = batch->parent->dialect,
                                       .in_batch = true,
                                       .arguments = batch->lines.items[index].arguments,
                                       .report = batch->parent->report};
    command_run(&batch->commands[index]);
}

static void erase_progress(const Batch *batch)
{
    static const char ERASE_LINE[] = "\r\033[K";
    if (batch->shows_progress)
        system_write_stream(STREAM_ERROR, ERASE_LINE, strlen(ERASE_LINE));
}

static void show_progress(const Batch *batch)
{
    char line[64];
    int length = snprintf(line, sizeof line, "[%u/%u] %u failed", (unsigned)batch->run_count,
                          (unsigned)batch->lines.count, (unsigned)batch->failed_count);
    system_write_stream(STREAM_ERROR, line, (size_t)length);
}

static void finish_lines(void *state, size_t index)
{
    Batch *batch = state;
    batch->lines.items[index].has_run = true;
    batch->run_count++;
    erase_progress(batch);
    while (batch->finished_count < batch->lines.count && batch->lines.items[batch->finished_count].has_run) {
        int status = command_finish(&batch->commands[batch->finished_count++]);
        if (status != EXIT_OK && batch->failed_count++ == 0)
            batch->status = status;
    }
    if (batch->shows_progress)
        show_progress(batch);
}

void batch_run(Command *command, const char *path, const char *text, Words shared, unsigned threads)
{
    Batch batch = {.parent = command,
                   .shows_progress =
                       command->report_format == REPORT_NONE && system_is_terminal(STREAM_ERROR)};
    while (*text) {
        Line line = {0};
        FOR_EACH (const char *, argument, shared)
            VECTOR_PUSH(&command->arena, line.arguments, *argument);
        read_line_of_words(command, path, &text, &line.arguments);
        if (line.arguments.count > shared.count)
            VECTOR_PUSH(&command->arena, batch.lines, line);
    }
    batch.commands = arena_allocate_raw(&command->arena, batch.lines.count * sizeof(Command));
    system_run_tasks(batch.lines.count, threads ? threads : system_processor_count(), run_line, finish_lines,
                     &batch);
    erase_progress(&batch);
    command->status = batch.status;
}
