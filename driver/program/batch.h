/* --batch: many command lines in one process. */
#ifndef SHEEN_DRIVER_PROGRAM_BATCH_H
#define SHEEN_DRIVER_PROGRAM_BATCH_H

#include "driver/program/words.h"

/* Runs each line of the command's batch file. The status is that of the first line that failed. */
void batch_run(Command *command);

#endif
