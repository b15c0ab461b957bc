/* One command line being carried out. What it prints is collected and written at the end, so that
 * the commands of a batch can run at once and still be heard in order. */
#ifndef SHEEN_DRIVER_PROGRAM_COMMAND_H
#define SHEEN_DRIVER_PROGRAM_COMMAND_H

#include "driver/host/include_search.h"
#include "driver/program/reports.h"
#include "driver/text.h"
#include "sheen.h"
#include "support/vector.h"

enum { EXIT_OK, EXIT_USAGE, EXIT_COMPILE_ERROR, EXIT_LINK_ERROR };

/* What a batch tells the command of one of its lines. */
typedef struct BatchLine {
    const char *file;
    unsigned number;
    const char *fault; /* the row of the catalogue for which the line fails at once, or null */
    const char *fault_text;
    bool only_plans; /* the command ends once it has listed `outputs` */
} BatchLine;

/* What the flags of own_flags.h ask of the program. */
typedef struct OwnRequest {
    const char *reflection_file;
    const char *batch_file;
    Words batch_arguments; /* those that each line of the batch starts with */
    unsigned threads;
    bool has_message_format;
    bool has_batch_report; /* the line's batch has chosen a format, which it cannot change */
} OwnRequest;

typedef struct Command {
    const char *program; /* as it was started */
    sheen_dialect dialect;
    const BatchLine *line;      /* null outside a batch */
    sheen_workspace *workspace; /* likewise */
    Words arguments;
    Report *report; /* the run's */
    ReportFormat report_format;
    const char *folder; /* of a command that is only studied: where it would run; otherwise null */

    Arena arena;
    jmp_buf leave;
    Buffer output, errors; /* for the standard streams */
    Words outputs;         /* the files that it means to write */
    Buffer report_items;
    int status;
    bool out_of_memory;
    bool uses_spirv_opt;
    bool rules_are_for_cmake;
    OwnRequest own;

    /* Held here so that leaving early frees them. */
    sheen_options *options;
    sheen_result *result, *listing;
} Command;

/* Carries out a command of which only the first group of fields is set. It must not move after. */
void command_run(Command *command);

/* The same, with other work than a command line's. */
void command_do(Command *command, void (*work)(Command *command));

/* Writes what the command printed, frees all that it took, and returns its exit status. */
int command_finish(Command *command);

_Noreturn void command_exit(Command *command, int status);

/* Prints a row of the catalogue as a line. */
void command_print(Buffer *stream, const char *message, ...) PRINTF_LIKE(2, 3);

/* The same, without the line breaks at its end; but in a JSON or SARIF report, it is an item. */
void command_tell(Command *command, Buffer *stream, const char *message, ...) PRINTF_LIKE(3, 4);

/* Prints a row as the dialect's usage error, and makes the command fail when it ends, or at once. */
void command_error(Command *command, const char *message, ...) PRINTF_LIKE(2, 3);
_Noreturn void command_fail(Command *command, const char *message, ...) PRINTF_LIKE(2, 3);

/* Compiles into command->result. Ends the command if the fault is not the shaders'. */
sheen_status command_compile(Command *command, const sheen_source *sources, size_t count);

/* Appends a text of command->result. Returns whether there was any. */
bool command_add_text(Command *command, Buffer *stream, sheen_text text, size_t index);

/* Passes on the messages of command->result, in one of sheen's own formats. */
void command_report(Command *command);

/* The same text for all paths to one file; null for standard output, a device or a pipe. */
const char *command_output_identity(Command *command, const char *path);

/* Ends the command if two of its `outputs` are one file. */
void command_check_outputs(Command *command);

/* Appends a file that an argument names. A command that is only studied reads no device and no pipe. */
bool command_read(const Command *command, const char *path, Buffer *contents);

/* Writes a file, or standard output for "-". A failure leaves its reason in errno. */
bool command_write(Command *command, const char *path, const Buffer *contents);

#endif
