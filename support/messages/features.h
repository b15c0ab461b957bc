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

#endif
