/* Messages about expressions (chapter 5). */
#ifndef SHEEN_SUPPORT_MESSAGES_EXPRESSIONS_H
#define SHEEN_SUPPORT_MESSAGES_EXPRESSIONS_H

#include "support/message.h"

/* Names. */
MESSAGE(ERROR_UNDECLARED_IDENTIFIER, "'%s' : undeclared identifier ", INDEPENDENT)
MESSAGE(ERROR_UNDECLARED_IN_VULKAN, "'%s' : undeclared identifier (Did you mean %s?)", INDEPENDENT)
MESSAGE(ERROR_BLOCK_NAME_AS_VALUE, "'%s' : cannot be used (maybe an instance name is needed) ")
MESSAGE(ERROR_MEMBER_NOT_REDECLARED, "'%s' : member of nameless block was not redeclared ")
MESSAGE(ERROR_INDICES_OF_OTHER_PRIMITIVE, "'%s' : cannot be used (output primitive type mismatch) ")

/* What a construct asks of its operand. */
MESSAGE(ERROR_BOOLEAN_EXPECTED, "'' : boolean expression expected ")
MESSAGE(ERROR_CONSTANT_EXPECTED, "'%s' : constant expression required ")
MESSAGE(ERROR_INTEGER_EXPECTED, "'%s' : scalar integer expression required ")
MESSAGE(ERROR_SAMPLER_OPERAND, "'%s' : can't use with samplers or structs containing samplers ")
MESSAGE(ERROR_REFERENCE_OPERAND, "'%s' : can't use with reference types ")
MESSAGE(ERROR_SPECIALIZED_SIZE_OPERAND,
        "'%s' : can't use with types containing arrays sized with a specialization constant ")
MESSAGE(ERROR_UNSIZED_OPERAND, "'%s' : can't use with an array that is not explicitly sized ")
MESSAGE(ERROR_SAMPLER_CONSTRUCTOR_MISPLACED, "'%s' : sampler constructor must appear at point of use ")

/* Operators. */
MESSAGE(ERROR_WRONG_OPERAND, "'%s' :  wrong operand type no operation '%s' exists that takes an operand of "
                             "type %s (or there is no acceptable conversion)")
MESSAGE(ERROR_WRONG_OPERANDS,
        "'%s' :  wrong operand types: no operation '%s' exists that takes a left-hand operand of type '%s' "
        "and a right operand of type '%s' (or there is no acceptable conversion)")
MESSAGE(ERROR_CANNOT_CONVERT, "'%s' :  cannot convert from '%s' to '%s'")

/* Reading and writing. */
MESSAGE(ERROR_NOT_AN_LVALUE, "'%s' :  l-value required ")
MESSAGE(ERROR_UNWRITABLE_VALUE, "'%s' :  l-value required (%s)")
MESSAGE(ERROR_UNWRITABLE_VARIABLE, "'%s' :  l-value required \"%s\" (%s)")
MESSAGE(ERROR_REPEATED_COMPONENT, "'%s' :  l-value of swizzle cannot have duplicate components ")
MESSAGE(ERROR_WRITE_TO_OTHER_VERTEX,
        "'[]' : tessellation-control per-vertex output l-value must be indexed with gl_InvocationID ")
MESSAGE(ERROR_READ_OF_WRITEONLY, "'%s' : can't read from writeonly object:  %s")
MESSAGE(ERROR_READ_OF_EXPLICIT_INTERPOLANT, "'%s' : can't read from explicitly-interpolated object:  %s")
MESSAGE(ERROR_WORK_GROUP_SIZE_UNKNOWN,
        "'%s' : can't read from gl_WorkGroupSize before a fixed workgroup size has been declared ")

/* Indexing. */
MESSAGE(ERROR_NOT_INDEXABLE, "'%s' :  left of '[' is not of type array, matrix, or vector  ")
MESSAGE(ERROR_NEGATIVE_INDEX, "'[' :  index out of range '%d'")
MESSAGE(ERROR_INDEX_RANGE, "'[' :  %s index out of range '%d'")
MESSAGE(ERROR_BUILTIN_INDEX_RANGE, "'[' : %s array index out of range '%d'")
MESSAGE(ERROR_VARIABLE_INDEX_OF_UNSIZED,
        "'[' :  array must be redeclared with a size before being indexed with a variable")
MESSAGE(ERROR_VARIABLE_INDEX_OF_UNSIZED_IO,
        "'[' :  array must be sized by a redeclaration or layout qualifier before being indexed with a "
        "variable")
MESSAGE(ERROR_INDEX_OF_UNSIZED_REFERENT, "'' : cannot index reference to buffer containing an unsized array ")
MESSAGE(ERROR_INDEX_OF_REFERENCE, "'' : cannot index buffer reference ")

/* Fields, swizzles and length(). */
MESSAGE(ERROR_FIELD_OF_ARRAY, "'.' : cannot apply to an array: %s")
MESSAGE(ERROR_FIELD_OF_COOPERATIVE_MATRIX, "'.' : cannot apply to a cooperative matrix type: %s")
MESSAGE(ERROR_FIELD_OF_WRONG_TYPE, "'%s' : does not apply to this type: %s")
MESSAGE(ERROR_NO_SUCH_FIELD, "'%s' : no such field in structure ")
MESSAGE(ERROR_NO_SUCH_FIELD_IN_VARIABLE, "'%s' : no such field in structure '%s'")
MESSAGE(ERROR_SWIZZLE_TOO_LONG, "'%s' : vector swizzle too long ")
MESSAGE(ERROR_SWIZZLE_LETTER, "'%s' : unknown swizzle selection ")
MESSAGE(ERROR_SWIZZLE_RANGE, "'%s' : vector swizzle selection out of range ")
MESSAGE(ERROR_SWIZZLE_SETS, "'%s' : vector swizzle selectors not from the same set ")
MESSAGE(ERROR_LENGTH_OF_WRONG_TYPE, "'%s' : does not operate on this type: %s")
MESSAGE(ERROR_LENGTH_NOT_CALLED, "'%s' : incomplete method syntax ")
MESSAGE(ERROR_LENGTH_WITH_ARGUMENTS, "'%s' : method does not accept any arguments ")
MESSAGE(ERROR_LENGTH_OF_UNSIZED, "'%s' :  array must be declared with a size before using this method")
MESSAGE(ERROR_LENGTH_OF_UNSIZED_IO,
        "'%s' :  array must first be sized by a redeclaration or layout qualifier")

/* Constructors. */
MESSAGE(ERROR_NOT_CONSTRUCTIBLE, "'%s' : cannot construct this type ")
MESSAGE(ERROR_OLD_TEXTURE_FUNCTION,
        "'texture*D*' : function not supported in this version; use texture() instead ")
MESSAGE(ERROR_CONSTRUCTION_FAILED, "'%s' : cannot construct with these arguments ")
MESSAGE(ERROR_CONSTRUCTOR_CONVERSION, "'constructor' : can't convert ")
MESSAGE(ERROR_CONSTRUCTOR_PARAMETER, "'constructor' :  cannot convert parameter %d from '%s' to '%s'")
MESSAGE(ERROR_CONSTRUCTOR_ARGUMENT_KIND, "'%s' : cannot convert %s ")
MESSAGE(ERROR_CONSTRUCTOR_TOO_MANY, "'%s' : too many arguments ")
MESSAGE(ERROR_CONSTRUCTOR_TOO_FEW, "'%s' : not enough data provided for construction ")
MESSAGE(ERROR_CONSTRUCTOR_WITHOUT_ARGUMENT, "'%s' : constructor argument does not have a type ")
MESSAGE(ERROR_CONSTRUCTOR_MEMBER_COUNT,
        "'%s' : Number of constructor parameters does not match the number of structure fields ")
MESSAGE(ERROR_CONSTRUCTOR_UNSIZED_ARGUMENT, "'%s' : array argument must be sized ")
MESSAGE(ERROR_CONSTRUCTOR_ARRAY_ARGUMENT, "'%s' : constructing non-array constituent from array argument ")
MESSAGE(ERROR_CONSTRUCTOR_MATRIX_NOT_ALONE,
        "'%s' : matrix constructed from matrix can only have one argument ")
MESSAGE(ERROR_CONSTRUCTOR_NEEDS_CONSTANT, "'%s' : constructor argument must be a non-spec constant ")
MESSAGE(ERROR_ARRAY_CONSTRUCTOR_EMPTY, "'%s' : array constructor must have at least one argument ")
MESSAGE(ERROR_ARRAY_CONSTRUCTOR_COUNT, "'%s' : array constructor needs one argument per array element ")
MESSAGE(ERROR_ARRAY_CONSTRUCTOR_ELEMENT,
        "'%s' : array constructor argument not correct type to construct array element ")
MESSAGE(ERROR_COOPERATIVE_MATRIX_ARGUMENT,
        "'%s' : Cooperative matrix constructor argument must be scalar or cooperative matrix ")
MESSAGE(ERROR_COOPERATIVE_MATRIX_MISMATCH, "'%s' : Cooperative matrix type parameters mismatch ")
MESSAGE(ERROR_SAMPLER_CONSTRUCTOR_NEEDS_BINDLESS,
        "'%s' : sampler-constructor requires the extension GL_ARB_bindless_texture enabled ")
MESSAGE(ERROR_SAMPLER_CONSTRUCTOR_HANDLE,
        "'%s' : sampler-constructor requires the input to be ivec2 or uvec2 ")
MESSAGE(ERROR_SAMPLER_CONSTRUCTOR_COUNT, "'%s' : sampler-constructor requires two arguments ")
MESSAGE(ERROR_SAMPLER_CONSTRUCTOR_ARRAY, "'%s' : sampler-constructor cannot make an array of samplers ")
MESSAGE(ERROR_SAMPLER_CONSTRUCTOR_TEXTURE,
        "'%s' : sampler-constructor first argument must be a scalar *texture* type ")
MESSAGE(ERROR_SAMPLER_CONSTRUCTOR_MISMATCH,
        "'%s' : sampler-constructor first argument must be a *texture* type matching the dimensionality and "
        "sampled type of the constructor ")
MESSAGE(ERROR_SAMPLER_CONSTRUCTOR_SAMPLER,
        "'%s' : sampler-constructor second argument must be a scalar sampler or samplerShadow ")
MESSAGE(ERROR_CAST_TYPE, "'' : type cast has to be either scalar, vector, matrix or buffer reference ")
MESSAGE(ERROR_CAST_UNSUPPORTED, "'' : unsupported construction ")
MESSAGE(WARNING_CAST_OF_SEQUENCE, "'' : typecast is unary operator and takes only a single expression ")

/* Calls. */
MESSAGE(ERROR_NOT_CALLABLE, "'' : function call, method, or subroutine call expected ")
MESSAGE(ERROR_CALL_OF_VARIABLE, "'%s' : can't use function syntax on variable ")
MESSAGE(ERROR_NO_MATCHING_OVERLOAD, "'%s' : no matching overloaded function found ")
MESSAGE(ERROR_AMBIGUOUS_OVERLOAD, "'%s' : ambiguous best function under implicit type conversion ")
MESSAGE(
    ERROR_SEVERAL_OVERLOADS,
    "'%s' : ambiguous function signature match: multiple signatures match under implicit type conversion ")
MESSAGE(ERROR_OUTPUT_ARGUMENT, "'out' : Non-L-value cannot be passed for 'out' or 'inout' parameters. ")
MESSAGE(ERROR_MEMORY_QUALIFIER_DROPPED,
        "'%s' : argument cannot drop memory qualifier when passed to formal parameter ")
MESSAGE(ERROR_IMAGE_FORMAT_MISMATCH, "'format' : image formats must match ")
MESSAGE(
    ERROR_LITERAL_ARGUMENT,
    "'spirv_literal' : Non front-end constant expressions cannot be passed for 'spirv_literal' parameters. ")

#endif
