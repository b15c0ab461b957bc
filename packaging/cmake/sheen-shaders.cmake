#   sheen_add_shaders(<target> SOURCES <file>... [OUTPUT_DIRECTORY <folder>] [OPTIONS <flag>...] [HEADERS])
#
# Makes a target that compiles each file for Vulkan to <folder>/<file's name>.spv, and again when the file or
# anything that it includes changes. With HEADERS it writes <file's name>.h instead, which holds an array named
# after the file: tint_frag for tint.frag. The folder is the current binary folder by default.
#
# Files that share a name keep their folders too: day/sky.frag gives day/sky.frag.spv, or day_sky_frag.
# Relative files and -I folders are in the current source folder. OPTIONS may have generator expressions.

cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# Only relative paths go into lists here, since CMake does not split a list after an unclosed [.
function(sheen_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "HEADERS" "OUTPUT_DIRECTORY" "SOURCES;OPTIONS")
  if(ARG_UNPARSED_ARGUMENTS OR NOT ARG_SOURCES)
    message(FATAL_ERROR "sheen_add_shaders(${target}): give the shaders after SOURCES")
  endif()
  get_filename_component(folder "${ARG_OUTPUT_DIRECTORY}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  file(RELATIVE_PATH to_sources "${CMAKE_CURRENT_BINARY_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")

  # The commands run in the binary folder, from which CMake also reads the paths of a depfile.
  list(JOIN ARG_OPTIONS ";" options)
  if(to_sources)
    string(REGEX REPLACE "(^|[;:])-I;?([^/$;][^:;]|[^/$;]$|[^/$;];)" "\\1-I${to_sources}/\\2" options "${options}")
  endif()

  set(names)
  foreach(source IN LISTS ARG_SOURCES)
    get_filename_component(name "${source}" NAME)
    if(name IN_LIST names)
      set("is_shared_${name}" TRUE)
    endif()
    list(APPEND names "${name}")
  endforeach()

  set(outputs)
  set(record "sheen\n-V\n$<JOIN:$<GENEX_EVAL:$<TARGET_PROPERTY:${target},SHEEN_OPTIONS>>,\n>\n--\n")
  foreach(source IN LISTS ARG_SOURCES)
    get_filename_component(path "${source}" ABSOLUTE)
    get_filename_component(name "${source}" NAME)
    if(DEFINED "is_shared_${name}")
      file(RELATIVE_PATH name "${CMAKE_CURRENT_SOURCE_DIR}" "${path}")
      string(REPLACE "../" "__/" name "${name}")
    endif()
    file(RELATIVE_PATH output "${CMAKE_CURRENT_BINARY_DIR}" "${folder}/${name}")
    set(format)
    if(ARG_HEADERS)
      string(MAKE_C_IDENTIFIER "${name}" variable)
      string(APPEND output .h)
      set(format --variable-name "${variable}")
    else()
      string(APPEND output .spv)
    endif()
    get_filename_component(output_folder "./${output}" DIRECTORY)
    add_custom_command(
      OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${output_folder}"
      COMMAND sheen::compiler -V --quiet ${format} "${options}" --cmake-depfile "${output}.d" -o "${output}" "${path}"
      DEPENDS "${path}" sheen::compiler
      DEPFILE "${output}.d"
      COMMENT "Compiling shader ${name}"
      COMMAND_EXPAND_LISTS
      VERBATIM)
    list(APPEND outputs "${output}")
    string(APPEND record "${path}\n")
  endforeach()
  add_custom_target(${target} ALL DEPENDS ${outputs})

  # For sheen-lsp: a line for each argument and each shader. Of several configurations, it has the first.
  set_property(TARGET ${target} PROPERTY SHEEN_OPTIONS "${options}")
  set(condition 1)
  get_property(has_several GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(has_several)
    list(GET CMAKE_CONFIGURATION_TYPES 0 first)
    set(condition "$<CONFIG:${first}>")
  endif()
  file(GENERATE OUTPUT "${target}.sheen_commands" CONTENT "${record}" CONDITION "${condition}")
endfunction()

cmake_policy(POP)
