/* glslang's command line, and sheen's additions to it. */
#ifndef SHEEN_DRIVER_PROGRAM_GLSLANG_H
#define SHEEN_DRIVER_PROGRAM_GLSLANG_H

#include "driver/host/spirv_tools.h"
#include "driver/program/command.h"

/* What a command line asks of the program. What it asks of the compiler is in the library's options. */
typedef struct GlslangRequest {
    Words inputs;
    Words include_folders;
    const char *stage;
    const char *preset;
    Words limits_files;
    bool reads_stdin;

    bool preprocesses, links;
    bool has_preamble;
    bool flattens_arrays;

    const char *output_file;
    const char *dependency_file;
    const char *variable;
    bool is_hexadecimal;
    bool lists, disassembles, validates;
    bool optimizes_speed, optimizes_size, optimizer_is_off;

    bool is_quiet, is_silent;
    bool shows_limits, shows_version, shows_bare_version;

} GlslangRequest;

/* Ends the command on a usage error. */
void glslang_read_flags(Command *command, GlslangRequest *request);

void glslang_read_limits(Command *command, const GlslangRequest *request, const char *path);
sheen_stage glslang_find_stage(Command *command, const GlslangRequest *request, const char *path);

/* Prints the help and ends the command, with the reference's status for it. */
_Noreturn void glslang_exit_with_help(Command *command);

void glslang_run(Command *command);

#endif
