/* Messages about declarations: qualifiers, types, variables, arrays, structs and blocks. */
#ifndef SHEEN_SUPPORT_MESSAGES_DECLARATIONS_H
#define SHEEN_SUPPORT_MESSAGES_DECLARATIONS_H

#include "support/message.h"

/* Qualifiers. */
MESSAGE(ERROR_NESTED_SCOPE, "'%s' : not allowed in nested scope ")
MESSAGE(ERROR_SUBROUTINE, "'subroutine' : feature not yet implemented ")
MESSAGE(ERROR_PRECISE_ORDER, "'' : precise qualifier must appear first ")
MESSAGE(ERROR_INVARIANT_ORDER,
        "'' : invariant qualifier must appear before interpolation, storage, and precision qualifiers  ")
MESSAGE(ERROR_INTERPOLATION_ORDER,
        "'' : interpolation qualifiers must appear before storage and precision qualifiers ")
MESSAGE(
    ERROR_AUXILIARY_ORDER,
    "'' : Auxiliary qualifiers (centroid, patch, and sample) must appear before storage and precision qualifiers ")
MESSAGE(ERROR_PRECISION_ORDER, "'' : precision qualifier must appear as last qualifier ")
MESSAGE(ERROR_CONST_ORDER, "'' : in/out must appear before const ")
MESSAGE(ERROR_TOO_MANY_STORAGES, "'%s' : too many storage qualifiers ")
MESSAGE(ERROR_TWO_AUXILIARIES, "'' : can only have one auxiliary qualifier (centroid, patch, and sample) ")
MESSAGE(ERROR_TWO_INTERPOLATIONS,
        "'' : can only have one interpolation qualifier (flat, smooth, noperspective, __explicitInterpAMD) ")
MESSAGE(ERROR_TWO_PRECISIONS, "'%s' : only one precision qualifier allowed ")
MESSAGE(ERROR_TWO_COHERENCES, "'' : only one coherent/devicecoherent/queuefamilycoherent/workgroupcoherent/"
                              "subgroupcoherent/shadercallcoherent qualifier allowed ")
MESSAGE(ERROR_REPLICATED_QUALIFIERS, "'' : replicated qualifiers ")
MESSAGE(ERROR_INVARIANT_NOT_OUTPUT, "'invariant' : can only apply to an output ")
MESSAGE(ERROR_INVARIANT_NOT_VARYING,
        "'invariant' : can only apply to an output, or to an input in a non-vertex stage\n ")
MESSAGE(ERROR_GLOBAL_INOUT, "'' : cannot use 'inout' at global scope ")
MESSAGE(ERROR_NONUNIFORM_STORAGE,
        "'nonuniformEXT' : for non-parameter, can only apply to 'in' or no storage qualifier ")
MESSAGE(ERROR_ONLY_FOR_PARAMETER, "'%s' : can only apply to parameter ")
MESSAGE(ERROR_MEMORY_QUALIFIER_TYPE, "'' : memory qualifiers cannot be used on this type ")
MESSAGE(ERROR_BUFFER_OUTSIDE_BLOCK, "'buffer' : buffers can be declared only as blocks ")
MESSAGE(ERROR_TASK_MEMORY_OUTSIDE_BLOCK, "'taskNV' : taskNV variables can be declared only as blocks ")

/* Adding qualifiers later. */
MESSAGE(ERROR_NOT_PREVIOUSLY_DECLARED, "'%s' : identifier not previously declared ")
MESSAGE(ERROR_CANNOT_REQUALIFY,
        "'%s' : cannot add storage, auxiliary, memory, interpolation, layout, or precision "
        "qualifier to an existing variable ")
MESSAGE(ERROR_REQUALIFIED_AFTER_USE, "'%s' : cannot change qualification after use ")
MESSAGE(WARNING_UNKNOWN_REQUALIFICATION, "'' : unknown requalification ")

/* Precision. */
MESSAGE(ERROR_NO_DEFAULT_PRECISION, "'%s' : type requires declaration of default precision qualifier ")
MESSAGE(WARNING_NO_DEFAULT_PRECISION,
        "'%s' : type requires declaration of default precision qualifier substituting 'mediump'")
MESSAGE(ERROR_PRECISION_NOT_ALLOWED, "'%s' : type cannot have precision qualifier ")
MESSAGE(ERROR_ATOMIC_PRECISION, "'atomic_uint' : atomic counters can only be highp ")
MESSAGE(ERROR_ATOMIC_DEFAULT_PRECISION, "'precision' : can only apply highp to atomic_uint ")
MESSAGE(ERROR_PRECISION_STATEMENT_TYPE,
        "'%s' : cannot apply precision statement to this type; use 'float', 'int' or a sampler type ")
MESSAGE(WARNING_DEFAULT_PRECISIONS_ARE_HIGH,
        "'' : all default precisions are highp; use precision statements to quiet warning, e.g.:\n"
        "         \"precision mediump int; precision highp float;\" ")

/* Types. */
MESSAGE(ERROR_EXPECTED_TYPE_NAME, "'%s' : expected type name ")
MESSAGE(ERROR_VOID_OBJECT, "'%s' : illegal use of type 'void' ")
MESSAGE(ERROR_TYPE_PARAMETER_NOT_CONSTANT, "'' : type parameter must be a constant %s expression")
MESSAGE(ERROR_NEGATIVE_TYPE_PARAMETER, "'' : type parameter must be a non-negative integer")
MESSAGE(ERROR_MISSING_TYPE_PARAMETERS, "'' : %s missing type parameters ")
MESSAGE(ERROR_TYPE_PARAMETER_COUNT, "'' : %s incorrect number of type parameters ")
MESSAGE(ERROR_EXPECTED_TYPE_PARAMETERS, "'%s' : expected %s type parameters ")
MESSAGE(ERROR_UNEXPECTED_TYPE_PARAMETERS, "'%s' : unexpected type parameters ")
MESSAGE(ERROR_MATRIX_COMPONENT, "'%s' : coopmat invalid basic type ")
MESSAGE(ERROR_UNKNOWN_MATRIX_USE, "'' : coopmat invalid matrix Use ")
MESSAGE(ERROR_MATRIX_BITS, "'%s' : expected %s bits for first type parameter ")
MESSAGE(ERROR_MATRIX_VARIABLE_PARAMETERS, "'%s' : unexpected number type parameters ")
MESSAGE(ERROR_MATRIX_VARIABLE_COMPONENT,
        "'%s' : expected 8, 16, 32, or 64 bit signed or unsigned integer or 16, 32, or 64 bit float type ")
MESSAGE(ERROR_VECTOR_COMPONENT, "'%s' : invalid element type for vector ")
MESSAGE(ERROR_VECTOR_PARAMETER_COUNT, "'' : vector type requires exactly 1 element count ")
MESSAGE(ERROR_VECTOR_LENGTH, "'%s' : expected positive number of components ")
MESSAGE(ERROR_TENSOR_COMPONENT, "'%s' : expected bool, integer or floating point type parameter ")
MESSAGE(ERROR_TENSOR_PARAMETER_COUNT, "'' : tensor type requires exactly 1 rank specifier ")
MESSAGE(ERROR_TENSOR_RANK, "'' : tensor rank must be greater than or equal to 1 ")

/* Variables. */
MESSAGE(ERROR_RESERVED_PREFIX, "'%s' : identifiers starting with \"gl_\" are reserved ")
MESSAGE(ERROR_RESERVED_UNDERSCORES,
        "'%s' : identifiers containing consecutive underscores (\"__\") are reserved, "
        "and an error if version < 300 ")
MESSAGE(WARNING_RESERVED_UNDERSCORES,
        "'%s' : identifiers containing consecutive underscores (\"__\") are reserved ")
MESSAGE(ERROR_VARIABLE_REDEFINITION, "'%s' : redefinition ", SPOILS_NAME)
MESSAGE(ERROR_REDECLARED_TYPE, "'redeclaration' : cannot change the type of %s")
MESSAGE(ERROR_OPAQUE_STORAGE, "'%s' : %s can only be used in uniform variables or function parameters: %s")
MESSAGE(ERROR_ATTACHMENT_STORAGE,
        "'%s' : can only be used in tileImageEXT variables or function parameters: %s")
MESSAGE(ERROR_STRUCT_WITH_OPAQUE, "'structure' : non-uniform struct contains %s: %s")
MESSAGE(ERROR_STRUCT_WITH_HIT_OBJECT, "'%s' : struct is not allowed to contain %s: %s")
MESSAGE(ERROR_HIT_OBJECT_STORAGE,
        "'%s' : %s can only be declared in global or function scope with no storage qualifier: %s")
MESSAGE(ERROR_UNIFORM_NEEDS_LOCATION, "'%s' : non-opaque uniform variables need a layout(location=L) ")
MESSAGE(ERROR_CONST_REFERENCE, "'qualifier' : variables with reference type can't have qualifier 'const' ")
MESSAGE(ERROR_SUB_BYTE_STORAGE, "'sub-byte sized types not allowed in storage class' : qualifier ")
MESSAGE(ERROR_SHARED_COOPERATIVE_MATRIX,
        "'Cooperative matrix types must not be used in shared memory' : qualifier ")

/* Initialisers. */
MESSAGE(ERROR_CONST_WITHOUT_INITIALIZER, "'%s' : variables with qualifier 'const' must be initialized ")
MESSAGE(ERROR_CANNOT_INITIALIZE, "'%s' :  cannot initialize this type of qualifier  ")
MESSAGE(ERROR_INITIALIZED_MEMBER, "'%s' : initializer requires a variable, not a member ")
MESSAGE(ERROR_RAY_QUERY_INITIALIZER,
        "'=' : ray queries can only be initialized by using the rayQueryInitializeEXT intrinsic: %s")
MESSAGE(ERROR_HIT_OBJECT_INITIALIZER, "'=' : hit objects cannot be initialized using initializers %s")
MESSAGE(ERROR_SHARED_INITIALIZER, "'shared' : initializer can only be a null initializer ('{}') ")
MESSAGE(ERROR_NULL_INITIALIZER_UNSIZED, "'{}' : null initializers can't size unsized arrays ")
MESSAGE(ERROR_NULL_INITIALIZER_OPAQUE, "'{}' : null initializers can't be used on opaque values ")
MESSAGE(ERROR_UNSIZED_INITIALIZER, "'[]' : array initializer must be sized ")
MESSAGE(ERROR_INITIALIZER_NOT_CONSTANT, "'=' : %s initializers must be constant '%s'")
MESSAGE(WARNING_NOT_IN_THIS_VERSION, "'%s' : not allowed in this version ")
MESSAGE(ERROR_CONSTANT_INITIALIZER_TYPE,
        "'%s' : non-matching or non-convertible constant type for const initializer ")
MESSAGE(ERROR_EMPTY_ARRAY_LIST, "'initializer list' : array initializer must be non-empty ")
MESSAGE(ERROR_LIST_MEMBER_COUNT, "'initializer list' : wrong number of structure members ")
MESSAGE(ERROR_LIST_COLUMN_COUNT, "'initializer list' : wrong number of matrix columns: %s")
MESSAGE(ERROR_LIST_COMPONENT_COUNT, "'initializer list' : wrong vector size (or rows in a matrix column): %s")
MESSAGE(ERROR_LIST_COMPONENT_TYPE, "'initializer list' : type mismatch in initializer list %s")
MESSAGE(ERROR_LIST_TYPE, "'initializer list' : unexpected initializer-list type: %s")

/* Arrays. */
MESSAGE(ERROR_ARRAY_SIZE_NOT_CONSTANT, "'' : array size must be a constant integer expression")
MESSAGE(ERROR_GIVEN_SIZE, "'' : the values given for specialization constants make this size less than 1")
MESSAGE(ERROR_ARRAY_SIZE_NOT_POSITIVE, "'' : array size must be a positive integer")
MESSAGE(ERROR_ARRAY_SIZE_REQUIRED, "'' : array size required ")
MESSAGE(ERROR_ARRAY_WITHOUT_NAME, "'' : expect an array name ")
MESSAGE(ERROR_INNER_DIMENSION, "'[]' : only outermost dimension of an array of arrays can be %s ")
MESSAGE(ERROR_REDECLARED_AS_ARRAY, "'%s' : redeclaring non-array as array ")
MESSAGE(ERROR_REDECLARED_ARRAY, "'%s' : redeclaration of array with %s ")
MESSAGE(ERROR_REDECLARED_MEMBER_ARRAY, "'%s' : cannot redeclare a user-block member array ")

/* Inputs and outputs. */
MESSAGE(ERROR_MUST_BE_FLAT, "'%s' : must be qualified as flat %s")
MESSAGE(ERROR_CANNOT_BE, "'%s' : cannot be %s ")
MESSAGE(ERROR_IO_CONTAINS_BOOL, "'%s' : cannot contain bool ")
MESSAGE(ERROR_IO_CONTAINS_REFERENCE,
        "'%s' : cannot contain any structs with buffer_reference. If you want to interface "
        "shader stages with a buffer_reference cast to a uint64 or uvec2 instead.")
MESSAGE(ERROR_TYPE_AS_IO, "'%s types not allowed as input/output' : qualifier ")
MESSAGE(ERROR_ES_STRUCT_INPUT, "'%s' : A %s containing an %s is not allowed as input in ES ")
MESSAGE(ERROR_VERTEX_INPUT_QUALIFIED, "'' : vertex input cannot be further qualified ")
MESSAGE(ERROR_COMPUTE_IO, "'%s' : global storage %s qualifier cannot be used in a compute shader ")
MESSAGE(ERROR_PATCH_INPUT, "'patch' : can only use on output in tessellation-control shader ")
MESSAGE(ERROR_PATCH_OUTPUT, "'patch' : can only use on input in tessellation-evaluation shader ")
MESSAGE(ERROR_PATCH_INTERPOLATION, "'patch' : cannot use interpolation qualifiers with patch ")
MESSAGE(ERROR_FRAGMENT_OUTPUT_AUXILIARY,
        "'centroid/sample/patch' : can't use auxiliary qualifier on a fragment output ")
MESSAGE(ERROR_FRAGMENT_OUTPUT_INTERPOLATION,
        "'flat/smooth/noperspective' : can't use interpolation qualifier on a fragment output ")
MESSAGE(ERROR_FRAGMENT_OUTPUT_64_BIT, "'out' : cannot contain a double, int64, or uint64 ")
MESSAGE(ERROR_IO_NOT_ARRAYED, "'%s' : type must be an array: %s")
MESSAGE(ERROR_INPUT_PRIMITIVE_SIZE, "'%s' : inconsistent input primitive for array size of %s")
MESSAGE(ERROR_OUTPUT_VERTICES_SIZE,
        "'vertices' : inconsistent output number of vertices for array size of %s")
MESSAGE(ERROR_PER_VERTEX_SIZE, "'vertices' :  cannot be greater than 3 for pervertexEXT %s")
MESSAGE(ERROR_MESH_OUTPUT_SIZE, "'%s' : inconsistent output array size of %s")
MESSAGE(ERROR_MESH_INDICES_SIZE, "'max_primitives*%s' : inconsistent output array size of %s")
MESSAGE(ERROR_PATCH_VERTICES_SIZE,
        "'[]' : tessellation input array size must be gl_MaxPatchVertices or implicitly sized ")
MESSAGE(ERROR_NO_VIEW_DIMENSION, "'perviewNV' : requires a view array dimension ")
MESSAGE(ERROR_VIEW_DIMENSION_SIZE,
        "'[]' : mesh view output array size must be gl_MaxMeshViewCountNV or implicitly sized ")

/* Structs. */
MESSAGE(ERROR_NESTED_DEFINITION, "'' : cannot nest a %s definition inside a structure or block ")
MESSAGE(ERROR_DUPLICATE_MEMBER, "'' : duplicate member name: %s")
MESSAGE(ERROR_NOT_ON_MEMBERS, "'%s' : not allowed on block or structure members ")
MESSAGE(ERROR_STRUCT_MEMBER_QUALIFIER, "'%s' : cannot use %s on structure members ")
MESSAGE(ERROR_STRUCT_REDEFINITION, "'%s' : redefinition struct")

/* Blocks. */
MESSAGE(ERROR_BLOCK_STORAGE, "'%s' : only uniform, buffer, in, or out blocks are supported ")
MESSAGE(ERROR_BLOCK_IN_STAGE, "'out' : %s blocks cannot be used in a %s shader ")
MESSAGE(ERROR_TASK_MEMORY_OUTPUT, "'taskNV' : can only use on input blocks in mesh shader ")
MESSAGE(ERROR_SHARED_BLOCK_SPIRV, "'shared block' : shared block requires at least SPIR-V 1.4 ")
MESSAGE(ERROR_BLOCK_QUALIFIER, "'%s' : cannot use %s on an interface block ")
MESSAGE(ERROR_BLOCK_MEMBER_TYPE, "'%s' : member of block cannot be or contain a %s type ")
MESSAGE(ERROR_MEMBER_STORAGE, "'%s' : member storage qualifier cannot contradict block storage qualifier ")
MESSAGE(ERROR_MEMBER_SPIRV_STORAGE, "'%s' : member cannot have a spirv_storage_class qualifier ")
MESSAGE(ERROR_UNIFORM_MEMBER_INTERPOLATION,
        "'%s' : member of uniform or buffer block cannot have an auxiliary or interpolation qualifier ")
MESSAGE(ERROR_BLOCK_NAME_TAKEN, "'%s' : block name cannot redefine a non-block name ")
MESSAGE(ERROR_BLOCK_NAME_REUSED, "'%s' : Cannot reuse block name within the same interface: %s")
MESSAGE(ERROR_BLOCK_NAME_REDEFINED, "'%s' : block name cannot be redefined ")
MESSAGE(ERROR_BLOCK_INSTANCE_TAKEN, "'%s' : block instance name redefinition ")
MESSAGE(ERROR_ANONYMOUS_MEMBER_TAKEN,
        "'%s' : nameless block contains a member that already has a name at global scope ")
MESSAGE(WARNING_FORWARD_LAYOUT_IGNORED, "'%s' : the %s is ignored when defined in forward declaration ")
MESSAGE(ERROR_INLINE_BLOCK_NOT_REFERENCE,
        "'' : only buffer_reference blocks can be declared inline inside a heap block ")
MESSAGE(ERROR_SHARED_BLOCK_ARRAY, "'%s' : a shared block cannot be an array ")
MESSAGE(ERROR_HEAP_ARRAY, "'%s' : resourceheap / samplerheap block cannot itself be an array. ")
MESSAGE(ERROR_HEAP_WITHOUT_NAME,
        "'%s' : layout(descriptor_heap) decorated block should be explicitly declared with a "
        "run-time sized array type. ")

/* Parameters. */
MESSAGE(ERROR_OPAQUE_OUTPUT_PARAMETER, "'%s' : samplers and atomic_uints cannot be output parameters ")
MESSAGE(ERROR_PARAMETER_STORAGE, "'%s' : storage qualifier not allowed on function parameter ")
MESSAGE(ERROR_PARAMETER_QUALIFIER, "'' : cannot use %s on a function parameter ")
MESSAGE(ERROR_LITERAL_PARAMETER_TYPE, "'%s' : cannot use spirv_literal qualifier ")
MESSAGE(WARNING_PRECISE_INPUT_PARAMETER, "'precise' : qualifier has no effect on non-output parameters ")

/* Only for quirks. */
MESSAGE(ERROR_INTERPOLATION_WITHOUT_IO,
        "'' : interpolation and auxiliary qualifiers can only apply to inputs and outputs ")
MESSAGE(ERROR_LEGACY_STORAGE_ON_MEMBER, "'attribute/varying' : cannot be used on a member of a block ")
MESSAGE(ERROR_SIZE_BELOW_INDEX, "'%s' : array size %d is too small for the earlier index %d ")
MESSAGE(ERROR_IO_ARRAY_SIZES_DIFFER, "'%s' : array size differs from that of %s ")
MESSAGE(ERROR_LIST_ITEM_SHAPE,
        "'initializer list' : each item must be one column of the matrix, or one component of the vector ")

/* Notes, and plainer words for the formats other than the reference's. */
MESSAGE(NOTE_EARLIER_DECLARATION, "'%s' was declared here")
MESSAGE(NOTE_NAME_OF_BUILTIN, "'%s' is the name of a built-in function")
MESSAGE(NOTE_REDEFINITION, "'%s' is already declared in this scope")
MESSAGE(NOTE_REDECLARED_ARRAY,
        "'%s' is already declared; only an unsized array can be declared again, to give its size")
MESSAGE(NOTE_ANONYMOUS_MEMBER_TAKEN,
        "'%s' is already declared, and the members of a block without an instance name are global")
MESSAGE(NOTE_CANNOT_INITIALIZE, "a variable with the storage '%s' cannot have an initializer")
MESSAGE(NOTE_CONSTANT_INITIALIZER_TYPE, "'%s' has the type %s, but its initializer has the type %s")
MESSAGE(NOTE_INITIALIZER_NOT_CONSTANT, "the initializer of '%s' must be a constant expression")
MESSAGE(NOTE_STATE_PRECISION, "give it a precision, or set a default with 'precision mediump %s;'")
MESSAGE(NOTE_MUST_BE_FLAT, "integers and doubles cannot be interpolated; declare this 'flat %s'")
MESSAGE(NOTE_TYPE_AS_IO, "%s types cannot be inputs or outputs")
MESSAGE(NOTE_TYPE_IN_STORAGE, "%s cannot have the storage '%s'")
MESSAGE(NOTE_VERTEX_INPUT_QUALIFIED,
        "a vertex input cannot have interpolation, auxiliary, memory or invariant qualifiers")
MESSAGE(NOTE_IO_NOT_ARRAYED, "'%s' must be an array, with an element for each %s")
MESSAGE(NOTE_IO_ARRAY_SIZE, "'%s' has %d elements, but this stage needs %d")
MESSAGE(NOTE_REPLICATED_QUALIFIERS, "a qualifier is repeated")

#endif
