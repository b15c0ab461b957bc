/* Messages about what SPIR-V cannot express. The reference has none of them. */
#ifndef SHEEN_SUPPORT_MESSAGES_SPIRV_H
#define SHEEN_SUPPORT_MESSAGES_SPIRV_H

#include "support/message.h"

MESSAGE(ERROR_CALL_WITHOUT_BODY, "'%s' : no function definition (body) found ")
MESSAGE(ERROR_SPECIALIZED_CASE_LABEL, "'case' : SPIR-V does not allow a specialization constant as a label ")
MESSAGE(ERROR_DERIVED_CONSTANT_ID,
        "'%s' : a constant computed from specialization constants cannot have a constant_id ")
MESSAGE(ERROR_SIZE_NOT_SPECIALIZABLE, "'' : SPIR-V cannot compute this size from specialization constants ")
MESSAGE(
    ERROR_ELEMENT_AS_ARGUMENT,
    "'' : SPIR-V cannot pass an element of an array of counters, ray queries or hit objects; pass the array ")
MESSAGE(ERROR_TARGET_TOO_OLD, "'%s' : this shader needs SPIR-V 1.%u or later: add --target-env spirv1.%u ")
MESSAGE(ERROR_BINDLESS_HANDLE,
        "'' : SPIR-V cannot assign a sampler or an image, or convert one to or from a handle ")
MESSAGE(ERROR_COMPATIBILITY_MEMBER,
        "'%s' : SPIR-V has no such member of a built-in block; use the core profile ")
MESSAGE(ERROR_COMPONENT_OUTSIDE_INTERFACE, "'%s' : only an input or an output can have a component ")
MESSAGE(ERROR_DOUBLE_INTERPOLANT, "'' : SPIR-V cannot interpolate a double ")
MESSAGE(ERROR_RECTANGLE_IN_VULKAN, "'' : Vulkan has no rectangle textures ")
MESSAGE(ERROR_UNKNOWN_LENGTH, "'length' : SPIR-V cannot measure an unsized array of descriptors ")
MESSAGE(ERROR_RUNTIME_ARRAY_VALUE, "'' : an array whose size is known only at run time cannot be read whole ")

#endif
