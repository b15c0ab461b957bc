/* Messages about calls to the functions of cooperative matrices and vectors, and of tensors. */
#ifndef SHEEN_SUPPORT_MESSAGES_COOPERATIVE_CALLS_H
#define SHEEN_SUPPORT_MESSAGES_COOPERATIVE_CALLS_H

#include "support/message.h"

/* Matrices. */
MESSAGE(ERROR_MATRIX_BUFFER_STORAGE,
        "'%s' : Only l-values corresponding to storage block or shared variables "
        "can be used with cooperative matrix load/store functions. ")
MESSAGE(ERROR_MATRIX_SIZES, "'%s' : cannot %s coop matrices with incompatible sizes %s x %s with %s x %s")
MESSAGE(ERROR_MATRIX_USE,
        "'%s' : coop matrix %c in MulAdd operation has incompatible usage property, found %d, but needed %d")
MESSAGE(ERROR_REDUCE_COMPONENTS, "'%s' : input and result component types must match ")
MESSAGE(ERROR_REDUCE_SCOPES, "'%s' : input and result scopes must match ")
MESSAGE(ERROR_REDUCE_USE, "'%s' : input and result Use must be Accumulator ")
MESSAGE(ERROR_REDUCE_MASK_NOT_CONSTANT, "'%s' : reduceMask must be a constant expression ")
MESSAGE(ERROR_REDUCE_MASK, "'%s' : reduceMask must be a valid cooperative matrix reduction value ")
MESSAGE(ERROR_REDUCE_ROWS, "'%s' : result rows must match input rows for a row reduction ")
MESSAGE(ERROR_REDUCE_COLUMNS, "'%s' : result columns must match input columns for a column reduction ")
MESSAGE(ERROR_REDUCE_HALVES,
        "'%s' : result rows and columns must be half the input rows and columns for a 2x2 reduction ")
MESSAGE(ERROR_TRANSPOSE_SCOPES, "'%s' : scope must match ")
MESSAGE(ERROR_TRANSPOSE_SIZES, "'%s' : rows/columns must be swapped ")
MESSAGE(ERROR_TRANSPOSE_SOURCE_USE, "'%s' : Cooperative matrix source Use must be Accumulator ")
MESSAGE(ERROR_TRANSPOSE_RESULT_USE, "'%s' : Cooperative matrix result Use must %s ")
MESSAGE(ERROR_PER_ELEMENT_ARGUMENTS,
        "'%s' : expected a result matrix, an input matrix, and a per-element function ")
MESSAGE(ERROR_PER_ELEMENT_TYPES, "'' : cooperative matrix input and result types must match ")

/* The functions that matrices' operations call back. */
MESSAGE(ERROR_CALLBACK_QUALIFIER, "'%s' : function parameters must all be qualified 'const in' ")
MESSAGE(ERROR_CALLBACK_PARAMETER_COUNT, "'%s' : must have %s parameters ")
MESSAGE(ERROR_CALLBACK_PARAMETER_TYPE, "'%s' : parameter types must match cooperative matrix component type ")
MESSAGE(ERROR_CALLBACK_RESULT, "'%s' : return type must match cooperative matrix component type ")
MESSAGE(ERROR_CALLBACK_TOO_FEW_PARAMETERS, "'%s' : not enough parameters ")
MESSAGE(ERROR_CALLBACK_POSITION, "'%s' : row/column parameters must be uint32_t ")
MESSAGE(ERROR_CALLBACK_ELEMENT, "'%s' : third parameter must match cooperative matrix component type ")
MESSAGE(ERROR_CALLBACK_ARGUMENT_COUNT,
        "'%s' : number of parameters must match call to cooperative matrix per-element operation ")
MESSAGE(ERROR_CALLBACK_OTHER_MATRIX,
        "'%s' : optional cooperative matrix types must match the input matrix type ")
MESSAGE(ERROR_CALLBACK_OTHER_ELEMENT,
        "'%s' : parameters corresponding to cooperative matrices must match the matrix component type ")
MESSAGE(ERROR_CALLBACK_OTHER_TYPE,
        "'%s' : parameter types must match or be cooperative matrix component type ")
MESSAGE(ERROR_DECODER_POINTER, "'%s' : first parameter must be buffer reference type ")
MESSAGE(ERROR_DECODER_COORDINATES, "'%s' : coordinate parameters must be uint32_t ")
MESSAGE(ERROR_DECODER_RESULT,
        "'%s' : decodeFunc return type must be the cooperative matrix component type (scalar) ")
MESSAGE(ERROR_VECTOR_DECODER_RESULT,
        "'%s' : decodeVectorFunc return type must be a vector of the matrix component type ")
MESSAGE(ERROR_VECTOR_DECODER_COMPONENT,
        "'%s' : decodeVectorFunc return type component must match cooperative matrix component type ")
MESSAGE(ERROR_VECTOR_DECODER_LENGTH, "'%s' : decodeVectorFunc return vector length must be 2, 4, or 8 ")

/* Conversions. */
MESSAGE(ERROR_SATURATE_TARGET, "'' : first parameter must have floate5m2 or floate4m3 basic type ")
MESSAGE(ERROR_SATURATE_SOURCE, "'' : second parameter must not have floate5m2 or floate4m3 basic type ")
MESSAGE(ERROR_SATURATE_SHAPE, "'' : %s parameter must be scalar, vector, or cooperative matrix ")
MESSAGE(ERROR_SATURATE_SHAPES, "'' : types must match other than scalar type and coopmat Use ")
MESSAGE(ERROR_SATURATE_ARGUMENTS, "'' : requires exactly two parameters ")
MESSAGE(ERROR_BITCAST_SIZES, "'' : source and target arrays have different bit sizes ")
MESSAGE(ERROR_CONVERSION_UNSIZED, "'%s' : arrays must have a declared size ")
MESSAGE(ERROR_CONVERSION_ELEMENTS, "'' : source and destination element types are not compatible ")
MESSAGE(ERROR_CONVERSION_SCOPE,
        "'' : cooperative matrix has unsupported scope; gl_SubgroupScope is expected ")
MESSAGE(ERROR_CONVERSION_LENGTH, "'' : unsupported destination array length ")
MESSAGE(ERROR_CONVERSION_EXTENT, "'' : the source matrix's %s is not compatible with the destination array ")

/* Vectors. */
MESSAGE(ERROR_VECTOR_BUFFER_STORAGE, "'%s' : buffer argument must be in buffer or shared storage ")
MESSAGE(ERROR_VECTOR_COMPONENTS, "'%s' : cooperative vector basic types must match ")

/* Tensors. */
MESSAGE(ERROR_TENSOR_COORDINATES, "'coord' : number of coordinates does not match tensor rank ")
MESSAGE(ERROR_TENSOR_DATA, "'data' :  data argument type (%s) does not match tensor element type (%s)")
MESSAGE(ERROR_TENSOR_OPERANDS_NOT_CONSTANT,
        "'tensorOps' : tensor operands argument must be a constant integral expression ")
MESSAGE(ERROR_TENSOR_FALLBACK_IN_WRITE, "'tensorOps' : out-of-bounds value is only valid with tensorReadARM ")
MESSAGE(ERROR_TENSOR_FALLBACK_MISSING, "'tensorOps' : expecting out-of-bounds value as next argument ")
MESSAGE(ERROR_TENSOR_FALLBACK_NOT_CONSTANT,
        "'vararg' : argument following gl_TensorOperandsOutOfBoundsValueARM must be constant ")
MESSAGE(ERROR_TENSOR_FALLBACK_TYPE,
        "'vararg' :  out-of-bounds value type (%s) does not match tensor element type (%s)")
MESSAGE(ERROR_TENSOR_DIMENSION_NOT_CONSTANT, "'dim' : dimension argument must be constant ")
MESSAGE(ERROR_TENSOR_DIMENSION_COUNT, "'%s' : the type has %d dimensions, but the arguments describe %d")
MESSAGE(ERROR_TENSOR_DIMENSION_RANGE, "'dim' : dimension argument exceeds tensor rank ")

#endif
