/* Diagnostics, kept as data in the order found. The driver turns them into text. */
#ifndef SHEEN_SUPPORT_LOG_H
#define SHEEN_SUPPORT_LOG_H

#include "support/buffer.h"
#include "support/message.h"
#include "support/source.h"

typedef enum Severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct Note {
    Location location; /* or NO_LOCATION */
    const char *message;
    const char *text;
} Note;

/* An edit that would mend a mistake: `text` in place of the word `old`, which is sought in what the report is
 * about; or else `text` inserted at `location`. */
typedef struct Fix {
    Location location;
    const char *old, *text;
} Fix;

typedef struct Diagnostic {
    Severity severity;
    Location location;   /* NO_LOCATION for one about a whole unit or program */
    const char *message; /* the catalogue's row: its name, a colon, its format */
    const char *text;

    /* Only in a log that explains. */
    Location first, last; /* the characters at the ends of what it is about; NO_LOCATION for one token */
    VECTOR(Note) notes;
    Fix fix;
} Diagnostic;

typedef struct Log {
    Arena *arena;
    VECTOR(Diagnostic) diagnostics;
    VECTOR(Diagnostic) held; /* see log_hold() */
    uint32_t error_count;
    size_t text_length;    /* of all that it has formatted */
    uint32_t most_errors;  /* later ones are dropped; 0 for no limit */
    Location only_checked; /* of the latest thing that passes a check, but would make a wrong module */
    bool suppress_warnings;
    bool has_given_up; /* after a fatal error: the input ends, and no more is recorded */
    bool explains;     /* for the formats other than the reference's: notes, ranges and plainer words */
    uint32_t latest;   /* the number of the latest report, from 1; 0 if it was dropped */

    /* If set, says whether an error is worth recording, as opposed to following from an earlier one. */
    bool (*is_news)(void *state, Location location, const char *message);
    void *is_news_state;
} Log;

/* Records a row of the catalogue, with the severity that its name gives. */
void log_report(Log *log, Location location, const char *message, ...) PRINTF_LIKE(3, 4);

/* The same with another severity, as when relaxed rules make an error a warning. */
void log_report_as(Log *log, Severity severity, Location location, const char *message, ...)
    PRINTF_LIKE(4, 5);

void log_report_list(Log *log, Severity severity, Location location, const char *message, va_list arguments)
    PRINTF_LIKE(4, 0);

/* Keeps an error that the reference does not know aside, where it neither ends the input nor counts. So
 * a shader that the reference rejects anyway gets the reference's log. */
void log_hold(Log *log, Location location, const char *message, va_list arguments) PRINTF_LIKE(3, 0);

/* Records the errors that were held, or the first of them, unless there are others by now. */
void log_release(Log *log, bool is_first_only);

/* Whether the functions below would add to the latest report. Ask before working a note out. */
static inline bool log_wants_notes(const Log *log)
{
    return log->explains && log->latest;
}

/* Adds a row of the catalogue to the latest report, as a note. */
void log_note(Log *log, Location location, const char *message, ...) PRINTF_LIKE(3, 4);

/* Gives the latest report the words of another row. It keeps its name. */
void log_reword(Log *log, const char *message, ...) PRINTF_LIKE(2, 3);

/* Says from which character to which the latest report's subject reaches. */
void log_range(Log *log, Location first, Location last);

/* These give the latest report its fix. */
void log_replacement(Log *log, const char *old, const char *text);
void log_insertion(Log *log, Location location, const char *text);

/* Drops the latest report's notes and its fix. */
void log_forget_advice(Log *log);

Severity message_severity(const char *message);

#endif
