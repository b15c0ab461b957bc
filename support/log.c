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

PRINTF_LIKE(2, 0) static const char *format_message(Log *log, const char *message, va_list arguments)
{
    Buffer text = {.arena = log->arena};
    buffer_format_list(&text, message_text(message), arguments);
    log->text_length += text.length;
    return buffer_text(&text);
}

static bool is_dropped(Log *log, Severity severity, Location location, const char *message)
{
    if (log->has_given_up)
        return true;
    if (severity != SEVERITY_ERROR)
        return severity == SEVERITY_WARNING && log->suppress_warnings;
    /* Asked of every error, but the first always stands: it gives the verdict. */
    if (log->is_news && !log->is_news(log->is_news_state, location, message) && log->error_count)
        return true;
    return log->most_errors && log->error_count >= log->most_errors;
}

void log_report_list(Log *log, Severity severity, Location location, const char *message, va_list arguments)
{
    log->latest = is_dropped(log, severity, location, message) ? 0 : log->diagnostics.count + 1;
    log->has_given_up |= message_is(message, FATAL);
    if (!log->latest)
        return;
    const char *text = format_message(log, message, arguments);
    VECTOR_PUSH(log->arena, log->diagnostics, (Diagnostic){severity, location, message, text});
    bool has_too_many = severity == SEVERITY_ERROR && ++log->error_count == MOST_ERRORS;
    if (!has_too_many && log->text_length <= MOST_BYTES_OF_MESSAGES)
        return;
    log->is_news = NULL;
    log->text_length = 0;
    if (has_too_many)
        report_capacity(log, location, MOST_ERRORS);
    else
        report_capacity(log, location, MOST_BYTES_OF_MESSAGES);
    log->latest = 0;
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

void log_hold(Log *log, Location location, const char *message, va_list arguments)
{
    if (log->error_count || log->held.count == MOST_ERRORS || log->text_length > MOST_BYTES_OF_MESSAGES)
        return;
    const char *text = format_message(log, message, arguments);
    VECTOR_PUSH(log->arena, log->held, (Diagnostic){SEVERITY_ERROR, location, message, text});
}

void log_release(Log *log, bool is_first_only)
{
    uint32_t count = log->error_count ? 0 : MINIMUM(log->held.count, is_first_only ? 1 : MOST_ERRORS);
    for (uint32_t i = 0; i < count; i++)
        VECTOR_PUSH(log->arena, log->diagnostics, log->held.items[i]);
    log->error_count += count;
    log->held.count = 0;
}

static Diagnostic *latest_report(const Log *log)
{
    return &log->diagnostics.items[log->latest - 1];
}

void log_note(Log *log, Location location, const char *message, ...)
{
    if (!log_wants_notes(log))
        return;
    va_list arguments;
    va_start(arguments, message);
    Note note = {location, message, format_message(log, message, arguments)};
    va_end(arguments);
    VECTOR_PUSH(log->arena, latest_report(log)->notes, note);
}

void log_reword(Log *log, const char *message, ...)
{
    if (!log_wants_notes(log))
        return;
    va_list arguments;
    va_start(arguments, message);
    latest_report(log)->text = format_message(log, message, arguments);
    va_end(arguments);
}

void log_range(Log *log, Location first, Location last)
{
    if (!log_wants_notes(log))
        return;
    latest_report(log)->first = first;
    latest_report(log)->last = last;
}

void log_replacement(Log *log, const char *old, const char *text)
{
    if (log_wants_notes(log))
        latest_report(log)->fix = (Fix){.old = old, .text = text};
}

void log_insertion(Log *log, Location location, const char *text)
{
    if (log_wants_notes(log))
        latest_report(log)->fix = (Fix){.location = location, .text = text};
}

void log_forget_advice(Log *log)
{
    latest_report(log)->notes.count = 0;
    latest_report(log)->fix = (Fix){0};
}
