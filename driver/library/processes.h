/* How a module was compiled, as debug information records it in OpModuleProcessed. */
#ifndef SHEEN_DRIVER_LIBRARY_PROCESSES_H
#define SHEEN_DRIVER_LIBRARY_PROCESSES_H

#include "sheen.h"
#include "support/vector.h"

typedef VECTOR(const char *) Processes;

Processes list_processes(Arena *arena, const sheen_options *options, sheen_stage stage);

#endif
