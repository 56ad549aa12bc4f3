if(LOFTWIRE_FUZZ)
  add_subdirectory(fuzz)
  return()
endif()

include(GoogleTest)

set(LOFTWIRE_REFERENCE_DATA "${PROJECT_SOURCE_DIR}/../shared/data"
  CACHE PATH "Other people's shots, exports and courses. Tests that read them skip where the folder is absent")

# loftwire_test(NAME [SOURCE...]) makes the program NAME_tests, by default of the whole present folder. Its tests carry
# the label NAME.
function(loftwire_test name)
  set(sources ${ARGN})
  if(NOT sources)
    loftwire_sources(sources)
  endif()
  add_executable(${name}_tests ${sources})
  loftwire_compile_options(${name}_tests)
  target_include_directories(${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_tests PRIVATE GTest::gmock_main $<TARGET_NAME_IF_EXISTS:rapidcheck>)
  target_compile_definitions(${name}_tests PRIVATE
    LOFTWIRE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LOFTWIRE_REFERENCE_DATA="${LOFTWIRE_REFERENCE_DATA}")
  # Unoptimised, tests compile in half the time. What they test is optimised as usual.
  target_compile_options(${name}_tests PRIVATE $<$<CONFIG:Release>:-O0>)
  if(WIN32)
    # Wine is slow to start a program, so each runs all its tests at once.
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT RC_PARAMS=seed=1)
    return()
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
    PROPERTIES LABELS ${name} TIMEOUT 180 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

foreach(layer physics base golf analysis formats protocol)
  if(layer IN_LIST LOFTWIRE_LAYERS)
    add_subdirectory(${layer})
  endif()
endforeach()

add_subdirectory(bindings)

# The tests below start programs and open sockets in the POSIX way.
if(WIN32)
  add_subdirectory(windows)
  return()
endif()

if(config IN_LIST LOFTWIRE_LAYERS)
  add_subdirectory(fuzz)
endif()

# These share the code that runs the real binary.
if(cli IN_LIST LOFTWIRE_LAYERS)
  add_subdirectory(support)
  add_subdirectory(config)
  add_subdirectory(server)
  add_subdirectory(cli)
endif()

if(NOT LOFTWIRE_CHECKED AND NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(package)
endif()
