/* The resource limits that a shader is checked against, and that its gl_Max... constants show. */
#ifndef SHEEN_RUNTIME_LIMITS_LIMITS_H
#define SHEEN_RUNTIME_LIMITS_LIMITS_H

#include "support/log.h"

typedef enum {
#define LIMIT(name, ...) LIMIT_##name,
#include "runtime-limits/limits.def"
#undef LIMIT
    LIMIT_COUNT
} Limit;

typedef struct Limits {
    int value[LIMIT_COUNT];
} Limits;

extern const Limits default_limits;
extern const Limits glslc_default_limits;

/* The limit's name in a .conf file. */
const char *limit_name(Limit limit);

/* The limit with this name in a .conf file, or LIMIT_COUNT. */
Limit limit_named(const char *name, size_t length);

/* Adds a note to the log's latest report: the limit's value, and how to change it. */
void note_limit(Log *log, const Limits *limits, Limit limit);

#endif
