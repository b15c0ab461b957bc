/* Messages about resource limits. Those about a .conf file begin with its path and the line. */
#ifndef SHEEN_SUPPORT_MESSAGES_LIMITS_H
#define SHEEN_SUPPORT_MESSAGES_LIMITS_H

#include "support/message.h"

MESSAGE(WARNING_UNKNOWN_LIMIT, "%s:%d: unrecognized limit (%.*s) in configuration file.")
MESSAGE(ERROR_BAD_LIMIT_VALUE, "%s:%d: '%.*s' bad .conf file.  Each name must be followed by one number.")
MESSAGE(ERROR_LIMITS_IN_UTF16, "%s: the file is in UTF-16; save it as UTF-8.")

MESSAGE(
    NOTE_RESOURCE_LIMIT,
    "the limit %s is %d; to change it, save the output of 'sheen -c' as a .conf file, edit it, and name it on the command line")

#endif
