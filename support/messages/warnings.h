/* The warnings of -Wall, which the reference does not have. */
#ifndef SHEEN_SUPPORT_MESSAGES_WARNINGS_H
#define SHEEN_SUPPORT_MESSAGES_WARNINGS_H

#include "support/message.h"

MESSAGE(WARNING_READ_BEFORE_SET, "'%s' : %s before %s is set ")
MESSAGE(WARNING_UNSET_OUT_PARAMETER, "'%s' : out parameter %s when the function returns ")
MESSAGE(WARNING_MISSING_RETURN, "'%s' : function can reach its end without returning a value ")
MESSAGE(WARNING_UNUSED_VARIABLE, "'%s' : variable is never used ")
MESSAGE(WARNING_UNREACHABLE_CODE, "'' : code can never be reached ")
MESSAGE(WARNING_BINDING_CONFLICT, "'%s' : binding %d is also that of '%s', and %s ")
MESSAGE(WARNING_MISMATCHED_INPUT, "'%s' : input of type %s at location %d, where the %s stage outputs %s ")
MESSAGE(NOTE_OTHER_DECLARATION, "'%s' is declared here")
MESSAGE(NOTE_DECLARED_WITHOUT_VALUE, "'%s' is declared here, without a value")

#endif
