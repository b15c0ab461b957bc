/* The .conf format of resource limits: names in any case, each followed by a decimal number, apart by
 * white space. # starts a comment. */
#ifndef SHEEN_RUNTIME_LIMITS_CONFIGURATION_H
#define SHEEN_RUNTIME_LIMITS_CONFIGURATION_H

#include "runtime-limits/limits.h"
#include "support/log.h"

/* Sets the limits that the text names, and leaves the others. An unknown name is a warning. A bad value
 * is an error: the result is then false and `limits` is unchanged. `path` is only for the messages, which
 * have no location. */
bool limits_read(Limits *limits, const char *text, size_t length, const char *path, Log *log);

/* Appends a line for each limit before `end`, which is LIMIT_COUNT for all. */
void limits_write(const Limits *limits, Limit end, Buffer *output);

#endif
