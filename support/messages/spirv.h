/* Messages about what SPIR-V cannot express. The reference has none of them. */
#ifndef SHEEN_SUPPORT_MESSAGES_SPIRV_H
#define SHEEN_SUPPORT_MESSAGES_SPIRV_H

#include "support/message.h"

MESSAGE(ERROR_SHARED_WORKGROUP_SIZE,
        "before SPIR-V 1.6 a module has one specializable workgroup size, and these stages need several")
MESSAGE(ERROR_STAGES_OF_OTHER_TARGETS, "the stages of one module must have the same target")
MESSAGE(ERROR_CALL_WITHOUT_BODY, "'%s' : no function definition (body) found ")
MESSAGE(ERROR_DERIVED_CONSTANT_ID,
        "'%s' : a constant computed from specialization constants cannot have a constant_id ")
MESSAGE(ERROR_SIZE_NOT_SPECIALIZABLE, "'' : SPIR-V cannot compute this size from specialization constants ")
MESSAGE(ERROR_SWIZZLE_IN_PLACE,
        "'' : this function works on memory itself, which a swizzle of several components is not ")
MESSAGE(
    ERROR_SECOND_OF_STORAGE,
    "'%s' : a shader can use only one incoming payload, one hit attribute and one incoming callable data ")
MESSAGE(ERROR_NULL_REFERENCE,
        "'{}' : SPIR-V cannot clear a buffer reference that is shared, or in an array of specialized size ")
MESSAGE(
    ERROR_HEAP_VALUE,
    "'' : SPIR-V cannot pass a buffer or an array of descriptors from a heap; pass a member or an element ")
MESSAGE(ERROR_LONG_VECTOR_STORAGE,
        "'%s' : a vector of more than four components cannot be passed between shaders ")
MESSAGE(ERROR_SPECIALIZED_VECTOR_IN_BLOCK,
        "'' : SPIR-V cannot lay out a vector whose length is a specialization constant ")
MESSAGE(ERROR_TARGET_TOO_OLD, "'%s' : this shader needs SPIR-V 1.%u or later: add --target-env spirv1.%u ")
MESSAGE(ERROR_ONLY_CHECKED,
        "'' : this makes a module only under the rules of a target; name Vulkan or OpenGL as the client ")
MESSAGE(ERROR_NOT_IN_SPIRV, "'' : SPIR-V has no noise functions and no ftransform() ")
MESSAGE(ERROR_BINDLESS_HANDLE,
        "'' : SPIR-V cannot assign a sampler or an image, or convert one to or from a handle ")
MESSAGE(ERROR_COMPATIBILITY_MEMBER,
        "'%s' : SPIR-V has no such member of a built-in block; use the core profile ")
MESSAGE(ERROR_COMPONENT_OUTSIDE_INTERFACE, "'%s' : only an input or an output can have a component ")
MESSAGE(ERROR_DOUBLE_INTERPOLANT, "'' : SPIR-V cannot interpolate a double ")
MESSAGE(
    ERROR_RECTANGLE_IN_VULKAN,
    "'%s' : Vulkan has no rectangle textures; use a 2D one, with unnormalized coordinates in its sampler ")
MESSAGE(ERROR_NESTED_DESCRIPTORS,
        "'%s' : Vulkan has no arrays of arrays of descriptors; give it one dimension ")
MESSAGE(ERROR_DESCRIPTOR_IN_STRUCT,
        "'%s' : Vulkan has no samplers or images in structs; declare them apart, or add -R ")
MESSAGE(ERROR_UNKNOWN_LENGTH, "'length' : SPIR-V cannot measure an unsized array of descriptors ")
MESSAGE(ERROR_RUNTIME_ARRAY_VALUE, "'' : an array whose size is known only at run time cannot be read whole ")
MESSAGE(ERROR_ID_BOUND, "'' : the optimized module needs an id bound of %u, and the most allowed is %u ")
MESSAGE(ERROR_OPTIMIZER_FAULT, "'' : internal error in the optimizer: %s ")

#endif
