# Hard cases for sheen_add_shaders, and the libraries. With COPY, sheen is built from that folder.
cmake_minimum_required(VERSION 3.24)
project(cases C)

if(COPY)
  add_subdirectory("${COPY}" sheen)
else()
  foreach(range 0.0.1...<0.1 0.0.1...0.0.9 9...10)
    find_package(sheen ${range} QUIET)
    if(sheen_FOUND)
      message(FATAL_ERROR "sheen ${sheen_VERSION} was found for ${range}")
    endif()
  endforeach()
  find_package(sheen 0.1...<9 REQUIRED)
endif()

sheen_add_shaders(modules SOURCES day/sky.frag night/sky.frag
  OPTIONS $<$<CONFIG:Never>:-g> -I headers $<$<BOOL:1>:-Imore>)
sheen_add_shaders(headers HEADERS SOURCES day/sky.frag night/sky.frag OUTPUT_DIRECTORY text OPTIONS -Iheaders -Imore)

foreach(library static sheen)
  add_executable(with_${library} clash.c)
  target_link_libraries(with_${library} PRIVATE sheen::${library})
endforeach()
