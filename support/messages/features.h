/* Messages about features that a version, profile, stage or target lacks. */
#ifndef SHEEN_SUPPORT_MESSAGES_FEATURES_H
#define SHEEN_SUPPORT_MESSAGES_FEATURES_H

#include "support/message.h"

MESSAGE(ERROR_WRONG_PROFILE, "'%s' : not supported with this profile: %s")
MESSAGE(ERROR_WRONG_VERSION, "'%s' : not supported for this version or the enabled extensions ")
MESSAGE(ERROR_WRONG_STAGE, "'%s' : not supported in this stage: %s")
MESSAGE(ERROR_EXTENSION_NOT_REQUESTED, "'%s' : required extension not requested: %s")
MESSAGE(ERROR_NO_EXTENSION_REQUESTED,
        "'%s' : required extension not requested: Possible extensions include:%s")
MESSAGE(NOTE_EXTENSION_LIST, "%s")
MESSAGE(WARNING_EXTENSION_USED, "extension %s is being used for %s")
MESSAGE(WARNING_EXTENSION_NEEDED, "The following extension must be enabled to use this feature:")
MESSAGE(WARNING_DEPRECATED, "%s deprecated in version %d; may be removed in future release")
MESSAGE(ERROR_DEPRECATED, "'%s' : deprecated, may be removed in future release ")
MESSAGE(ERROR_REMOVED, "'%s' : no longer supported in %s profile; removed in version %d")
MESSAGE(ERROR_ONLY_IN_VULKAN, "'%s' : only allowed when using GLSL for Vulkan ")
MESSAGE(ERROR_ONLY_IN_SPIRV, "'%s' : only allowed when generating SPIR-V ")
MESSAGE(ERROR_WRONG_SPIRV_VERSION, "'%s' : not supported for current targeted SPIR-V version ")
MESSAGE(ERROR_NOT_IN_VULKAN, "'%s' : not allowed when using GLSL for Vulkan ")
MESSAGE(ERROR_NOT_IN_SPIRV, "'%s' : not allowed when generating SPIR-V ")

/* What would make it legal. */
MESSAGE(NOTE_EXTENSION_IS_OFF, "'%s' needs an extension that is not enabled")
MESSAGE(NOTE_NEEDS_EXTENSION, "for '%s', add '#extension %s : enable'")
MESSAGE(NOTE_OTHER_EXTENSIONS, "other extensions that provide it: %s")
MESSAGE(NOTE_NEEDS_VERSION, "'%s' is in the language from '#version %d%s'")
MESSAGE(NOTE_ONLY_IN_ES, "'%s' is only in ESSL, as with '#version 320 es'")
MESSAGE(NOTE_ONLY_ON_DESKTOP, "'%s' is only in desktop GLSL, as with '#version 460'")
MESSAGE(NOTE_NEEDS_PROFILE, "'%s' needs at least '#version 150'")
MESSAGE(NOTE_NEEDS_COMPATIBILITY, "'%s' is kept in '#version %d compatibility'")
MESSAGE(NOTE_NEEDS_STAGE, "'%s' is for these stages: %s")
MESSAGE(NOTE_NEEDS_VULKAN, "for '%s', compile for Vulkan with -V")
MESSAGE(NOTE_NEEDS_SPIRV, "for '%s', compile to SPIR-V with -V or -G")
MESSAGE(NOTE_NEEDS_SPIRV_VERSION, "for '%s', compile with --target-env spirv1.%d or later")
MESSAGE(NOTE_RELAXED_RULES_ALLOW, "the relaxed Vulkan rules (-R) allow this")

#endif
