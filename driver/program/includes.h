/* Gives a command's compilations the files on disk. */
#ifndef SHEEN_DRIVER_PROGRAM_INCLUDES_H
#define SHEEN_DRIVER_PROGRAM_INCLUDES_H

#include "driver/program/command.h"

/* Makes the command's compilations search beside the includer, and then in `folders`. */
void includes_install(Command *command, Words folders, Words named);

#endif
