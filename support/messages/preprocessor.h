/* Messages about directives and macros (section 3.3). */
#ifndef SHEEN_SUPPORT_MESSAGES_PREPROCESSOR_H
#define SHEEN_SUPPORT_MESSAGES_PREPROCESSOR_H

#include "support/message.h"

MESSAGE(ERROR_MISPLACED_DIRECTIVE, "'#' : preprocessor directive cannot be preceded by another token ")
MESSAGE(ERROR_BAD_DIRECTIVE, "'#' : invalid directive ")
MESSAGE(ERROR_UNKNOWN_DIRECTIVE, "'#' : invalid directive: %s")
MESSAGE(ERROR_TOKENS_AFTER_DIRECTIVE, "'%s' : unexpected tokens following directive ")
MESSAGE(ERROR_ERROR_DIRECTIVE, "'#error' : %s ")
MESSAGE(ERROR_LINE_WITHOUT_NUMBER, "'#line' : must by followed by an integral literal ")

/* #version. */
MESSAGE(ERROR_VERSION_NOT_FIRST, "'#version' : must occur first in shader ")
MESSAGE(WARNING_TOKENS_BEFORE_VERSION,
        "'#version' : Illegal to have non-comment, non-whitespace tokens before #version ")
MESSAGE(ERROR_VERSION_WITHOUT_NUMBER, "'#version' : must be followed by version number ")
MESSAGE(ERROR_BAD_PROFILE, "'#version' : bad profile name; use es, core, or compatibility ")
MESSAGE(ERROR_TOKENS_AFTER_PROFILE, "'#version' : bad tokens following profile -- expected newline ")
MESSAGE(WARNING_VERSION_FORCED,
        "(version, profile) forced to be (%d, %s), while in source code it is (%d, %s)")
MESSAGE(ERROR_UNSUPPORTED_VERSION, "version not supported")
MESSAGE(ERROR_ES_PROFILE_MISSING, "#version: versions 300, 310, and 320 require specifying the 'es' profile")
MESSAGE(ERROR_ES_PROFILE_ONLY, "#version: versions 300, 310, and 320 support only the es profile")
MESSAGE(ERROR_ES_PROFILE_UNAVAILABLE, "#version: only version 300, 310, and 320 support the es profile")
MESSAGE(ERROR_PROFILE_TOO_EARLY, "#version: versions before 150 do not allow a profile token")
MESSAGE(ERROR_ES_VERSION_NOT_FIRST,
        "#version: statement must appear first in es-profile shader; before comments or newlines")
MESSAGE(
    ERROR_VERSION_LACKS_GRAPHICS_STAGE,
    "#version: %s shaders require es profile with version 310 or non-es profile with version 150 or above")
MESSAGE(ERROR_VERSION_LACKS_STAGE, "#version: %s shaders require es profile with version %d or above, "
                                   "or non-es profile with version %d or above")
MESSAGE(ERROR_VERSION_LACKS_RAY_TRACING,
        "#version: ray tracing shaders require non-es profile with version 460 or above")
MESSAGE(ERROR_ES_VERSION_LACKS_SPIRV, "#version: ES shaders for SPIR-V require version 310 or higher")
MESSAGE(ERROR_VERSION_LACKS_SPIRV, "#version: Desktop shaders for %s SPIR-V require version %d or higher")
MESSAGE(ERROR_COMPATIBILITY_IN_SPIRV,
        "#version: compilation for SPIR-V does not support the compatibility profile")

/* #extension. */
MESSAGE(ERROR_EXTENSION_WITHOUT_NAME, "'#extension' : extension name not specified ")
MESSAGE(ERROR_BAD_EXTENSION_NAME, "'#extension' : extension name expected ")
MESSAGE(ERROR_EXTENSION_WITHOUT_COLON, "'#extension' : ':' missing after extension name ")
MESSAGE(ERROR_EXTENSION_WITHOUT_BEHAVIOR, "'#extension' : behavior for extension not specified ")
MESSAGE(ERROR_TOKENS_AFTER_BEHAVIOR, "'#extension' : extra tokens -- expected newline ")
MESSAGE(ERROR_UNKNOWN_BEHAVIOR, "'#extension' : behavior not supported: %s")
MESSAGE(ERROR_UNKNOWN_EXTENSION, "'#extension' : extension not supported: %s")
MESSAGE(ERROR_ENABLING_ALL, "'#extension' : extension 'all' cannot have 'require' or 'enable' behavior ")
MESSAGE(ERROR_EXTENSIONS_EXCLUDE, "'#extension' : %s is already turned on, and not allowed with %s")

/* #include. */
MESSAGE(ERROR_INCLUDE_WITHOUT_NAME, "'#include' : must be followed by a header name ")
MESSAGE(ERROR_TOKENS_AFTER_HEADER, "'#include' : extra content after header name: %s")
MESSAGE(ERROR_HEADER_NOT_FOUND, "'#include' : Could not process include directive for header name: %s")
MESSAGE(ERROR_HEADER_REFUSED, "'#include' : %s for header name: %s")

/* Conditionals. */
MESSAGE(ERROR_MISSING_ENDIF, "'' : missing #endif ")
MESSAGE(ERROR_WITHOUT_IF, "'#%s' : mismatched statements ")
MESSAGE(ERROR_AFTER_ELSE, "'#%s' : #%s after #else ")
MESSAGE(ERROR_IFS_TOO_DEEP, "'%s' : maximum nesting depth exceeded ")
MESSAGE(ERROR_TOKENS_AFTER_IFDEF,
        "'#ifdef' : unexpected tokens following #ifdef directive - expected a newline ")
MESSAGE(ERROR_BAD_CONDITION, "'preprocessor evaluation' : bad expression ")
MESSAGE(ERROR_UNEXPANDED_IN_CONDITION, "'preprocessor evaluation' : can't evaluate expression ")
MESSAGE(ERROR_UNCLOSED_CONDITION, "'preprocessor evaluation' : expected ')' ")
MESSAGE(ERROR_DIVISION_IN_CONDITION, "'preprocessor evaluation' : division by 0 ")
MESSAGE(ERROR_DEFINED_WITHOUT_NAME, "'preprocessor evaluation' : incorrect directive, expected identifier ")
MESSAGE(ERROR_UNDEFINED_IN_CONDITION,
        "'preprocessor evaluation' : undefined macro in expression not allowed in es profile %s")
MESSAGE(ERROR_DEFINED_FROM_MACRO,
        "'defined' : cannot use in preprocessor expression when expanded from macros ")
MESSAGE(WARNING_DEFINED_FROM_MACRO,
        "'defined' : nonportable when expanded from macros for preprocessor expression ")

/* #define and #undef. */
MESSAGE(ERROR_MACRO_NAME_MISSING, "'%s' : must be followed by macro name ")
MESSAGE(ERROR_TOKENS_AFTER_UNDEF, "'#undef' : can only be followed by a single macro name ")
MESSAGE(ERROR_MACRO_NAMED_GL, "'%s' : names beginning with \"GL_\" can't be (un)defined: %s")
MESSAGE(ERROR_MACRO_NAMED_DEFINED, "'%s' : \"defined\" can't be (un)defined: defined")
MESSAGE(WARNING_MACRO_NAMED_DEFINED, "'%s' : \"defined\" is (un)defined: defined")
MESSAGE(ERROR_MACRO_PREDEFINED, "'%s' : predefined names can't be (un)defined: %s")
MESSAGE(ERROR_MACRO_WITH_UNDERSCORES,
        "'%s' : names containing consecutive underscores are reserved, and an error if version < 300: %s")
MESSAGE(WARNING_MACRO_WITH_UNDERSCORES, "'%s' : names containing consecutive underscores are reserved: %s")
MESSAGE(WARNING_MACRO_WITHOUT_SPACE, "'#define' : missing space after macro name ")
MESSAGE(ERROR_BAD_MACRO_PARAMETER, "'#define' : bad argument ")
MESSAGE(ERROR_REPEATED_MACRO_PARAMETER, "'#define' : duplicate macro parameter ")
MESSAGE(ERROR_UNCLOSED_MACRO_PARAMETERS, "'#define' : missing parenthesis ")
MESSAGE(ERROR_MACRO_CHANGES_KIND, "'#define' : Macro redefined; function-like versus object-like: %s")
MESSAGE(ERROR_MACRO_CHANGES_ARITY, "'#define' : Macro redefined; different number of arguments: %s")
MESSAGE(ERROR_MACRO_CHANGES_PARAMETERS, "'#define' : Macro redefined; different argument names: %s")
MESSAGE(ERROR_MACRO_CHANGES_BODY, "'#define' : Macro redefined; different substitutions: %s")
MESSAGE(ERROR_STRINGIFY_WITHOUT_PARAMETER, "'#' : '#' is not followed by a macro parameter. ")
MESSAGE(ERROR_PASTE_AND_STRINGIFY, "'#' : Illegal sequence of paste (##) and stringify (#). ")
MESSAGE(ERROR_MACRO_ENDS_IN_HASH, "'#' : Macro ended with incomplete '#' paste/stringify operators ")

/* Expansion. */
MESSAGE(ERROR_INPUT_ENDS_IN_MACRO, "'macro expansion' : End of input in macro %s")
MESSAGE(ERROR_LINE_ENDS_IN_MACRO, "'macro expansion' : End of line in macro substitution: %s")
MESSAGE(ERROR_HASH_IN_MACRO_ARGUMENT, "'macro expansion' : unexpected '#' %s")
MESSAGE(ERROR_TOO_FEW_MACRO_ARGUMENTS, "'macro expansion' : Too few args in Macro %s")
MESSAGE(ERROR_TOO_MANY_MACRO_ARGUMENTS, "'macro expansion' : Too many args in macro %s")
MESSAGE(ERROR_MISPLACED_PASTE, "'##' : unexpected location ")
MESSAGE(ERROR_PASTE_UNSUPPORTED, "'##' : not supported for these tokens ")
MESSAGE(ERROR_DOUBLED_HASH, "'##%s' : a directive begins with a single '#' ")
MESSAGE(ERROR_PASTE_INVALID, "'##' : combined token is invalid ")
MESSAGE(ERROR_PASTE_TOO_LONG, "'##' : combined tokens are too long ")

/* Notes. */
MESSAGE(NOTE_IN_MACRO, "in the expansion of macro '%s', defined here")
MESSAGE(NOTE_EARLIER_DEFINITION, "'%s' was defined here")
MESSAGE(NOTE_MACRO_PARAMETERS, "'%s' has %u parameter(s), and is given %u argument(s)")
MESSAGE(NOTE_OPEN_CONDITIONAL, "the conditional that is left open")

#endif
