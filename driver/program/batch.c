/* Each line of a batch is a command of its own. They run in any order and are heard in the file's. */
#include "driver/program/batch.h"

#include "driver/host/system.h"
#include "support/map.h"
#include "support/messages/program.h"
#include "support/name.h"

#include <errno.h>
#include <stdio.h>

typedef struct Line {
    BatchLine told;
    Words arguments;
    bool has_run;
} Line;

typedef struct Batch {
    Command *parent;
    sheen_workspace *workspace;
    VECTOR(Line) lines;
    Command *commands; /* by line; each is set up by the thread that runs it */
    NameTable files;   /* the outputs of all lines */
    Map writers;       /* from each of those to the first Line that names it */
    uint32_t run_count;
    uint32_t finished_count; /* the first lines, whose messages have been printed */
    uint32_t failed_count;
    int status;
    bool shows_progress;
} Batch;

static void run_line(void *state, size_t index)
{
    const Batch *batch = state;
    const Line *line = &batch->lines.items[index];
    batch->commands[index] = (Command){.program = batch->parent->program,
                                       .dialect = batch->parent->dialect,
                                       .line = &line->told,
                                       .workspace = batch->workspace,
                                       .arguments = line->arguments,
                                       .report = batch->parent->report,
                                       .report_format = batch->parent->report_format};
    command_run(&batch->commands[index]);
}

/* Planning. The flags of all lines are read before any runs, so that no outcome depends on the threads. */

static void claim_output(Batch *batch, Line *line, const char *path)
{
    Arena *arena = &batch->parent->arena;
    const char *identity = command_output_identity(batch->parent, path);
    if (!identity)
        return;
    void **slot =
        map_slot(arena, &batch->writers, name_table_intern(arena, &batch->files, identity, strlen(identity)));
    const Line *writer = *slot = *slot ? *slot : line;
    if (writer != line) {
        line->told.fault = ERROR_OUTPUT_OF_EARLIER_LINE;
        line->told.fault_text = message_format(arena, ERROR_OUTPUT_OF_EARLIER_LINE, line->told.file,
                                               line->told.number, path, writer->told.number);
    }
}

/* A line's other faults are met again when it runs. One line that asks for a report gets it for all. */
static void plan_line(Batch *batch, size_t index)
{
    Line *line = &batch->lines.items[index];
    Command *plan = &batch->commands[index];
    line->told.only_plans = true;
    run_line(batch, index);
    line->told.only_plans = false;
    batch->parent->report_format = plan->report_format;
    for (uint32_t i = 0; i < plan->outputs.count && !line->told.fault; i++)
        claim_output(batch, line, plan->outputs.items[i]);
    arena_release(&plan->arena);
}

/* Running. */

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

static void read_lines(Batch *batch, WordReader *reader, Words shared)
{
    Arena *arena = &batch->parent->arena;
    while (*reader->next) {
        Line line = {{reader->path, reader->line}};
        FOR_EACH (const char *, argument, shared)
            VECTOR_PUSH(arena, line.arguments, *argument);
        read_line_of_words(reader, &line.arguments);
        if (reader->open_quote_line) {
            line.told.fault = ERROR_UNCLOSED_QUOTE;
            line.told.fault_text =
                message_format(arena, ERROR_UNCLOSED_QUOTE, reader->path, reader->open_quote_line);
        }
        if (line.arguments.count > shared.count)
            VECTOR_PUSH(arena, batch->lines, line);
    }
}

void batch_run(Command *command)
{
    bool is_input = text_is(command->own.batch_file, "-");
    const char *path = is_input ? "stdin" : command->own.batch_file;
    Buffer text = {.arena = &command->arena};
    if (!(is_input ? system_read_input(&text) : system_read_file(path, &text)))
        command_fail(command, ERROR_OPEN_INPUT, path, strerror(errno));
    WordReader reader = word_reader(command, path, &text);
    Batch batch = {.parent = command};
    read_lines(&batch, &reader, command->own.batch_arguments);
    unsigned threads = command->own.threads;
    batch.commands = arena_allocate_raw(&command->arena, batch.lines.count * sizeof(Command));
    for (size_t i = 0; i < batch.lines.count; i++)
        plan_line(&batch, i);
    batch.shows_progress = command->report_format == REPORT_NONE && system_is_terminal(STREAM_ERROR);
    batch.workspace = sheen_workspace_create();
    system_run_tasks(batch.lines.count, threads ? threads : system_processor_count(), run_line, finish_lines,
                     &batch);
    sheen_workspace_destroy(batch.workspace);
    erase_progress(&batch);
    command->status = batch.status;
}
