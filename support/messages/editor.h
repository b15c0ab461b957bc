/* What the queries for editors say. */
#ifndef SHEEN_SUPPORT_MESSAGES_EDITOR_H
#define SHEEN_SUPPORT_MESSAGES_EDITOR_H

#include "support/message.h"

/* The titles of fixes. */
MESSAGE(NOTE_FIX_REPLACE, "Change '%s' to '%s'")
MESSAGE(NOTE_FIX_INSERT, "Insert '%.*s'")

/* Why a rename is refused. */
MESSAGE(ERROR_RENAME_NOTHING, "there is no name of a shader's own here")
MESSAGE(ERROR_RENAME_INVALID,
        "'%s' is not a name: it may have only letters, digits and '_', and no digit first")
MESSAGE(ERROR_RENAME_BUILTIN, "'%s' is built in")
MESSAGE(ERROR_RENAME_FROM_FLAG, "'%s' is named by a flag of the command line")
MESSAGE(ERROR_RENAME_ENTRY_POINT, "'%s' is the entry point")
MESSAGE(ERROR_RENAME_FOUND_BY_NAME,
        "'%s' is found by its name from outside the shader, since no location or binding identifies it")
MESSAGE(ERROR_RENAME_PASTED, "'%s' is put together by '##' in a macro")
MESSAGE(ERROR_RENAME_SHARED, "one '%s' in a macro stands for several things")
MESSAGE(ERROR_RENAME_UNSURE,
        "code that no known command compiles has a '%s' which may or may not be this one")
MESSAGE(ERROR_RENAME_BREAKS, "with that name, %s has an error: %s")
MESSAGE(ERROR_RENAME_CAPTURES, "'%s' would hide, or be hidden by, something of that name in %s")

#endif
