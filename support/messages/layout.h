/* Messages about layout qualifiers. */
#ifndef SHEEN_SUPPORT_MESSAGES_LAYOUT_H
#define SHEEN_SUPPORT_MESSAGES_LAYOUT_H

#include "support/message.h"

/* Identifiers and their values. */
MESSAGE(ERROR_UNKNOWN_LAYOUT,
        "'%s' : unrecognized layout identifier, or qualifier requires assignment (e.g., binding = 4) ")
MESSAGE(ERROR_UNKNOWN_ASSIGNED_LAYOUT,
        "'%s' : there is no such layout identifier for this stage taking an assigned value ")
MESSAGE(ERROR_UNKNOWN_BLEND_EQUATION, "'blend_support' : unknown blend equation ")
MESSAGE(ERROR_NEGATIVE_LAYOUT_VALUE, "'layout-id value' : cannot be negative ")
MESSAGE(ERROR_LAYOUT_NEEDS_LITERAL, "'%s' : needs a literal integer ")
MESSAGE(ERROR_LAYOUT_TOO_LARGE, "'%s' : %s is too large ")
MESSAGE(ERROR_LAYOUT_ABOVE_INTERNAL_MAXIMUM, "'%s' : %s is too large: internal max is %d")
MESSAGE(ERROR_LAYOUT_ABOVE_LIMIT, "'%s' : too large, must be less than gl_%s ")
MESSAGE(ERROR_LAYOUT_BELOW_ONE, "'%s' : must be at least 1 ")
MESSAGE(ERROR_LAYOUT_NOT_POWER_OF_TWO, "'%s' : must be a power of 2 ")
MESSAGE(ERROR_LAYOUT_ONLY_IN_COMPUTE, "'%s' : can only apply to compute shaders ")
MESSAGE(ERROR_NO_VERTICES, "'vertices' : must be greater than 0 ")
MESSAGE(ERROR_INDEX_VALUE, "'index' : value must be 0 or 1 ")
MESSAGE(ERROR_BANK_OUT_OF_RANGE, "'bank' : bank out of range ")

/* The modes of a stage. */
MESSAGE(ERROR_LAYOUT_NOT_STANDALONE, "'%s' : can only apply to a standalone qualifier ")
MESSAGE(ERROR_MODE_OF_OTHER_STORAGE, "'%s' : can only apply to '%s' ")
MESSAGE(ERROR_MODE_CHANGED, "'%s' : cannot change previously set %s ")
MESSAGE(ERROR_MODE_NOT_FOR_OUTPUT, "'%s' : cannot apply to 'out' ")
MESSAGE(ERROR_NOT_AN_INPUT_PRIMITIVE, "'%s' : cannot apply to input ")
MESSAGE(ERROR_PRIMITIVE_OF_OTHER_STORAGE, "'%s' : cannot apply to: %s")
MESSAGE(ERROR_LAYOUT_ONLY_ON_INPUT, "'%s' : can only apply to input layout ")
MESSAGE(ERROR_PRIMITIVE_CULLING_NOT_STANDALONE, "'primitive_culling' : can only be applied as standalone ")
MESSAGE(ERROR_PRIMITIVE_CULLING_WITH_STORAGE,
        "'primitive_culling' : layout qualifier cannot have storage qualifiers ")
MESSAGE(ERROR_COMPUTE_LOCAL_SIZE_TOO_LARGE, "'local_size' : too large; see gl_MaxComputeWorkGroupSize ")
MESSAGE(ERROR_MESH_LOCAL_SIZE_TOO_LARGE, "'local_size' : too large, see gl_Max%sWorkGroupSize%s ")
MESSAGE(ERROR_TWO_DERIVATIVE_GROUPS,
        "'derivative_group_quads* and derivative_group_linear*' : cannot be both specified ")
MESSAGE(ERROR_QUADS_OF_ODD_SIZE,
        "'derivative_group_quads' : requires local_size_x and local_size_y to be multiple of two ")
MESSAGE(ERROR_LINEAR_GROUP_SIZE,
        "'derivative_group_linear' : requires total group size to be multiple of four ")
MESSAGE(
    ERROR_NO_DERIVATIVE_GROUP,
    "'GL_KHR_compute_shader_derivatives' : requires one of derivative_group_quadsKHR or derivative_group_linearKHR layout qualifiers ")
MESSAGE(ERROR_ORIGIN_WITHOUT_FRAG_COORD,
        "'layout qualifier' : can only apply origin_upper_left and pixel_center_origin to gl_FragCoord ")
MESSAGE(ERROR_DEPTH_LAYOUT_MISPLACED, "'layout qualifier' : can only apply depth layout to %s ")

/* Defaults. */
MESSAGE(ERROR_DEFAULT_WITHOUT_STORAGE,
        "'' : default qualifier requires 'uniform', 'buffer', 'in', 'out' or 'shared' storage qualification ")
MESSAGE(
    ERROR_DEFAULT_WITH_OTHER_QUALIFIER,
    "'qualifier' : cannot use auxiliary, memory, interpolation, or precision qualifier in a default qualifier declaration (declaration with no type) ")
MESSAGE(
    ERROR_DEFAULT_WITH_OFFSET,
    "'layout qualifier' : cannot use offset or align qualifiers in a default qualifier declaration (declaration with no type) ")
MESSAGE(ERROR_DEFAULT_BINDING, "'binding' : cannot declare a default, include a type or full declaration ")
MESSAGE(ERROR_DEFAULT_NEEDS_DECLARATION, "'%s' : cannot declare a default, use a full declaration ")
MESSAGE(ERROR_DEFAULT_NEEDS_OBJECT, "'%s' : cannot declare a default, can only be used on a %s ")
MESSAGE(ERROR_DEFAULT_COUNTER_BINDING_TOO_LARGE, "'binding' : atomic_uint binding is too large ")
MESSAGE(WARNING_USELESS_LAYOUT, "'layout' : useless application of layout qualifier ")

/* What a qualifier may stand with. */
MESSAGE(ERROR_LAYOUT_NEEDS_ANOTHER, "'%s' : must specify '%s' to use '%s' ")
MESSAGE(ERROR_LAYOUT_NEEDS_LOCATION, "'%s' : can only be used with an explicit location ")
MESSAGE(ERROR_LAYOUT_ONLY_WITH, "'%s' : can only be used with %s ")
MESSAGE(ERROR_LAYOUT_ONLY_ON_OUTPUT, "'%s' : can only be used on an output ")
MESSAGE(ERROR_LAYOUT_ONLY_ON_BLOCK, "'%s' : can only specify on a %s block ")
MESSAGE(ERROR_LAYOUTS_CLASH, "'%s' : cannot be used with %s ")
MESSAGE(ERROR_LAYOUT_ON_VARIABLE, "'%s' : cannot specify on a variable declaration ")
MESSAGE(ERROR_LAYOUT_PART_ON_VARIABLE, "'layout' : cannot specify %s on a variable declaration ")
MESSAGE(ERROR_LAYOUT_ON_BLOCK, "'%s' : cannot apply to a block ")
MESSAGE(ERROR_LAYOUT_ON_HIT_ATTRIBUTE,
        "'hitAttributeNV' : cannot apply layout qualifiers to hitAttributeNV variable ")
MESSAGE(ERROR_SHARED_BLOCK_BEFORE_SPIRV_1_4, "'shared block' : shared block requires at least SPIR-V 1.4 ")
MESSAGE(ERROR_PUSH_CONSTANT_ARRAY, "'push_constant' : Push constants blocks can't be an array ")

/* Locations. */
MESSAGE(ERROR_LOCATION_OF_OTHER_STORAGE,
        "'location' : can only apply to uniform, buffer, in, or out storage qualifiers ")
MESSAGE(ERROR_LOCATION_OF_RESOURCE_BLOCK, "'location' : cannot apply to uniform or buffer block ")
MESSAGE(ERROR_LOCATION_OF_TASK_BLOCK, "'location' : cannot apply to taskNV in/out blocks ")
MESSAGE(ERROR_LOCATION_OF_TASK_PAYLOAD, "'location' : cannot apply to taskPayloadSharedEXT ")
MESSAGE(ERROR_LOCATION_OF_UNIFORM_ATTACHMENT,
        "'location' : only applies to attachmentEXT with storage tileImageEXT")
MESSAGE(ERROR_LOCATION_OF_COUNTER, "'location' : cannot specify on atomic counter ")
MESSAGE(ERROR_LOCATION_BEYOND_DRAW_BUFFERS, "'location' : too large for fragment output ")
MESSAGE(ERROR_LOCATION_IN_BLOCK_ARRAY,
        "'location' : cannot use in a block array where new locations are needed for each block element ")
MESSAGE(ERROR_LOCATION_OF_RESOURCE_MEMBER, "'location on block member' : can only use in an in/out block ")
MESSAGE(
    ERROR_SOME_MEMBERS_LOCATED,
    "'location' : either the block needs a location, or all members need a location, or no members have a location ")
MESSAGE(ERROR_SPIRV_NEEDS_LOCATION, "'location' : SPIR-V requires location for user input/output ")
MESSAGE(ERROR_LOCATIONS_OVERLAP, "'location' : overlapping use of location %d")
MESSAGE(
    ERROR_LOCATION_ALIASES_DIFFER,
    "'location' : the aliases sharing the location %d must be the same basic type and interpolation qualification")
MESSAGE(ERROR_COMPONENTS_OVERFLOW, "'component' : type overflows the available 4 components ")
MESSAGE(ERROR_COMPONENT_OF_AGGREGATE, "'component' : cannot apply to a matrix, structure, or block ")
MESSAGE(ERROR_ODD_COMPONENT_OF_DOUBLE, "'component' : doubles cannot start on an odd-numbered component ")

/* Transform feedback. */
MESSAGE(ERROR_XFB_BUFFER_ABOVE_LIMIT,
        "'xfb_buffer' : buffer is too large: gl_MaxTransformFeedbackBuffers is %d")
MESSAGE(ERROR_XFB_STRIDE_ABOVE_LIMIT,
        "'xfb_stride' : 1/4 stride is too large: gl_MaxTransformFeedbackInterleavedComponents is %d")
MESSAGE(ERROR_XFB_STRIDES_DIFFER, "'xfb_stride' : all stride settings must match for xfb buffer %d")
MESSAGE(ERROR_MEMBER_OF_OTHER_STREAM, "'stream' : member cannot contradict block ")
MESSAGE(ERROR_MEMBER_CONTRADICTS_BLOCK,
        "'%s' : member cannot contradict block (or what block inherited from global) ")
MESSAGE(ERROR_XFB_OF_UNSIZED_ARRAY, "'xfb_offset' : unsized array in buffer %d")
MESSAGE(ERROR_XFB_OFFSETS_OVERLAP, "'xfb_offset' : overlapping offsets at offset %d in buffer %d")
MESSAGE(ERROR_XFB_OFFSET_MISALIGNED, "'xfb_offset' : must be a multiple of size of first component ")
MESSAGE(ERROR_XFB_OFFSET_OF_64_BITS,
        "'xfb_offset' : type contains double or 64-bit integer; xfb_offset must be a multiple of 8 ")
MESSAGE(ERROR_XFB_OFFSET_OF_16_BITS,
        "'xfb_offset' : type contains half float or 16-bit integer; xfb_offset must be a multiple of 2 ")

/* Offsets in blocks. */
MESSAGE(ERROR_PACKING_OF_OTHER_STORAGE,
        "'layout' : matrix or packing qualifiers can only be used on a uniform or buffer ")
MESSAGE(ERROR_OFFSET_OF_OTHER_STORAGE, "'layout' : offset/align can only be used on a uniform or buffer ")
MESSAGE(ERROR_OFFSET_WITHOUT_PACKING,
        "'%s' : can only be used with std140, std430, or scalar layout packing ")
MESSAGE(ERROR_PACKING_OF_MEMBER, "'%s' : member of block cannot have a packing layout qualifier ")
MESSAGE(ERROR_OFFSET_OF_BLOCK, "'offset' : only applies to block members, not blocks ")
MESSAGE(
    ERROR_OFFSET_MISALIGNED,
    "'offset' : must be a multiple of the member's alignment (layout offset = %d | member alignment = %d)")
MESSAGE(ERROR_OFFSET_IN_PREVIOUS_MEMBER, "'offset' : cannot lie in previous members ")
MESSAGE(ERROR_MEMBERS_OVERLAP, "'offset' : member '%s' lies within member '%s' ")
MESSAGE(ERROR_REFERENCE_UNDERALIGNED,
        "'buffer_reference_align' : member '%s' needs an alignment of at least %d ")
MESSAGE(ERROR_OFFSET_TOO_LARGE, "'%s' : block is too large: an offset or a stride reaches 2 GiB ")

/* Bindings, counters and images. */
MESSAGE(ERROR_BINDING_OF_OTHER_STORAGE,
        "'binding' : requires uniform or buffer or tile image storage qualifier ")
MESSAGE(ERROR_BINDING_OF_OTHER_TYPE, "'binding' : requires block, or sampler/image, or atomic-counter type ")
MESSAGE(ERROR_BINDING_BEYOND_TEXTURE_UNITS,
        "'binding' : sampler binding not less than gl_MaxCombinedTextureImageUnits %s")
MESSAGE(
    WARNING_BINDINGS_OF_UNSIZED_ARRAY,
    "'[]' : assuming binding count of one for compile-time checking of binding numbers for unsized array ")
MESSAGE(
    WARNING_RESOURCE_ARRAY_OF_ARRAYS,
    "'[][]' : Generating SPIR-V array-of-arrays, but Vulkan only supports single array level for this resource ")
MESSAGE(ERROR_BLOCK_WITHOUT_BINDING, "'binding' : uniform/buffer blocks require layout(binding=X) ")
MESSAGE(ERROR_SAMPLER_WITHOUT_BINDING, "'binding' : sampler/texture/image requires layout(binding=X) ")
MESSAGE(ERROR_COUNTER_WITHOUT_BINDING, "'atomic_uint' : layout(binding=X) is required ")
MESSAGE(ERROR_COUNTER_BINDING_TOO_LARGE,
        "'binding' : atomic_uint binding is too large; see gl_MaxAtomicCounterBindings ")
MESSAGE(ERROR_COUNTER_MISALIGNED, "'offset' : atomic counters offset should align based on 4: %d")
MESSAGE(ERROR_COUNTER_ARRAY_UNSIZED, "'atomic_uint' : array must be explicitly sized ")
MESSAGE(ERROR_COUNTERS_OVERLAP, "'offset' : atomic counters sharing the same offset: %d")
MESSAGE(ERROR_FORMAT_WITHOUT_IMAGE, "'%s' : only apply to images ")
MESSAGE(ERROR_FORMAT_OF_OTHER_COMPONENT, "'%s' : does not apply to %s images ")
MESSAGE(ERROR_FORMAT_NEEDS_ONE_WAY_ACCESS, "'%s' : format requires readonly or writeonly memory qualifier ")
MESSAGE(ERROR_SUBPASS_WITHOUT_INDEX, "'subpass' : requires an input_attachment_index layout qualifier ")
MESSAGE(ERROR_SUBPASS_WITH_TILE_IMAGE,
        "'subpassInput' : cannot be used with GL_EXT_shader_tile_image enabled ")

/* Descriptor heaps. */
MESSAGE(ERROR_HEAP_OF_COMBINED_SAMPLERS,
        "'%s' : layout(descriptor_heap) cannot be used with combined image samplers. ")
MESSAGE(ERROR_HEAP_VARIABLE_NOT_ARRAY,
        "'%s' : layout(descriptor_heap) decorated variable could only be declared as an array. ")
MESSAGE(ERROR_BUFFER_TYPE_WITH_INSTANCE, "'buffer_type' : cannot have an instance name ")
MESSAGE(
    ERROR_DESCRIPTOR_OUTSIDE_ITS_HEAP,
    "'%s' : only a samplerheap can hold a sampler, only a resourceheap another descriptor, and neither a combined sampler ")
MESSAGE(ERROR_LAYOUT_OUTSIDE_HEAP, "'%s' : can only be used on resourceheap or samplerheap block members ")

/* Specialization constants. */
MESSAGE(ERROR_CONSTANT_ID_REUSED, "'constant_id' : specialization-constant id already used ")
MESSAGE(ERROR_CONSTANT_ID_NOT_CONST, "'constant_id' : can only be applied to 'const'-qualified scalar ")
MESSAGE(ERROR_CONSTANT_ID_NOT_SCALAR, "'constant_id' : can only be applied to a scalar ")
MESSAGE(ERROR_CONSTANT_ID_OF_OTHER_TYPE, "'constant_id' : cannot be applied to this type ")

/* Notes, and plainer words for the formats that are not the reference's. */
MESSAGE(NOTE_EARLIER_CLAIM, "it is already taken by this declaration")
MESSAGE(NOTE_NO_SUCH_LAYOUT, "'%s' is not a layout qualifier")
MESSAGE(NOTE_LAYOUT_TAKES_NO_VALUE, "the layout qualifier '%s' takes no value")
MESSAGE(NOTE_LAYOUT_NEEDS_VALUE, "the layout qualifier '%s' needs a value, as in '%s = 1'")
MESSAGE(NOTE_LAYOUT_NEEDS_SPIRV, "the layout qualifier '%s' exists only when compiling to SPIR-V")
MESSAGE(NOTE_LAYOUT_OF_OTHER_STAGES, "the layout qualifier '%s' exists only in these stages: %s")

#endif
