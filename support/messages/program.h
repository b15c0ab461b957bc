/* What the command lines say for themselves. */
#ifndef SHEEN_SUPPORT_MESSAGES_PROGRAM_H
#define SHEEN_SUPPORT_MESSAGES_PROGRAM_H

#include "support/message.h"

/* Both. */
MESSAGE(ERROR_PROGRAM_OUT_OF_MEMORY, "out of memory")
MESSAGE(ERROR_HLSL_UNSUPPORTED, "HLSL is not supported: sheen compiles GLSL and ESSL only")
MESSAGE(ERROR_ARGUMENT_FILES_TOO_DEEP, "%s: argument files are nested too deeply")
MESSAGE(ERROR_UNCLOSED_QUOTE, "%s:%u: a quotation mark is not closed")
MESSAGE(ERROR_NULL_IN_ARGUMENTS, "%s: holds a null character, as UTF-16 does; save it as UTF-8")
MESSAGE(ERROR_OUTPUT_TWICE, "two outputs would be written to %s")
MESSAGE(ERROR_STANDARD_OUTPUT, "cannot write to standard output: %s")
MESSAGE(ERROR_DEPENDENCY_NAME, "a dependency file cannot name a file with a line break in its name")
MESSAGE(ERROR_SETTING_OUT_OF_RANGE, "an option's value is out of range")
MESSAGE(ERROR_SPIRV_TOOLS_MISSING, "cannot run %s (%s): install SPIRV-Tools, the package spirv-tools")
MESSAGE(ERROR_TOOL_TOO_OLD, "%s (%s) is too old for %s: it says \"%s\"; install a later SPIRV-Tools")
MESSAGE(ERROR_TOOL_NOT_HEARD, "cannot get the result of %s: %s")
MESSAGE(ERROR_TOOL_KILLED, "%s was ended by signal %d")
MESSAGE(ERROR_TOOL_STATUS, "%s failed with exit status %d")
MESSAGE(ERROR_TOOL_OUTPUT, "%s wrote no output, or only part of it")
MESSAGE(ERROR_TOOL, "%s")

/* As glslang. */
MESSAGE(ERROR_USAGE, "%s: Error: %s (use -h for usage)")
MESSAGE(ERROR_UNRECOGNIZED_OPTION, "%s: unrecognized command-line option")
MESSAGE(ERROR_OPTION_EXPECTS, "%s: expects %s")
MESSAGE(ERROR_NOT_A_NUMBER, "%s: '%s' is not a number")
MESSAGE(ERROR_OPERAND_NOT_PROVIDED, "%s: no %s provided")
MESSAGE(ERROR_NO_STAGE_OPERAND, "no <stage> specified for -S")
MESSAGE(ERROR_NO_OUTPUT_OPERAND, "no <file> provided for -o")
MESSAGE(ERROR_NO_ENTRY_POINT_OPERAND, "no <name> provided for -e")
MESSAGE(ERROR_OPERAND_NOT_JOINED, "%s must immediately follow option (no spaces)")
MESSAGE(ERROR_UNIFORM_WITHOUT_LOCATION, "%s: missing location")
MESSAGE(ERROR_SEMANTICS_NOT_A_NUMBER, "-%c<num> client input semantics: expected attached non-0 number")
MESSAGE(ERROR_UNKNOWN_SEMANTICS, "unknown client version for -%c, should be 100")
MESSAGE(ERROR_UNKNOWN_CLIENT, "client: expects vulkan100 or opengl100")
MESSAGE(ERROR_UNKNOWN_TARGET, "--target-env expected one of: vulkan1.0, vulkan1.1, vulkan1.2,\n"
                              "vulkan1.3, vulkan1.4, opengl, spirv1.0, spirv1.1, spirv1.2, spirv1.3,\n"
                              "spirv1.4, spirv1.5 or spirv1.6")
MESSAGE(ERROR_UNKNOWN_GLSL_VERSION, "--glsl-version expected one of: 100, 110, 120, 130, 140, 150,\n"
                                    "300es, 310es, 320es, 330\n400, 410, 420, 430, 440, 450, 460")
MESSAGE(ERROR_UNKNOWN_OPTIMIZATION, "unknown -O option")
MESSAGE(ERROR_UNKNOWN_FUNCTIONALITY, "-f: expected hlsl_functionality1")
MESSAGE(ERROR_UNKNOWN_BLOCK_STORAGE, "%s: invalid block storage")
MESSAGE(ERROR_UNKNOWN_STAGE_NAME, "%s: not a stage, such as vert, frag or comp")
MESSAGE(ERROR_UNKNOWN_STAGE_SUFFIX, "%s: the name does not end in a stage, such as .frag; give one with -S")
MESSAGE(ERROR_NO_STAGE_GIVEN, "'%s' has no stage: give one, or a name that ends in one, such as .frag")
MESSAGE(ERROR_FLAG_NEEDS_FILES, "these flags name a file or run a program, which only the command line does")
MESSAGE(ERROR_VARIABLE_NAME, "%s: not a name for a C variable")
MESSAGE(ERROR_STDIN_NEEDS_STAGE, "must provide -S when --stdin is given")
MESSAGE(ERROR_PREPROCESS_AND_LINK, "can't use -E when linking is selected")
MESSAGE(ERROR_PREPROCESS_AND_REFLECT,
        "reflection requires linking, which can't be used when -E when is selected")
MESSAGE(ERROR_NEEDS_LINKING, "%s requires -l for linking")
MESSAGE(ERROR_OUTPUT_NEEDS_BINARY, "no binary generation requested (e.g., -V)")
MESSAGE(ERROR_FLATTENING_NEEDS_HLSL, "uniform array flattening only valid when compiling HLSL source.")
MESSAGE(ERROR_SPIRV_NEEDS_CLIENT, "To generate SPIR-V, also specify client semantics. See -G and -V.")
MESSAGE(ERROR_PREAMBLE_NEEDS_LINKING, "-D, -U and -P options require -l (linking)\n")
MESSAGE(ERROR_DEBUG_NEEDS_LINKING, "cannot generate debug information unless linking to generate code")
MESSAGE(ERROR_OPEN_INPUT, "unable to open input file %s: %s")
MESSAGE(ERROR_OPEN_OUTPUT, "ERROR: Failed to open file: %s")
MESSAGE(ERROR_WRITE_OUTPUT, "unable to write %s: %s")
MESSAGE(ERROR_NO_SPIRV, "SPIR-V is not generated for failed compile or link")
MESSAGE(ERROR_VALIDATION, "error: SPIRV-Tools Validation Errors\n%s")
MESSAGE(ERROR_TOOL_REFUSED, "error: %s refused the module:\n%s")
MESSAGE(WARNING_TOOL, "%s")
MESSAGE(ERROR_LIMITS_FILE, "%s")
MESSAGE(WARNING_LIMITS_FILE, "%s")
MESSAGE(NOTE_PASS_TIMES, "%s")
MESSAGE(ERROR_OUTPUT_OF_EARLIER_LINE, "%s:%u: %s is already an output of line %u")
MESSAGE(ERROR_NESTED_BATCH, "a line of a batch cannot use --batch or --stdin")
MESSAGE(WARNING_SOURCE_ENTRY_POINT_ALONE,
        "Warning: Changing source entry point name without setting an entry-point name.\nUse '-e <name>'.")

/* As glslc. */
MESSAGE(ERROR_GLSLC, "glslc: error: %s")
MESSAGE(ERROR_GLSLC_UNKNOWN_ARGUMENT, "unknown argument: '%s'")
MESSAGE(ERROR_GLSLC_UNSUPPORTED_OPTION, "unsupported option: '%s'")
MESSAGE(ERROR_GLSLC_INVALID_VALUE, "invalid value '%s' in '%s'")
MESSAGE(ERROR_GLSLC_MISSING_VALUE, "argument to '%s' is missing (expected 1 value)")
MESSAGE(ERROR_GLSLC_MISSING_ARGUMENT, "argument to '%s' is missing")
MESSAGE(ERROR_GLSLC_MISSING_DEPENDENCY_OPERAND, "missing dependency info %s after '%s'")
MESSAGE(ERROR_GLSLC_UNKNOWN_STAGE, "stage not recognized: '%s'")
MESSAGE(ERROR_GLSLC_UNKNOWN_LANGUAGE, "language not recognized: '%s'")
MESSAGE(ERROR_GLSLC_OPENGL_COMPATIBILITY, "opengl_compat is no longer supported")
MESSAGE(ERROR_GLSLC_REFLECTION, "--reflect-json needs one file that is compiled")
MESSAGE(ERROR_GLSLC_RESERVED_MACRO, "names beginning with 'GL_' cannot be defined: %s")
MESSAGE(WARNING_GLSLC_RESERVED_MACRO,
        "glslc: warning: names containing consecutive underscores are reserved: %s")
MESSAGE(ERROR_GLSLC_UNKNOWN_LIMIT, "%s error: invalid resource limit: %s")
MESSAGE(ERROR_GLSLC_LIMIT_WITHOUT_VALUE, "%s error: missing value after limit: %s")
MESSAGE(ERROR_GLSLC_LIMIT_NOT_A_NUMBER, "%s error: invalid integer: %s")
MESSAGE(ERROR_GLSLC_LIMITS_FILE, "glslc: cannot read limits file: %s")
MESSAGE(ERROR_GLSLC_BASE_MISSING, "Option %s requires at least one argument")
MESSAGE(ERROR_GLSLC_STAGE_BASE_MISSING, "Option %s with stage %s requires an offset argument")
MESSAGE(ERROR_GLSLC_BASE_NOT_A_NUMBER, "invalid offset value %s for %s")
MESSAGE(ERROR_GLSLC_REGISTER_OPERANDS, "glsc: error: Option %s requires at least 3 arguments")
MESSAGE(ERROR_GLSLC_NO_INPUT, "no input files")
MESSAGE(ERROR_GLSLC_LINKING,
        "linking multiple files is not supported yet. Use -c to compile files individually.")
MESSAGE(ERROR_GLSLC_ONE_OUTPUT, "cannot specify -o when generating multiple output files")
MESSAGE(ERROR_GLSLC_FORMAT_NEEDS_BINARY, "cannot emit output as a %s when only preprocessing the source")
MESSAGE(ERROR_GLSLC_BOTH_DEPENDENCY_MODES,
        "both -M (or -MM) and -MD are specified. Only one should be used at one time.")
MESSAGE(ERROR_GLSLC_NO_DEPENDENCY_MODE, "to generate dependencies you must specify either -M (-MM) or -MD")
MESSAGE(ERROR_GLSLC_ONE_DEPENDENCY_INPUT,
        "to specify dependency info file name or dependency info target, only one input file is allowed.")
MESSAGE(ERROR_GLSLC_OPEN_INPUT, "cannot open input file: '%s': %s")
MESSAGE(ERROR_GLSLC_OPEN_OUTPUT, "cannot open output file: '%s': %s")
MESSAGE(ERROR_GLSLC_STAGE_OF_GLSL, "'%s': .glsl file encountered but no -fshader-stage specified ahead")
MESSAGE(ERROR_GLSLC_STAGE_OF_STDIN, "'-': -fshader-stage required when input is from standard input \"-\"")
MESSAGE(ERROR_GLSLC_FILE_FORMAT, "'%s': file not recognized: File format not recognized")
MESSAGE(ERROR_GLSLC_INCLUDE, "Cannot find or open include file.")
MESSAGE(ERROR_GLSLC_OPTIMIZER, "shaderc: internal error: compilation succeeded but failed to optimize: %s")

/* As the library shaderc. */
MESSAGE(ERROR_SHADERC_INCLUDE, "#error unexpected include directive")
MESSAGE(ERROR_SHADERC_COMPATIBILITY, "error: OpenGL compatibility profile is not supported")
MESSAGE(ERROR_SHADERC_NO_NAME, "Input file name string was null.")

/* As the library glslang. */
MESSAGE(ERROR_OWN_MAPPER,
        "ERROR: a resolver of the caller's own needs glslang's tree, which sheen does not have\n")
MESSAGE(
    ERROR_VERSION_FOR_CLIENT,
    "error: Invalid SPIR-V binary version 1.%d for target environment SPIR-V 1.%d (under %s semantics).\n")
MESSAGE(NOTE_VALIDATOR_TARGET, "Missing functionality: Target version for SPIRV-Tools validator\n")
MESSAGE(ERROR_NOTHING_TO_GENERATE, "the stage has not been parsed and linked\n")

#endif
