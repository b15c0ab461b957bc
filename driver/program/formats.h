/* The files that the programs write: modules, make rules and limits. */
#ifndef SHEEN_DRIVER_PROGRAM_FORMATS_H
#define SHEEN_DRIVER_PROGRAM_FORMATS_H

#include "driver/host/module_text.h"
#include "driver/program/command.h"

/* A make rule: the target depends on the sources, then on what command->result included. */
void format_dependencies(Command *command, Buffer *output, const char *target, Words sources);

/* -MP: a rule for each file that it included. */
void format_empty_rules(Command *command, Buffer *output);

/* A line for each limit of the command's options, up to the one named `end`, or all for null. */
void format_limits(Command *command, const char *end);

#endif
