/* Messages about the arguments and the placement of calls to built-in functions. */
#ifndef SHEEN_SUPPORT_MESSAGES_BUILTIN_CALLS_H
#define SHEEN_SUPPORT_MESSAGES_BUILTIN_CALLS_H

#include "support/message.h"

MESSAGE(ERROR_LONG_VECTOR_OVERLOAD, "'%s' : can't resolve types (ambiguous long vector overload) ")
MESSAGE(ERROR_ARGUMENT_NOT_CONSTANT, "'%s' : argument must be compile-time constant ")

/* Functions that exist elsewhere. */
MESSAGE(NOTE_BUILTIN_FROM_VERSION, "'%s' takes these arguments from '#version %d%s'")
MESSAGE(NOTE_BUILTIN_NOT_IN_SPIRV, "'%s' is not available when compiling to SPIR-V")

/* Textures. */
MESSAGE(ERROR_TEXEL_OFFSET_RANGE,
        "'texel offset' : value is out of range: [gl_MinProgramTexelOffset, gl_MaxProgramTexelOffset]")
MESSAGE(
    NOTE_TEXEL_OFFSET_LIMITS,
    "%d is outside the limits MinProgramTexelOffset (%d) and MaxProgramTexelOffset (%d), which a .conf file can change")
MESSAGE(ERROR_ARRAY_SHADOW_OFFSET, "'sampler' : TextureOffset does not support sampler2DArrayShadow :  %s")
MESSAGE(ERROR_SHADOW_LOD_VERSION, "'%s' : GL_EXT_texture_shadow_lod not supported for this ES version ")
MESSAGE(ERROR_GATHER_ARGUMENT_NOT_CONSTANT, "'%s' : must be a compile-time constant: %s argument")
MESSAGE(ERROR_GATHER_COMPONENT_RANGE, "'%s' : must be 0, 1, 2, or 3: component argument")

/* Atomics. */
MESSAGE(ERROR_ATOMIC_STORAGE, "'%s' : Only l-values corresponding to shader block storage or shared "
                              "variables can be used with atomic memory functions. ")
MESSAGE(ERROR_ATOMIC_IMAGE_FORMAT, "'%s' : only supported on image with format %s ")
MESSAGE(ERROR_ATOMIC_IMAGE_TYPE, "'%s' : not supported on this image type ")

/* Memory semantics. */
MESSAGE(ERROR_SEMANTICS_NOT_CONSTANT, "'%s' : argument must be a compile-time constant ")
MESSAGE(ERROR_SEMANTICS_VALUE, "'%s' : Invalid semantics value ")
MESSAGE(ERROR_STORAGE_SEMANTICS_VALUE, "'%s' : Invalid storage class semantics value ")
MESSAGE(ERROR_SEVERAL_ORDERINGS, "'%s' : Semantics must not include multiple of gl_SemanticsRelease, "
                                 "gl_SemanticsAcquire, or gl_SemanticsAcquireRelease ")
MESSAGE(ERROR_ORDERING_WITHOUT_STORAGE,
        "'%s' : Storage class semantics must not be zero when used with gl_SemanticsRelease, "
        "gl_SemanticsAcquire, or gl_SemanticsAcquireRelease ")
MESSAGE(ERROR_STORAGE_WITHOUT_ORDERING,
        "'%s' : Semantics must be gl_SemanticsRelease, gl_SemanticsAcquire, or gl_SemanticsAcquireRelease "
        "when used with non-zero storage class semantics ")
MESSAGE(ERROR_SPLIT_BARRIER_ORDERING,
        "'%s' : Semantics must be %s (optionally with %s) when used with non-zero storage class semantics ")
MESSAGE(ERROR_AVAILABLE_WITHOUT_RELEASE,
        "'%s' : gl_SemanticsMakeAvailable requires gl_SemanticsRelease or gl_SemanticsAcquireRelease ")
MESSAGE(ERROR_VISIBLE_WITHOUT_ACQUIRE,
        "'%s' : gl_SemanticsMakeVisible requires gl_SemanticsAcquire or gl_SemanticsAcquireRelease ")
MESSAGE(ERROR_SEMANTICS_MISUSED, "'%s' : %s must not be used with %s ")
MESSAGE(ERROR_BARRIER_WITHOUT_ORDERING,
        "'%s' : Semantics must include exactly one of gl_SemanticsRelease, gl_SemanticsAcquire, or "
        "gl_SemanticsAcquireRelease when used with memoryBarrier ")
MESSAGE(ERROR_UNEQUAL_RELEASES,
        "'%s' : semUnequal must not be gl_SemanticsRelease or gl_SemanticsAcquireRelease ")
MESSAGE(ERROR_UNEQUAL_ACQUIRES, "'%s' : semUnequal must not be gl_SemanticsAcquire unless semEqual is "
                                "gl_SemanticsAcquire or gl_SemanticsAcquireRelease ")
MESSAGE(ERROR_UNEQUAL_MAKES_VISIBLE, "'%s' : semUnequal must not include gl_SemanticsMakeVisible unless "
                                     "semEqual also includes gl_SemanticsMakeVisible ")
MESSAGE(ERROR_UNEQUAL_STORAGE,
        "'%s' : semStorageUnequal must not include any option that is not present in semStorageEqual ")
MESSAGE(ERROR_UNEQUAL_VOLATILE,
        "'%s' : semEqual and semUnequal must either both include gl_SemanticsVolatile or neither ")

/* Placement. */
MESSAGE(ERROR_CALL_IN_FLOW_CONTROL, "'' : %s() cannot be placed within flow control ")
MESSAGE(ERROR_CALL_OUTSIDE_MAIN, "'' : %s() must be in main() ")
MESSAGE(ERROR_CALL_AFTER_RETURN, "'' : %s() cannot be placed after a return from main() ")
MESSAGE(ERROR_CALL_REPEATED, "'' : %s() must only be called once ")
MESSAGE(ERROR_INTERLOCK_ORDER,
        "'' : beginInvocationInterlockARB() must be called before endInvocationInterlockARB() ")

/* Derivatives and interpolation. */
MESSAGE(ERROR_DERIVATIVE_WITHOUT_GROUP,
        "'%s' : requires a derivative_group_quads* or derivative_group_linear* layout qualifier ")
MESSAGE(ERROR_NOT_AN_INTERPOLANT,
        "'%s' : first argument must be an interpolant, or interpolant-array element ")
MESSAGE(ERROR_INTERPOLANT_IN_STRUCT,
        "'%s' : first argument must be an interpolant, or interpolant-array element. Using the field of a "
        "named struct as an interpolant argument is not allowed (ES-only). ")
MESSAGE(ERROR_INTERPOLANT_NOT_EXPLICIT,
        "'interpolant' : argument must be qualified as __explicitInterpAMD in ")
MESSAGE(ERROR_VERTEX_INDEX_RANGE, "'vertex index' : must be in the range [0, 2] ")

/* Subgroups. */
MESSAGE(ERROR_SUBGROUP_SPIRV_VERSION, "'subgroup op' : requires SPIR-V 1.3 ")
MESSAGE(ERROR_CLUSTER_TOO_SMALL, "'cluster size' : argument must be at least 1 ")
MESSAGE(ERROR_CLUSTER_NOT_POWER_OF_TWO, "'cluster size' : argument must be a power of 2 ")
MESSAGE(ERROR_LANE_SWIZZLE_RANGE, "'%s' : components must be in the range [0, %u] ")

/* Printing and aborting. */
MESSAGE(ERROR_ABORT_VALUE, "'abortEXT' : argument cannot be %s ")
MESSAGE(ERROR_FORMAT_NOT_A_STRING, "'%s' : first argument must be a string literal ")

/* Ray tracing. */
MESSAGE(ERROR_TRACE_PAYLOAD_NOT_CONSTANT, "'payload number' : argument must be compile-time constant a")
MESSAGE(ERROR_NOTHING_AT_LOCATION, "'no %s declared' : with layout(location = %d)")

#endif
