/* glslc's command line. */
#ifndef SHEEN_DRIVER_PROGRAM_GLSLC_H
#define SHEEN_DRIVER_PROGRAM_GLSLC_H

#include "driver/host/spirv_tools.h"
#include "driver/program/command.h"

typedef enum WordFormat { FORMAT_UNSTATED, FORMAT_BINARY, FORMAT_C, FORMAT_NUMBERS } WordFormat;

/* Some flags hold for the files that follow them. */
typedef struct GlslcInput {
    const char *path;
    sheen_stage stage;
    const char *entry_point;
    bool is_hlsl;
} GlslcInput;

typedef struct GlslcRequest {
    VECTOR(GlslcInput) inputs;
    GlslcInput next_input;
    bool language_is_stated;
    Words include_folders, first_includes;

    bool compiles_each, preprocesses, disassembles;
    const char *output_file;
    WordFormat format;
    sheen_optimization optimization;

    bool only_dependencies, also_dependencies, adds_empty_rules, quotes_target;
    const char *dependency_file;
    const char *dependency_target;
} GlslcRequest;

/* Ends the command on most usage errors; after the others it goes on, with a failing status. */
void glslc_read_flags(Command *command, GlslcRequest *request);

/* Reports a failure. "-" is standard input. */
bool glslc_read_input(Command *command, const char *path, Buffer *contents);

void glslc_run(Command *command);

#endif
