/* Recording diagnostics. */
#include "support/log.h"

#include "support/capacity.h"

Severity message_severity(const char *message)
{
    switch (message[0]) {
    case 'N': return SEVERITY_NOTE;
    case 'W': return SEVERITY_WARNING;
    default: return SEVERITY_ERROR;
    }
}

void log_report_list(Log *log, Severity severity, Location location, const char *message, va_list arguments)
{
    if (log->has_given_up || (severity == SEVERITY_WARNING && log->suppress_warnings))
        return;
    if (severity == SEVERITY_ERROR) {
        if (log->most_errors && log->error_count >= log->most_errors)
            return;
        if (log->error_count == MOST_ERRORS) {
            message = ERROR_CAPACITY;
            log->has_given_up = true;
        }
        log->error_count++;
    }
    Buffer text = {.arena = log->arena};
    if (log->has_given_up)
        buffer_format(&text, strchr(message, ':') + 1, MOST_ERRORS, MOST_ERRORS_COUNTS);
    else
        buffer_format_list(&text, strchr(message, ':') + 1, arguments);
    VECTOR_PUSH(log->arena, log->diagnostics, (Diagnostic){severity, location, message, buffer_text(&text)});
}

void log_report(Log *log, Location location, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    log_report_list(log, message_severity(message), location, message, arguments);
    va_end(arguments);
}

void log_report_as(Log *log, Severity severity, Location location, const char *message, ...)
{
    va_list arguments;
    va_start(arguments, message);
    log_report_list(log, severity, location, message, arguments);
    va_end(arguments);
}
