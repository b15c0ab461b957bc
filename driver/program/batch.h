/* --batch: many command lines in one process. */
#ifndef SHEEN_DRIVER_PROGRAM_BATCH_H
#define SHEEN_DRIVER_PROGRAM_BATCH_H

#include "driver/program/words.h"

/* Runs each line of `text` after the `shared` arguments, on that many threads (0 for one on each
 * processor). The status is that of the first line that failed. `path` is for messages. */
void batch_run(Command *command, WordReader *reader, Words shared, unsigned threads);

#endif
