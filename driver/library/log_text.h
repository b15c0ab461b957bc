/* Diagnostics as the user gets them: as data, and as text in the format of either dialect. */
#ifndef SHEEN_DRIVER_LIBRARY_LOG_TEXT_H
#define SHEEN_DRIVER_LIBRARY_LOG_TEXT_H

#include "driver/library/options.h"
#include "driver/library/result.h"

typedef struct LogWriter {
    sheen_result *result;
    const sheen_options *options;
    const char *file;        /* for diagnostics that have no place; may be null */
    const char *error_label; /* glslang's; null for the usual one */
    Buffer *text;
} LogWriter;

/* Adds the log's diagnostics, from `first` on, to the result and to the text. Returns whether any
 * of them is, or counts as, an error. */
bool write_log(const LogWriter *writer, const Log *log, uint32_t first);

/* What glslang prints after the errors of a source. */
void write_error_count(const LogWriter *writer, const Log *log);

#endif
