/* The words in which the references record their options, for OpModuleProcessed. */
#ifndef SHEEN_DRIVER_PROCESS_NAMES_H
#define SHEEN_DRIVER_PROCESS_NAMES_H

#include "sheen.h"
#include "support/buffer.h"

/* Null for those that are not recorded. */
const char *process_of_switch(sheen_setting setting);
const char *process_of_shift(sheen_resource resource);

/* Appends a line for each process. `spirv` is as in sheen.h. */
void add_target_processes(Buffer *lines, const sheen_options *options, int spirv);

#endif
