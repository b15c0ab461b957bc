/* Messages about functions, statements, attributes and pragmas. */
#ifndef SHEEN_SUPPORT_MESSAGES_STATEMENTS_H
#define SHEEN_SUPPORT_MESSAGES_STATEMENTS_H

#include "support/message.h"

/* Syntax. */
MESSAGE(ERROR_SYNTAX, "'' :  syntax error, unexpected %s%s%s", OF_SYNTAX)
MESSAGE(NOTE_UNKNOWN_TYPE, "'%s' is not a type")
MESSAGE(NOTE_ENDS_TOO_SOON, "the shader ends in the middle of a declaration or statement")
MESSAGE(NOTE_EXPECTED, "expected %s")
MESSAGE(NOTE_EXPECTED_BEFORE, "expected %s before %s")
MESSAGE(NOTE_KEYWORD_AS_NAME, "'%s' is a keyword, and cannot be a name")
MESSAGE(NOTE_UNCLOSED_BRACE, "this '{' is never closed")
MESSAGE(NOTE_BRACE_BELONGS, "by the indentation, its '}' belongs after this")
MESSAGE(ERROR_COMPILATION_TERMINATED, "'' : compilation terminated ")

/* Functions. */
MESSAGE(ERROR_RESULT_QUALIFIED, "'%s' : no qualifiers allowed for function return ")
MESSAGE(ERROR_VOID_PARAMETER, "'void' : cannot be an argument type except for '(void)' ")
MESSAGE(ERROR_VARIADIC_PARAMETER, "'...' : variadic argument specifier is only available for builtins ")
MESSAGE(ERROR_DEFAULT_ARGUMENT, "'=' : default argument values are only available for builtins ")
MESSAGE(ERROR_RESULT_TYPE_DIFFERS, "'%s' : overloaded functions must have the same return type ")
MESSAGE(ERROR_INSTRUCTION_DIFFERS,
        "'%s' : overloaded functions must have the same qualifiers spirv_instruction")
MESSAGE(ERROR_PARAMETER_STORAGE_DIFFERS,
        "'%s' : overloaded functions must have the same parameter storage qualifiers for argument %u")
MESSAGE(ERROR_PARAMETER_PRECISION_DIFFERS,
        "'%s' : overloaded functions must have the same parameter precision qualifiers for argument %u")
MESSAGE(
    ERROR_LITERAL_PARAMETER,
    "'%s' : 'spirv_literal' can only be used on functions defined with 'spirv_instruction' for argument %u")
MESSAGE(NOTE_FUNCTION_DECLARED, "'%s' was first declared here")
MESSAGE(NOTE_FIRST_LABEL, "the first is here")
MESSAGE(ERROR_FUNCTION_NAME_TAKEN, "'%s' : function name is redeclaration of existing name ")
MESSAGE(ERROR_FUNCTION_NOT_DECLARED, "'%s' : can't find function ")
MESSAGE(ERROR_FUNCTION_REDEFINED, "'%s' : function already has a body ")
MESSAGE(ERROR_ENTRY_POINT_PARAMETERS, "'%s' : function cannot take any parameter(s) ")
MESSAGE(ERROR_ENTRY_POINT_RESULT, "'%s' :  entry point cannot return a value")
MESSAGE(ERROR_ENTRY_POINT_EXPORTED, "'' : main function cannot be exported ")
MESSAGE(ERROR_PARAMETER_REDEFINED, "'%s' : redefinition ")
MESSAGE(ERROR_NO_VALUE_RETURNED, "'' : function does not return a value: %s")

/* Jumps. */
MESSAGE(ERROR_CONTINUE_OUTSIDE_LOOP, "'' : continue statement only allowed in loops ")
MESSAGE(ERROR_BREAK_OUTSIDE_LOOP, "'' : break statement only allowed in switch and loops ")
MESSAGE(ERROR_RETURN_NEEDS_VALUE, "'return' : non-void function must return a value ")
MESSAGE(ERROR_RETURN_VALUE_IN_VOID, "'return' : void function cannot return a value ")
MESSAGE(ERROR_RETURN_SHAPE, "'return' : cannot convert return value to function return type ")
MESSAGE(ERROR_RETURN_TYPE,
        "'return' : type does not match, or is not convertible to, the function's return type ")
MESSAGE(WARNING_RETURN_CONVERTED,
        "'return' : type conversion on return values was not explicitly allowed until version 420 ")
MESSAGE(ERROR_RETURN_OPAQUE_IN_SPIRV,
        "'return' : sampler or image cannot be used as return type when generating SPIR-V ")
MESSAGE(
    ERROR_RETURN_OPAQUE,
    "'return' : sampler or image can be used as return type only when the extension GL_ARB_bindless_texture enabled ")

/* Switches. */
MESSAGE(ERROR_LABEL_OUTSIDE_SWITCH, "'%s' : cannot appear outside switch statement ")
MESSAGE(ERROR_LABEL_NESTED, "'%s' : cannot be nested inside control flow ")
MESSAGE(ERROR_STATEMENT_BEFORE_LABEL, "'switch' : cannot have statements before first case/default label ")
MESSAGE(ERROR_DEFAULT_REPEATED, "'default' : duplicate label ")
MESSAGE(ERROR_CASE_REPEATED, "'case' : duplicated value ")
MESSAGE(ERROR_SELECTOR_TYPE, "'switch' : condition must be a scalar integer expression ")
MESSAGE(ERROR_LAST_LABEL_EMPTY, "'switch' : last case/default label not followed by statements ")

/* Appendix A of ESSL 1.00. */
MESSAGE(ERROR_LIMITATION, "'limitation' : %s not available ")
MESSAGE(
    ERROR_LOOP_INITIALIZER,
    "'limitations' : inductive-loop init-declaration requires the form \"type-specifier loop-index = constant-expression\" ")
MESSAGE(ERROR_LOOP_INDEX_TYPE,
        "'limitations' : inductive loop requires a scalar 'int' or 'float' loop index ")
MESSAGE(
    ERROR_LOOP_CONDITION,
    "'limitations' : inductive-loop condition requires the form \"loop-index <comparison-op> constant-expression\" ")
MESSAGE(
    ERROR_LOOP_STEP,
    "'limitations' : inductive-loop termination requires the form \"loop-index++, loop-index--, loop-index += constant-expression, or loop-index -= constant-expression\" ")
MESSAGE(ERROR_LOOP_INDEX_WRITTEN, "'limitations' : inductive loop index modified ")
MESSAGE(ERROR_INDEX_NOT_INDUCTIVE, "'limitations' : Non-constant-index-expression ")

/* Attributes. */
MESSAGE(WARNING_ATTRIBUTE_ARGUMENTS_SKIPPED, "'' : attribute with arguments not recognized, skipping ")
MESSAGE(WARNING_ATTRIBUTE_MISPLACED, "'' : attribute does not apply to a %s ")
MESSAGE(WARNING_ATTRIBUTE_TAKES_NO_ARGUMENT, "'%s' : expected no arguments ")
MESSAGE(WARNING_ATTRIBUTE_TAKES_INTEGER, "'%s' : expected a single integer argument ")
MESSAGE(WARNING_ATTRIBUTE_NEEDS_SPIRV_1_4, "'%s' : attribute requires a SPIR-V 1.4 target-env ")
MESSAGE(ERROR_ATTRIBUTE_NOT_POSITIVE, "'%s' : must be positive ")
MESSAGE(ERROR_ATTRIBUTE_BELOW_ONE, "'%s' : must be greater than or equal to 1 ")
MESSAGE(ERROR_INLINE_CONFLICT, "'%s' : function attributes are incompatible ")

/* Pragmas. */
MESSAGE(ERROR_PRAGMA_SYNTAX, "'#pragma' : %s pragma syntax is incorrect ")
MESSAGE(ERROR_PRAGMA_OPENING, "'#pragma' : \"(\" expected after '%s' keyword ")
MESSAGE(ERROR_PRAGMA_CLOSING, "'#pragma' : \")\" expected to end '%s' pragma ")
MESSAGE(WARNING_PRAGMA_VALUE, "'#pragma' : \"on\" or \"off\" expected after '(' for '%s' pragma ")
MESSAGE(ERROR_PRAGMA_EXTRA_TOKENS, "'#pragma' : extra tokens ")
MESSAGE(ERROR_PRAGMA_NEEDS_SPIRV_1_3, "'#pragma use_variable_pointers' : requires SPIR-V 1.3 ")

/* GL_EXT_spirv_intrinsics. */
MESSAGE(ERROR_INTRINSIC_REQUIREMENT_UNKNOWN, "'%s' : unknown SPIR-V requirement ")
MESSAGE(ERROR_INTRINSIC_REQUIREMENT_REPEATED, "'%s' : too many SPIR-V requirements ")
MESSAGE(ERROR_INTRINSIC_QUALIFIER_UNKNOWN, "'%s' : unknown SPIR-V instruction qualifier ")
MESSAGE(ERROR_INTRINSIC_QUALIFIER_REPEATED,
        "'spirv_instruction' : too many SPIR-V instruction qualifiers (%s)")
MESSAGE(ERROR_INTRINSIC_OPERAND_TYPE, "'%s' : this type not allowed ")
MESSAGE(ERROR_INTRINSIC_NOT_GLOBAL, "'%s' : not allowed in nested scope ")

/* Subroutines. */
MESSAGE(
    ERROR_SUBROUTINE_MISPLACED,
    "'subroutine' : can only declare a subroutine type, a function of such types, or a 'subroutine uniform' ")
MESSAGE(ERROR_SUBROUTINE_WITHOUT_BODY, "'%s' : a function that is declared as a subroutine needs its body ")
MESSAGE(ERROR_NOT_A_SUBROUTINE_TYPE, "'%s' : not a subroutine type ")
MESSAGE(ERROR_SUBROUTINE_MISMATCH,
        "'%s' : parameters and return type must match those of the subroutine type %s")
MESSAGE(ERROR_SUBROUTINE_OVERLOADED, "'%s' : a subroutine cannot be overloaded ")
MESSAGE(ERROR_SUBROUTINE_INDEX_TAKEN, "'index' : another subroutine has the index %d")

#endif
