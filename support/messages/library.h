/* What the library says around the passes. */
#ifndef SHEEN_SUPPORT_MESSAGES_LIBRARY_H
#define SHEEN_SUPPORT_MESSAGES_LIBRARY_H

#include "support/message.h"

MESSAGE(NOTE_ERROR_COUNT, "ERROR: %u compilation errors.  No code generated.\n\n")
MESSAGE(NOTE_SOURCE_ENTRY_POINT, "ERROR: Source entry point must be \"main\"\n")
MESSAGE(NOTE_INCLUDED_FROM, "in the file included here")

MESSAGE(ERROR_STAGE_PRAGMA_INVALID,
        "%s:%d: error: '#pragma': invalid stage for 'shader_stage' #pragma: '%s'\n")
MESSAGE(ERROR_STAGE_PRAGMA_CONFLICT,
        "%s:%d: error: '#pragma': conflicting stages for 'shader_stage' #pragma: '%s' (was '%s' at %s:%d)\n")
MESSAGE(ERROR_STAGE_PRAGMA_LATE, "%s:%d: error: '#pragma': the first 'shader_stage' #pragma must appear "
                                 "before any non-preprocessing code\n")

#endif
