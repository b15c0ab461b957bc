/* Messages about redeclaring built-in variables and blocks. */
#ifndef SHEEN_SUPPORT_MESSAGES_BUILTIN_VARIABLES_H
#define SHEEN_SUPPORT_MESSAGES_BUILTIN_VARIABLES_H

#include "support/message.h"

MESSAGE(ERROR_REDECLARED_AFTER_USE, "'%s' : cannot redeclare after use ")
MESSAGE(ERROR_REDECLARATION_CHANGES, "'redeclaration' : cannot change %squalification of %s")
MESSAGE(ERROR_REDECLARATION_WITH_LAYOUT, "'redeclaration' : cannot apply layout qualifier to %s")
MESSAGE(ERROR_REDECLARATION_BEYOND_LAYOUT, "'redeclaration' : can only change layout qualification of %s")
MESSAGE(ERROR_REDECLARATIONS_DIFFER, "'redeclaration' : cannot redeclare with different qualification: %s")
MESSAGE(ERROR_REDECLARED_LAYOUTS_DIFFER,
        "'redeclaration' : all redeclarations must use the same %s layout on %s")
MESSAGE(ERROR_REDECLARATION_LACKS_LAYOUT, "'redeclaration' : redeclaration only allowed for %s layout %s")
MESSAGE(
    ERROR_MICROMAP_MODE_NOT_CONST,
    "'redeclaration' : can only be redeclared as 'const bool gl_EnableOpacityMicromapEXT = <true|false>;' or 'layout(constant_id = N) gl_EnableOpacityMicromapEXT;' gl_EnableOpacityMicromapEXT")
MESSAGE(
    ERROR_MICROMAP_MODE_WITH_ID,
    "'redeclaration' : cannot restate the type or specify a value with constant_id; use 'layout(constant_id = N) gl_EnableOpacityMicromapEXT;' gl_EnableOpacityMicromapEXT")
MESSAGE(WARNING_INVARIANT_AFTER_USE, "'invariant' : changing qualification after use %s")
MESSAGE(ERROR_BUILTIN_ARRAY_ABOVE_LIMIT, "'%s array size' : must be less than or equal to gl_%s (%d)")

MESSAGE(ERROR_NO_SUCH_BUILTIN_BLOCK, "'block declaration' : cannot redeclare block:  %s")
MESSAGE(ERROR_BUILTIN_BLOCK_RENAMED, "'%s' : cannot redeclare a built-in block with a user name ")
MESSAGE(ERROR_NOTHING_TO_REDECLARE, "'%s' : no declaration found for redeclaration ")
MESSAGE(ERROR_BLOCK_REDECLARED_LATE, "'%s' : can only redeclare a built-in block once, and before any use ")
MESSAGE(ERROR_REDECLARED_AS_BLOCK, "'%s' : cannot redeclare a non block as a block ")
MESSAGE(ERROR_REDECLARED_BLOCK_HAS_EXTRAS, "'%s' : block redeclaration has extra members ")
MESSAGE(ERROR_REDECLARED_BLOCK_CHANGES, "'%s' : cannot change %s of redeclared block ")
MESSAGE(ERROR_REDECLARED_MEMBER_TYPE, "'%s' : cannot redeclare block member with a different type ")
MESSAGE(ERROR_REDECLARED_MEMBER_CHANGES, "'%s' : cannot change %s of redeclared block member ")
MESSAGE(ERROR_REDECLARED_MEMBER_ADDS, "'%s' : cannot add %s to redeclared block member ")
MESSAGE(ERROR_REDECLARED_MEMBER_LACKS, "'%s' : missing %s to redeclared block member ")

#endif
