/* Messages about a resource-limits file. Each begins with the file's path and the line. */
#ifndef SHEEN_SUPPORT_MESSAGES_LIMITS_H
#define SHEEN_SUPPORT_MESSAGES_LIMITS_H

#include "support/message.h"

MESSAGE(WARNING_UNKNOWN_LIMIT, "%s:%d: unrecognized limit (%.*s) in configuration file.")
MESSAGE(ERROR_BAD_LIMIT_VALUE, "%s:%d: '%.*s' bad .conf file.  Each name must be followed by one number.")

#endif
