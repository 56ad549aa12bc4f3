# Each target NAME has corpus/NAME/, and may have dictionaries/NAME.dict.
set(sources
  targets/ball_profile.cpp
  targets/c_api.cpp
  targets/course_edit.cpp
  targets/course_file.cpp
  targets/heightmap.cpp
  targets/http.cpp
  targets/maps.cpp
  targets/monitors.cpp
  targets/recorded_round.cpp
  targets/recording.cpp
  targets/settings.cpp
  targets/shot_file.cpp
  targets/stream.cpp
  targets/websocket.cpp
  course_promises.cpp
  harness.cpp
)

if(LOFTWIRE_FUZZ)
  set(program fuzzer)
  add_executable(fuzzer fuzzer.cpp ${sources})
  loftwire_compile_options(fuzzer)
  target_include_directories(fuzzer PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  # Only the parsers steer the search. Tracing the physics would slow it, and reward every new trajectory.
  foreach(traced loftwire_c loftwire_base loftwire_golf loftwire_formats loftwire_protocol loftwire_config llhttp)
    if(TARGET ${traced})
      target_compile_options(${traced} PRIVATE -fsanitize=fuzzer-no-link)
    endif()
  endforeach()
  if(TARGET llhttp)
    target_compile_options(llhttp PRIVATE -O1 -fsanitize=address)
  endif()
else()
  set(program fuzz_tests)
  loftwire_test(fuzz replay_test.cpp ${sources})
endif()

find_package(ZLIB REQUIRED)
target_link_libraries(${program} PRIVATE loftwire_c loftwire::config loftwire::protocol ZLIB::ZLIB)
