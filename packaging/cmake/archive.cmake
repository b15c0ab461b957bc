# Builds sheen inside another project, with add_subdirectory() or FetchContent and only a C compiler.
# `make dist` puts this file at the top of its archive as CMakeLists.txt, beside the generated sources.
#
# It gives what find_package(sheen) gives. With SHEEN_GLSLANG_HEADERS it also gives glslang's targets.
cmake_minimum_required(VERSION 3.21)
project(sheen VERSION @VERSION@ LANGUAGES C)

set(SHEEN_GLSLANG_HEADERS "" CACHE PATH "The folder that holds glslang/Public/ShaderLang.h, for its C++ classes")
find_package(Threads REQUIRED)

if(NOT PROJECT_IS_TOP_LEVEL)
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL TRUE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 14)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_UNITY_BUILD OFF)
include_directories(BEFORE . include generated)
# The inner names get a prefix, so that none clashes with the host's. Folding needs IEEE arithmetic, whatever its flags.
set(flags "SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/generated/private_names.h\"" -fno-fast-math -ffp-contract=off)
add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:${flags}>")

# Usage: sheen_sources(<variable> <pattern>...). The paths are relative, and a pattern takes [ for a bracket.
function(sheen_sources variable)
  string(REGEX REPLACE "[][*?]" "[\\0]" top "${CMAKE_CURRENT_SOURCE_DIR}")
  set(all)
  foreach(pattern IN LISTS ARGN)
    file(GLOB_RECURSE found RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${top}/${pattern}")
    list(APPEND all ${found})
  endforeach()
  set(${variable} ${all} PARENT_SCOPE)
endfunction()

set(folders @LIBRARY_FOLDERS@ generated)
list(TRANSFORM folders APPEND /*.c)
sheen_sources(library ${folders})
add_library(sheen_objects OBJECT ${library} @DRIVER_SOURCES@)
add_library(sheen_static STATIC $<TARGET_OBJECTS:sheen_objects>)
add_library(sheen_shared SHARED $<TARGET_OBJECTS:sheen_objects>)
set_target_properties(sheen_shared PROPERTIES OUTPUT_NAME sheen VERSION ${PROJECT_VERSION} SOVERSION @ABI@)
foreach(kind static shared)
  target_include_directories(sheen_${kind} INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/include")
  target_link_libraries(sheen_${kind} PRIVATE m)
endforeach()
add_library(sheen::static ALIAS sheen_static)
add_library(sheen::sheen ALIAS sheen_shared)

sheen_sources(host driver/host/*.c)
add_library(sheen_host STATIC ${host})
target_link_libraries(sheen_host PUBLIC sheen_static Threads::Threads)

sheen_sources(program driver/program/*.c)
add_executable(sheen_program ${program})
set_target_properties(sheen_program PROPERTIES OUTPUT_NAME sheen)
target_link_libraries(sheen_program PRIVATE sheen_host)
if(WIN32)
  enable_language(RC)
  target_sources(sheen_program PRIVATE packaging/windows/program.rc)
endif()

if(CMAKE_CROSSCOMPILING)
  # Shaders are compiled on the machine that builds, so its own compiler makes a second program.
  include(ExternalProject)
  set(native "${CMAKE_CURRENT_BINARY_DIR}/native")
  set(native_program "${native}/sheen${CMAKE_HOST_EXECUTABLE_SUFFIX}")
  ExternalProject_Add(sheen_native
    SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}"
    BINARY_DIR "${native}"
    CONFIGURE_COMMAND "${CMAKE_COMMAND}" -E env --unset=CC --unset=CFLAGS --unset=LDFLAGS --unset=CMAKE_TOOLCHAIN_FILE
      "${CMAKE_COMMAND}" -S <SOURCE_DIR> -G "${CMAKE_GENERATOR}" "-DCMAKE_BUILD_TYPE=${CMAKE_BUILD_TYPE}"
    BUILD_COMMAND "${CMAKE_COMMAND}" --build . --target sheen_program
    BUILD_BYPRODUCTS "${native_program}"
    INSTALL_COMMAND ""
    EXCLUDE_FROM_ALL TRUE)
  add_executable(sheen::compiler IMPORTED GLOBAL)
  set_target_properties(sheen::compiler PROPERTIES IMPORTED_LOCATION "${native_program}")
  add_dependencies(sheen::compiler sheen_native)
else()
  add_executable(sheen::compiler ALIAS sheen_program)
endif()
include(packaging/cmake/sheen-shaders.cmake)

if(SHEEN_GLSLANG_HEADERS)
  enable_language(CXX)
  sheen_sources(glslang driver/compatible/glslang/*.c driver/compatible/glslang/*.cpp)
  add_library(sheen_glslang STATIC ${glslang} driver/compatible/bridge.c)
  target_include_directories(sheen_glslang SYSTEM PUBLIC "${SHEEN_GLSLANG_HEADERS}")
  target_link_libraries(sheen_glslang PRIVATE sheen_host)
  foreach(name glslang SPIRV glslang-default-resource-limits)
    add_library(glslang::${name} ALIAS sheen_glslang)
  endforeach()
endif()
