/* The rows of capacities.def as constants, and the error for going past one. */
#ifndef SHEEN_SUPPORT_CAPACITY_H
#define SHEEN_SUPPORT_CAPACITY_H

#include "support/log.h"

enum {
#define CAPACITY(name, value, what) name = (value),
#include "support/capacities.def"
#undef CAPACITY
};

#define CAPACITY(name, value, what) static const char name##_COUNTS[] = what;
#include "support/capacities.def"
#undef CAPACITY

MESSAGE(ERROR_CAPACITY, "'' : exceeds the limit of %d %s ", FATAL)

/* report_capacity(log, location, MOST_INCLUDES).  */
#define report_capacity(log, location, name) log_report(log, location, ERROR_CAPACITY, name, name##_COUNTS)

/* Some texts grow faster than their shader. What prints one stops here, and its caller reports that. */
static inline bool is_overlong(const Buffer *text)
{
    return text->length > MOST_PRINTED_BYTES;
}

#endif
