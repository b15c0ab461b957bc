/* Messages about the relaxed Vulkan rules (GL_EXT_vulkan_glsl_relaxed). */
#ifndef SHEEN_SUPPORT_MESSAGES_RELAXED_H
#define SHEEN_SUPPORT_MESSAGES_RELAXED_H

#include "support/message.h"

MESSAGE(WARNING_UNIFORM_INITIALIZER_IGNORED, "'%s' : Ignoring initializer for uniform ")
MESSAGE(WARNING_UNIFORM_LOCATION_IGNORED, "'%s' : ignoring layout qualifier for uniform location")
MESSAGE(ERROR_UNIFORM_REDECLARED, "'%s' :  Redeclaration: already declared as \"%s\"")
MESSAGE(ERROR_COUNTER_NAME_TAKEN, "'buffer' : failed to insert the global constant buffer ")
MESSAGE(ERROR_LIFTED_BY_VARIABLE_INDEX,
        "'%s' : a structure's sampler, image or counter can only be reached by a name and constant indices ")
MESSAGE(ERROR_LIFTED_ARRAY_ARGUMENT,
        "'%s' : a structure's array of samplers, images or counters cannot be passed whole ")

#endif
