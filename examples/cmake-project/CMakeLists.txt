# Two ways to compile shaders with sheen:
#
#   cmake -B build -DCMAKE_PREFIX_PATH=PREFIX -DCMAKE_PROGRAM_PATH=PREFIX/lib/sheen/bin && cmake --build build
cmake_minimum_required(VERSION 3.24)
project(vignette C)

# A project written for glslc stays as it is, since FindVulkan looks for that name in CMAKE_PROGRAM_PATH first.
find_package(Vulkan REQUIRED COMPONENTS glslc)
add_custom_command(
  OUTPUT screen.vert.spv
  COMMAND Vulkan::glslc -o screen.vert.spv "${CMAKE_CURRENT_SOURCE_DIR}/screen.vert"
  DEPENDS screen.vert
  VERBATIM)
add_custom_target(vertex_shaders ALL DEPENDS screen.vert.spv)

# sheen's own package also follows includes.
find_package(sheen 0.1 REQUIRED)
sheen_add_shaders(fragment_shaders SOURCES vignette.frag OPTIONS --target-env vulkan1.1)
