cmake_minimum_required(VERSION 3.22)
project(loftwire VERSION 1.0.0 DESCRIPTION "An open golf simulator server" LANGUAGES CXX)

option(LOFTWIRE_TESTS "Build the tests" OFF)
option(LOFTWIRE_WERROR "Treat compiler warnings as errors" OFF)
set(LOFTWIRE_SANITIZERS "" CACHE STRING "A list for -fsanitize=, such as address,undefined")

include(cmake/layers.cmake)
include(cmake/targets.cmake)
include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
include(cmake/web.cmake)

foreach(layer IN LISTS LOFTWIRE_LAYERS)
  add_subdirectory(${layer})
endforeach()

if(LOFTWIRE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
