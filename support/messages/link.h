/* The linker's messages. The first argument of most is what is being linked: "vertex stage", or
 * "vertex and fragment stages". The NOTE_ rows that show declarations are further lines of the last message.
 */
#ifndef SHEEN_SUPPORT_MESSAGES_LINK_H
#define SHEEN_SUPPORT_MESSAGES_LINK_H

#include "support/message.h"

/* clang-format off */
MESSAGE(NOTE_LINKED_STAGE, "\nLinked %s stage:\n")

/* The units of a stage. */
MESSAGE(ERROR_MIXED_PROFILES, "Cannot mix ES profile with non-ES profile shaders")
MESSAGE(ERROR_SEVERAL_ES_UNITS, "Cannot attach multiple ES shaders of the same type to a single program")
MESSAGE(ERROR_SEVERAL_ENTRY_POINTS, "Linking %s: can't handle multiple entry points per stage")
MESSAGE(ERROR_SEVERAL_BODIES, "Linking %s: Multiple function bodies in multiple compilation units for the same signature in the same stage:\n    %s")
MESSAGE(ERROR_SIGNATURES_DIFFER, "Linking %s: A function's prototype and its body in another compilation unit differ in return type or parameter qualifiers:\n    %s")
MESSAGE(ERROR_CONTRADICTORY_INVOCATIONS, "Linking %s: number of invocations must match between compilation units")
MESSAGE(ERROR_CONTRADICTORY_MODE, "Linking %s: Contradictory %s")
MESSAGE(ERROR_CONTRADICTORY_FRAG_COORD, "Linking %s: gl_FragCoord redeclarations must match across shaders")
MESSAGE(ERROR_GEOMETRY_INPUT_SIZES, "Linking %s: Not all array sizes match across all geometry shaders in the program")

/* A whole stage. */
MESSAGE(ERROR_NO_ENTRY_POINT, "Linking %s: Missing entry point: Each stage requires one entry point")
MESSAGE(ERROR_RECURSION, "Linking %s: Recursion detected:\n    %s calling %s")
MESSAGE(ERROR_ENTRY_POINTS_NEED_COMPUTE, "Linking %s: only a compute shader can have several entry points")
MESSAGE(ERROR_ENTRY_POINT_MISSING, "Linking %s: there is no function '%s' to be an entry point")
MESSAGE(ERROR_ENTRY_POINT_CALLED, "Linking %s: '%s' is an entry point, and cannot also be called; move its work to another function")
MESSAGE(ERROR_NO_BODY, "Linking %s: No function definition (body) found: \n    %s")
MESSAGE(ERROR_OUTPUTS_NEED_LOCATIONS, "Linking %s: when more than one fragment shader output, all must have location qualifiers")
MESSAGE(ERROR_SEVERAL_PUSH_CONSTANT_BLOCKS, "Linking %s: Only one push_constant block is allowed per stage")
MESSAGE(ERROR_SEVERAL_SHADER_RECORDS, "Linking %s: Only one shaderRecordNV buffer block is allowed per stage")
MESSAGE(ERROR_SEVERAL_TASK_BLOCKS, "Linking %s: Only one taskNV interface block is allowed per shader")
MESSAGE(ERROR_SEVERAL_TASK_PAYLOADS, "Linking %s: Only single variable of type taskPayloadSharedEXT is allowed per shader")
MESSAGE(ERROR_SHARED_IN_AND_OUT_OF_BLOCKS, "Linking %s: cannot mix use of shared variables inside and outside blocks")
MESSAGE(ERROR_CLIP_VERTEX_AND_DISTANCE, "Linking %s: Can only use one of %s or gl_ClipVertex (gl_ClipDistance is preferred)")
MESSAGE(ERROR_PER_VIEW_AND_PLAIN, "Linking %s: Can only use one of %s or %sPerViewNV")
MESSAGE(ERROR_FRAG_COLOR_AND_OUTPUTS, "Linking %s: Cannot use gl_FragColor or gl_FragData when using user-defined outputs")
MESSAGE(ERROR_FRAG_COLOR_AND_DATA, "Linking %s: Cannot use both gl_FragColor and gl_FragData")
MESSAGE(ERROR_OFFSET_INSIDE_ARRAY, "Linking %s: The offset of '%s' lies within an implicitly sized array or a member after it, which ends at %d")
MESSAGE(ERROR_COVERAGE_WITHOUT_EARLY_TESTS, "Linking %s: post_depth_coverage requires early_fragment_tests")
MESSAGE(ERROR_PAYLOAD_IN_ANY_HIT, "'%s' : an any-hit shader can use only the incoming payload, rayPayloadInEXT ")
MESSAGE(ERROR_SIZES_END_APART, "'[]' : arrays without a size are used together, but come to have %d and %d elements ")
MESSAGE(ERROR_SUBROUTINE_NAME_SHARED, "Linking %s: Another function has the name of the subroutine %s")
MESSAGE(ERROR_MODE_NOT_SPECIFIED, "Linking %s: At least one shader must specify %s")
MESSAGE(ERROR_XFB_STRIDE_TOO_SMALL, "Linking %s: xfb_stride is too small to hold all buffer entries:\nERROR:     xfb_buffer %d, xfb_stride %d, minimum stride needed: %d")
MESSAGE(ERROR_XFB_STRIDE_MISALIGNED, "Linking %s: xfb_stride must be multiple of %d%s:\nERROR:     xfb_buffer %d, xfb_stride %d")
MESSAGE(ERROR_XFB_STRIDE_OVER_LIMIT, "Linking %s: xfb_stride is too large:\nERROR:     xfb_buffer %d, components (1/4 stride) needed are %d, gl_MaxTransformFeedbackInterleavedComponents is %d")

/* Two declarations of one variable. */
MESSAGE(ERROR_IMPLICIT_SIZE_TOO_LARGE, "Linking %s: Implicit size of unsized array doesn't match same symbol among multiple shaders.")
MESSAGE(ERROR_TYPES_DIFFER, "Linking %s: Types must match:")
MESSAGE(ERROR_ARRAY_SIZES_DIFFER, "Linking %s: Array sizes must be compatible:")
MESSAGE(ERROR_MEMBERS_DIFFER, "Linking %s: Member names and types must match:\n    Block: %s\n        %s stage: \"%s\"\n        %s stage: \"%s\"")
MESSAGE(ERROR_MEMBER_UNMATCHED, "Linking %s: %s block member has no corresponding member in %s block:\n    %s stage: Block: %s, Member: %s\n    %s stage: Block: %s, Member: n/a ")
MESSAGE(ERROR_MEMBER_LAYOUTS_DIFFER, "Linking %s: Interface block member layout %s qualifier must match:")
MESSAGE(ERROR_STORAGES_DIFFER, "Linking %s: Storage qualifiers must match:")
MESSAGE(ERROR_ANONYMOUS_AND_NAMED_BLOCK, "Linking %s: Matched Uniform or Storage blocks must all be anonymous, or all be named:")
MESSAGE(WARNING_INSTANCE_NAMES_DIFFER, "Linking %s: Matched shader interfaces are using different instance names.")
MESSAGE(ERROR_PRECISIONS_DIFFER, "Linking %s: Precision qualifiers must match:")
MESSAGE(ERROR_QUALIFIER_IN_ONE_ONLY, "Linking %s: Presence of %s qualifier must match:")
MESSAGE(ERROR_INTERPOLATIONS_DIFFER, "Linking %s: Interpolation and auxiliary storage qualifiers must match:")
MESSAGE(ERROR_MEMORY_QUALIFIERS_DIFFER, "Linking %s: Memory %s qualifier must match:")
MESSAGE(ERROR_LAYOUTS_DIFFER, "Linking %s: Layout %s qualifier must match:")
MESSAGE(ERROR_INITIALIZERS_DIFFER, "Linking %s: Initializers must match:\n    %s")
MESSAGE(ERROR_ANONYMOUS_MEMBER_CLASH, "Linking %s: Anonymous member name used for global variable or other anonymous member: \n%s")
MESSAGE(ERROR_DEFAULT_UNIFORMS_DIFFER, "Linking %s: Types must match:\n    %s: \"%s\" in stage %s versus \"%s\" in stage %s")
MESSAGE(NOTE_DECLARATION, "\n    %s stage: \"%s\"")
MESSAGE(NOTE_VARIABLE_QUALIFIERS, "\n    %s stage: %s \"%s\"")
MESSAGE(NOTE_BLOCK_QUALIFIERS, "\n    %s stage: Block: %s Instance: %s: \"%s\"")
MESSAGE(NOTE_MEMBER_QUALIFIERS, "\n    %s stage: Block: %s, Member: %s \"%s\"")

/* A note of its own, where the format has notes. */
MESSAGE(NOTE_OTHER_DECLARATION, "the other declaration is here")

/* One stage and the next. */
MESSAGE(ERROR_INPUT_WITHOUT_OUTPUT, "Linking %s: Preceding stage has no matching declaration for statically used input:\n    %s")

/* Assigning bindings. */
MESSAGE(ERROR_MAPPED_BINDING_RANGE, "mapped binding out of range: %s")
MESSAGE(ERROR_MAPPED_SET_RANGE, "mapped set out of range: %s")
/* clang-format on */

#endif
