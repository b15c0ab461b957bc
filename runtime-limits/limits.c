/* The names and defaults of the resource limits. */
#include "runtime-limits/limits.h"

#include "support/messages/limits.h"

const Limits default_limits = {{
#define LIMIT(name, spelling, value, glslc_value) value,
#include "runtime-limits/limits.def"
#undef LIMIT
}};

const Limits glslc_default_limits = {{
#define LIMIT(name, spelling, value, glslc_value) glslc_value,
#include "runtime-limits/limits.def"
#undef LIMIT
}};

static const char names[LIMIT_COUNT][44] = {
#define LIMIT(name, spelling, ...) spelling,
#include "runtime-limits/limits.def"
#undef LIMIT
};

const char *limit_name(Limit limit)
{
    return names[limit];
}

Limit limit_named(const char *name, size_t length)
{
    Limit limit = 0;
    while (limit < LIMIT_COUNT && (strlen(names[limit]) != length || memcmp(names[limit], name, length) != 0))
        limit++;
    return limit;
}

void note_limit(Log *log, const Limits *limits, Limit limit)
{
    if (log_wants_notes(log))
        log_note(log, NO_LOCATION, NOTE_RESOURCE_LIMIT, names[limit], limits->value[limit]);
}
