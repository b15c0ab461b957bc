# A program on glslang's C++ classes, with sheen installed or from a copy in its own tree:
#
#   cmake -B build -DCMAKE_PREFIX_PATH=PREFIX/lib/sheen
#   cmake -B build -DSHEEN_ARCHIVE=sheen-VERSION.tar.gz -DSHEEN_GLSLANG_HEADERS=DIR
cmake_minimum_required(VERSION 3.24)
project(engine CXX)

if(SHEEN_ARCHIVE)
  include(FetchContent)
  FetchContent_Declare(sheen URL "${SHEEN_ARCHIVE}")
  FetchContent_MakeAvailable(sheen)
else()
  find_package(glslang 16 CONFIG REQUIRED)
endif()

add_executable(engine engine.cpp)
target_link_libraries(engine PRIVATE glslang::glslang glslang::SPIRV glslang::glslang-default-resource-limits)
