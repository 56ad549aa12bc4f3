loftwire_test(cli
  answers_test.cpp
  bench_test.cpp
  calibrate_test.cpp
  course_check_test.cpp
  netcheck_test.cpp
  reference_test.cpp
  send_watch_test.cpp
  simulate_test.cpp
  swing_test.cpp
  validate_test.cpp
)
target_link_libraries(cli_tests PRIVATE test_support)
