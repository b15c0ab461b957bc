/* The json and sarif formats of messages. A run prints one document on standard error, however many
 * files or lines of a batch it has, so each command only collects its items. */
#ifndef SHEEN_DRIVER_PROGRAM_REPORTS_H
#define SHEEN_DRIVER_PROGRAM_REPORTS_H

#include "sheen.h"
#include "support/buffer.h"

typedef enum ReportFormat { REPORT_NONE, REPORT_JSON, REPORT_SARIF } ReportFormat;

/* How much of the document has been written. All zeros is nothing. */
typedef struct Report {
    ReportFormat format;
    bool has_items;
} Report;

/* These add to a command's items. */
void report_result(Buffer *items, ReportFormat format, const sheen_result *result);
void report_diagnostic(Buffer *items, ReportFormat format, const sheen_diagnostic *diagnostic);

/* Writes some items, after the document's opening if these are the first. They allocate nothing. */
void report_write(Report *report, ReportFormat format, const Buffer *items);
void report_close(const Report *report);

#endif
