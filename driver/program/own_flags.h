/* The flags that sheen adds to both command lines. What they ask for is in the command's `own`. */
#ifndef SHEEN_DRIVER_PROGRAM_OWN_FLAGS_H
#define SHEEN_DRIVER_PROGRAM_OWN_FLAGS_H

#include "driver/program/flags.h"

/* Takes --diagnostics ahead of its turn, so that it holds for the errors of earlier flags too. */
void begin_own_flags(FlagReader reader, const FlagTable *table);

/* Call after each argument, with its position: all but the batch's own go to each of its lines. */
void share_with_batch(FlagReader *reader, uint32_t first);

/* Actions for rows. */
void take_diagnostics(FlagReader *reader);
void take_disabled_warning(FlagReader *reader);
void take_reflection_json(FlagReader *reader);
void take_given_constant(FlagReader *reader);
void take_entry_points(FlagReader *reader);
void take_batch(FlagReader *reader);
void take_threads(FlagReader *reader);

#endif
