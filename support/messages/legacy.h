/* What is said to people about the code of old OpenGL, under a version or a target that has dropped it. */
#ifndef SHEEN_SUPPORT_MESSAGES_LEGACY_H
#define SHEEN_SUPPORT_MESSAGES_LEGACY_H

#include "support/message.h"

MESSAGE(NOTE_WAS_REMOVED, "'%s' was removed from %s")
MESSAGE(NOTE_WRITE_INSTEAD, "write '%s' instead")
MESSAGE(NOTE_WRITE_FOR_SHADOW, "write '%s' instead, which gives a float and not a vec4")
MESSAGE(NOTE_WRITE_FOR_INSTANCE,
        "write '%s' instead, which counts from the draw's first instance and not from 0")
MESSAGE(NOTE_DECLARE_INSTEAD, "declare an %s of your own, such as 'layout(location = 0) %s %s %s;'")
MESSAGE(NOTE_PASS_AS_UNIFORM, "pass the value in a uniform of your own")
MESSAGE(NOTE_TRANSFORM_INSTEAD, "multiply the position by a matrix that you pass in a uniform")
MESSAGE(NOTE_LOOSE_UNIFORM, "uniforms outside a block, such as '%s', were removed from GLSL for Vulkan")
MESSAGE(NOTE_PUT_IN_BLOCK, "put it in a block, such as 'layout(binding = 0) uniform Parameters { %s %s; };'")

#endif
