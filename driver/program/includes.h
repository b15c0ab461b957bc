/* Finds included files on disk, by the rules of either dialect. */
#ifndef SHEEN_DRIVER_PROGRAM_INCLUDES_H
#define SHEEN_DRIVER_PROGRAM_INCLUDES_H

#include "driver/program/command.h"

/* Makes the command's compilations search beside the includer, and then in `folders`. */
void includes_install(Command *command, Words folders);

#endif
