cmake_minimum_required(VERSION 3.22)
project(loftwire VERSION 1.1.0 DESCRIPTION "An open golf simulator server" LANGUAGES CXX)

option(LOFTWIRE_TESTS "Build the tests" OFF)
option(LOFTWIRE_C_LIBRARY "Build the C API as a shared library, or with Emscripten as WebAssembly" OFF)
option(LOFTWIRE_WERROR "Treat compiler warnings as errors" OFF)
set(LOFTWIRE_SANITIZERS "" CACHE STRING "A list for -fsanitize=, such as address,undefined")

# Debug builds with tests are for checking the code, and are never installed.
if(LOFTWIRE_TESTS AND CMAKE_BUILD_TYPE STREQUAL "Debug")
  set(LOFTWIRE_CHECKED ON)
endif()

include(cmake/layers.cmake)
include(cmake/targets.cmake)
if(WIN32 AND PROJECT_IS_TOP_LEVEL AND CMAKE_CROSSCOMPILING AND NOT LOFTWIRE_C_LIBRARY)
  include(cmake/windows_dependencies.cmake)
else()
  include(cmake/dependencies.cmake)
endif()
include(cmake/embed.cmake)
include(cmake/web.cmake)

# Ninja starts files in this order. The highest layers take longest, and would leave cores idle if they came last.
set(highest_first ${LOFTWIRE_LAYERS})
list(REVERSE highest_first)
foreach(layer IN LISTS highest_first)
  add_subdirectory(${layer})
endforeach()

if(LOFTWIRE_C_LIBRARY OR LOFTWIRE_TESTS)
  add_subdirectory(bindings/c)
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT LOFTWIRE_CHECKED AND NOT LOFTWIRE_C_LIBRARY)
  add_subdirectory(packaging)
endif()

if(LOFTWIRE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
