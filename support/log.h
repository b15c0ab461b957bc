/* Diagnostics, kept as data in the order found. The driver turns them into text. */
#ifndef SHEEN_SUPPORT_LOG_H
#define SHEEN_SUPPORT_LOG_H

#include "support/buffer.h"
#include "support/message.h"
#include "support/source.h"

typedef enum Severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct Diagnostic {
    Severity severity;
    Location location;   /* NO_LOCATION for one about a whole unit or program */
    const char *message; /* the catalogue's row: its name, a colon, its format */
    const char *text;
} Diagnostic;

typedef struct Log {
    Arena *arena;
    VECTOR(Diagnostic) diagnostics;
    uint32_t error_count;
    uint32_t most_errors; /* later ones are dropped; 0 for no limit */
    bool suppress_warnings;
    bool has_given_up; /* a capacity was exceeded: the input ends, and no more is recorded */
} Log;

/* Records a row of the catalogue, with the severity that its name gives. */
void log_report(Log *log, Location location, const char *message, ...) PRINTF_LIKE(3, 4);

/* The same with another severity, as when relaxed rules make an error a warning. */
void log_report_as(Log *log, Severity severity, Location location, const char *message, ...)
    PRINTF_LIKE(4, 5);

void log_report_list(Log *log, Severity severity, Location location, const char *message, va_list arguments)
    PRINTF_LIKE(4, 0);

Severity message_severity(const char *message);

#endif
