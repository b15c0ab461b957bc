/* The one ruling on all quirks. */
#include "ir/quirk.h"

#define NO_MEANING ""
#define IGNORED "it is ignored"

static const bool has_evident_meaning[QUIRK_COUNT] = {
#define QUIRK(name, message, section, fault, meaning) sizeof(meaning) > sizeof NO_MEANING,
#include "ir/quirks.def"
#undef QUIRK
};

/* What a check gives is a verdict, and the specification decides that. What a build wants is its module,
 * or the text for one. */
bool quirk_is_error(const Unit *unit, Quirk quirk)
{
    if (unit->options->strict)
        return true;
    if (is_spirv(&unit->language) || unit->is_only_preprocessed)
        return !has_evident_meaning[quirk];
    return !unit->options->relaxed_errors;
}

bool record_quirk(Log *log, const Unit *unit, Quirk quirk, Location location, const char *message, ...)
{
    if (!quirk_is_error(unit, quirk)) {
        if (!is_spirv(&unit->language))
            log->only_checked = or_unknown(location);
        return false;
    }
    va_list arguments;
    va_start(arguments, message);
    if (unit->options->strict || log->explains)
        log_report_list(log, SEVERITY_ERROR, location, message, arguments);
    else
        log_hold(log, location, message, arguments);
    va_end(arguments);
    return log_wants_notes(log);
}
