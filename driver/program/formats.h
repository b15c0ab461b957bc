/* The files that the programs write: a module as bytes or as C, and make rules. */
#ifndef SHEEN_DRIVER_PROGRAM_FORMATS_H
#define SHEEN_DRIVER_PROGRAM_FORMATS_H

#include "driver/program/command.h"

/* The module's own bytes, not a copy: the buffer cannot grow. */
Buffer format_binary(const sheen_module *module);

/* glslang's -x; with a variable's name, its --vn. */
void format_hexadecimal(Buffer *output, const sheen_module *module, const char *variable);

/* glslc's -mfmt=num; with braces, its -mfmt=c. */
void format_numbers(Buffer *output, const sheen_module *module, bool braces);

/* A make rule: the target depends on the sources, then on what command->result included. */
void format_dependencies(Command *command, Buffer *output, const char *target, Words sources);

/* A line for each limit of the command's options, up to the one named `end`, or all for null. */
void format_limits(Command *command, const char *end);

#endif
